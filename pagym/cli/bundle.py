"""`pagym bundle`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from pagym.cli import options
from pagym.cli.output import print_json, say
from pagym.errors import UsageError, require_choice
from pagym.extensions import resolve
from pagym.selection import NO_SEEDS, select_families

WRITERS = {"pagym": "pagym.bundler:write_bundle", "harbor": "pagym.wrappers.harbor:write_task"}


@options.with_env_flags("difficulty", "level", "tools", "twin", "injections", "chores", "hints")
def bundle_command(
    families: Annotated[
        list[str] | None, typer.Argument(metavar="[FAMILY...]", help="Names from `pagym list`.")
    ] = None,
    seeds: options.SeedsOption = None,
    split: options.Split = None,
    out: Annotated[Path, typer.Option(help="Each task becomes a folder <family>_<seed> in here.")] = Path("bundles"),
    format: Annotated[str, typer.Option(metavar="pagym|harbor", help="The layout to write.")] = "pagym",
    check: Annotated[Path | None, typer.Option(metavar="DIR", help="List a bundle's problems instead.")] = None,
    as_json: options.Json = False,
    **env: Any,
) -> None:
    """Write tasks as self-contained folders, or check a folder. Exits with 1 when a check finds problems."""
    if (check is None) == (not families):
        raise UsageError("Name the families to write, or a folder with --check, and not both.")
    if check is not None:
        _check(check, as_json)
        return

    from pagym.env.environment import PersonalAgentEnv, arguments_by_family

    require_choice("format", format, WRITERS)
    named, chosen, written = select_families(families or ()), options.chosen_seeds(seeds, split), []
    if chosen is None and not all(family.fixed for family in named.values()):
        raise UsageError(NO_SEEDS)
    for name, arguments in arguments_by_family(named, env).items():
        family = named[name]
        for seed in [family.fixed.seed] if family.fixed else chosen or ():
            written.append(str(resolve(WRITERS[format])(PersonalAgentEnv(family, seed=seed, **arguments), out)))
            if not as_json:
                say(written[-1])
    if as_json:
        print_json(written)


def _check(folder: Path, as_json: bool) -> None:
    from pagym.bundle.check import check_bundle
    from pagym.selection import bundles_in

    if not folder.is_dir():
        raise UsageError(f"There is no folder {folder}.")
    found = {bundle: check_bundle(bundle) for bundle in bundles_in(folder)}
    if as_json:
        print_json(
            [
                {"bundle": str(bundle), **each._asdict(), "severity": severity}
                for bundle, report in found.items()
                for severity, listed in (("problem", report.problems), ("warning", report.warnings))
                for each in listed
            ]
        )
    else:
        for bundle, (problems, warnings) in found.items():
            lines = [*(f"warning: {bundle}/{each}" for each in warnings), *(f"{bundle}/{each}" for each in problems)]
            say("\n".join(lines) or f"{bundle}: no problems")
    if any(report.problems for report in found.values()):
        raise typer.Exit(1)
