"""The Gymnasium environment."""

import copy
import dataclasses
import json
import operator
from typing import TYPE_CHECKING, Any, Literal

import gymnasium
from gymnasium.error import ResetNeeded

from pagym import limits
from pagym.codec import to_data
from pagym.env.episode import Episode, observe, observe_error
from pagym.env.spaces import CallSpace, TextSpace
from pagym.errors import ToolError, UsageError, require_choice
from pagym.grading.grade import Grade
from pagym.registry import Family, find_family, load_task, resolve
from pagym.rules import Rules
from pagym.settings import TRAINING_SEEDS, Difficulty, Settings, checked_seed
from pagym.tools.formats import tool_specs
from pagym.trajectory import Trajectory

if TYPE_CHECKING:
    from pagym.grading.judge import Judge

MIN_STEPS = {"easy": 40, "medium": 150, "hard": 500}

ARGUMENTS = (
    "seed, difficulty, tools, reward, documents, twin, injections, max_steps, violation_penalty, judge, "
    "voices, render_mode"
)

StepResult = tuple[str, float, bool, bool, dict[str, Any]]


class PersonalAgentEnv(gymnasium.Env[str, Any]):
    """A chore on a simulated laptop. Actions are tool calls and observations are their results."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(
        self,
        family: str | Family,
        *,
        seed: int | None = None,
        difficulty: Difficulty = "hard",
        tools: Literal["core", "full"] | None = None,
        reward: Literal["dense", "sparse"] = "dense",
        documents: Literal["fast", "real"] = "fast",
        twin: bool = False,
        injections: bool = False,
        max_steps: int | None = None,
        violation_penalty: float = 0.1,
        judge: "Judge | bool | None" = None,
        voices: bool = False,
        render_mode: str | None = None,
        **unknown: object,
    ) -> None:
        if unknown:
            raise UsageError(f"Unknown argument {', '.join(unknown)}. The arguments are: {ARGUMENTS}.")
        require_choice("render_mode", render_mode, (None, "ansi"))
        self.family = find_family(family) if isinstance(family, str) else family
        self.settings = Settings(difficulty, twin, injections)
        if only := self.family.only:
            if twin and not only.settings.twin:
                raise UsageError("A bundle holds one task. Write its twin with `pagym bundle --twin`.")
            self.settings = dataclasses.replace(only.settings, injections=injections or only.settings.injections)
        if tools is None:
            tools = only.tools if only else "full" if difficulty == "hard" else "core"
        if max_steps is not None and not isinstance(max_steps, bool) and hasattr(max_steps, "__index__"):
            max_steps = operator.index(max_steps)
        self.rules = Rules(tools, reward, documents, max_steps, violation_penalty, voices)
        self.judge: Judge | None = None
        if judge is not None and judge is not False:
            self.judge = resolve("pagym.grading.judge:Judge").of(judge)
        self.render_mode = render_mode
        self.observation_space = TextSpace(limits.OBSERVATION_CHARS)
        self.action_space = CallSpace(limits.ACTION_CHARS)
        self._pinned = seed is not None
        self._seed = 0 if seed is None else checked_seed(seed)
        self._episode: Episode | None = None

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        if seed is not None:
            self._seed = seed = checked_seed(seed)
        super().reset(seed=seed)
        if seed is None and not self._pinned:
            self._seed = int(self.np_random.integers(TRAINING_SEEDS))
        if self.family.only:
            self._seed = self.family.only.seed
        task = load_task(self.family, self.settings, self._seed)
        max_steps = self.rules.max_steps or max(MIN_STEPS[self.settings.difficulty], 2 * task.key.par)
        self._episode = Episode(task, self.rules, max_steps, self.judge)
        return task.request, {
            "family": self.family.name,
            "seed": self._seed,
            "difficulty": self.settings.difficulty,
            "generator_version": self.family.version,
            "world_hash": task.world.hash,
        }

    def step(self, action: object) -> StepResult:
        episode = self.episode
        if episode.end_reason:
            return self._result(observe_error(ToolError("episode_over", "The episode has ended.")), 0.0)
        step = episode.step(action)
        return self._result(step.observation, step.reward)

    def finish(self, reason: Literal["stopped", "context_full", "max_steps"] = "stopped") -> StepResult:
        """Ends an open episode and returns its last step. On one that has ended it pays nothing more."""
        require_choice("reason", reason, ("stopped", "context_full", "max_steps"))
        episode = self.episode
        reward = 0.0 if episode.end_reason else episode.end(reason)
        return self._result(observe({"ended": episode.end_reason}), reward)

    def tools(self, format: str = "pagym", *, strict: bool = False) -> list[dict[str, Any]]:
        """The tools' schemas, as "pagym", "openai", "anthropic" or "mcp" want them. `strict` is OpenAI's mode."""
        task = self._episode.task if self._episode else load_task(self.family, self.settings, self._seed)
        return tool_specs([tool.spec for tool in self.rules.toolbox(task).values()], format, strict=strict)

    def fork(self) -> "PersonalAgentEnv":
        """An independent copy of this env at this step."""
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        other._episode = self.episode.fork()
        other._np_random = copy.deepcopy(self._np_random)
        other.action_space = CallSpace(limits.ACTION_CHARS)
        return other

    def grade(self) -> Grade:
        """The grade that the episode has, or would get if it stopped now."""
        return self.episode.grade()

    def trajectory(self) -> Trajectory:
        episode = self.episode
        task = episode.task
        return Trajectory(
            self.family.name,
            self._seed,
            0,
            task.request,
            tuple(episode.steps),
            episode.grade(),
            episode.end_reason,
            self.settings,
            self.rules,
            self.family.version,
            task.world.hash,
            tuple(self.tools()),
            task.key,
            episode.state.snapshot(),
        )

    def state_hash(self) -> str:
        return self.episode.state.hash()

    def render(self) -> Any:
        """With `render_mode="ansi"`, the episode so far as text."""
        if self.render_mode is None:
            return None
        from pagym.env.transcript import transcript

        return transcript(self.family.name, self._seed, self.episode)

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("Call reset() first.")
        return self._episode

    def _result(self, observation: str, reward: float) -> StepResult:
        episode = self.episode
        info: dict[str, Any] = {"process": dict(episode.process)}
        if (grade := episode.final_grade) is None:
            return observation, reward, False, False, info
        info |= {
            "score": grade.score,
            "is_success": grade.success,
            "verdict": grade.verdict,
            "grade": json.dumps(to_data(grade)),
            "end_reason": episode.end_reason,
        }
        terminated = episode.end_reason in ("submitted", "violation")
        return observation, reward, terminated, not terminated, info

    def __getstate__(self) -> dict[str, Any]:
        episode = self._episode
        return self.__dict__ | {"_episode": episode and (episode.task.world.hash, episode.save())}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if state["_episode"]:
            world_hash, saved = state["_episode"]
            task = load_task(self.family, self.settings, self._seed)
            if task.world.hash != world_hash:
                raise UsageError(f"This env was pickled with another version of {self.family.name}'s world.")
            self._episode = Episode.restore(task, saved)
