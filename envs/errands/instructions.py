"""What the user has written down for the assistant over time. The newest word on a topic is the one that holds."""

from collections.abc import Sequence

from pagym.grading.key import Citation, Clue
from pagym.world.tables import ref

from ..scene import moment
from .errand import Errand
from .wording import NOTE_OPENINGS, NOTE_TITLES


def plant_instructions(errand: Errand, current: str, others: Sequence[str]) -> Citation:
    """Superseded instructions, and those on other topics, are drawn from `others` without regard to `current`."""
    scene, rng = errand.scene, errand.scene.stream("instructions")

    def write(topic: str, text: str, age: int, in_memory: bool = False) -> str:
        day, text = scene.days_ago(age), text.format(topic=topic)
        if in_memory:
            return ref(scene.remember(f"assistant.{topic.replace(' ', '_')}", text, day))
        title, opening = (scene.pick(rng, *each).format(topic=topic) for each in (NOTE_TITLES, NOTE_OPENINGS))
        return ref(scene.note(title, f"{opening}\n\n{text}", moment(rng, day)))

    *earlier, last = sorted(rng.sample(range(2, 28), scene.by_difficulty(1, 2, 4)), reverse=True)
    remembered = rng.randrange(len(earlier) + 2)
    for number, age in enumerate(earlier):
        source = write(errand.topic, rng.choice(others), age, number == remembered)
        errand.decoys.append(Clue("a superseded instruction", (source,)))
    source = write(errand.topic, current, last, remembered == len(earlier))
    errand.evidence.append(Clue("the user's latest instruction", (source,)))
    for aside in errand.asides[: scene.by_difficulty(1, 2, 3)]:
        for number, age in enumerate(rng.sample(range(1, 28), scene.by_difficulty(1, 1, 2))):
            write(aside, rng.choice(others), age, in_memory=number == 1)
    return Citation(source, current.format(topic=errand.topic))
