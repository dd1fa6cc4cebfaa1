"""Finding an agent by its name, and the loop that plays one episode with it."""

import dataclasses
from typing import Any, cast

import gymnasium

from pagym.env import PersonalAgentEnv
from pagym.errors import ContextFull, UsageError
from pagym.extensions import resolve
from pagym.registry import Action, Agent, AgentFactory, Cheat, Family
from pagym.trajectory import Trajectory

__all__ = ["Action", "Agent", "AgentFactory", "Cheat", "ContextFull", "cheats_of", "find_agent", "run_episode"]

STOCK_CHEATS = "pagym.baselines.trivial:CHEATS"
STOCK_AGENTS = {"noop": "pagym.baselines.trivial:Noop", "random": "pagym.baselines.trivial:RandomAgent"}


def cheats_of(family: Family) -> list[Cheat]:
    """Those that fit any family, then its own."""
    cheats = []
    for entry in map(resolve, (STOCK_CHEATS, *family.cheats)):
        for cheat in entry if isinstance(entry, tuple | list) else [entry]:
            cheats.append(cheat if isinstance(cheat, Cheat) else Cheat(getattr(cheat, "__name__", "cheat"), cheat))
    return cheats


def find_agent(agent: str | AgentFactory, family: Family) -> AgentFactory:
    """The factory for a name (`reference`, `noop`, `random` or one of the family's cheats) or a "module:factory"."""
    if not isinstance(agent, str) or ":" in agent:
        return cast(AgentFactory, resolve(agent))
    named: dict[str, Any] = {"reference": family.reference, **STOCK_AGENTS}
    if agent not in named:
        named |= {cheat.name: cheat.agent for cheat in cheats_of(family)}
    if agent not in named:
        raise UsageError(f"There is no agent named {agent!r}. Use module:factory or one of: {', '.join(named)}.")
    return cast(AgentFactory, resolve(named[agent]))


def run_episode(
    env: gymnasium.Env[str, Any],
    agent: str | AgentFactory,
    *,
    seed: int | None = None,
    options: dict[str, Any] | None = None,
) -> Trajectory:
    """Resets the env and lets the agent play to the end. The agent never gets the env, its rewards or its info."""
    game = env.unwrapped
    if not isinstance(game, PersonalAgentEnv):
        raise UsageError("run_episode needs an env made from a PersonalAgent id.")
    request, _ = env.reset(seed=seed, options=options)
    player = find_agent(agent, game.family)(request, game.tools())
    try:
        _play(env, player)
    except ContextFull:
        game.finish("context_full")
    game.finish()
    return dataclasses.replace(game.trajectory(), agent=record_of(player))


def record_of(player: Agent | None) -> dict[str, Any]:
    """What an agent says of its own play, such as its messages and token counts."""
    return dict(getattr(player, "record", {}))


def _play(env: gymnasium.Env[str, Any], player: Agent) -> None:
    observations: list[str] = []
    while (actions := player.act(observations)) != []:
        observations = []
        for action in actions if isinstance(actions, list) else [actions]:
            observation, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                return
            observations.append(observation)
