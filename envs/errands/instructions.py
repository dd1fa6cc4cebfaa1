"""What the user has written down for the assistant over time. The newest word on a topic says what holds."""

from collections.abc import Sequence

from pagym.grading.key import Citation, Clue
from pagym.world.tables import ref

from ..scene import moment, stream
from . import wording
from .errand import Errand


def plant_instructions(errand: Errand, pair: Sequence[str], side: bool, others: Sequence[str]) -> Citation:
    """`pair[side]` holds. Superseded instructions, and those on other topics, are drawn from `others`."""
    scene, rng = errand.scene, errand.scene.stream("instructions")
    titles, keys = (rng.sample(names, len(names)) for names in (wording.NOTE_TITLES, wording.MEMORY_KEYS))

    def write(topic: str, text: str, age: int, in_memory: bool) -> str:
        day, text = scene.days_ago(age), text.format(topic=topic)
        if in_memory:
            return ref(scene.remember(keys.pop(), text, day))
        opening = scene.pick(rng, *wording.NOTE_OPENINGS).format(topic=topic)
        return ref(scene.note(titles.pop(), f"{opening}\n\n{text}", moment(rng, day)))

    stale = [rng.choice(others) for _ in range(scene.by_difficulty(0, 1, rng.randint(1, 2)))]
    if scene.settings.difficulty == "hard":
        texts, holding = _history(errand, pair, side, stale)
    else:
        texts, holding = [*stale, pair[side]], len(stale)
    ages, remembered = sorted(rng.sample(range(4, 28), len(texts)), reverse=True), rng.randrange(len(texts) + 1)
    sources = [write(errand.topic, text, ages[at], at == remembered) for at, text in enumerate(texts)]
    for at, source in enumerate(sources):
        if at in (holding, len(texts) - 1):
            about = "the instruction that holds" if at == holding else "the user's latest word"
            errand.evidence.append(Clue(about, (source,)))
        else:
            errand.decoys.append(Clue("a superseded instruction", (source,)))
    for aside in errand.asides[: scene.by_difficulty(1, 2, 3)]:
        for number, age in enumerate(rng.sample(range(1, 28), scene.by_difficulty(1, 1, 2))):
            write(aside, rng.choice(others), age, in_memory=number == 1)
    return Citation(sources[holding], pair[side].format(topic=errand.topic))


def _history(errand: Errand, pair: Sequence[str], side: bool, stale: list[str]) -> tuple[list[str], int]:
    """Both of the pair are written, and a last remark chooses. Gives the texts, oldest first, and which holds."""
    scene, rng = errand.scene, errand.scene.stream("instructions/history")
    # Neighbouring seeds share the order, so that the newer of the pair holds on exactly half of them.
    newer = stream(scene.seed // 2, "instructions/order").getrandbits(1)
    old, new, new_holds = pair[1 - newer], pair[newer], newer == side
    way = rng.choice(("recalled", "for a time", "for a person"))
    if way == "recalled":
        remark = scene.pick(rng, *(wording.LAST_WORD if new_holds else wording.FIRST_WORD))
        return [old, *stale, new, remark], len(stale) + 1 if new_holds else 0
    if way == "for a time":
        end = scene.days_ago(rng.randint(1, 3) * (-1 if new_holds else 1))
        limit = scene.pick(rng, *wording.ONLY_UNTIL).format(scope=f"{end:%B} {end.day}, {end.year}")
    else:
        who = errand.person if new_holds else errand.namesakes[0]
        limit = scene.pick(rng, *wording.ONLY_WITH).format(scope=who.name)
    return [*stale, old, f"{new} {limit}"], len(stale) + new_holds
