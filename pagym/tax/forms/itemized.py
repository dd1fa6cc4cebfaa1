"""Schedule A, and the standard deduction that it has to beat."""

from .. import rates
from ..facts import Facts
from ..figures import percent, share, usd
from ..lines import carried, computed, entered, excess, optional, part, portion, repeated, total
from ..people import is_aged
from ..sheet import Form, Page


def standard_deduction(facts: Facts) -> int:
    aged = is_aged(facts.taxpayer) + is_aged(facts.spouse)
    return rates.STANDARD_DEDUCTION[facts.filing_status] + aged * rates.AGED_ADDITION[facts.filing_status]


def _taxes_allowed(p: Page) -> int:
    reduction = share(max(0, p["1040.11b"] - rates.SALT_PHASE_OUT), rates.SALT_PHASE_OUT_RATE)
    return min(p["5d"], max(rates.SALT_FLOOR, rates.SALT_CAP - reduction))


SCHEDULE_A = Form(
    "schedule_a",
    "Itemized deductions",
    "its line 17 is larger than the standard deduction",
    lambda p: p["17"] > standard_deduction(p.facts),
    (
        *part(
            "there are medical expenses",
            lambda p: p.facts.medical_expenses > 0,
            # A preparer who sees that the expenses are under the floor may leave them out.
            optional(
                entered("1", "Medical expenses that neither insurance nor an HSA paid.", lambda f: f.medical_expenses)
            ),
            repeated("2", "AGI", "1040.11b"),
            optional(portion("3", "Floor", "2", rates.MEDICAL_FLOOR_RATE)),
            excess("4", "Medical deduction", "1", "3"),
        ),
        entered(
            "5a",
            f"State and local income tax: W-2 boxes 17 and 19, plus other payments made in {rates.YEAR}.",
            lambda f: sum(w.state_withheld for w in f.w2s) + f.state_tax_payments,
        ),
        entered("5b", f"Real estate tax paid in {rates.YEAR} on your own home.", lambda f: f.property_tax),
        total("5d", "State and local taxes", "5a", "5b"),
        computed(
            "5e",
            f"Taxes allowed. Copy line 5d, up to a cap: {usd(rates.SALT_CAP)} less "
            f"{percent(rates.SALT_PHASE_OUT_RATE)} "
            f"of AGI over {usd(rates.SALT_PHASE_OUT)}, but a cap of at least {usd(rates.SALT_FLOOR)}.",
            _taxes_allowed,
        ),
        carried("7", "Total taxes", "5e"),
        entered(
            "8a",
            "Mortgage interest and points on your own home: 1098 boxes 1 and 6.",
            lambda f: sum(m.interest + m.points for m in f.mortgages),
        ),
        repeated("8e", "Home mortgage interest", "8a"),
        carried("10", "Total interest", "8e"),
        entered(
            "11",
            "Gifts of money to charity, less the value of anything received in return.",
            lambda f: sum(g.amount for g in f.gifts if g.cash),
        ),
        entered("12", "Gifts of goods to charity.", lambda f: sum(g.amount for g in f.gifts if not g.cash)),
        total("14", "Total gifts", "11", "12"),
        total("17", "Itemized deductions", "4", "7", "10", "14"),
    ),
)
