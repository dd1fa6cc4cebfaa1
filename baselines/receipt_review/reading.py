"""Reading a purchase record, and telling its evidence from near misses."""

import re
from datetime import date
from itertools import combinations
from typing import NamedTuple

from pagym.money import amount

from ..script import found

_LINE_LAYOUTS = (
    r'"name": "(?P<name>.+)",\s+"quantity": (?P<quantity>\d+),\s+"unit_cents": (?P<unit>\d+)',
    r"(?P<quantity>\d+) x (?P<name>.+) @ (?P<unit>\d+)",
    r"\| (?P<name>.+) \| (?P<quantity>\d+) \| (?P<unit>\d+) \|",
)


class Record(NamedTuple):
    merchant: str
    day: date
    total: int
    currency: str
    lines: dict[str, tuple[int, int]]
    """By name: the quantity and the unit price."""

    @property
    def subtotal(self) -> int:
        return sum(count * unit for count, unit in self.lines.values())


def read_record(text: str, mail: str) -> Record:
    def field(name: str) -> str:
        return found(rf'\b{name}"? ?[:=] ?"?([^"\n]*)', text).strip(", ").replace("null", "")

    lines = {}
    for line in (match for layout in _LINE_LAYOUTS for match in re.finditer(layout, text)):
        corrected = found(rf"{re.escape(line['name'])}\D+(\d+) cents", mail, line["unit"])
        lines[line["name"]] = (int(line["quantity"]), int(corrected))
    day = date.fromisoformat(field("date"))
    return Record(field("merchant"), day, int(field("total_cents")), field("currency"), lines)


def is_receipt_for(record: Record, text: str) -> bool:
    """Spaces are dropped, since OCR blurs them."""
    marks = (record.merchant.split()[0], record.day.isoformat(), amount(record.total), "total")
    return all(mark.lower() in text.lower().replace(" ", "") for mark in marks)


def is_in_force(record: Record, employer: str, text: str) -> bool:
    first, last = (found(rf"purchases {word}:? ?(\S+)", text) for word in ("from", "until"))
    return employer in text and "Adopted" in text and first <= record.day.isoformat() <= last


def is_in_history(record: Record, history: str) -> bool:
    return f"{record.day} | {record.merchant} | {amount(record.total)} |" in history


def charges_on(record: Record, receipt: str) -> list[str]:
    """Those that it lists, or else those of its rates that account for the difference."""
    printed = re.findall(r"\b(tax|tip|fee) ?if\D+(\d+)\W+(\d\d)", receipt.lower())
    rates = {kind: int(whole + hundredths) for kind, whole, hundredths in printed}
    for some in (some for count in (1, 2, 3) for some in combinations(rates, count)):
        if sum(record.subtotal * rates[kind] // 10_000 for kind in some) == record.total - record.subtotal:
            return list(some)
    return re.findall(r"\b(tax|tip|service fee) ?:", receipt.lower())


def was_connected(record: Record, log: str) -> bool:
    changes = sorted(re.findall(r"(\d{4}-\d\d-\d\d) \| Expense portal \| (\w+)", log))
    return [change for day, change in changes if day <= record.day.isoformat()][-1:] == ["Connected"]
