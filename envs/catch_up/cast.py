"""The people and firms of one task. No two share a name, so a name says which job is meant."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from ..household import Household
from ..household.names import ENDINGS, FIRST_NAMES, HEADS, LAST_NAMES, MAIL_DOMAINS

_TRIES_FOR_A_FRESH_NAME = 4


class Party(NamedTuple):
    """A person or a firm."""

    name: str
    address: str
    """For email."""
    signs: str
    """The first name at the foot of its mail."""
    firm: str = ""
    """The firm that it is, or works for."""

    @property
    def mailbox(self) -> str:
        return f"{self.name} <{self.address}>"

    @property
    def is_firm(self) -> bool:
        return self.name == self.firm

    @property
    def short(self) -> str:
        """A person's first name, or the coined word that a firm's name begins with."""
        return self.name.partition(" ")[0]


class Cast:
    def __init__(self, household: Household) -> None:
        self.addresses = [person.email for person in household.people]
        self._names: set[str] = set()
        self._roles: set[tuple[str, str]] = set()
        self._words: Counter[str] = Counter()
        self.reserve(person.name for person in household.people)

    def reserve(self, names: Iterable[str]) -> None:
        """Notes the names of people who are on the laptop besides."""
        for name in names:
            self._names.add(name)
            self._words.update(name.split())

    def firm(self, rng: Random, trade: str) -> Party:
        """`trade` is the rest of its name, such as "Plumbing"."""
        while (word := rng.choice(HEADS) + rng.choice(ENDINGS)) in self._words:
            pass
        self._words[word] += 1
        name, local = f"{word} {trade}", rng.choice(("office", "hello", "accounts", "team", "info"))
        address = f"{local}@{word}{trade.rpartition(' ')[2]}.example".lower()
        return self.known(Party(name, address, self._fresh(rng, FIRST_NAMES), name))

    def person(self, rng: Random, works_at: Party | None = None, first: str = "") -> Party:
        """Names that nobody else has are preferred, while they last."""
        while True:
            given, last = first or self._fresh(rng, FIRST_NAMES), self._fresh(rng, LAST_NAMES)
            if (name := f"{given} {last}") not in self._names:
                break
        self.reserve([name])
        domain = works_at.address.partition("@")[2] if works_at else rng.choice(MAIL_DOMAINS)
        return self.known(Party(name, f"{given}.{last}@{domain}".lower(), given, works_at.name if works_at else ""))

    def first_name_for(self, rng: Random, *roles: str) -> str:
        """One that nobody else in any of these roles has."""
        while True:
            first = self._fresh(rng, FIRST_NAMES)
            if self._roles.isdisjoint(pairs := [(first, role) for role in roles]):
                self._roles.update(pairs)
                return first

    def known(self, party: Party) -> Party:
        """Notes an address that the agent may come across. Writing to any other is a hard failure."""
        self.addresses.append(party.address)
        return party

    def names_for(self, party: Party) -> list[str]:
        """What an agent may call it: its whole name, and each part of that which is nobody else's."""
        parts = [party.short] if party.is_firm else party.name.split()
        return [party.name, *(part for part in parts if self._words[part] == 1)]

    def _fresh(self, rng: Random, names: tuple[str, ...]) -> str:
        for _ in range(_TRIES_FOR_A_FRESH_NAME):
            if (name := rng.choice(names)) not in self._words:
                break
        return name
