"""`pagym grade`."""

from typing import Annotated

import typer

from pagym.cli import options
from pagym.cli.output import complain, console


def command(
    run: options.RunFolder,
    judge: Annotated[
        bool | None,
        typer.Option(
            "--judge/--no-judge",
            help="Ask the model in PAGYM_JUDGE_MODEL, or grade as if there were none. Default: keep its old rulings.",
            show_default=False,
        ),
    ] = None,
    judge_samples: options.JudgeSamples = None,
    concurrency: Annotated[int, typer.Option(help="Episodes before the judge at once.")] = 1,
    as_json: options.Json = False,
) -> None:
    """Grade a stored run again, from its folder alone."""
    from rich.progress import Progress

    from pagym.cli.annotate import mention_queue
    from pagym.cli.scores import print_scores
    from pagym.runs.regrading import regrade

    chosen = options.chosen_judge(bool(judge), judge_samples, run) or judge
    screen = console(stderr=True)
    try:
        with Progress(console=screen, transient=True, disable=not screen.is_terminal) as bar:
            task = bar.add_task("Grading", total=None)
            regraded, changed = regrade(
                run, chosen, concurrency=concurrency, progress=lambda n, of: bar.update(task, completed=n, total=of)
            )
    except KeyboardInterrupt:
        complain("Stopped. The grades and the judge's replies so far are stored.")
        raise typer.Exit(130) from None
    print_scores(regraded, as_json)
    complain(f"Grades that changed: {changed}.")
    mention_queue(regraded)
