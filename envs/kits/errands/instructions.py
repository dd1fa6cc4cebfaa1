"""What the user has written down for the assistant over time, and which of it still holds."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from pagym.grading.key import Citation, Clue
from pagym.phrasebook.errands.instructions import FirstWord, LastWord, OnlyUntil, OnlyWith, Recall, WordOfADay
from pagym.world.tables import ref

from ...scene import Scene, SeedPair, moment
from . import wording
from .errand import Errand

MOST_ON_A_SIDE = 7
_RECALLED_SHARE = 1 / 3
_PLAIN_SHARE = 0.1
"""How often an instruction that applies has no limit. If that were common, a limit would give the answer away."""


class Instruction(NamedTuple):
    side: bool
    number: int
    """The instruction's number on its side. Number 0 is the one that holds when the task falls on that side."""


def draw_instructions(scene: Scene) -> list[Instruction]:
    """Draws them oldest first. A pair of seeds shares them and differs in side, so no rank wins more than half.

    Some must be on each side, so one that has lapsed hints at the opposite. Following one instruction if it applies,
    and doing the opposite if not, wins 1/2 + 1/count of the seeds. That is why there are at least six.
    """
    rng = SeedPair(scene.seed, "instructions/order").rng
    count = rng.choice(scene.by_difficulty((6,), (6, 7), (6, 7, 8)))
    against = rng.randrange(1, count)
    drawn = [Instruction(False, n) for n in range(against)] + [Instruction(True, n) for n in range(count - against)]
    return rng.sample(drawn, count)


def plant_instructions(errand: Errand, by_side: Sequence[Sequence[str]], side: bool) -> Citation:
    """`by_side` has `MOST_ON_A_SIDE` texts on the errand's topic for each side, and `by_side[side][0]` holds."""
    scene, rng = errand.scene, errand.scene.stream("instructions")
    titles, keys = (rng.sample(names, len(names)) for names in (wording.NOTE_TITLES, wording.MEMORY_KEYS))

    def write(topic: str, texts: list[str], holding: int) -> list[str]:
        """One of them may go in the household memory, and the others go in notes. Gives their refs."""
        days = sorted(map(scene.days_ago, rng.sample(range(4, 28), len(texts) + 1)))
        history = _history(errand, rng, texts, holding, days[holding])
        remembered, sources = rng.randrange(len(history) + 1), []
        for at, (text, day) in enumerate(zip(history, days, strict=False)):
            text = text.replace(errand.topic, topic)
            if at == remembered:
                sources.append(ref(scene.remember(keys.pop(), text, day)))
            else:
                opening = wording.NOTE_OPENINGS.say(scene, rng, topic=topic)
                sources.append(ref(scene.note(titles.pop(), f"{opening}\n\n{text}", moment(rng, day))))
        return sources

    drawn = draw_instructions(scene)
    texts, holding = [by_side[each.side][each.number] for each in drawn], drawn.index(Instruction(side, 0))
    sources = write(errand.topic, texts, holding)
    for at, source in enumerate(sources):
        if at in (holding, len(sources) - 1):
            about = "the instruction that holds" if at == holding else "the user's latest word"
            errand.evidence.append(Clue(about, (source,)))
        else:
            errand.decoys.append(Clue("an instruction that does not hold", (source,)))
    for other_topic in errand.other_topics[: rng.choice(scene.by_difficulty((0, 1, 1), (0, 1, 2, 2), (0, 2, 3, 3, 3)))]:
        some = rng.sample(texts, rng.choice((1, 2, 2)))
        write(other_topic, some, rng.randrange(len(some)))
    return Citation(sources[holding], texts[holding])


def _history(errand: Errand, rng: Random, texts: list[str], holding: int, written: date) -> list[str]:
    """Either a last remark recalls the one that holds, or the limits of all the newer ones rule them out."""
    scene, (oldest, *newer) = errand.scene, texts
    if newer and rng.random() < _RECALLED_SHARE:
        ends: dict[int, Recall] = {0: FirstWord(errand.topic), len(newer): LastWord(errand.topic)}
        return [*texts, wording.say(scene, rng, ends.get(holding, WordOfADay(errand.topic, written)))]
    history = [oldest]
    for at, text in enumerate(newer, 1):
        chance = rng.random() < 0.5
        history.append(_limited(errand, rng, text, applies=chance if at < holding else at == holding))
    return history


def _limited(errand: Errand, rng: Random, text: str, applies: bool) -> str:
    scene, is_plain = errand.scene, rng.random() < _PLAIN_SHARE
    if rng.random() < 0.5:
        end = scene.days_ago(rng.randint(1, 3) * (-1 if applies else 1))
        limit = wording.say(scene, rng, OnlyUntil(end))
    else:
        who = errand.person if applies else errand.stranger
        limit = wording.say(scene, rng, OnlyWith(who.name))
    return text if is_plain and applies else f"{text} {limit}"
