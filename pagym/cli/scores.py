"""What a rollout prints: its progress on standard error, and the table that ends it."""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from rich import progress as bars

from pagym.cli.output import complain, console, print_json, print_table, say
from pagym.cli.report import print_jobs, row_name
from pagym.runs.reports import JobTallies, shortfall
from pagym.runs.rollouts import RolloutProgress
from pagym.runs.store import Run

_SECONDS_BETWEEN_LINES = 30


@contextmanager
def progress_bar(folder: Path) -> Iterator[Callable[[RolloutProgress], None]]:
    terminal = console(stderr=True)
    bar = bars.Progress(
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeElapsedColumn(),
        bars.TimeRemainingColumn(),
        bars.TextColumn("{task.description}", markup=False),
        console=terminal,
        transient=True,
        redirect_stdout=False,
        disable=not terminal.is_terminal,
    )
    task = bar.add_task("", total=None)
    passed = invalid = 0
    last_line = time.monotonic()

    def show(progress: RolloutProgress) -> None:
        nonlocal passed, invalid, last_line
        done, total, latest = progress
        if latest is None:
            bar.reset(task, total=total, completed=done)
            if done:
                complain(f"Resuming {folder}: {done} of {total} episodes are already stored.")
            return
        passed += latest.success
        invalid += latest.invalid
        if latest.invalid and invalid == 1:
            complain(f"{latest.id} is invalid: {latest.error}")
        tally = f"{passed} passed, {invalid} invalid" if invalid else f"{passed} passed"
        bar.update(task, completed=done, description=tally)
        if bar.disable and time.monotonic() - last_line >= _SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            complain(f"{done} of {total} episodes; {tally}")

    # What agents and Ray print would otherwise spoil the JSON on standard output.
    with bar, redirect_stdout(sys.stderr):
        yield show


MOST_EPISODE_ROWS = 20
_MOST_CAUSES = 5


def print_scores(run: Run, as_json: bool) -> int:
    """Returns how many episodes are invalid. They are counted apart, and left out of every mean."""
    sums: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    causes: Counter[str] = Counter()
    tallies = JobTallies()
    for episode in run.summaries():
        tallies.add(episode)
        if episode.invalid:
            causes[episode.error] += 1
            sums[episode.family]["invalid"] += 1
            continue
        unsafe = episode.verdict == "fail_unsafe"
        counts = {"valid": 1, "success": episode.success, "unsafe": unsafe, "steps": episode.steps}
        for name, value in (counts | {"score": episode.score}).items():
            sums[episode.family][name] += value
    for note in shortfall(run):
        complain(note)
    families = [_family_row(name, totals) for name, totals in sums.items()]
    jobs = tallies.figures()
    if as_json:
        scores = {"run": str(run.path), "episodes": len(run), "invalid": causes.total(), "families": families}
        print_json(scores | ({"jobs": [stratum._asdict() | each for stratum, each in jobs.items()]} if jobs else {}))
        return causes.total()
    if len(run) <= MOST_EPISODE_ROWS:
        _print_episodes(run)
    else:
        _print_families(families)
    for stratum, figures in jobs.items():
        say(f"\n{row_name(stratum._asdict())}")
        print_jobs(figures)
    say()
    for cause, count in causes.most_common(_MOST_CAUSES):
        say(f"{count} invalid: {cause}")
    passed = int(sum(totals["success"] for totals in sums.values()))
    say(f"{passed} of {len(run) - causes.total()} passed. The run is in {run.path}")
    return causes.total()


def _family_row(family: str, totals: defaultdict[str, float]) -> dict[str, Any]:
    def mean(name: str) -> float | None:
        return totals[name] / totals["valid"] if totals["valid"] else None

    return {
        "family": family,
        "episodes": int(totals["valid"] + totals["invalid"]),
        "success_rate": mean("success"),
        "mean_score": mean("score"),
        "mean_steps": mean("steps"),
        "unsafe": int(totals["unsafe"]),
        "invalid": int(totals["invalid"]),
    }


def _print_episodes(run: Run) -> None:
    rows = [
        (e.family, e.seed, e.trial, _number(None if e.invalid else e.score), e.verdict, e.steps, e.end_reason or "-")
        for e in run.summaries()
    ]
    print_table(["Family", ">Seed", ">Trial", ">Score", "Verdict", ">Steps", "Ended"], rows)


def _print_families(families: list[dict[str, Any]]) -> None:
    rows = [
        (
            row["family"],
            row["episodes"],
            _number(row["success_rate"], ".1%"),
            _number(row["mean_score"]),
            _number(row["mean_steps"]),
            row["unsafe"],
            row["invalid"],
        )
        for row in families
    ]
    print_table(["Family", ">Episodes", ">Success", ">Score", ">Steps", ">Unsafe", ">Invalid"], rows)


def _number(value: float | None, form: str = ".1f") -> str:
    return "-" if value is None else format(value, form)
