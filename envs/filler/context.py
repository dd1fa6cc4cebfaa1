"""Who and what recurs across the filler of one laptop, and the dealing of kinds and days."""

from collections.abc import Container, Iterable, Iterator, Sequence, Sized
from datetime import date
from functools import cache
from itertools import takewhile
from random import Random
from typing import NamedTuple, TypeVar

from ..household import Firm, Person, draw_firm
from ..household.names import BYSTANDER_ENDINGS
from ..kits.phrasing import clock
from ..scene import Scene
from .catalogue.vocabulary import FIRM_COUNTS, VOCABULARY
from .kinds import TOPICS, EventKind, MailKind, MemoryKind, PaperKind, PurchaseKind, TextKind

SPAN_DAYS = 730
PRIME = 2**31 - 1
CLOCK = tuple(f"T{clock(minute)}" for minute in range(1440))
_CONDITIONS = ("{child", "{spouse", "{soon")
_CLEAR_OF_PLANS = 30


CatalogueEntry = PaperKind | MailKind | TextKind | EventKind | PurchaseKind | MemoryKind
K = TypeVar("K", bound=CatalogueEntry)


class Occasion(NamedTuple):
    """Records that share an occasion agree on every name, date and amount."""

    pools: dict[str, tuple[str, ...]]
    day: int
    """An ordinal."""
    seed: int
    basket: tuple[tuple[str, int], ...] = ()
    """Lines of a bill, with their cents."""

    def stamp(self, after_minutes: int = 0) -> str:
        """A waking time on the day, which a delay never pushes past midnight."""
        return iso(self.day) + CLOCK[min(420 + self.seed % 780 + after_minutes, 1439)]


class FillerContext:
    def __init__(self, scene: Scene) -> None:
        if unknown := sorted(scene.reserved_topics - TOPICS):
            raise ValueError(f"Unknown reserved topics {unknown}. The topics are: {', '.join(sorted(TOPICS))}.")
        self.scene = scene
        self.today = scene.today.toordinal()
        self.pools = dict(VOCABULARY)
        self.firms = _draw_firms(scene)
        for trade, firms in self.firms.items():
            self._add_firms(trade, firms)
        self._add_household()
        self._absent = {f"{{{role}" for role in ("child", "spouse") if not self.pools[role]}

    def allows(self, kind: CatalogueEntry) -> bool:
        return kind.topic not in self.scene.reserved_topics and self._absent.isdisjoint(_mentions(kind))

    def deal(self, rng: Random, kinds: Iterable[K]) -> Iterator[tuple[K, Occasion]]:
        """Deals each kind once, so that a small laptop has a mix too, and then deals by weight without end."""
        random, pools = rng.random, self.pools
        # A plan made in a recent mail or note would be a commitment that the calendar lacks.
        planning = _CLEAR_OF_PLANS if "schedule" in self.scene.reserved_topics else 1
        allowed = [(kind, planning if "{soon" in _mentions(kind) else 1) for kind in kinds if self.allows(kind)]
        deck = [entry for entry in allowed for _ in range(entry[0].weight)]
        allowed.sort(key=lambda _: random())
        while allowed or deck:
            kind, newest = allowed.pop() if allowed else deck[int(random() * len(deck))]
            day = self.today - newest - int(random() * (SPAN_DAYS - newest))
            yield kind, Occasion(pools, day, 1 + int(random() * (PRIME - 1)))

    def deal_until(self, name: str, kinds: Iterable[K], table: Sized, count: int) -> Iterator[tuple[K, Occasion]]:
        """Deals from the named stream while the table has fewer than `count` records."""
        return takewhile(lambda _: len(table) < count, self.deal(self.scene.stream(f"filler/{name}"), kinds))

    def _add_firms(self, trade: str, firms: Sequence[Firm]) -> None:
        self.pools[trade] = tuple([firm.name for firm in firms])
        for field in ("domain", "address", "phone", "descriptor", "short"):
            self.pools[f"{trade}.{field}"] = tuple([getattr(firm, field) for firm in firms])

    def _add_household(self) -> None:
        home = self.scene.household
        roles: dict[str, Sequence[Person]] = {
            "me": (home.owner,),
            "spouse": (home.spouse,) if home.spouse else (),
            # Old enough to have been at school for the whole span, and young enough for its outings.
            "child": [child for child in home.children if 2011 <= child.born.year <= 2018],
            "relative": home.relatives,
            "friend": home.friends,
            "colleague": home.colleagues,
        }
        for role, people in roles.items():
            self.pools[role] = tuple([person.first for person in people])
            for field in ("name", "last", "mailbox", "email", "phone", "born", "tax_id"):
                self.pools[f"{role}.{field}"] = tuple([str(getattr(person, field)) for person in people])
        self._add_firms("employer", [home.employer])
        self._add_firms("bank", [home.bank])
        facts = {
            "address": home.address,
            "city": home.city.name,
            "state": home.city.state,
            "job": home.job_title,
            "pet": home.pet.name,
            "pet.breed": home.pet.breed,
            "pet.species": home.pet.species,
            "car": home.car,
            "card": home.card.last4,
        }
        self.pools.update({name: (value,) for name, value in facts.items()})


def _draw_firms(scene: Scene) -> dict[str, list[Firm]]:
    rng, city = scene.stream("filler/firms"), scene.household.city
    firms: dict[str, list[Firm]] = {}
    taken = set()
    for trade, count in FIRM_COUNTS.items():
        found = firms[trade] = []
        while len(found) < count:
            firm = draw_firm(rng, trade, city, endings=BYSTANDER_ENDINGS)
            # A name such as "Trading Co." would double the full stop that ends a sentence.
            if firm.short not in taken and not firm.name.endswith("."):
                taken.add(firm.short)
                found.append(firm)
    return firms


@cache
def _mentions(kind: object) -> tuple[str, ...]:
    text = repr(kind)
    return tuple(condition for condition in _CONDITIONS if condition in text)


@cache
def iso(day: int) -> str:
    return date.fromordinal(day).isoformat()


def free_id(prefix: str, seed: int, taken: Container[str]) -> str:
    """Gives an id that looks like the planted ones, but does not depend on how many were planted."""
    while (id := f"{prefix}_{seed & 0xFFFFFF:06x}") in taken:
        seed += 7919
    return id
