"""`pagym export`."""

from pathlib import Path
from typing import Annotated

import typer

from pagym.cli import options
from pagym.cli.output import print_json, say


def command(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="One run, or several to combine.")],
    format: Annotated[str, typer.Option(metavar="sft|preference|atif|tables|files|minari")],
    out: Annotated[Path, typer.Option(help="A new file for sft and preference, or else a new folder.")],
    success: Annotated[bool | None, typer.Option("--success/--failure", help="Keep only these episodes.")] = None,
    min_score: Annotated[float | None, typer.Option(help="Keep episodes that score at least this.")] = None,
    max_score: Annotated[float | None, typer.Option(help="Keep episodes that score at most this.")] = None,
    as_json: options.Json = False,
) -> None:
    """Turn stored runs into a dataset. Invalid episodes are always left out."""
    from pagym.runs.exports import Filter, export
    from pagym.runs.store import load_run

    count = export([load_run(path) for path in runs], format, out, Filter(success, min_score, max_score))
    if as_json:
        print_json({"format": format, "out": str(out), "count": count})
    else:
        say(f"Wrote {count} {'pairs' if format == 'preference' else 'episodes'} to {out}")
