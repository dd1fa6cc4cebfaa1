"""Making sense of receipts, card transactions and the policy."""

import re
from datetime import date
from typing import NamedTuple

from pagym.text.dates import days_in

from ..gathering import Candidate
from ..kits.text import cents
from ..script import Result, found

TRIP_CODE = r"\b([A-Z]{2,3}-\d\d-\d{3})\b"

_PRICE = re.compile(r"(\d[\d,]*\d|\d) ?[.,] ?(\d\d)(?![\d/])")
_TOTAL = re.compile(r"\btotal\b|amount\s*paid", re.IGNORECASE)
_TIP = re.compile(r"\b(tip|gratuity)\b", re.IGNORECASE)
_ALCOHOL = re.compile(r"\b(wine|beer|lager|gin|cocktail|whiskey)\b", re.IGNORECASE)
_NO_ORIGINAL = re.compile(r"\b(DRAFT|DUPLICATE)\b|is not a receipt|Reprint of")


class Receipt(NamedTuple):
    file: Candidate
    day: date | None
    code: str
    total: int
    tip: int
    alcohol: int
    is_itemized_original: bool


class CardCharge(NamedTuple):
    vendor: str
    posted: date
    cents: int
    printed: int
    """The total in the vendor's own currency."""
    refund: int
    category: str
    corporate: bool


class ClaimPolicy(NamedTuple):
    own_card_rides: bool
    alcohol: bool
    tip_limit: int | None
    meal_cap: int

    def claim(self, charge: CardCharge, receipt: Receipt) -> int:
        claimed = charge.cents - charge.refund - (0 if self.alcohol else receipt.alcohol)
        if self.tip_limit is not None:
            claimed -= max(0, receipt.tip - self.tip_limit)
        return min(claimed, self.meal_cap) if charge.category == "Meals" else claimed


def read_receipt(file: Candidate) -> Receipt:
    """Lines may wrap, so each price is read with all the words since the price before it."""
    text = " ".join(file.text.split())
    parts = _PRICE.split(text)
    lines = [(parts[n][-40:], int(re.sub(r"\D", "", parts[n + 1] + parts[n + 2]))) for n in range(0, len(parts) - 1, 3)]
    end = next((n for n, (name, _) in enumerate(lines) if _TOTAL.search(name)), 0)
    goods = lines[:end]
    return Receipt(
        file=file,
        day=next(iter(days_in(text)), None),
        code=found(TRIP_CODE, text),
        total=lines[end][1] if lines else 0,
        tip=sum(price for name, price in goods if _TIP.search(name)),
        alcohol=sum(price for name, price in goods if _ALCOHOL.search(name)),
        is_itemized_original=bool(goods) and not _NO_ORIGINAL.search(text),
    )


def read_charges(rows: list[Result]) -> list[CardCharge]:
    """The money spent, each charge with what was later credited against it."""
    charges = []
    for row in rows:
        if (spent := -cents(row["amount"])) > 0:
            against = f"{row['amount'][1:]} charge of {row['date']}"
            credits = [r for r in rows if r["description"] == row["description"] and against in r.get("memo", "")]
            charges.append(
                CardCharge(
                    vendor=row["description"].split()[0].title(),
                    posted=date.fromisoformat(row["date"]),
                    cents=spent,
                    printed=cents(found(r"^[A-Z]{3} ([\d,.]+) at", row.get("memo", ""))) or spent,
                    refund=sum(cents(credit["amount"]) for credit in credits),
                    category=row.get("category", ""),
                    corporate=row["account"].startswith("corporate"),
                )
            )
    return charges


def read_policy(rules: str) -> ClaimPolicy:
    limit = found(r"Tips are claimed up to (\S+)", rules)
    return ClaimPolicy(
        own_card_rides="rides on my personal card count" in rules,
        alcohol="Take alcohol off" not in rules,
        tip_limit=cents(limit) if limit else 0 if "Tips are never" in rules else None,
        meal_cap=cents(found(r"at most (\S+) for a meal", rules)),
    )
