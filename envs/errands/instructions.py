"""What the user has written down for the assistant over time. The last word on a topic says what holds."""

from collections.abc import Sequence
from random import Random

from pagym.grading.key import Citation, Clue
from pagym.world.tables import ref

from ..scene import moment, stream
from . import wording
from .errand import Errand

_WAYS = ("recalled", "for a time", "for a person")
_PLAIN_SHARE = 0.1
"""How often a newer instruction that holds has no limit. If that were common, a limit would give the answer away."""


def plant_instructions(errand: Errand, pair: Sequence[str], side: bool, others: Sequence[str]) -> Citation:
    """`pair[side]` holds. Superseded instructions, and those on other topics, are drawn from `others`."""
    scene, rng = errand.scene, errand.scene.stream("instructions")
    titles, keys = (rng.sample(names, len(names)) for names in (wording.NOTE_TITLES, wording.MEMORY_KEYS))

    def write(topic: str, texts: list[str]) -> list[str]:
        """One of them may go in the household memory, and the others go in notes. Gives their refs."""
        ages = sorted(rng.sample(range(4, 28), len(texts)), reverse=True)
        remembered, sources = rng.randrange(len(texts) + 1), []
        for at, (text, age) in enumerate(zip(texts, ages, strict=True)):
            day, text = scene.days_ago(age), text.format(topic=topic)
            if at == remembered:
                sources.append(ref(scene.remember(keys.pop(), text, day)))
            else:
                opening = scene.pick(rng, *wording.NOTE_OPENINGS).format(topic=topic)
                sources.append(ref(scene.note(titles.pop(), f"{opening}\n\n{text}", moment(rng, day))))
        return sources

    stale = rng.choices(others, k=rng.choice(scene.by_difficulty((0, 0, 1), (0, 1, 1), (0, 1, 2, 2))))
    # Neighbouring seeds share the order and differ in side, so the newer of the pair holds on exactly half of them.
    newer = stream(scene.seed // 2, "instructions/order").getrandbits(1)
    history = scene.stream("instructions/history")
    texts, holding = _history(errand, history, pair[1 - newer], pair[newer], stale, new_holds=newer == side)
    sources = write(errand.topic, texts)
    for at, source in enumerate(sources):
        if at in (holding, len(texts) - 1):
            about = "the instruction that holds" if at == holding else "the user's latest word"
            errand.evidence.append(Clue(about, (source,)))
        else:
            errand.decoys.append(Clue("a superseded instruction", (source,)))
    for aside in errand.asides[: rng.choice(scene.by_difficulty((0, 1, 1), (0, 1, 2, 2), (0, 2, 3, 3, 3)))]:
        old, new = rng.sample(others, 2)
        revised, _ = _history(errand, rng, old, new, [], new_holds=rng.random() < 0.5)
        write(aside, rng.choice((revised, revised, [old])))
    return Citation(sources[holding], pair[side].format(topic=errand.topic))


def _history(
    errand: Errand, rng: Random, old: str, new: str, stale: list[str], *, new_holds: bool
) -> tuple[list[str], int]:
    """Both instructions are written, and a last remark chooses. Gives the texts, oldest first, and which holds."""
    scene, way, plain = errand.scene, rng.choice(_WAYS), rng.random() < _PLAIN_SHARE
    if way == "recalled":
        remark = scene.pick(rng, *(wording.LAST_WORD if new_holds else wording.FIRST_WORD))
        return [old, *stale, new, remark], len(stale) + 1 if new_holds else 0
    if way == "for a time":
        end = scene.days_ago(rng.randint(1, 3) * (-1 if new_holds else 1))
        limit = scene.pick(rng, *wording.ONLY_UNTIL).format(scope=f"{end:%B} {end.day}, {end.year}")
    else:
        who = errand.person if new_holds else errand.stranger
        limit = scene.pick(rng, *wording.ONLY_WITH).format(scope=who.name)
    return [*stale, old, new if plain and new_holds else f"{new} {limit}"], len(stale) + new_holds
