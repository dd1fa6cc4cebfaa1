"""The mail in which a correspondent settles an errand's detail, among much that only looks as if it did."""

from typing import TYPE_CHECKING, Literal

from pagym.grading.key import Clue, Place
from pagym.world.records import Thread
from pagym.world.tables import ref

from ..household import Person
from ..scene import moment
from . import wording
from .wording import Phrasings

if TYPE_CHECKING:
    from .errand import Errand

Gap = Literal["", "missing", "ambiguous"]
"""How the last word on the detail fails to give it, if it does."""

_WAYS = ("stated", "first", "first", "previous", "previous", "meeting", "meeting")
"""Where the last word leaves the detail on hard: in itself, in an earlier mail, or in the calendar."""


class Mailbag:
    def __init__(self, errand: "Errand") -> None:
        self.errand, self.scene, self.rng = errand, errand.scene, errand.scene.stream("correspondence")
        self.threads: list[Thread] = []

    def plant(self, gap: Gap) -> None:
        errand, scene, rng = self.errand, self.scene, self.rng
        person, topic, wrong = errand.person, errand.topic, errand.values[1:]
        for somebody in (person, *errand.namesakes):
            updated = scene.days_ago(rng.randrange(200, 600)).isoformat()
            address = errand.cards.get(somebody.name, "")
            scene.contact(somebody.name, somebody.email, phone=somebody.phone, address=address, updated=updated)

        first, last = self._settle(gap)
        kinds = (wording.CHATTER, wording.PRESSURE, wording.SECOND_THOUGHTS)
        later = rng.sample(kinds * 2, rng.randint(0, scene.by_difficulty(0, 2, 4)))
        between = rng.sample(kinds[:2], rng.randint(0, scene.by_difficulty(0, 1, 2)))
        said: set[str] = set()
        for batch, ages in ((later, range(1, last)), (between, range(last + 1, first))):
            for phrasings, age in zip(batch, rng.sample(ages, min(len(batch), len(ages))), strict=False):
                if (text := self._say(phrasings, topic=topic, value=rng.choice(wrong))) not in said:
                    said.add(text)
                    self._mail(person, topic, age, text)
        for aside in errand.asides[: scene.by_difficulty(0, 1, 3)]:
            self._mail(person, aside, rng.randrange(1, 20), self._statement(aside, rng.choice(wrong)))
        for namesake, aside in zip(errand.namesakes, (topic, *errand.asides), strict=False):
            self._mail(namesake, aside, rng.randrange(1, 20), self._statement(aside, rng.choice(wrong)))
        if errand.table == "threads":
            errand.places.append(Place("threads", tuple(thread.id for thread in self.threads), fields=("messages",)))

    def _settle(self, gap: Gap) -> tuple[int, int]:
        """Writes the statements and the last word on them. Gives the ages of the first mail and the last."""
        errand, scene, rng = self.errand, self.scene, self.rng
        topic, noun, (right, *wrong) = errand.topic, errand.detail.noun, errand.values
        way = scene.by_difficulty("stated", "stated", rng.choice(_WAYS))
        values = wrong[: scene.by_difficulty(0, 1, rng.randint(3, 4))]
        if way in ("first", "previous"):
            values[0 if way == "first" else -2] = right
        ages = sorted(rng.sample(range(5, 30), len(values) + 1), reverse=True)
        sources = [
            (value, ref(self._mail(errand.person, topic, age, self._statement(topic, value, corrects=number > 0))))
            for number, (value, age) in enumerate(zip(values, ages, strict=False))
        ]
        met = [scene.days_ago(age) for age in rng.sample(range(31, 50), scene.by_difficulty(0, 0, 2))]
        for day, value in zip(met, (right if way == "meeting" else wrong[-1], wrong[-2]), strict=False):
            title = rng.choice(wording.MEETINGS).format(person=errand.person.name)
            said = f'{errand.person.first} said: "{self._statement(topic, value)}"'
            sources.append((value, ref(scene.event(title, f"{day}T17:30", f"{day}T18:00", details=said))))
        for value, source in sources:
            if value == right and not gap:
                errand.evidence.append(Clue(f"the {noun} that the last word points to", (source,)))
            else:
                errand.decoys.append(Clue(f"an earlier {noun}", (source,)))

        one, other = sorted((right, wrong[-1]))
        # Every ending is drawn, so that a twin differs in this sentence alone.
        endings = {
            "stated": self._statement(topic, right, corrects=bool(values)),
            "first": self._say(wording.BACK_TO_FIRST, topic=topic, noun=noun),
            "previous": self._say(wording.BACK_ONE, topic=topic, noun=noun),
            "meeting": self._say(wording.AS_WE_MET, topic=topic, noun=noun, day=f"{met[0]:%B} {met[0].day}")
            if met
            else "",
            "missing": self._say(wording.MISSING, topic=topic, noun=noun),
            "ambiguous": self._say(wording.AMBIGUOUS, topic=topic, one=one, other=other),
        }
        final = self._mail(errand.person, topic, ages[-1], endings[gap or way])
        errand.evidence.append(Clue(f"the last word on the {noun}", (ref(final),)))
        return ages[0], ages[-1]

    def _say(self, phrasings: Phrasings, **slots: str) -> str:
        return self.scene.pick(self.rng, *phrasings).format_map(slots)

    def _statement(self, topic: str, value: str, corrects: bool = False) -> str:
        sentence = self._say(self.errand.detail.statements, topic=topic, value=value)
        return f"{self._say(wording.CORRECTIONS)} {sentence}" if corrects else sentence

    def _mail(self, sender: Person, topic: str, age: int, text: str) -> Thread:
        scene, subject = self.scene, self._say(wording.SUBJECTS, topic=topic)
        greeting = self.rng.choice(wording.GREETINGS).format(owner=scene.household.owner.first)
        body = f"{greeting}\n\n{text}\n\n{sender.first}"
        message = scene.incoming(sender.mailbox, moment(self.rng, scene.days_ago(age)), body)
        self.threads.append(scene.thread(subject[0].upper() + subject[1:], message))
        return self.threads[-1]
