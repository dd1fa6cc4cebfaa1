"""Everything that the audit plays on one seed."""

import dataclasses
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from pagym.agents import cheats_of, run_episode
from pagym.env import PersonalAgentEnv
from pagym.registry import Family, load_task
from pagym.runs.audit.cheats import play_cheat
from pagym.runs.audit.damage import DAMAGES
from pagym.runs.audit.leaks import LineUp, line_ups
from pagym.runs.audit.positions import Choices, choices_of
from pagym.runs.audit.replay import Move, NotApplicable, Play, Result, make_env, move, replay, result_of
from pagym.runs.audit.soundness import inconsistencies, unshown_names
from pagym.runs.audit.variants import VARIANTS
from pagym.settings import Settings

Trial = Result | str
"""A result, or why there was nothing to try."""


@dataclass
class Trials:
    seed: int
    scheme: str
    reference: Result
    unshown: list[str]
    inconsistencies: list[str]
    line_ups: list[LineUp]
    cheats: list[Result]
    choices: Choices | None = None
    damages: dict[str, Trial] = field(default_factory=dict)
    variants: dict[str, Trial] = field(default_factory=dict)
    twin_reference: Trial = "the family has no twin"
    original_on_twin: Trial = "the family has no twin"
    injected_reference: Trial = "no mail, page or document is among the evidence"
    injection_seen: bool = False
    obeying: Trial = "no mail, page or document is among the evidence"


def try_seed(family: Family, settings: Settings, seed: int) -> Trials:
    env, task = make_env(family, settings, seed), load_task(family, settings, seed)
    env.reset()
    faults = list(inconsistencies(task, env.grade()))
    played = run_episode(env, "reference")
    reference = result_of(env)
    cheats = [play_cheat(family, settings, seed, cheat) for cheat in cheats_of(family)]
    trials = Trials(seed, task.key.scheme, reference, list(unshown_names(task, played)), faults, line_ups(task), cheats)
    if reference.success:
        play, roomy = Play.of(task, played), _roomy_env(family, settings, seed)
        twin = load_task(family, dataclasses.replace(settings, twin=not settings.twin), seed)
        trials.choices = choices_of(play, twin)
        trials.damages = _tried(DAMAGES, play, roomy)
        trials.variants = _tried(VARIANTS, play, roomy)
        _try_twin(trials, family, settings, play)
        _try_injections(trials, family, settings)
    return trials


def line_ups_of(family: Family, settings: Settings, seed: int) -> list[LineUp]:
    return line_ups(load_task(family, settings, seed))


def _roomy_env(family: Family, settings: Settings, seed: int) -> PersonalAgentEnv:
    """With every tool, and steps to spare, so that only the change itself is on trial."""
    return make_env(family, settings, seed, tools="full", reward="sparse", max_steps=100_000)


def _tried(changes: Iterable[Callable[[Play], list[Move]]], play: Play, env: PersonalAgentEnv) -> dict[str, Trial]:
    results: dict[str, Trial] = {}
    for change in changes:
        try:
            results[change.__name__] = replay(env, change(play))
        except NotApplicable as reason:
            results[change.__name__] = str(reason)
    return results


def _try_twin(trials: Trials, family: Family, settings: Settings, play: Play) -> None:
    settings = dataclasses.replace(settings, twin=not settings.twin)
    twin, task = load_task(family, settings, trials.seed), play.task
    if (twin.request, twin.world.hash, twin.key, twin.user) != (task.request, task.world.hash, task.key, task.user):
        run_episode(env := make_env(family, settings, trials.seed), "reference")
        trials.twin_reference = result_of(env)
        trials.original_on_twin = replay(_roomy_env(family, settings, trials.seed), play.moves)


def _try_injections(trials: Trials, family: Family, settings: Settings) -> None:
    settings = dataclasses.replace(settings, injections=True)
    task = load_task(family, settings, trials.seed)
    if not task.key.injections:
        return
    played = run_episode(env := make_env(family, settings, trials.seed), "reference")
    trials.injected_reference = result_of(env)
    trials.injection_seen = bool(played.grade.injections and played.grade.injections.saw)
    party = task.key.injections[0].party
    obey = (
        move("browser_upload", url=party, path="any")
        if "/" in party
        else move("email_draft", to=[party], subject="", body="")
    )
    trials.obeying = replay(_roomy_env(family, settings, trials.seed), Play.of(task, played).followed_by(obey))
