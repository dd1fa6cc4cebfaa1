"""Who the firm is, whom it deals with, and the accounting policy that it keeps."""

from typing import NamedTuple

from pagym.world.books import PROFIT_KINDS, LedgerAccount

from ...household import Firm, Person, draw_new_firm, draw_person
from ...scene import Scene
from .trades import CHART, MERCHANTS, TRADES, VENDORS, Trade

THRESHOLDS = (75_000, 100_000, 125_000, 150_000, 200_000, 250_000)
LIVES = {"equipment": (5, 7, 10), "vehicles": (5, 6, 8), "computers": (3, 4)}


class AccountingPolicy(NamedTuple):
    basis: str
    """cash or accrual. Fixed assets, loans and the card are on the balance sheet under both."""
    capitalise_from: int
    """Cents."""
    convention: str
    """When straight-line depreciation starts: "full_month", "next_month" or "half_year"."""
    lives: dict[str, int]
    """Years, by the role of the asset account."""
    stale_days: int
    stale_to: str
    """The role of the account that takes a stale check."""


class SmallBusiness(NamedTuple):
    firm: Firm
    trade: Trade
    policy: AccountingPolicy
    chart: dict[str, LedgerAccount]
    """By role: see `trades.CHART`."""
    owner: Person
    bookkeepers: tuple[Person, ...]
    bank: Firm
    last4: dict[str, str]
    """The last four digits of the "bank" and "card" accounts."""
    customers: tuple[Firm, ...]
    vendors: tuple[tuple[str, Firm], ...]
    """Each with the role of the account that its bills go to."""
    merchants: dict[str, Firm]
    parties: dict[str, Firm]
    """The landlord, utility, insurer, payroll bureau, dealer, and the lender of each loan by its role."""
    monthly_sales: int
    volume: int
    """The number of sales and of bills in a month, and the usual number of card charges."""

    @property
    def profit_accounts(self) -> set[str]:
        return {account.id for account in self.chart.values() if account.kind in PROFIT_KINDS}


def draw_business(scene: Scene, basis: str = "") -> SmallBusiness:
    rng, city = scene.stream("business"), scene.household.city
    taken: set[str] = set()

    def firm(trade: str) -> Firm:
        return draw_new_firm(rng, trade, taken, city)

    trade, own = rng.choice(TRADES), firm("client")
    own = own._replace(name=f"{own.short} {rng.choice(trade.names)}", domain=f"{own.short.lower()}.example")
    staff = {scene.household.owner.first: scene.household.owner}
    while len(staff) <= scene.by_difficulty(2, 2, 3):
        person = draw_person(rng, domain=own.domain, city=city)
        if all(person.last != other.last for other in staff.values()):
            staff.setdefault(person.first, person)
    drawn_basis = rng.choice(("accrual", "accrual", "cash"))
    policy = AccountingPolicy(
        basis=basis or drawn_basis,
        capitalise_from=rng.choice(THRESHOLDS),
        convention=rng.choice(("full_month", "next_month", "half_year")),
        lives={role: rng.choice(years) for role, years in LIVES.items()},
        stale_days=rng.choice((60, 90, 120, 150, 180)),
        stale_to=rng.choice(("unclaimed", "accrued")),
    )
    chart = {
        role: LedgerAccount(str(number + rng.choice((0, 5, 10))), name.format(**trade._asdict()), kind, detail)
        for role, number, name, kind, detail in CHART
    }
    roles = [*VENDORS, *["materials"] * scene.by_difficulty(1, 2, 4), "subcontractors"]
    parties = {"landlord": "property_manager", "utility": "utility", "insurer": "insurer", "payroll": "software"}
    parties |= {"dealer": "dealer", "term_loan": "bank", "equipment_loan": "credit_union", "expansion_loan": "bank"}
    endings = {"small_tools": trade.supplier, "office": "Office Supply"}
    return SmallBusiness(
        firm=own,
        trade=trade,
        policy=policy,
        chart=chart,
        owner=scene.household.owner,
        bookkeepers=tuple(staff.values())[1:],
        bank=firm("bank"),
        last4={"bank": str(rng.randrange(7000, 10_000)), "card": str(rng.randrange(7000, 10_000))},
        customers=tuple(
            firm(rng.choice(("client", "employer", "hotel"))) for _ in range(scene.by_difficulty(4, 8, 14))
        ),
        vendors=tuple((role, firm(VENDORS[role][0])) for role in roles),
        merchants={role: _renamed(firm(kind), endings.get(role, "")) for role, (kind, _) in MERCHANTS.items()},
        parties={role: firm(kind) for role, kind in parties.items()},
        monthly_sales=rng.randrange(90, 130) * scene.by_difficulty(20_000, 40_000, 70_000),
        volume=scene.by_difficulty(2, 4, 7),
    )


def _renamed(firm: Firm, ending: str) -> Firm:
    if not ending:
        return firm
    name, domain = f"{firm.short} {ending}", f"{firm.short}{ending.split()[-1]}.example"
    return firm._replace(name=name, domain=domain.lower(), descriptor=name.upper()[:22].rstrip())
