"""What the text in a cell stands for: an amount, a date, a time, a flag, or only itself.

A cell keeps the text that was typed, which is what readers and graders see. Formulas and totals see its meaning.
"""

import datetime as dt
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from pagym.documents.model import cell_text
from pagym.money import CURRENCY_SIGNS, read_amount
from pagym.text.dates import WrittenDate, clock_times_in, dates_in

CELL_CHARS = 2_000
ERRORS = {"Div": "#DIV/0!", "Ref": "#REF!", "Name": "#NAME?", "Num": "#NUM!", "Na": "#N/A", "Circ": "#CIRC!"}
ERROR_VALUES = frozenset({*ERRORS.values(), "#VALUE!"})

_DAY_ZERO = dt.datetime(1899, 12, 30)
_SERIALS = range(61, 2_958_465)
"""March 1900 to the year 9999. Spreadsheets disagree on earlier days."""
_LONGEST = 60
# A leading zero marks an id, a longer run of digits would lose some as a number, and a plus begins a phone number.
_CODE = re.compile(r"0\d+|\d{14,}|\+\d{10,}")
_LIKE_AN_AMOUNT = re.compile(
    r"(?P<before>[^\d#]{0,12}?)(?P<number>\d(?:[\d.,'’\s]*\d)?)(?:[eE][-+]?\d+)?(?P<after>\D{0,12})"
)
_SIGN_OF_MONEY = re.compile(
    rf"[{CURRENCY_SIGNS}]|[.,]\d\d(?!\d)|\d(?:[.,]\d{{3}}|\.\d+ ?[kKmM]$| [A-Z]{{3}}$)|(?i:\d ?(?:credit|debit|kr)\b)"
)
_LONG_FRACTION = re.compile(r"-?\d{1,15}\.\d{13,}")
_THREE_PLACES = re.compile(r"[^\d$]*[1-9]\d{0,2}\.\d{3}[^\d$%]*")
_DURATION = re.compile(r"(-?)(\d{1,6}):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?")
_JOINED_DATE = re.compile(r"^(\d\d?)([A-Za-z]{3})(?=\d\d)")
_EITHER_ORDER = re.compile(r"(?<![\d/.-])(\d\d?)[-/.](\d\d?)[-/.]\d")
_CLOCK = re.compile(r"\d\d?:\d\d(?::(\d\d)(?:\.\d+)?)?(?: ?[ap]\.?m\.?)?")


class KeptText(str):
    """Typed after an apostrophe, so that formulas take it for text whatever it looks like."""

    __slots__ = ()


class Meaning(NamedTuple):
    kind: Literal["text", "code", "flag", "amount", "date", "time", "unclear amount", "unclear date"]
    value: Decimal = Decimal()
    """Dates and times count days, as in any spreadsheet."""
    unit: str = ""
    """A currency other than dollars, or "%"."""
    doubt: str = ""
    """Why it is unclear, or how it was read where there were two ways."""

    @property
    def is_number(self) -> bool:
        return self.kind in ("amount", "date", "time")

    @property
    def is_unclear(self) -> bool:
        return self.kind.startswith("unclear")

    def operand(self, text: str) -> str | float | bool:
        """What formulas see in place of the text."""
        return float(self.value) if self.is_number else bool(self.value) if self.kind == "flag" else text


_TEXT = Meaning("text")


def meaning_of(text: str, day_first: bool | None = None) -> Meaning:
    return _meaning(text, day_first) if len(text := text.strip()) <= _LONGEST else _TEXT


@lru_cache(maxsize=4096)
def _meaning(text: str, day_first: bool | None) -> Meaning:
    if text.upper() in ("TRUE", "FALSE"):
        return Meaning("flag", Decimal(text.upper() == "TRUE"))
    if text in ERROR_VALUES:
        return Meaning("unclear amount", doubt=f"A cell holds the error {text}.")
    if not any(map(str.isdecimal, text)):
        return _TEXT
    if _CODE.fullmatch(text):
        return Meaning("code", Decimal(text))
    return _amount(text) or _moment(text, day_first) or _unclear_amount(text) or _TEXT


def _amount(text: str) -> Meaning | None:
    if _LONG_FRACTION.fullmatch(text):
        return Meaning("amount", Decimal(text))
    if not (written := read_amount(text.replace("%", "", 1))):
        return None
    if written.is_sided:
        return Meaning("unclear amount", doubt=f"{text!r} is marked CR or DR, and either can be the negative one.")
    if "%" in text:
        return Meaning("amount", written.value.scaleb(-2), "%")
    if not written.is_dollars and written.value.as_tuple().exponent == -3:
        return None  # "€1.200" is more often twelve hundred
    return Meaning("amount", written.value, "" if written.is_dollars else written.currency)


def _unclear_amount(text: str) -> Meaning | None:
    """Such as "4,50" or "$5k". A total without it would look right and be wrong."""
    if not (like := _LIKE_AN_AMOUNT.fullmatch(text)):
        return None
    words = re.findall(r"[^\W\d]+", f"{like['before']} {like['after']}")
    if not words or (len(words) <= 2 and _SIGN_OF_MONEY.search(text)):
        return Meaning("unclear amount", doubt=f"{text!r} is not written like 1,234.56.")
    return None


def _moment(text: str, day_first: bool | None) -> Meaning | None:
    if duration := _DURATION.fullmatch(text):
        seconds = int(duration[2]) * 3_600 + int(duration[3]) * 60 + Decimal(duration[4] or 0)
        return Meaning("time", (-seconds if duration[1] else seconds) / 86_400)
    if (time := _time(text)) is not None:
        return Meaning("time", time)
    parted = _JOINED_DATE.sub(r"\1-\2-", text)
    written = next(iter(dates_in(parted)), None)
    if written is None or written.start or not written.month:
        return None
    rest = parted[written.end :].lstrip(", ")
    if rest and not _CLOCK.match(rest.lower()):
        return None
    time, doubt = _time(rest) if rest else Decimal(), ""
    if str(written.year) not in text and written.year >= 2070:
        written = written._replace(year=written.year - 100)
    if _order(text) == "either":
        is_day_first = _EITHER_ORDER.findall(text)[0][0].lstrip("0") == str(written.day)
        if day_first is None:
            doubt = f"{text!r} is read as {written.whole}, but its day and month could be the other way round."
        elif day_first != is_day_first:
            written = written._replace(month=written.day, day=written.month)
    return _dated(text, written, time, doubt)


def _dated(text: str, written: WrittenDate, time: Decimal | None, doubt: str) -> Meaning:
    day = written.whole
    if day is None or time is None or (serial := (day - _DAY_ZERO.date()).days) not in _SERIALS:
        return Meaning("unclear date", doubt=f"{text!r} is not a whole date such as 2026-03-31.")
    return Meaning("date", serial + time, doubt=doubt)


def _time(text: str) -> Decimal | None:
    if not (clock := _CLOCK.fullmatch(text.lower())):
        return None
    times = clock_times_in(re.sub(r"(:\d\d):[\d.]+", r"\1", clock[0]))
    # With no "pm" it is on the 24-hour clock, where 12:30 is the later of its two readings.
    minutes = [time.minutes[-1 if text.startswith("12") else 0] for time in times]
    return Decimal(minutes[0] * 60 + int(clock[1] or 0)) / 86_400 if minutes else None


def _order(text: str) -> Literal["", "month first", "day first", "either"]:
    """Which way round a date such as 03/04/2026 can be."""
    if not (found := _EITHER_ORDER.search(text)) or int(found[1]) == int(found[2]):
        return ""
    return "day first" if int(found[1]) > 12 else "month first" if int(found[2]) > 12 else "either"


def column_meanings(cells: Sequence[str | float | None], is_continental: bool = False) -> list[Meaning]:
    """Each cell is read in the light of the others: they show which way round dates are, the dot, and the currency.

    `is_continental` says that the file has the marks of a country where 1.200 is twelve hundred.
    """
    meanings = [_meaning_alone(cell) for cell in cells]
    dates = {y: _order(str(cells[y])) for y, meaning in enumerate(meanings) if meaning.kind == "date"}
    orders = set(dates.values())
    for y in (y for y, order in dates.items() if order == "either"):
        if orders >= {"day first", "month first"}:
            meanings[y] = Meaning("unclear date", doubt=f"{cells[y]!r} is among dates written both ways round.")
        elif orders & {"day first", "month first"}:
            meanings[y] = meaning_of(str(cells[y]), "day first" in orders)
    amounts = {y: cells[y] for y, meaning in enumerate(meanings) if meaning.kind == "amount"}
    dotted = {y for y, cell in amounts.items() if isinstance(cell, str) and _THREE_PLACES.fullmatch(cell)}
    others = "".join(str(cell) for y, cell in amounts.items() if y not in dotted)
    if (others or is_continental) and {*".,$"}.isdisjoint(others):
        for y in dotted:
            meanings[y] = Meaning("unclear amount", doubt=f"The dot in {cells[y]!r} may mark thousands or decimals.")
    if len({meaning.unit for meaning in meanings if meaning.kind == "amount"} - {"%"}) > 1:
        return [_among_currencies(cell, meaning) for cell, meaning in zip(cells, meanings, strict=True)]
    return meanings


def _meaning_alone(cell: str | float | None) -> Meaning:
    if isinstance(cell, int | float):
        return Meaning("amount", Decimal(cell_text(cell)))
    return _TEXT if cell is None or isinstance(cell, KeptText) else meaning_of(cell)


def _among_currencies(cell: object, meaning: Meaning) -> Meaning:
    if meaning.unit in ("", "%"):
        return meaning
    return Meaning("unclear amount", doubt=f"{cell!r} is among amounts that are not in {meaning.unit}.")


def date_text(serial: float) -> str:
    """The day that a number counts to, with its time if it has one. Empty for a number that is no day."""
    if int(serial) not in _SERIALS:
        return ""
    moment = _DAY_ZERO + dt.timedelta(seconds=round(serial * 86_400))
    return moment.isoformat(" ").removesuffix(" 00:00:00")
