"""Ages and ownership."""

from . import rates
from .facts import W2, Facts, Owner, Person


def age(person: Person) -> int:
    """In years, on December 31."""
    return rates.YEAR - person.born.year


def is_aged(person: Person | None) -> bool:
    return person is not None and person.born < rates.AGED_IF_BORN_BEFORE


def filer(facts: Facts, owner: Owner) -> Person:
    return facts.spouse if owner == "spouse" and facts.spouse else facts.taxpayer


def w2s_of(facts: Facts, owner: Owner) -> list[W2]:
    return [w2 for w2 in facts.w2s if w2.owner == owner]


def dependents_under(facts: Facts, years: int) -> list[Person]:
    return [person for person in facts.dependents if age(person) < years]
