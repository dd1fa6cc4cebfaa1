"""`pagym list` and `pagym show`."""

import inspect
from typing import Annotated, Any

import typer

from pagym.cli import options
from pagym.cli.output import print_json, print_table
from pagym.codec import to_data
from pagym.errors import UsageError
from pagym.extensions import resolve
from pagym.registry import Family, env_id, families, find_family
from pagym.settings import SPLITS


def list_families(as_json: options.Json = False) -> None:
    """List the families of tasks."""
    rows: list[dict[str, Any]] = [
        {"family": family.name, "id": env_id(family.name), "generator_version": family.version, "about": _about(family)}
        for family in map(find_family, families())
    ]
    if as_json:
        print_json(rows)
    else:
        print_table(["Family", "Gymnasium id", "About"], [(row["family"], row["id"], row["about"]) for row in rows])


def _about(family: Family) -> str:
    """The first paragraph of the generator's docstring, or else of its module's."""
    try:
        generate = resolve(family.generate)
    except UsageError as mistake:
        return str(mistake)
    text = generate.__doc__ or getattr(inspect.getmodule(generate), "__doc__", None) or ""
    return " ".join(text.strip().partition("\n\n")[0].split())


@options.with_env_flags(but=["seed", "voices"])
def show(
    family: options.FamilyArgument,
    seed: options.Seed = SPLITS["demo"][0],
    key: Annotated[bool, typer.Option("--key", help="Also print the answer key.")] = False,
    as_json: options.Json = False,
    **env: Any,
) -> None:
    """Print a task's request and a tour of its world."""

    from pagym.cli.tour import print_key, print_tour, tour
    from pagym.env import PersonalAgentEnv

    game = PersonalAgentEnv(family, seed=seed, **env)
    _, info = game.reset()
    sights, task = info | tour(game.episode), game.episode.task
    if as_json:
        print_json(sights | ({"key": to_data(task.key)} if key else {}))
        return
    print_tour(sights)
    if key:
        print_key(task)
