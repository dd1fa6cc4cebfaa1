"""A rollout's progress, on standard error: a bar on a terminal, and an occasional line in a log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich import progress as bars

from pagym.cli.output import complain, console
from pagym.runs.rollouts import RolloutProgress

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
        tally = f"{passed} passed" + f", {invalid} invalid" * bool(invalid)
        bar.update(task, completed=done, description=tally)
        if bar.disable and time.monotonic() - last_line >= _SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            complain(f"{done} of {total} episodes; {tally}")

    with bar:
        yield show
