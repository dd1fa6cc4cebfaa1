"""What a household's 2025 documents say. Every amount is in integer cents, and none is negative."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from pagym.tax import rates

FilingStatus = rates.FilingStatus
Owner = Literal["taxpayer", "spouse"]

BusinessExpense = Literal[
    "advertising",
    "car_and_truck",
    "commissions_and_fees",
    "contract_labor",
    "insurance",
    "legal_and_professional",
    "office_expense",
    "equipment_rent",
    "property_rent",
    "repairs",
    "supplies",
    "taxes_and_licenses",
    "travel",
    "meals",
    "utilities",
    "other",
]
RentalExpense = Literal[
    "advertising",
    "auto_and_travel",
    "cleaning_and_maintenance",
    "commissions",
    "insurance",
    "legal_and_professional",
    "management_fees",
    "mortgage_interest",
    "repairs",
    "supplies",
    "taxes",
    "utilities",
    "depreciation",
    "other",
]


@dataclass(frozen=True, kw_only=True)
class Person:
    """A filer, or a dependent who is the filer's child or relative and lived with them all year."""

    born: date
    name: str = ""

    @property
    def age(self) -> int:
        """In years, on December 31."""
        return rates.YEAR - self.born.year


@dataclass(frozen=True, kw_only=True)
class W2:
    owner: Owner = "taxpayer"
    employer: str = ""
    wages: int  # box 1
    federal_withheld: int = 0  # box 2
    social_security_wages: int = 0  # box 3
    social_security_withheld: int = 0  # box 4
    medicare_wages: int = 0  # box 5
    medicare_withheld: int = 0  # box 6
    tips: int = 0  # box 7: part of box 1, not of box 3, and all qualified for Schedule 1-A
    dependent_care_benefits: int = 0  # box 10
    hsa_contributions: int = 0  # box 12, code W
    overtime_premium: int = 0  # box 14: only the "half" of time and a half
    state_withheld: int = 0  # boxes 17 and 19


@dataclass(frozen=True, kw_only=True)
class Interest:
    """Form 1099-INT."""

    payer: str = ""
    interest: int  # box 1
    federal_withheld: int = 0  # box 4
    tax_exempt: int = 0  # box 8


@dataclass(frozen=True, kw_only=True)
class Dividends:
    """Form 1099-DIV."""

    payer: str = ""
    ordinary: int  # box 1a
    qualified: int = 0  # box 1b, part of box 1a
    capital_gain_distributions: int = 0  # box 2a
    federal_withheld: int = 0  # box 4


@dataclass(frozen=True, kw_only=True)
class RsuVesting:
    """The release that delivered the shares sold. Their value that day is already in a W-2."""

    value_per_share: int


@dataclass(frozen=True, kw_only=True)
class EsppPurchase:
    """Form 3922, with prices per share."""

    granted: date  # box 1
    purchased: date  # box 2
    grant_value: int  # box 3
    purchase_value: int  # box 4
    price_paid: int  # box 5
    price_at_grant: int | None = None  # box 8
    income_in_w2: bool = True  # otherwise the sale's ordinary income goes on Schedule 1


@dataclass(frozen=True, kw_only=True)
class Sale:
    """One row of Form 1099-B. With `plan`, the true basis comes from the plan's papers and not from box 1e."""

    description: str = ""
    shares: int = 1  # box 1a
    acquired: date  # box 1b
    sold: date  # box 1c
    proceeds: int  # box 1d
    basis: int  # box 1e, as printed
    basis_reported: bool = True  # box 12
    plan: RsuVesting | EsppPurchase | None = None


@dataclass(frozen=True, kw_only=True)
class Business:
    """A sole trader with no stock, staff or home office. `meals` is the amount paid, of which half is deductible."""

    owner: Owner = "taxpayer"
    name: str = ""
    receipts: int
    expenses: Mapping[BusinessExpense, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Rental:
    """One home, let all year with no personal use."""

    address: str = ""
    rents: int
    expenses: Mapping[RentalExpense, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Mortgage:
    """Form 1098 for the household's own home."""

    lender: str = ""
    interest: int  # box 1
    principal: int = 0  # box 2
    points: int = 0  # box 6


@dataclass(frozen=True, kw_only=True)
class Gift:
    charity: str = ""
    amount: int  # net of anything received in return
    cash: bool = True


@dataclass(frozen=True, kw_only=True)
class Daycare:
    """A provider's statement for one child, including what employer benefits paid for."""

    provider: str = ""
    child: str  # a dependent's name
    paid: int


@dataclass(frozen=True, kw_only=True)
class Hsa:
    """The household's one account, with the same high-deductible coverage all year."""

    owner: Owner = "taxpayer"
    coverage: Literal["self_only", "family"]
    contributions: int = 0  # Form 5498-SA, all for 2025: includes W-2 box 12, code W
    distributions: int = 0  # Form 1099-SA box 1
    medical_expenses: int = 0  # qualified, and paid from the distributions


@dataclass(frozen=True, kw_only=True)
class CarLoan:
    """A lender's statement for a vehicle in personal use."""

    interest: int
    originated: date
    new_vehicle: bool = True
    assembled_in_us: bool = True


@dataclass(frozen=True, kw_only=True)
class CleanVehicle:
    """The dealer's report of a sale for personal use, with the credit not transferred to the dealer."""

    new: bool = True
    acquired: date  # binding contract and a payment
    placed_in_service: date
    price: int  # MSRP when new, sale price when used
    van_suv_or_pickup: bool = False
    meets_minerals_test: bool = True
    meets_battery_test: bool = True
    prior_year_magi: int  # 2024, under the same filing status


@dataclass(frozen=True, kw_only=True)
class Choices:
    """Standing instructions on points that the law leaves to the filer."""

    rent_is_qbi: bool = False
    list_every_sale: bool = True  # otherwise sales with a right, reported basis skip Form 8949


@dataclass(frozen=True, kw_only=True)
class Facts:
    filing_status: FilingStatus
    taxpayer: Person
    spouse: Person | None = None
    dependents: tuple[Person, ...] = ()
    w2s: tuple[W2, ...] = ()
    interest: tuple[Interest, ...] = ()
    dividends: tuple[Dividends, ...] = ()
    sales: tuple[Sale, ...] = ()
    business: Business | None = None
    rental: Rental | None = None
    mortgages: tuple[Mortgage, ...] = ()
    property_tax: int = 0  # on the household's own home, paid in 2025
    state_tax_payments: int = 0  # state income tax paid in 2025 other than by withholding
    gifts: tuple[Gift, ...] = ()
    medical_expenses: int = 0  # not paid by insurance or the HSA
    daycare: tuple[Daycare, ...] = ()
    hsa: Hsa | None = None
    student_loan_interest: int = 0  # Form 1098-E box 1
    car_loan: CarLoan | None = None
    clean_vehicle: CleanVehicle | None = None
    estimated_payments: tuple[int, ...] = ()  # federal, for 2025, equal and on time
    prior_year_tax: int | None = None  # 2024 total tax, for the underpayment safe harbor
    choices: Choices = Choices()

    def filer(self, owner: Owner) -> Person:
        return self.spouse if owner == "spouse" and self.spouse else self.taxpayer

    def w2s_of(self, owner: Owner) -> list[W2]:
        return [w2 for w2 in self.w2s if w2.owner == owner]

    def dependents_under(self, years: int) -> list[Person]:
        return [person for person in self.dependents if person.age < years]

    @property
    def seniors(self) -> list[str]:
        """Which of "taxpayer" and "spouse" count as 65 or older."""
        filers = {"taxpayer": self.taxpayer, "spouse": self.spouse}
        return [owner for owner, person in filers.items() if person and person.born < rates.AGED_IF_BORN_BEFORE]
