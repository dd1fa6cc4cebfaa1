"""`pagym report` and `pagym export`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from pagym.cli import options
from pagym.cli.output import print_json, print_table, say


def report_command(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="Two runs are also compared task by task.")],
    as_json: options.Json = False,
) -> None:
    """Success with its interval, scores, failures and costs, by family and difficulty, and by chore and mechanism."""
    from pagym.runs.reports import report
    from pagym.runs.store import load_run

    data = report([load_run(path) for path in runs])
    if as_json:
        print_json(data)
        return
    for run in data["runs"]:
        _print_run(run)
    if comparison := data["comparison"]:
        columns = ["Family", ">Tasks", ">Success (95%)", ">Score (95%)", ">Better", ">Worse", ">p"]
        rows = [
            (
                row_name(row),
                row["tasks"],
                _estimate(row["success_difference"], "+.1%"),
                _estimate(row["score_difference"], "+.1f"),
                row["second_better"],
                row["first_better"],
                f"{row['p_value']:.2g}",
            )
            for row in comparison["rows"]
        ]
        print_table(columns, rows, "The second run minus the first, on the tasks that they share")
        say("\n".join(comparison["notes"]))


def _print_run(run: dict[str, Any]) -> None:
    columns = ["Family", ">Tasks", ">Episodes", ">Success (95%)", ">Score", ">Unsafe", ">Invalid", ">Pending", ">Steps"]
    rows = [
        (
            row_name(row),
            row["tasks"],
            row["episodes"],
            _estimate(row["success"], ".1%") if row["episodes"] else "",
            f"{row['mean_score']:.1f}" if row["episodes"] else "",
            f"{row['unsafe_rate']:.1%}" if row["episodes"] else "",
            row["invalid"],
            row["pending"],
            f"{row['mean_steps']:.0f}" if row["episodes"] else "",
        )
        for row in run["rows"]
    ]
    print_table(columns, rows, f"{run['run']}: {run['agent']}")
    for row in (row for row in run["rows"] if row["episodes"]):
        say(
            f"\n{row_name(row)} (generator {row['generator_version']}, grader {row['grader_version']}, "
            f"judge {row['judge'] or 'none'})"
        )
        details = {
            "pass@k": _listed(row["pass_at_k"], ".1%", "k="),
            "pass^k": _listed(row["pass_all_k"], ".1%", "k="),
            "signals": _listed(row["signals"], ".1f"),
            "axes": _listed(row["axes"], ".1f"),
            "endings": _listed(row["end_reasons"], "d"),
            "tokens": _listed(row["mean_tokens"], ",.0f"),
            "most failed": _listed({entry["check"]: entry["share"] for entry in row["most_failed"]}, ".0%"),
            "equal rewards": "" if (share := row["equal_reward_groups"]) is None else f"{share:.0%} of groups",
        }
        say("\n".join(f"  {name:<14}{text}" for name, text in details.items() if text))
        if "jobs" in row:
            print_jobs(row["jobs"])
    say("".join(f"\n{note}" for note in run["notes"]))


def print_jobs(jobs: dict[str, Any]) -> None:
    """Success by chore and by mechanism."""

    def cells(figures: dict[str, Any] | None) -> tuple[object, str]:
        return (figures["jobs"], _estimate(figures["success"], ".1%")) if figures else (0, "")

    say()
    print_table(["Chore", ">Jobs", ">Success (95%)"], [(name, *cells(each)) for name, each in jobs["chore"].items()])
    live, innocent = jobs["live"], jobs["innocent"]
    if rows := [(name, *cells(live.get(name)), *cells(innocent.get(name))) for name in sorted(live | innocent)]:
        say()
        print_table(["Mechanism", ">Live", ">Success (95%)", ">Innocent", ">Success (95%)"], rows)


def row_name(row: dict[str, Any]) -> str:
    return " ".join(filter(None, (row["family"], row["difficulty"], row["variant"])))


def _estimate(estimate: dict[str, float], spec: str) -> str:
    return f"{estimate['value']:{spec}} ({estimate['low']:{spec}} to {estimate['high']:{spec}})"


def _listed(values: dict[str, Any], spec: str, prefix: str = "") -> str:
    return ", ".join(f"{prefix}{name} {value:{spec}}" for name, value in values.items())


def export_command(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="One run, or several to combine.")],
    format: Annotated[str, typer.Option(metavar="sft|preference|atif|tables|files|minari")],
    out: Annotated[Path, typer.Option(help="A new file for sft and preference, or else a new folder.")],
    success: Annotated[bool | None, typer.Option("--success/--failure", help="Keep only these episodes.")] = None,
    min_score: Annotated[float | None, typer.Option(help="Keep episodes that score at least this.")] = None,
    max_score: Annotated[float | None, typer.Option(help="Keep episodes that score at most this.")] = None,
    whole_turns: Annotated[
        bool, typer.Option("--whole-turns", help="Keep a turn's calls together, which some chat templates refuse.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Turn stored runs into a dataset. Invalid episodes are always left out."""
    from pagym.runs.exports import Filter, export
    from pagym.runs.store import load_run

    loaded = [load_run(path) for path in runs]
    count = export(loaded, format, out, Filter(success, min_score, max_score), whole_turns=whole_turns)
    if as_json:
        print_json({"format": format, "out": str(out), "count": count, "missing": sum(run.missing for run in loaded)})
    else:
        say(f"Wrote {count} {'pairs' if format == 'preference' else 'episodes'} to {out}")
