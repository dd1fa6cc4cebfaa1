"""The Gymnasium environment."""

import copy
import dataclasses
import json
import os
import warnings
from collections.abc import Mapping
from inspect import Signature, signature
from typing import TYPE_CHECKING, Any, Literal

import gymnasium
from gymnasium.error import ResetNeeded

from pagym import limits
from pagym.chore_registry import checked_chores
from pagym.codec import to_data
from pagym.env.episode import Episode, transcript
from pagym.env.spaces import CallSpace, TextSpace
from pagym.errors import ToolError, UsageError, require_choice
from pagym.extensions import resolve
from pagym.grading.grade import Grade
from pagym.registry import Family, load_task
from pagym.selection import FamilyName, select_family
from pagym.settings import ARGUMENTS, TRAINING_SEEDS, EnvArguments, PlayRules, Settings, ToolSet, checked_seed
from pagym.tools.definition import observe, observe_error
from pagym.tools.schemas import tool_specs
from pagym.trajectory import Trajectory

if TYPE_CHECKING:
    from pagym.grading.judge import Judge

MIN_STEPS = {"easy": 40, "medium": 150, "hard": 500}

_COMPOSING = ("chores", "hints")
_SETTINGS = ("difficulty", "level", "twin", "injections", *_COMPOSING)

StepResult = tuple[str, float, bool, bool, dict[str, Any]]


class PersonalAgentEnv(gymnasium.Env[str, Any]):
    """A job on a simulated laptop. Actions are tool calls and observations are their results."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(self, family: FamilyName, **arguments: Any) -> None:
        if unknown := [name for name in arguments if name not in ARGUMENTS]:
            raise UsageError(f"Unknown argument {', '.join(unknown)}. The arguments are: {', '.join(ARGUMENTS)}.")
        given = EnvArguments(**arguments)
        require_choice("render_mode", given.render_mode, (None, "ansi"))
        self._options: dict[str, Any] = {
            "family": select_family(family),
            **{name: getattr(given, name) for name in _SETTINGS},
        }
        self._tools = given.tools
        rules = {each.name: getattr(given, each.name) for each in dataclasses.fields(PlayRules)}
        self.rules = PlayRules(**{**rules, "tools": "full" if given.tools is None else given.tools})
        self._usual = self.family, self.settings, self.rules = self._set_up({})
        if given.chores is not None:  # an iterator can be read only once, and the caller may change a list
            self._options["chores"] = self.settings.chores
        self.judge: Judge | None = None
        if given.judge is not None and given.judge is not False:
            self.judge = resolve("pagym.grading.judge:Judge").of(given.judge)
        self.render_mode = given.render_mode
        self.observation_space = TextSpace(limits.OBSERVATION_CHARS)
        self.action_space = CallSpace(limits.ACTION_CHARS)
        self._pinned = given.seed is not None
        self._pin = self._seed = 0 if given.seed is None else checked_seed(given.seed)
        self._episode: Episode | None = None

    # So that `help` and `inspect` show each argument.
    __init__.__signature__ = Signature(  # type: ignore[attr-defined]
        [
            *list(signature(__init__).parameters.values())[:2],
            *ARGUMENTS.values(),
            signature(__init__).parameters["arguments"],
        ]
    )

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """`options` may give `family`, `difficulty`, `level`, `twin`, `injections`, `chores` and `hints`.

        They hold for this episode alone.
        """
        family, settings, rules = self._usual if options is None else self._set_up(options)
        if seed is not None:
            self._pin = seed = checked_seed(seed)
        super().reset(seed=seed)
        if seed is None:
            seed = self._pin if self._pinned else int(self.np_random.integers(TRAINING_SEEDS))
        if family.fixed:
            seed = family.fixed.seed
        task = load_task(family, settings, seed)
        self.family, self.settings, self.rules, self._seed = family, settings, rules, seed
        max_steps = rules.max_steps or max(MIN_STEPS[settings.difficulty], 2 * task.key.par)
        self._episode = Episode(task, rules, max_steps, self.judge)
        return task.request, {
            "family": family.name,
            "seed": seed,
            "difficulty": settings.difficulty,
            "level": settings.level,
            "generator_version": family.version,
            "world_hash": task.world.hash,
        }

    def _set_up(self, options: Mapping[str, Any]) -> tuple[Family, Settings, PlayRules]:
        """The env's own arguments, with these in their place."""
        if not isinstance(options, Mapping):
            raise UsageError(f"options={options!r} is not valid. Use a dict, such as {{'level': 2}}.")
        if unknown := [str(name) for name in options if name not in self._options]:
            known = ", ".join(self._options)
            warnings.warn(f"reset ignores the option {', '.join(unknown)}. The options are: {known}.", stacklevel=3)
        given = {name: options[name] for name in self._options if options.get(name) is not None}
        if "level" in given or "difficulty" in given:
            given = {"level": None, "difficulty": None} | given
        family = select_family(given.get("family", self._options["family"]))
        # An env that was made for composed jobs may still be reset to a family that has none.
        own = self._options if family.composes or "family" not in given else _without_chores(self._options)
        settings = family.settings(**{name: value for name, value in (own | given).items() if name != "family"})
        usual_tools: ToolSet = (
            family.fixed.tools if family.fixed else "full" if settings.difficulty == "hard" else "core"
        )
        return family, settings, dataclasses.replace(self.rules, tools=self._tools or usual_tools)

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
        return tool_specs([tool.spec for tool in task.tools(self.rules.tools).values()], format, strict=strict)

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
            family=self.family.name,
            seed=self._seed,
            trial=0,
            request=task.request,
            steps=tuple(episode.steps),
            grade=episode.grade(),
            end_reason=episode.end_reason,
            settings=self.settings,
            rules=self.rules,
            generator_version=self.family.version,
            world_hash=task.world.hash,
            tools=tuple(self.tools()),
            key=task.key,
            changes=episode.state.snapshot(),
            modules=task.modules,
        )

    def state_hash(self) -> str:
        return self.episode.state.hash()

    def render(self) -> Any:
        """With `render_mode="ansi"`, the episode so far as text."""
        if self.render_mode is None:
            return None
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
        if self.settings.chores and self.family.composes:
            checked_chores(self.settings.chores)  # this process may not have imported an outside one
        if state["_episode"]:
            world_hash, saved = state["_episode"]
            task = load_task(self.family, self.settings, self._seed)
            if task.world.hash != world_hash:
                raise UsageError(f"This env was pickled with another version of {self.family.name}'s world.")
            self._episode = Episode.restore(task, saved)


class BundleEnv(PersonalAgentEnv):
    def __init__(self, path: str | os.PathLike[str] | None = None, **arguments: Any) -> None:
        if path is None:
            raise UsageError("PersonalAgent/bundle-v0 needs path=, the folder that holds task.json.")
        if not os.path.isdir(path):
            raise UsageError(f"There is no folder {path}.")
        super().__init__(os.path.abspath(path), **arguments)


def arguments_by_family(families: Mapping[str, Family], arguments: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """Each family's share of one set of arguments. `chores` and `hints` go to those that take them, if any does."""
    some_compose = any(family.composes for family in families.values())
    return {
        name: _without_chores(arguments) if some_compose and not family.composes else dict(arguments)
        for name, family in families.items()
    }


def _without_chores(arguments: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if name not in _COMPOSING}
