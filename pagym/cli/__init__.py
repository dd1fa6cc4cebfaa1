"""The `pagym` command. Every subcommand is imported at start-up, so each imports what only it needs inside itself."""

import os
import sys
from collections.abc import Callable, Sequence
from typing import Annotated

import typer

from pagym.cli import audit, bundle, grade, report, rollout, serve, show
from pagym.cli.options import Imports
from pagym.cli.output import complain
from pagym.errors import UsageError
from pagym.extensions import import_named, is_module_name

COMMANDS: dict[str, Callable[..., None]] = {
    "list": show.list_families,
    "show": show.show,
    "rollout": rollout.rollout_command,
    "report": report.report_command,
    "grade": grade.grade_command,
    "annotate": grade.annotate,
    "export": report.export_command,
    "bundle": bundle.bundle_command,
    "audit": audit.audit_command,
    "serve": serve.serve,
    "view": serve.view,
}


def build_app() -> typer.Typer:
    # Typer's own tracebacks can print local variables, and with them an API key.
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    # So that --max_steps, as gym.make spells it, works as well as --max-steps.
    app.callback(context_settings={"token_normalize_func": lambda word: word.replace("_", "-")})(_before_any_command)
    for name, command in COMMANDS.items():
        app.command(name)(command)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    """Runs a command and exits with its status."""
    try:
        build_app()(_imports_first(sys.argv[1:] if arguments is None else arguments), prog_name="pagym")
    except UsageError as mistake:
        complain(f"Error: {mistake}")
        sys.exit(2)


def _imports_first(arguments: Sequence[str]) -> list[str]:
    """Lets `--import` stand anywhere, although it belongs to `pagym` and not to the subcommand."""
    first: list[str] = []
    rest: list[str] = []
    words = iter(arguments)
    for word in words:
        if word == "--":
            rest += [word, *words]
        elif word == "--import":
            first += [word, next(words, "")]
        else:
            (first if word.startswith("--import=") else rest).append(word)
    return first + rest


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"pagym {version('pagym')}")
        raise typer.Exit


def _before_any_command(
    imports: Imports = None,
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Personal-assistant work on a simulated laptop, as Gymnasium environments."""
    # Last on the path, so that a stray file here cannot shadow a library.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    for module in imports or ():
        if not is_module_name(module) or module.endswith(".py"):
            raise UsageError(f"--import {module!r} is not valid. Use a module's name, such as my_families.")
        import_named(module)
