"""The accounts and transactions behind the year's documents."""

from collections.abc import Iterator
from datetime import date
from random import Random

from pagym.world.records import Account, Transaction

from ...scene import Scene, day_between
from .scenarios import part
from .statements import MONTHLY, QUARTERLY, TaxStatement, instalments, uneven_instalments

_ACCOUNT_NAMES = {
    "1099-INT": "High-Yield Savings",
    "1099-DIV": "Fund Account",
    "1099-B": "Brokerage",
    "1098": "Mortgage",
    "5498-SA": "Health Savings",
    "1098-E": "Student Loan",
    "Car loan statement": "Car Loan",
}
_INCOMING = {"1099-INT": "Interest", "1099-NEC": "Freelance income", "Rent ledger": "Rental income"}
_OUTGOING = {
    "Property tax receipt": "Taxes",
    "Daycare receipt": "Child care",
    "Donation receipt": "Giving",
    "Estimated tax record": "Taxes",
}
_DEDUCTED = ("federal_withheld", "social_security_withheld", "medicare_withheld", "state_withheld")
_PAYDAYS = tuple(day.replace(day=25) for day in MONTHLY)


def open_account(
    scene: Scene, rng: Random, statement: TaxStatement, last4: str, holder: str = "", closed: bool = False
) -> Account:
    kind = statement.kind
    name = _ACCOUNT_NAMES[kind.label] + (" (closed 2024)" if closed else " (view only)" if holder else "")
    balance = rng.randrange(900_000, 4_000_000)
    if kind.account == "loan":
        balance = -(_cents(statement, "principal") or balance)
    holder = holder or statement.holder.name
    account = Account(scene.new_id("acct"), name, kind.account, statement.issuer.name, last4, holder)
    return scene.add(account if closed else account._replace(opening_cents=balance))


def plant_payments(scene: Scene, rng: Random, statement: TaxStatement, own: Account | None) -> list[Transaction]:
    """Returns the transactions under the issuer's name."""
    checking, label = scene.household.checking, statement.kind.label
    for day, name, cents in _costs(rng, statement):
        purpose = "Business" if label == "Expense workbook" else "Rental"
        scene.transaction(checking, day, f"BILL PAY {name.upper()}", -cents, f"{purpose} expense")

    def spread(cents: int, days: tuple[date, ...], category: str, account: Account = checking) -> list[Transaction]:
        if statement.lists_payments or label == "W-2":
            amounts = instalments(abs(cents), len(days))
        else:
            amounts = uneven_instalments(rng, label, abs(cents), len(days))
        parts = zip(days, amounts, strict=True)
        sign, payee = -1 if cents < 0 else 1, statement.issuer.descriptor
        return [scene.transaction(account, day, payee, sign * paid, category) for day, paid in parts]

    if label in _INCOMING:
        return spread(statement.headline, statement.days, _INCOMING[label], own or checking)
    if label in _OUTGOING:
        return spread(-statement.headline, statement.days, _OUTGOING[label])
    if label == "W-2":
        net = statement.headline - sum(_cents(statement, key) for key in _DEDUCTED)
        # Benefits come out after tax, so the deposits cannot tell a W-2's versions apart.
        return spread(part(rng, net, 860, 980), _PAYDAYS, "Payroll") if scene.scale.transactions > 50 else []
    if label == "1099-DIV":
        paid = statement.headline + _cents(statement, "capital_gain_distributions")
        return spread(paid, QUARTERLY, "Dividends", own or checking)
    if label == "1099-B":
        return [t for sale in statement.sales for t in spread(sale.proceeds, (sale.sold,), "Sale", own or checking)]
    if label in ("1098", "1098-E", "Car loan statement"):
        began = statement.figures.get("originated")
        days = tuple(day for day in MONTHLY if not isinstance(began, date) or day > began)
        return spread(-statement.headline, days[::-3][::-1], "Loan interest")
    if label == "5498-SA":
        return spread(statement.headline, QUARTERLY, "HSA contribution", own or checking)
    if label == "1099-SA":
        return spread(statement.headline, MONTHLY[2::6], "HSA distribution")
    return []


def _cents(statement: TaxStatement, key: str) -> int:
    value = statement.figures.get(key)
    return value if isinstance(value, int) else 0


def _costs(rng: Random, statement: TaxStatement) -> Iterator[tuple[date, str, int]]:
    for key, value in statement.figures.items() if statement.kind.is_workbook else ():
        if isinstance(value, int) and key not in ("rents", "depreciation"):
            yield day_between(rng, date(2025, 1, 6), date(2025, 12, 19)), key.replace("_", " "), value
