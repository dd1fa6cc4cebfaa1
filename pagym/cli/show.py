"""`pagym show`."""

from typing import Annotated, Any

import typer

from pagym.cli import options
from pagym.settings import SPLITS


@options.with_env_flags(but=["seed", "voices"])
def command(
    family: options.FamilyName,
    seed: options.Seed = SPLITS["demo"][0],
    key: Annotated[bool, typer.Option("--key", help="Also print the answer key.")] = False,
    as_json: options.Json = False,
    **env: Any,
) -> None:
    """Print a task's request and a tour of its world."""
    from pagym.cli.output import print_json
    from pagym.cli.tour import print_key, print_tour, tour
    from pagym.codec import to_data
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
