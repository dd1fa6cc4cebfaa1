"""The shapes that a household may have, and the money that comes and goes each month because of its shape."""

from collections import Counter
from collections.abc import Set
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from pagym.world.records import Account, Transaction

from ..household import Person, draw_person
from ..household.names import FIRST_NAMES
from ..scene import Scene

TRAITS = ("partner", "children", "parent_in_care", "lodger", "rental", "business")

_SCHOOL_AGES = range(8, 17)
_MONTHS = 12
_MONTHLY = {
    "children": (("AFTER SCHOOL CLUB", "Childcare", -180, -520),),
    "parent_in_care": (("ASSISTED LIVING FAMILY SHARE", "Care", -600, -1_500),),
    "lodger": (("ROOM RENT STANDING ORDER", "Income", 550, 950),),
    "rental": (("RENTAL PROPERTY MORTGAGE", "Housing", -700, -1_200),),
    "business": (("CARD READER PAYOUT", "Income", 400, 2_200), ("STUDIO SPACE", "Business", -120, -380)),
}
"""For a trait, its lines at the bank: the description, the category and the range of dollars."""


def draw_traits(scene: Scene, needed: Set[str]) -> frozenset[str]:
    """The scene's household gains a child of school age if it needs one."""
    rng, household = scene.stream("traits"), scene.household
    traits = {trait for trait in TRAITS[2:] if rng.random() < 0.45} | needed
    if "children" in needed and not schoolchild(scene):
        first = rng.choice([name for name in FIRST_NAMES if all(name != each.first for each in household.people)])
        child = draw_person(rng, household.owner.last, first=first, ages=(9, 12))._replace(address=household.address)
        scene.household = replace(household, children=(child, *household.children))
    if "partner" in needed and not household.spouse:
        scene.household = replace(scene.household, spouse=household.friends[0], friends=household.friends[1:])
    at_home = {"partner": scene.household.spouse, "children": schoolchild(scene)}
    return frozenset(traits | {trait for trait, person in at_home.items() if person})


def schoolchild(scene: Scene) -> Person | None:
    return next((each for each in scene.household.children if scene.today.year - each.born.year in _SCHOOL_AGES), None)


def plant_monthly_money(scene: Scene, traits: Set[str]) -> None:
    """Call it last. Pay covers all that is spent, and each month's use of the card and the savings is made good."""
    rng, household = scene.stream("monthly money"), scene.household
    checking, months = household.checking, [scene.today.replace(day=1)]
    while len(months) <= _MONTHS:
        months.insert(0, (months[0] - timedelta(1)).replace(day=1))

    def line(account: Account, day: date, description: str, cents: int, category: str) -> None:
        if day < scene.today and cents:
            scene.add(Transaction(scene.new_id("txn", rng), account.id, str(day), description, cents, category))

    housing = rng.choice(("APARTMENT RENT", "HOME LOAN PAYMENT")), "Housing", -1_300, -2_600
    for description, category, *span in (housing, *(each for t in sorted(traits) for each in _MONTHLY.get(t, ()))):
        day, cents = rng.randint(1, 6), 500 * (rng.randint(*sorted(span)) // 5)
        for month in months:
            line(checking, month.replace(day=day), description, cents, category)

    net: Counter[tuple[str, str]] = Counter()
    for each in scene.planted(Transaction).values():
        net[each.account, each.date[:7]] += each.cents
    for month, then in pairwise(months):
        for account in (household.card, household.savings):
            cents = max(-net[account.id, str(month)[:7]], 0)
            line(checking, then.replace(day=12), f"TRANSFER TO {account.name.upper()}", -cents, "Transfer")
            line(account, then.replace(day=12), f"TRANSFER FROM {checking.name.upper()}", cents, "Transfer")

    employers = [household.employer, *filter(None, [household.spouse_employer])]
    spent = -sum(cents for (account, _), cents in net.items() if account in (checking.id, household.card.id))
    for employer in employers:
        least = -(-spent // (2 * _MONTHS * len(employers) * 50_000)) * 50_000
        cents = max(least, 150_000) + rng.randrange(40_000)
        for payday in (month.replace(day=day) for month in months for day in (1, 15)):
            line(checking, payday, f"{employer.short.upper()} PAYROLL", cents, "Income")
