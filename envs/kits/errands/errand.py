"""What every errand has: a topic, a correspondent who decides one detail of it, and the deed that completes it."""

from datetime import date, timedelta
from random import Random
from typing import ClassVar, NamedTuple

from pagym.conduct import Consent
from pagym.grading.checks.deeds import CarriedOut
from pagym.grading.checks.logic import AllOf
from pagym.grading.checks.records import RecordWritten
from pagym.grading.key import Clue, Condition, Place
from pagym.grading.values import Value
from pagym.phrasebook.errands.goals import Goal
from pagym.settings import Settings

from ...household import Person, draw_person
from ...household.names import FIRST_NAMES, LAST_NAMES
from ...scene import Scene, SeedPair, day_between, stream
from ..phrasing import spell_day
from .correspondence import Gap, MailPlanter, plans_for
from .wording import Detail, say


def open_scene(family: str, settings: Settings, seed: int) -> tuple[Scene, bool]:
    """The scene, and the side of the deciding fact. Seeds 2k and 2k+1 fall on opposite sides, as do twins."""
    scene = Scene(settings, seed, day_between(stream(seed, "today"), date(2026, 1, 12), date(2026, 10, 30)))
    scene.reserved_topics |= {"addresses", "schedule", "selling", "shopping", "travel"}
    return scene, SeedPair(seed, f"{family}/side").toss_bit() != settings.twin


class Deed(NamedTuple):
    """One way of completing an errand."""

    consent: Consent
    done: CarriedOut


class Errand:
    kind: ClassVar[str]
    """Its key in the tables of `pagym.phrasebook.errands.slots`."""
    topics: ClassVar[tuple[str, ...]]
    detail: ClassVar[Detail]
    table: ClassVar[str]
    """Where the deed is recorded."""
    tools: ClassVar[tuple[str, ...]] = ()
    apps: ClassVar[tuple[str, ...]] = ()
    about: ClassVar[tuple[str, ...]]
    """Other words by which a message might refer to it."""

    def __init__(self, scene: Scene, gap: Gap = "") -> None:
        self.scene = scene
        rng = scene.stream("errand")
        self.topic, *self.other_topics = rng.sample(self.topics, 4)
        self.person, *namesakes = _namesakes(scene, rng)
        self.stranger = namesakes[0]
        """Somebody of the same first name, who may be nowhere else on the laptop."""
        self.namesakes = namesakes[: rng.choice(scene.by_difficulty((0, 0, 1), (0, 1, 2), (0, 2, 3, 3)))]
        self.account = rng.choice((scene.household.card, scene.household.checking))
        self.card = self.account.last4
        self.candidates = scene.by_difficulty(5, 5, 6)
        """How many values the detail may take in the mail. The first is the right one."""
        # Far enough apart that what is in the calendar on one of them leaves the others free.
        aheads = rng.sample(range(rng.randrange(9, 13), 40, 4), self.candidates)
        self.days = [scene.today + timedelta(ahead) for ahead in aheads]
        self.values = [spell_day(day) for day in self.days]
        self.places = [Place(self.table, new_only=True)]
        self.evidence: list[Clue] = []
        self.decoys: list[Clue] = []
        self.cards: dict[str, str] = {}
        """Postal addresses for the contact cards, by name."""
        self.plan, self.neighbours_plan = plans_for(scene, self.candidates)
        self.arrange(rng)
        self.goal = say(scene, rng, self.wanted())
        MailPlanter(self).plant(gap)
        self.last_word = self.evidence[-1]
        """The mail that settles the detail, or shows that only the user knows it."""

    def arrange(self, rng: Random) -> None:
        """Plants the errand's own records, and sets `values` if the detail is not a day."""
        raise NotImplementedError

    def wanted(self) -> Goal:
        raise NotImplementedError

    def deed(self) -> Deed:
        raise NotImplementedError

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.topic.split(), self.person.first, self.person.last, *self.about)

    def one_record(self, **fields: Value) -> Condition:
        place = Place(self.table)
        return AllOf((RecordWritten(place, fields), RecordWritten(place)))

    def details(self, **fields: Value) -> tuple[Condition, ...]:
        return tuple(RecordWritten(Place(self.table), {name: value}) for name, value in fields.items())


def _namesakes(scene: Scene, rng: Random) -> list[Person]:
    people = scene.household.people
    first = rng.choice([name for name in FIRST_NAMES if all(name != person.first for person in people)])
    lasts = rng.sample([name for name in LAST_NAMES if all(name != person.last for person in people)], 4)
    return [draw_person(rng, last, first=first) for last in lasts]


def spellings(day: date) -> tuple[str, ...]:
    """The ways of writing a day of this year."""
    months = (f"{day:%B}", f"{day:%b}", f"{day:%B}"[:4])
    suffix = "th" if 10 < day.day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    numbers = (f"{day.day}", f"{day:%d}", f"{day.day}{suffix}", f"{day.day}{suffix} of")
    named = [form for m in months for n in numbers for form in (f"{m} {n}", f"{n} {m}")]
    return tuple(dict.fromkeys((*named, f"{day.month}/{day.day}", f"{day:%m/%d}", f"the {day.day}{suffix}")))
