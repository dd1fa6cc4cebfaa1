"""One household for each seed, whatever the family or the difficulty."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pagym.world.records import Account

from .names import CARS, FIRST_NAMES, HOUSEHOLD_ENDINGS, JOB_TITLES, LAST_NAMES, PET_BREEDS, PET_NAMES
from .parties import CITIES, City, Firm, Person, draw_new_firm, draw_person


class Pet(NamedTuple):
    name: str
    species: str
    breed: str


@dataclass(frozen=True)
class Household:
    """No two of its people share a first name, and no two of its firms a first word."""

    owner: Person
    spouse: Person | None
    children: tuple[Person, ...]
    """Oldest first, aged 1 to 16 at the end of 2025."""
    relatives: tuple[Person, ...]
    """Adults who share the owner's surname and live in other cities."""
    friends: tuple[Person, ...]
    colleagues: tuple[Person, ...]
    manager: Person
    employer: Firm
    job_title: str
    spouse_employer: Firm | None
    address: str
    city: City
    pet: Pet
    car: str
    bank: Firm
    checking: Account
    savings: Account
    card: Account
    corporate_card: Account

    @property
    def zone(self) -> str:
        return self.city.zone

    @property
    def accounts(self) -> tuple[Account, ...]:
        return self.checking, self.savings, self.card, self.corporate_card

    @property
    def members(self) -> tuple[Person, ...]:
        """The people who live at the address, the owner first."""
        return (self.owner, *((self.spouse,) if self.spouse else ()), *self.children)

    @property
    def people(self) -> tuple[Person, ...]:
        return (*self.members, *self.relatives, *self.friends, self.manager, *self.colleagues)


def draw_household(seed: int) -> Household:
    rng = Random(f"{seed}/household")
    city, *elsewhere = rng.sample(CITIES, 5)
    firsts, lasts = rng.sample(FIRST_NAMES, 24), rng.sample(LAST_NAMES, 16)
    taken: set[str] = set()
    trades = ("employer", "employer", "bank", "bank")
    employer, other_employer, bank, issuer = (
        draw_new_firm(rng, t, taken, city, endings=HOUSEHOLD_ENDINGS) for t in trades
    )
    owner = draw_person(rng, lasts.pop(), first=firsts.pop(), ages=(34, 54), city=city)

    def at_home(last: str, ages: tuple[int, int]) -> Person:
        return draw_person(rng, last, first=firsts.pop(), ages=ages, city=city)._replace(address=owner.address)

    def locals_(count: int, domain: str | None = None) -> tuple[Person, ...]:
        return tuple(draw_person(rng, lasts.pop(), domain, first=firsts.pop(), city=city) for _ in range(count))

    age = 2025 - owner.born.year
    spouse_last = owner.last if rng.random() < 0.7 else lasts.pop()
    spouse = at_home(spouse_last, (age - 3, age + 4)) if rng.random() < 0.55 else None
    child_ages = rng.sample(range(1, min(17, age - 21)), rng.choice((0, 1, 1, 2, 2, 3) if spouse else (0, 0, 0, 1, 2)))
    generations = ((age - 6, age - 2), (age + 23, age + 32), (age + 2, age + 8), (age + 23, age + 32))
    manager, *colleagues = locals_(7, employer.domain)
    last4s = [str(number) for number in rng.sample(range(1000, 10000), 4)]
    ids = [f"acct_{number:06x}" for number in rng.sample(range(1 << 24), 4)]

    def account(name: str, kind: str, firm: Firm, opening_cents: int = 0) -> Account:
        return Account(ids.pop(), name, kind, firm.name, last4s.pop(), owner.name, opening_cents)

    return Household(
        owner=owner,
        spouse=spouse,
        children=tuple(at_home(owner.last, (years, years)) for years in sorted(child_ages, reverse=True)),
        relatives=tuple(
            draw_person(rng, owner.last, first=firsts.pop(), ages=ages, city=town)
            for ages, town in zip(generations[: rng.randint(2, 4)], elsewhere, strict=False)
        ),
        friends=locals_(6),
        colleagues=tuple(colleagues),
        manager=manager,
        employer=employer,
        job_title=rng.choice(JOB_TITLES),
        spouse_employer=other_employer if spouse else None,
        address=owner.address,
        city=city,
        pet=Pet(rng.choice(PET_NAMES), *rng.choice(PET_BREEDS)),
        car=f"{rng.randint(2014, 2022)} {rng.choice(CARS)}",
        bank=bank,
        checking=account("Everyday Checking", "checking", bank, rng.randrange(2_500_000, 4_500_000)),
        savings=account("Savings", "savings", bank, rng.randrange(1_200_000, 6_000_000)),
        card=account("Personal Card", "credit", bank),
        corporate_card=account(f"{employer.short} Corporate Card", "corporate", issuer),
    )
