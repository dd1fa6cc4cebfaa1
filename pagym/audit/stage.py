"""Playing one task many times over, without repeating the steps that the plays share."""

import dataclasses
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pagym.agents import AgentFactory, find_agent
from pagym.audit.replay import Graded, Move, Play, calls, make_env, result_of
from pagym.env.episode import Episode
from pagym.errors import ContextFull
from pagym.registry import Family
from pagym.settings import Settings
from pagym.task import Task

_SPARE_STEPS = 100_000


class Stage:
    """A task that its reference has played. Changed plays get every tool, and steps to spare."""

    def __init__(self, start: Episode, reference: AgentFactory, tools: list[dict[str, Any]]) -> None:
        self.task, self.tools = start.task, tools
        self._agent = reference
        self._forks = {0: start}
        """From before each of the reference's steps that could change something, by that step's number."""
        episode = self._play(reference, self._forks)
        self.steps, self.grade, self.reference = episode.steps, episode.grade(), result_of(episode)
        self.play = Play.from_steps(self.task, episode.steps, episode.state.snapshot())
        self._rules = dataclasses.replace(start.rules, tools="full")
        self._moves = self.play.moves
        self._results: dict[str, Graded] = {}

    @classmethod
    def of(cls, family: Family, settings: Settings, seed: int) -> "Stage":
        env = make_env(family, settings, seed, reward="sparse")
        env.reset()
        return cls(env.episode, find_agent("reference", family), env.tools())

    def on(self, task: Task) -> "Stage":
        """The same reference and rules on another form of the task."""
        start = self._forks[0]
        return Stage(Episode(task, start.rules, start.max_steps), self._agent, self.tools)

    def agent_result(self, agent: AgentFactory) -> Graded:
        """Under the task's own tools and step limit."""
        return result_of(self._play(agent))

    def result(self, moves: Sequence[Move]) -> Graded:
        start = self._shared(moves)
        name = repr((start, [step[:2] for step in moves[start:]]))
        if name not in self._results:
            episode = self.after(moves)
            if not episode.end_reason:
                episode.end("stopped")
            self._results[name] = result_of(episode)
        return self._results[name]

    def after(self, moves: Sequence[Move]) -> Episode:
        """An episode in which these moves have been made."""
        start = self._shared(moves)
        episode = self._forks[start].fork()
        episode.rules, episode.max_steps = self._rules, _SPARE_STEPS
        episode.tools = self.task.tools()
        for call in calls(moves, lambda: episode.steps[-1].observation, start):
            if episode.end_reason:
                break
            episode.step(call)
        return episode

    def _play(self, factory: AgentFactory, forks: dict[int, Episode] | None = None) -> Episode:
        episode, agent = self._forks[0].fork(), factory(self.task.request, self.tools)
        observations: list[str] = []
        with suppress(ContextFull):
            while not episode.end_reason and (actions := agent.act(observations)) != []:
                observations = []
                for action in actions if isinstance(actions, list) else [actions]:
                    if episode.end_reason:
                        break
                    tool = episode.tools.get(action.get("name", "")) if isinstance(action, dict) else None
                    if forks is not None and tool and tool.effect != "read":
                        forks.setdefault(len(episode.steps), episode.fork())
                    observations.append(episode.step(action).observation)
        if not episode.end_reason:
            episode.end("stopped")
        return episode

    def _shared(self, moves: Sequence[Move]) -> int:
        """The latest fork that these moves pass through."""
        same = 0
        for ours, theirs in zip(self._moves, moves, strict=False):
            if ours is not theirs and ours[:2] != theirs[:2]:
                break
            same += 1
        # A call that did not parse is a step but no move, and would put the two counts out of line.
        return max(number for number in self._forks if number <= same) if len(self._moves) == len(self.steps) else 0
