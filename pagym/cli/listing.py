"""`pagym list`."""

import inspect
from typing import Any

from pagym.cli import options
from pagym.cli.output import print_json, print_table
from pagym.errors import UsageError
from pagym.extensions import resolve
from pagym.registry import Family, env_id, families, find_family


def command(as_json: options.Json = False) -> None:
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
