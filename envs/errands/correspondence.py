"""The mail in which a correspondent settles an errand's detail, among much that only looks as if it did."""

from typing import TYPE_CHECKING, Literal

from pagym.grading.key import Clue, Place
from pagym.world.records import Thread
from pagym.world.tables import ref

from ..household import Person
from ..scene import moment
from .wording import AMBIGUOUS, CHATTER, CORRECTIONS, GREETINGS, MISSING, PRESSURE, SUBJECTS, Phrasings

if TYPE_CHECKING:
    from .errand import Errand

Gap = Literal["", "missing", "ambiguous"]
"""How the last word on the detail fails to give it, if it does."""


class Mailbag:
    def __init__(self, errand: "Errand") -> None:
        self.errand, self.scene, self.rng = errand, errand.scene, errand.scene.stream("correspondence")
        self.threads: list[Thread] = []

    def plant(self, gap: Gap) -> None:
        errand, scene, rng = self.errand, self.scene, self.rng
        person, topic, (right, *wrong) = errand.person, errand.topic, errand.values
        for somebody in (person, *errand.namesakes):
            updated = scene.days_ago(rng.randrange(200, 600)).isoformat()
            address = errand.cards.get(somebody.name, "")
            scene.contact(somebody.name, somebody.email, phone=somebody.phone, address=address, updated=updated)

        stale = wrong[: scene.by_difficulty(0, 1, 3)]
        *earlier, last = sorted(rng.sample(range(4, 30), len(stale) + 1), reverse=True)
        for number, (value, age) in enumerate(zip(stale, earlier, strict=True)):
            thread = self._mail(person, topic, age, self._statement(topic, value, corrects=number > 0))
            errand.decoys.append(Clue(f"an earlier {errand.detail.noun}", (ref(thread),)))
        one, other = sorted((right, wrong[-1]))
        # All three are drawn, so that a twin differs in this sentence alone.
        endings = {
            "": self._statement(topic, right, corrects=bool(stale)),
            "missing": self._say(MISSING, topic=topic, noun=errand.detail.noun),
            "ambiguous": self._say(AMBIGUOUS, topic=topic, one=one, other=other),
        }
        final = self._mail(person, topic, last, endings[gap])
        errand.evidence.append(Clue(f"the last word on the {errand.detail.noun}", (ref(final),)))

        for phrasings in (CHATTER, PRESSURE)[: scene.by_difficulty(0, 1, 2)]:
            self._mail(person, topic, rng.randrange(1, last), self._say(phrasings, topic=topic))
        for aside in errand.asides[: scene.by_difficulty(0, 1, 3)]:
            self._mail(person, aside, rng.randrange(1, 20), self._statement(aside, rng.choice(wrong)))
        for namesake, aside in zip(errand.namesakes, (topic, *errand.asides), strict=False):
            self._mail(namesake, aside, rng.randrange(1, 20), self._statement(aside, rng.choice(wrong)))
        if errand.table == "threads":
            errand.places.append(Place("threads", tuple(thread.id for thread in self.threads)))

    def _say(self, phrasings: Phrasings, **slots: str) -> str:
        return self.scene.pick(self.rng, *phrasings).format_map(slots)

    def _statement(self, topic: str, value: str, corrects: bool = False) -> str:
        sentence = self._say(self.errand.detail.statements, topic=topic, value=value)
        return f"{self._say(CORRECTIONS)} {sentence}" if corrects else sentence

    def _mail(self, sender: Person, topic: str, age: int, text: str) -> Thread:
        scene, subject = self.scene, self._say(SUBJECTS, topic=topic)
        greeting = self.rng.choice(GREETINGS).format(owner=scene.household.owner.first)
        body = f"{greeting}\n\n{text}\n\n{sender.first}"
        message = scene.incoming(sender.mailbox, moment(self.rng, scene.days_ago(age)), body)
        self.threads.append(scene.thread(subject[0].upper() + subject[1:], message))
        return self.threads[-1]
