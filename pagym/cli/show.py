"""`pagym show`."""

from typing import Annotated

import typer

from pagym.cli import options
from pagym.settings import SPLITS


def command(
    family: options.FamilyName,
    seed: options.Seed = SPLITS["demo"][0],
    key: Annotated[bool, typer.Option("--key", help="Also print the answer key.")] = False,
    difficulty: options.Difficulty = None,
    tools: options.Tools = None,
    reward: options.Reward = None,
    documents: options.Documents = None,
    twin: options.Twin = False,
    injections: options.Injections = False,
    max_steps: options.MaxSteps = None,
    violation_penalty: options.ViolationPenalty = None,
    as_json: options.Json = False,
) -> None:
    """Print a task's request and a tour of its world."""
    from pagym.cli.output import print_json
    from pagym.cli.tour import print_key, print_tour, tour
    from pagym.codec import to_data
    from pagym.env import PersonalAgentEnv

    env_kwargs = options.env_kwargs(
        difficulty=difficulty,
        tools=tools,
        reward=reward,
        documents=documents,
        twin=twin,
        injections=injections,
        max_steps=max_steps,
        violation_penalty=violation_penalty,
    )
    env = PersonalAgentEnv(family, seed=seed, **env_kwargs)
    _, info = env.reset()
    sights, task = info | tour(env.episode), env.episode.task
    if as_json:
        print_json(sights | ({"key": to_data(task.key)} if key else {}))
        return
    print_tour(sights)
    if key:
        print_key(task)
