"""A search for rules that decide by position alone, such as "the third" or "the dearest"."""

import dataclasses
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from statistics import fmean
from typing import Any, NamedTuple

from pagym.audit.decisions import Decision, decisions_of, graded_choices, instruction_decision, typed_choices
from pagym.audit.line import AuditLine
from pagym.audit.replay import Play, Stage
from pagym.registry import Family, load_task
from pagym.settings import Settings
from pagym.task import Task

RANKS = 10
FALSE_ALARMS = 0.001
"""The most that chance alone can fail the line, over all the rules that are tried."""
MARGIN = 0.25
"""By how much a rule must beat chance."""
NEARLY_ALWAYS = 0.9
ENOUGH_SEEDS = 40
"""On fewer, further seeds are drawn for as long as something looks set to fail."""


class RuleRecord(NamedTuple):
    hit: float
    chance: float


class SeedChoices(NamedTuple):
    """What one seed shows."""

    tallies: dict[str, RuleRecord]
    """For each rule, how often it picked a right candidate."""
    answers: dict[str, set[str]]
    unrivalled: bool | None
    """Whether the instruction that holds is the only one on its subject, where there is such an instruction."""


NO_CHOICES = SeedChoices({}, {}, None)


def choices_of(play: Play, twin: Task) -> SeedChoices:
    decisions, instruction = decisions_of(play), instruction_decision(play.task, twin)
    if instruction and not all(instruction.right):
        decisions.append(instruction)
    by_rule = defaultdict(list)
    for decision in decisions:
        for rule, tally in _tallies(decision):
            by_rule[rule].append(tally)
    # The decisions of one seed may hang together, so the seed counts as one trial.
    tallies = {rule: _mean(found) for rule, found in by_rule.items()}
    answers = graded_choices(play.task) | typed_choices(play)
    return SeedChoices(tallies, answers, len(instruction.right) == 1 if instruction else None)


def position_lines(family: Family, settings: Settings, by_seed: dict[int, SeedChoices]) -> Iterator[AuditLine]:
    seen, further = list(by_seed.values()), count(max(by_seed) + 1)
    while len(seen) < ENOUGH_SEEDS and any(find(seen, ENOUGH_SEEDS / len(seen)) for find in _SEARCHES):
        seen.append(choices_on(family, settings, next(further)))
    rules, choices = {rule for one in seen for rule in one.tallies}, {name for one in seen for name in one.answers}
    yield _line(
        "no rule of position picks the answer",
        _winning_rules(seen) + _unopposed(family, settings, min(by_seed), seen),
        f"{len(rules)} rules over {len(seen)} seeds" if rules else "",
        "no decision has rival candidates",
    )
    yield _line(
        "each graded choice goes both ways",
        _fixed_answers(seen),
        f"{', '.join(sorted(choices))} over {len(seen)} seeds" if choices else "",
        "no named field or table column has set answers; other conditions are not examined",
    )


def _line(name: str, faults: list[str], tried: str, otherwise: str) -> AuditLine:
    if faults:
        return AuditLine("leaks", name, "fail", "; ".join(faults))
    return AuditLine("leaks", name, "pass" if tried else "n/a", tried or otherwise)


def choices_on(family: Family, settings: Settings, seed: int) -> SeedChoices:
    stage = Stage.of(family, settings, seed)
    twin = load_task(family, dataclasses.replace(settings, twin=not settings.twin), seed)
    return choices_of(stage.play, twin) if stage.reference.success else NO_CHOICES


def _tallies(decision: Decision) -> Iterator[tuple[str, RuleRecord]]:
    """Where several candidates are right, a rule takes as many, from its rank onwards."""
    right, wanted = decision.right, sum(decision.right)
    # Knowing the rank that was asked for is no shortcut, so rules compete only over the other candidates.
    others = {number for number in range(len(right)) if number not in decision.dictated}
    good = sum(right[number] for number in others)
    if not 0 < good < len(others):
        return
    for order, values in decision.orders.items():
        if len(set(values)) == 1:
            continue
        ties = _ties(values)
        for rank in range(min(RANKS, len(right) - wanted + 1)):
            low, high = ties[rank : rank + wanted], ties[::-1][rank : rank + wanted]
            for end, window in (("the least", low), ("the greatest", high)):
                if picks := [tied & others for tied in window if tied & others]:
                    hit = fmean(sum(right[number] for number in tied) / len(tied) for tied in picks)
                    yield (
                        f"{decision.kind}: number {rank + 1} by {order} from {end}",
                        RuleRecord(hit, good / len(others)),
                    )
            # The request may say which end to count from.
            if wanted == 1 and len(both := (low[0] | high[0]) & others) < len(others) and both:
                tally = RuleRecord(float(any(right[number] for number in both)), len(both) / len(others))
                yield f"{decision.kind}: number {rank + 1} by {order} from one end or the other", tally


def _ties(values: Sequence[Any]) -> list[set[int]]:
    """For each place in the sorted order, the candidates that could stand there."""
    equal = defaultdict(set)
    for number, value in enumerate(values):
        equal[value].add(number)
    return [equal[value] for value in sorted(values)]


def _mean(tallies: Sequence[RuleRecord]) -> RuleRecord:
    return RuleRecord(fmean(tally.hit for tally in tallies), fmean(tally.chance for tally in tallies))


def _winning_rules(seen: Sequence[SeedChoices], scale: float = 1.0) -> list[str]:
    """The strongest for each kind of decision. `scale` asks what that many times the seeds would show."""
    by_rule = defaultdict(list)
    for choices in seen:
        for rule, tally in choices.tallies.items():
            by_rule[rule].append(tally)
    winners = []
    for rule, tallies in by_rule.items():
        hit, chance = _mean(tallies)
        # Hoeffding's bound: chance does this well with a probability of at most exp(-surprise).
        surprise = scale * len(tallies) * _divergence(hit, chance)
        if hit >= chance + MARGIN and surprise > math.log(len(by_rule) / FALSE_ALARMS):
            figures = f"is right {hit:.0%} of the time, chance {chance:.0%}, on {len(tallies)} seeds"
            winners.append((-round(surprise), rule.partition(": ")[0], f"{rule} {figures}"))
    best: dict[str, str] = {}
    for _, kind, text in sorted(winners):
        best.setdefault(kind, text)
    return list(best.values())


def _divergence(hit: float, chance: float) -> float:
    return sum(p * math.log(p / q) for p, q in ((hit, chance), (1 - hit, 1 - chance)) if p > 0)


def _fixed_answers(seen: Sequence[SeedChoices], scale: float = 1.0) -> list[str]:
    faults = []
    for name in sorted({name for choices in seen for name in choices.answers}):
        posed = [choices.answers[name] for choices in seen if name in choices.answers]
        for answer, times in Counter(min(answers) for answers in posed if len(answers) == 1).most_common(1):
            if scale * len(posed) >= ENOUGH_SEEDS / 2 and times >= NEARLY_ALWAYS * len(posed):
                faults.append(f"{name} is {answer} on {times} of {len(posed)} seeds")
    return faults


def _unopposed(family: Family, settings: Settings, seed: int, seen: Sequence[SeedChoices]) -> list[str]:
    """With one candidate, every rule wins. That is a fault where hard shows that weighing rivals is the skill."""
    alone = [choices.unrivalled for choices in seen if choices.unrivalled is not None]
    if settings.difficulty == "hard" or not alone or fmean(alone) < NEARLY_ALWAYS:
        return []
    if choices_on(family, dataclasses.replace(settings, difficulty="hard"), seed).unrivalled is not False:
        return []
    return [f"the newest instruction holds, as it has no rival, on {sum(alone)} of {len(alone)} seeds"]


_SEARCHES: tuple[Callable[[Sequence[SeedChoices], float], list[str]], ...] = (_winning_rules, _fixed_answers)
