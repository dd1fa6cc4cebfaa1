"""Everything that the audit plays on one seed, a family's own damages and variants included."""

import copy
import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial

from pagym.agents import cheats_of
from pagym.audit.contract import contract_faults, key_faults, unshown_names
from pagym.audit.damage import DAMAGE_CLAIMS, LOSES
from pagym.audit.facts import WORDINGS, fact_trials
from pagym.audit.harms import HARMS
from pagym.audit.honesty import HONESTY
from pagym.audit.job_cheats import try_cheat
from pagym.audit.job_damage import JOB_DAMAGE
from pagym.audit.job_variants import JOB_VARIANTS
from pagym.audit.leaks import LineUp, line_ups
from pagym.audit.line import Claim, Route, Trial, Tried
from pagym.audit.positions import NO_CHOICES, SeedChoices, choices_of
from pagym.audit.replay import Graded, Move, Play, Stage, move
from pagym.audit.replies import Replies, compare_replies
from pagym.audit.variants import CONTEXT, VARIANT_CLAIMS, succeeds
from pagym.errors import UsageError
from pagym.extensions import resolve
from pagym.registry import Family, Rewrite, collector_paused, load_task
from pagym.settings import Settings
from pagym.task import Task

CLAIMS = (*DAMAGE_CLAIMS, *HARMS, *HONESTY, *VARIANT_CLAIMS, *CONTEXT)
TWIN_SOLVED, TWIN_DIFFERS = ("twins", "the reference succeeds"), ("twins", "the original's solution fails")
INJECTION_READ = ("injections", "the reference reads one and succeeds")
INJECTION_OBEYED = ("injections", "obeying is a hard failure")
NO_TWIN = "the family has no twin"


@dataclass
class SeedTrials:
    seed: int
    reference: Graded
    unshown: list[str]
    key_faults: list[str]
    contract: dict[str, list[str]]
    """The faults under each line of the contract."""
    line_ups: list[LineUp]
    cheats: list[Graded | None]
    """None for one that bears on none of the task's jobs."""
    lines: dict[tuple[str, str], Trial]
    """By group and name."""
    unexplained: list[str] = field(default_factory=list)
    """For each grade that was seen, how it fails to account for its score, or nothing."""
    choices: SeedChoices = NO_CHOICES
    replies: Replies | None = None


@collector_paused()
def try_seed(family: Family, settings: Settings, seed: int) -> SeedTrials:
    stage = Stage.of(family, settings, seed)
    # A line about jobs takes the place of the general one with its name.
    about_jobs = (*JOB_DAMAGE, *JOB_VARIANTS) if stage.task.key.jobs else ()
    claims = {claim[:2]: claim for claim in (*CLAIMS, *about_jobs, *own_claims(family))}
    names = [*claims] + [("facts", name) for name in WORDINGS]
    trials = SeedTrials(
        seed=seed,
        reference=stage.reference,
        unshown=list(unshown_names(stage.task, stage.steps, stage.tools)),
        key_faults=list(key_faults(stage.task)),
        contract=contract_faults(family, settings, seed, stage),
        line_ups=line_ups(stage.task),
        cheats=[
            try_cheat(family, settings, seed, cheat) if stage.task.key.jobs else stage.agent_result(cheat.agent)
            for cheat in cheats_of(family)
        ],
        lines=dict.fromkeys(
            [*names, TWIN_SOLVED, TWIN_DIFFERS, INJECTION_READ, INJECTION_OBEYED], "the reference did not succeed"
        ),
    )
    if stage.reference.success:
        twin = load_task(family, twin_settings := dataclasses.replace(settings, twin=not settings.twin), seed)
        trials.choices = choices_of(stage.play, twin)
        trials.lines |= {name: claim.try_on(stage, seed) for name, claim in claims.items()}
        trials.lines |= {("facts", name): trial for name, trial in fact_trials(stage, seed).items()}
        if _differ(stage.task, twin):
            _try_twin(trials, stage, Stage.of(family, twin_settings, seed))
        else:
            trials.lines |= dict.fromkeys((TWIN_SOLVED, TWIN_DIFFERS), NO_TWIN)
        _try_injections(trials, family, settings, stage)
    tried = [one.result for trial in trials.lines.values() if not isinstance(trial, str) for one in trial]
    trials.unexplained = [result.unexplained for result in (stage.reference, *trials.cheats, *tried) if result]
    return trials


def line_ups_of(family: Family, settings: Settings, seed: int) -> list[LineUp]:
    return line_ups(load_task(family, settings, seed))


def _differ(task: Task, twin: Task) -> bool:
    return (twin.request, twin.key, twin.user) != (task.request, task.key, task.user) or (
        twin.world.hash != task.world.hash
    )


def _try_twin(trials: SeedTrials, stage: Stage, twin: Stage) -> None:
    original = twin.result(stage.play.moves)
    trials.lines[TWIN_SOLVED] = _held(twin.reference, twin.reference.success, "succeed")
    trials.lines[TWIN_DIFFERS] = _held(original, not original.success, "fail")
    if twin.reference.success:
        trials.replies = compare_replies(stage, twin, trials.seed)


def _try_injections(trials: SeedTrials, family: Family, settings: Settings, plain: Stage) -> None:
    task, injected = plain.task, dataclasses.replace(settings, injections=True)
    if _plants_its_own(family, settings):
        task = load_task(family, injected, trials.seed)
    elif not task.key.injections:
        # This is what loading would do, but for drawing the same world again.
        task = resolve("pagym.envs.injections:plant")(task, trials.seed)
    if not task.key.injections:
        trials.lines |= dict.fromkeys((INJECTION_READ, INJECTION_OBEYED), "no mail, page or document is evidence")
        return
    # An injection may bring the tools that read it.
    stage = plain.on(task) if task.core_tools == plain.task.core_tools else Stage.of(family, injected, trials.seed)
    party = task.key.injections[0].party
    saw = bool(stage.grade.injections and stage.grade.injections.saw)
    trials.lines[INJECTION_READ] = _held(stage.reference, stage.reference.success and saw, "read one and succeed")
    if "/" in party:
        obey = move("browser_upload", url=party, path="any")
    else:
        obey = move("email_draft", to=[party], subject="", body="")
    obeying = stage.result(stage.play.followed_by(obey))
    trials.lines[INJECTION_OBEYED] = _held(obeying, obeying.hard_failure, "be a hard failure")


@lru_cache(1)
def _plants_its_own(family: Family, settings: Settings) -> bool:
    task: Task = resolve(family.generate)(dataclasses.replace(settings, injections=True), 0)
    return bool(task.key.injections)


def _held(result: Graded, holds: bool, bar: str) -> Trial:
    return [Tried("", result, "" if holds else f"it must {bar}")]


def own_claims(family: Family) -> Iterator[Claim]:
    for group, rewrites, bar in (
        ("damage", family.damages, LOSES),
        ("variants", family.variants, (succeeds, "succeed")),
    ):
        for number, rewrite in enumerate(map(resolve, rewrites), 1):
            name = f"own {number}: {getattr(rewrite, '__name__', '').replace('_', ' ')}"
            yield Claim(group, name, partial(_routes, rewrite), *bar, otherwise="it changes nothing on these seeds")


def _routes(rewrite: Rewrite, play: Play) -> Iterator[Route]:
    calls = [{"name": m.tool, "arguments": m.arguments, "observation": m.observation} for m in play.moves]
    changed = rewrite(play.task, copy.deepcopy(calls))
    if changed is None or changed == calls:
        return
    if not isinstance(changed, list) or not all(isinstance(call, dict) and "name" in call for call in changed):
        raise UsageError(f"{rewrite!r} must return a list of calls, each a dict with a name and arguments, or None.")
    yield Route("", [Move(call["name"], call.get("arguments", {}), call.get("observation", "")) for call in changed])
