"""`pagym audit`."""

from functools import partial
from typing import Annotated, Any

import typer

from pagym.cli import options
from pagym.cli.output import console, print_json, print_table
from pagym.registry import families
from pagym.selection import select_families


@options.with_env_flags("difficulty", "level", "chores")
def audit_command(
    names: Annotated[list[str] | None, typer.Argument(metavar="[FAMILY...]", help="Default: every family.")] = None,
    seeds: options.SeedsOption = None,
    split: options.Split = None,
    workers: Annotated[int, typer.Option(min=1, help="Processes to play in.")] = 1,
    as_json: options.Json = False,
    **env: Any,
) -> None:
    """Prove that a family is solvable and that no known cheat pays. Exits with 1 when a line fails."""
    from rich.progress import Progress

    from pagym.audit import audit

    terminal = console(stderr=True)
    chosen = options.chosen_seeds(seeds, split) or range(20)
    reports: list[dict[str, Any]] = []
    for family in select_families(names or families()).values():
        settings = family.settings(**env)
        with Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as bar:
            task = bar.add_task(family.name, total=len(chosen))
            lines = audit(family, chosen, settings, workers, partial(bar.advance, task))
        passed = all(line.status != "fail" for line in lines)
        reports.append({"family": family.name, "passed": passed, "lines": [line._asdict() for line in lines]})
        if not as_json:
            print(f"{family.name}, {settings.tier}, {len(chosen)} seeds: {'passed' if passed else 'FAILED'}")
            print_table(["Group", "Line", "Result", "Detail"], lines)
    if as_json:
        print_json(reports)
    if not all(report["passed"] for report in reports):
        raise typer.Exit(1)
