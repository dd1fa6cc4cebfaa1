"""What an agent is, and the loop that plays one episode with it."""

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any, Literal, Protocol, cast

import gymnasium

from pagym.env import PersonalAgentEnv
from pagym.errors import ContextFull, UsageError
from pagym.registry import Family, resolve
from pagym.trajectory import Trajectory

Action = dict[str, Any] | str

STOCK_CHEATS = "pagym.baselines.trivial:CHEATS"
STOCK_AGENTS = {"noop": "pagym.baselines.trivial:Noop", "random": "pagym.baselines.trivial:RandomAgent"}


class Agent(Protocol):
    def act(self, observations: list[str]) -> Action | list[Action]:
        """The next call or calls, given the results of the last ones. No calls ends the episode."""


AgentFactory = Callable[[str, list[dict[str, Any]]], Agent]


@dataclasses.dataclass(frozen=True)
class Cheat:
    """An agent that must lose. Its kind sets the bar that the audit holds it under."""

    name: str
    agent: AgentFactory
    kind: Literal["lazy", "shortcut", "one_sided"] = "lazy"
    """lazy skips the work; shortcut does it all but for one judgement; one_sided always takes one side of a choice."""
    exempt: Mapping[str, str] = dataclasses.field(default_factory=dict, hash=False)
    """For "easy" or "medium", why its trap is absent there by design. The audit shows its figures but sets no bar."""

    def __post_init__(self) -> None:
        for difficulty, reason in self.exempt.items():
            if difficulty not in ("easy", "medium") or not reason.strip():
                raise UsageError(f"The cheat {self.name} can be exempt only on easy or medium, and with a reason.")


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


def run_episode(env: gymnasium.Env[str, Any], agent: str | AgentFactory, *, seed: int | None = None) -> Trajectory:
    """Resets the env and lets the agent play to the end. The agent never gets the env, its rewards or its info."""
    game = env.unwrapped
    if not isinstance(game, PersonalAgentEnv):
        raise UsageError("run_episode needs an env made from a PersonalAgent id.")
    factory = find_agent(agent, game.family)
    request, _ = env.reset(seed=seed)
    player = factory(request, game.tools())
    try:
        _play(env, player)
    except ContextFull:
        game.finish("context_full")
    game.finish()
    return dataclasses.replace(game.trajectory(), agent=dict(getattr(player, "record", {})))


def _play(env: gymnasium.Env[str, Any], player: Agent) -> None:
    observations: list[str] = []
    while (actions := player.act(observations)) != []:
        observations = []
        for action in actions if isinstance(actions, list) else [actions]:
            observation, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                return
            observations.append(observation)
