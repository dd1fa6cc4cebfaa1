"""`pagym list` and `pagym show`."""

import inspect
from typing import Annotated, Any

import typer

from pagym.chore_registry import CHORES
from pagym.cli import options
from pagym.cli.output import print_json, print_table, say
from pagym.codec import to_data
from pagym.errors import UsageError
from pagym.extensions import resolve
from pagym.registry import Family, env_id, families, find_family
from pagym.settings import SPLITS


def list_families(as_json: options.Json = False) -> None:
    """List the families of tasks with their levels, and the chores."""
    rows = [_row(find_family(name)) for name in families()]
    if as_json:
        print_json(rows)
        return
    cells = [(row["family"], row["id"], f"1-{row['max_level']}", row["about"]) for row in rows]
    print_table(["Family", "Gymnasium id", "Levels", "About"], cells)
    for row in (row for row in rows if "chores" in row):
        say()
        print_table([f"Chore of {row['family']}", "About"], list(row["chores"].items()))


def _row(family: Family) -> dict[str, Any]:
    row = {"family": family.name, "id": env_id(family.name), "generator_version": family.version}
    row |= {"max_level": family.max_level, "about": _about(family.generate)}
    if family.composes:
        row["chores"] = {name: _about(entry.plant) for name, entry in CHORES.items()}
    return row


def _about(target: object) -> str:
    """The first paragraph of the docstring of a generator or a chore, or else of its module's."""
    try:
        found = resolve(target)
    except UsageError as mistake:
        return str(mistake)
    function = getattr(found, "plant", found)
    text = function.__doc__ or getattr(inspect.getmodule(function), "__doc__", None) or ""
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
    sights, task = info | tour(game.episode, with_hidden=key), game.episode.task
    if as_json:
        print_json(sights | ({"key": to_data(task.key)} if key else {}))
        return
    print_tour(sights, game.settings.tier)
    if key:
        print_key(task)
