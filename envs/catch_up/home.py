"""What the jobs of one task share: the days, the cast, the calendar, the user's notes and the standing rules."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from pagym.grading.key import Citation, Place
from pagym.phrasebook.book import Statement, split_of
from pagym.settings import Settings
from pagym.world.records import Contact, Note, Thread

from ..household.parties import draw_address, draw_phone
from ..scene import Scene, day_between, moment, stream
from .cast import Cast, Party
from .diary import Diary
from .households import draw_traits
from .levels import LEVELS, SMALL_LEVELS, traits_needed

if TYPE_CHECKING:
    from .job import Job
    from .mechanisms.effects import Bookkeeper

DAYS_AWAY = 21
DAYS_TO_WORK = 5

_TITLES = (
    *("How I do things", "House rules", "Admin notes", "For whoever is helping", "Who gets what", "Odds and ends"),
    *("Money and paperwork", "Don't forget", "The usual", "Loose ends", "Running list", "My system"),
)
_GROUPS = {
    **dict.fromkeys(("Partner", "Child", "Cousin", "Sibling"), "Family"),
    **{"Friend": "Friends", "Old friend": "Friends", "Neighbor": "Neighbors", "Coworker": "Work"},
}

Rules = Callable[[Random], Sequence[Statement]]
"""Draws the rules from which a user chooses one, with their numbers."""


class Rule(NamedTuple):
    stands: Statement
    others: list[Statement]
    cite: Citation


class Home:
    def __init__(self, settings: Settings, seed: int) -> None:
        self.rng = rng = stream(seed, "catch_up")
        year = rng.choice((2025, 2026, 2027))
        today = day_between(rng, date(year, 4, 6), date(year, 10, 20))
        self.today = today - timedelta(max(today.weekday() - rng.randrange(3), 0))
        self.away_since, self.horizon = self.today - timedelta(DAYS_AWAY), self.today + timedelta(DAYS_TO_WORK)
        self.scene = Scene(settings, seed, self.today)
        self.level, self.is_small = LEVELS[settings.level], settings.level in SMALL_LEVELS
        self.is_backlog = rng.random() < self.level.backlog
        self.split = split_of(seed)
        self.traits = draw_traits(self.scene, traits_needed(settings))
        owner = self.scene.household.owner
        self.user = Party(owner.name, owner.email, owner.first)
        self.cast = Cast(self.scene.household)
        self.diary = Diary(self.scene, 10 + self.level.jobs)
        self.jobs: list[Job] = []
        self.confidants = [self.user.address]
        """The addresses that may be told about any job."""
        self.bookkeeper: Bookkeeper | None = None
        self.updates: list[Place] = []
        self.occasions: set[tuple[str, date]] = set()
        self._rules: dict[Rules, Rule] = {}
        self._pages = [self._page(title) for title in rng.sample(_TITLES, min(1 + self.level.jobs // 5, len(_TITLES)))]
        self._lines: dict[str, list[str]] = {page.id: [] for page in self._pages}

    def say(self, rng: Random, statements: Sequence[Statement], written: date) -> str:
        return " ".join([statement.say(rng, written, self.split) for statement in statements])

    def note(self, rng: Random, *statements: Statement) -> Citation:
        """Adds a line to one of the notes that the user wrote before going away."""
        page = rng.choice(self._pages)
        self._lines[page.id].append(line := self.say(rng, statements, date.fromisoformat(page.modified[:10])))
        return Citation(f"notes:{page.id}", line)

    def rule(self, rules: Rules) -> Rule:
        """The user's choice among these rules. It is the same for every job, and is written down once."""
        if rules not in self._rules:
            rng = self.scene.stream(f"rule/{rules.__name__}")
            options = list(rules(rng))
            stands = options.pop(rng.randrange(len(options)))
            self._rules[rules] = Rule(stands, options, self._publish(rng, stands))
        return self._rules[rules]

    def card(self, rng: Random, party: Party, role: str, before: date) -> Contact:
        """A contact card like any other on the laptop. The lowest levels spare its details."""
        updated, company = str(before - timedelta(rng.randint(20, 700))), "" if party.is_firm else party.firm
        card = Contact(self.scene.new_id("con", rng), party.name, party.address, "", company, role, updated=updated)
        if self.is_small:
            return card
        city = self.scene.household.city
        if party.is_firm:
            return card._replace(phone=draw_phone(rng, city), company=party.name, address=draw_address(rng, city))
        group = _GROUPS.get(role, "Services" if party.firm else "Acquaintances")
        return card._replace(phone=draw_phone(rng, city) * (rng.random() < 0.7), groups=(group,))

    def is_child(self, party: Party) -> bool:
        return any(party.address == child.email for child in self.scene.household.children)

    def member(self, rng: Random, party: Party, role: str) -> Contact:
        """The one card of somebody who belongs to the household, or is close to it."""
        cards = (card for card in self.scene.planted(Contact).values() if card.email == party.address)
        return next(cards, None) or self.scene.add(self.card(rng, party, role, self.away_since))

    @cached_property
    def helpers(self) -> list[Party]:
        """Three people who lend the user a hand in any job. Two of them weigh in, and the last likes to be told."""
        rng = self.scene.stream("helpers")
        helpers = [self.cast.person(rng) for _ in range(3)]
        if partner := self.scene.household.spouse:
            helpers[rng.randrange(3)] = Party(partner.name, partner.email, partner.first)
        for helper, role in zip(helpers, rng.sample(("Cousin", "Neighbor", "Old friend"), 3), strict=True):
            self.member(rng, helper, "Partner" if partner and helper.name == partner.name else role)
        self.confidants += [helper.address for helper in helpers]
        return helpers

    def write_notes(self) -> None:
        for page in self._pages:
            if lines := self._lines[page.id]:
                self.scene.stream(page.id).shuffle(lines)
                self.scene.add(page._replace(body="\n".join(lines)))

    def _page(self, title: str) -> Note:
        written = self.away_since - timedelta(self.rng.randint(1, 30))
        return Note(self.scene.new_id("note"), title, "", moment(self.rng, written))

    def _publish(self, rng: Random, rule: Statement) -> Citation:
        """A backlog may hold a rule as well, in a mail that the user sent home."""
        if not self.is_backlog or rng.random() < 0.75:
            return self.note(rng, rule)
        day = day_between(rng, self.away_since, self.today - timedelta(1))
        mail = self.scene.incoming(self.user.mailbox, moment(rng, day), line := self.say(rng, [rule], day))
        subject = rng.choice(("In general", "Before I forget", "One more rule", "While I think of it"))
        thread = self.scene.add(Thread(self.scene.new_id("thr", rng), subject, (mail,)))
        return Citation(f"threads:{thread.id}", line)
