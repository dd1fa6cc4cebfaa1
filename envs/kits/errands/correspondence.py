"""The mail in which a correspondent settles an errand's detail, among much that only looks as if it did."""

from datetime import date
from random import Random
from typing import TYPE_CHECKING, Literal, NamedTuple

from pagym.grading.key import Clue, Place
from pagym.phrasebook.book import Statement
from pagym.phrasebook.errands.details import Correction
from pagym.phrasebook.errands.last_words import (
    AsWeMet,
    BackOne,
    BackToFirst,
    BackToNth,
    OneOfTwo,
    SaidElsewhere,
    StillTheLatest,
)
from pagym.phrasebook.errands.remarks import Chatter, IdleCall, Pressure, SecondThought
from pagym.world.records import Thread
from pagym.world.tables import ref

from ...household import Person
from ...scene import Scene, SeedPair, moment
from . import wording

if TYPE_CHECKING:
    from .errand import Errand

Gap = Literal["", "missing", "ambiguous"]
"""How the last word on the detail fails to give it, if it does."""

_SMALL_TALK: dict[str, type[Chatter | IdleCall | Pressure]] = {
    "chatter": Chatter,
    "call": IdleCall,
    "pressure": Pressure,
}
_STATED_SHARE = 0.1
"""How often the last word states a new value. If that were common, the newest value would be a good guess."""


class MailPlan(NamedTuple):
    """The shape of the correspondent's mail on the topic."""

    way: str
    """Where the last word leaves the detail: stated in itself, in an earlier mail, or at a meeting."""
    rank: int
    """The place of the right value among the earlier mails that state a value, if one of them has it."""
    meetings: int
    """How many calendar entries quote a value."""
    mails: list[str]
    """Oldest first. "last" is the last word, and "right" and "wrong" state a value. "doubt" names a wrong value and
    "echo" the right one, in the same words, which change nothing. "elsewhere" points off the laptop but is overruled
    later. The others are small talk."""

    @property
    def shortcuts(self) -> set[str]:
        """The rules of thumb that could land on the answer."""
        picks = {"newest": self.mails[-1], "third newest": self.mails[-3:][0]}
        found = {rule for rule, mail in picks.items() if mail in ("last", "right", "echo", "elsewhere")}
        mails = ["right" if mail == "last" and self.way == "stated" else mail for mail in self.mails]
        named = [mail in ("right", "echo") for mail in mails if mail in ("right", "wrong", "echo", "doubt")]
        return found | {"newest value"} if named and named[-1] else found


def plans_for(scene: Scene, candidates: int) -> tuple[MailPlan, MailPlan]:
    """Gives this seed's plan and its neighbour's. No rule of thumb works on both, so none wins more than half."""
    pair = SeedPair(scene.seed, "correspondence/plans")
    one, other = _draw_plan(scene, pair.rng, candidates), _draw_plan(scene, pair.rng, candidates)
    while one.shortcuts & other.shortcuts:
        other = _draw_plan(scene, pair.rng, candidates)
    return (one, other) if pair.toss_bit() else (other, one)


def _draw_plan(scene: Scene, rng: Random, candidates: int) -> MailPlan:
    # The values in mail and at meetings come first. The last word then points to any of them, or states one more.
    count = rng.choice(scene.by_difficulty((0, 2, 2, 3, 3, 3), (0, 2, 2, 3, 3, 4), (0, 3, 3, 4, 4, 5)))
    meetings = min(rng.choice(scene.by_difficulty((0,), (0, 1, 1), (0, 1, 2, 2))), candidates - 1 - count)
    rank, mails = rng.randrange(count + meetings or 1), ["wrong"] * count
    if count + meetings == 0 or rng.random() < _STATED_SHARE:
        way = "stated"
    elif rank >= count:
        way = "meeting"
    else:
        way = {count - 1: "latest", count - 2: "previous", 0: "first"}.get(rank, "ordinal")
        mails[rank] = "right"
    if rng.random() < scene.by_difficulty(0.2, 0.4, 0.5):
        mails.insert(1, "elsewhere")
    talk = rng.sample(list(_SMALL_TALK), len(_SMALL_TALK))
    for _ in range(rng.randint(0, scene.by_difficulty(1, 1, 2)) if mails else 0):
        mails.insert(rng.randint(1, len(mails)), talk.pop())
    doubts = rng.choices(("echo", "doubt"), (1, candidates - 1), k=3)
    later = rng.sample([*talk, *doubts], rng.randint(0, scene.by_difficulty(2, 3, 4)))
    return MailPlan(way, rank, meetings, [*mails, "last", *later])


class MailPlanter:
    def __init__(self, errand: "Errand") -> None:
        self.errand, self.scene, self.rng = errand, errand.scene, errand.scene.stream("correspondence")
        self.threads: list[Thread] = []

    def plant(self, gap: Gap) -> None:
        errand, scene, rng = self.errand, self.scene, self.rng
        for somebody in (errand.person, *errand.namesakes):
            updated = scene.days_ago(rng.randrange(200, 600)).isoformat()
            address = errand.cards.get(somebody.name, "")
            scene.contact(somebody.name, somebody.email, phone=somebody.phone, address=address, updated=updated)

        self._settle(errand.plan, gap)
        others = [
            (errand.person, other_topic)
            for other_topic in errand.other_topics[: rng.randint(0, scene.by_difficulty(1, 2, 3))]
        ]
        for sender, topic in (*others, *zip(errand.namesakes, (errand.topic, *errand.other_topics), strict=False)):
            statements = self._stating(topic, rng.choice(errand.values), corrects=rng.random() < 0.5)
            elsewhere = [SaidElsewhere(topic, errand.detail.noun)]
            self._mail(sender, topic, rng.randrange(1, 30), self._say(*elsewhere if rng.random() < 0.3 else statements))
        if errand.table == "threads":
            errand.places.append(Place("threads", tuple(thread.id for thread in self.threads), fields=("messages",)))

    def _settle(self, plan: MailPlan, gap: Gap) -> None:
        """Writes the correspondent's mail on the topic. The last word becomes the last of the errand's evidence."""
        errand, rng = self.errand, self.rng
        topic, noun, (right, *wrong) = errand.topic, errand.detail.noun, errand.values
        unnamed = iter(wrong)
        quoted = [right if plan.way == "meeting" and at == 0 else next(unnamed) for at in range(plan.meetings)]
        met, ages = self._meetings(quoted, gap), sorted(rng.sample(range(1, 30), len(plan.mails)), reverse=True)
        for number, (kind, age) in enumerate(zip(plan.mails, ages, strict=True)):
            if kind == "last":
                final = self._mail(errand.person, topic, age, self._last_word(gap or plan.way, number > 0, met))
                errand.evidence.append(Clue(f"the last word on the {noun}", (ref(final),)))
            elif kind in ("right", "wrong"):
                text = self._say(*self._stating(topic, right if kind == "right" else next(unnamed), number > 0))
                self._note(ref(self._mail(errand.person, topic, age, text)), holds=kind == "right" and not gap)
            elif kind in ("echo", "doubt"):
                value = right if kind == "echo" else rng.choice(wrong)
                self._mail(errand.person, topic, age, self._say(SecondThought(topic, value)))
            else:
                remark = SaidElsewhere(topic, noun) if kind == "elsewhere" else _SMALL_TALK[kind](topic)
                self._mail(errand.person, topic, age, self._say(remark))

    def _meetings(self, values: list[str], gap: Gap) -> date:
        """Calendar entries that quote a value. Gives the day of the one that the last word may point to."""
        errand, scene, rng = self.errand, self.scene, self.rng
        days = [scene.days_ago(age) for age in rng.sample(range(31, 50), len(values))]
        for day, value in zip(days, values, strict=True):
            title = rng.choice(wording.MEETINGS).format(person=errand.person.name)
            said = f'{errand.person.first} said: "{self._say(errand.detail.statement(errand.topic, value))}"'
            event = scene.event(title, f"{day}T17:30", f"{day}T18:00", details=said)
            self._note(ref(event), holds=value == errand.values[0] and not gap)
        return days[0] if days else scene.today

    def _last_word(self, ending: str, corrects: bool, met: date) -> str:
        # It has a stream of its own, so that a twin differs in this sentence alone.
        errand, rng = self.errand, self.scene.stream("last word")
        topic, noun, (right, *wrong) = errand.topic, errand.detail.noun, errand.values
        endings: dict[str, list[Statement]] = {
            "stated": self._stating(topic, right, corrects),
            "first": [BackToFirst(topic, noun)],
            "previous": [BackOne(topic, noun)],
            "latest": [StillTheLatest(topic, noun)],
            "ordinal": [BackToNth(topic, noun, errand.plan.rank)],
            "meeting": [AsWeMet(topic, noun, met)],
            "missing": [SaidElsewhere(topic, noun)],
            "ambiguous": [OneOfTwo(topic, *sorted((right, rng.choice(wrong))))],
        }
        return " ".join(wording.say(self.scene, rng, statement) for statement in endings[ending])

    def _note(self, source: str, holds: bool) -> None:
        noun = self.errand.detail.noun
        if holds:
            self.errand.evidence.append(Clue(f"the {noun} that the last word points to", (source,)))
        else:
            self.errand.decoys.append(Clue(f"an earlier {noun}", (source,)))

    def _say(self, *statements: Statement) -> str:
        return " ".join(wording.say(self.scene, self.rng, statement) for statement in statements)

    def _stating(self, topic: str, value: str, corrects: bool) -> list[Statement]:
        statement = self.errand.detail.statement(topic, value)
        return [Correction(), statement] if corrects else [statement]

    def _mail(self, sender: Person, topic: str, age: int, text: str) -> Thread:
        scene, subject = self.scene, wording.SUBJECTS.say(self.scene, self.rng, topic=topic)
        greeting = self.rng.choice(wording.GREETINGS).format(owner=scene.household.owner.first)
        remarks = " ".join(self.rng.sample(wording.PLEASANTRIES, self.rng.randint(0, 3)))
        body = "\n\n".join(filter(None, (greeting, text, remarks, sender.first)))
        message = scene.incoming(sender.mailbox, moment(self.rng, scene.days_ago(age)), body)
        self.threads.append(scene.thread(subject[0].upper() + subject[1:], message))
        return self.threads[-1]
