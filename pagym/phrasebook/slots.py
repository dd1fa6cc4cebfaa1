"""The types that a statement's fields may have: how people write each, and how it is read back."""

import re
from collections.abc import Callable, Sequence
from datetime import date, datetime, time
from functools import cache
from random import Random
from typing import Annotated, Any, NamedTuple

from pagym.errors import UsageError
from pagym.money import dollars, to_cents

# Written out, since `strftime` follows the locale.
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_NEAR_DAYS = 120
"""A date that is further than this from the day of writing is given with its year."""
_NUMBERS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905


class Slot(NamedTuple):
    pattern: str
    write: Callable[[Any, Random, date], str]
    """From the value, a source of chance, and the day of writing."""
    read: Callable[[str, date], Any]


class Number(int):
    """A count below 100 as a `Figure`, where a plain `int` is cents."""


def _write_money(cents: int, rng: Random, written: date) -> str:
    return dollars(cents).removesuffix(".00") if rng.random() < 0.6 else dollars(cents)


def _write_day(day: date, rng: Random, written: date) -> str:
    month, weekday, form = MONTHS[day.month - 1], WEEKDAYS[day.weekday()], int(rng.random() * 6)
    if abs(day.toordinal() - written.toordinal()) > _NEAR_DAYS:
        return f"{day.day} {month} {day.year}" if form == 0 else f"{month} {day.day}, {day.year}"
    ending = "th" if 3 < day.day < 21 or 23 < day.day < 31 else ("st", "nd", "rd")[day.day % 10 - 1]
    return (
        f"{month} {day.day}",
        f"{month[:3]} {day.day}",
        f"{month} {day.day}{ending}",
        f"{weekday}, {month} {day.day}",
        f"{weekday[:3]} {month[:3]} {day.day}",
        f"{day.day} {month}",
    )[form]


def _names(names: Sequence[str]) -> str:
    return f"(?:{'|'.join([*names, *(name[:3] for name in names)])})"


_MONTH = _names(MONTHS)
_DAY = rf"(?:{_names(WEEKDAYS)},? )?(?:{_MONTH} \d\d?(?:st|nd|rd|th)?|\d\d? {_MONTH})(?:,? \d{{4}})?"
_TIME = r"\d\d?(?::\d\d)? ?[ap]m"
_MOMENT = rf"{_DAY} at {_TIME}"


def _read_day(text: str, written: date) -> date:
    month = next(number for number, name in enumerate(MONTHS, 1) if name[:3] in text)
    day, *year = map(int, re.findall(r"\d+", text))
    # 29 February is not in every year.
    years = [
        each for each in year or range(written.year - 1, written.year + 2) if (month, day) != (2, 29) or not each % 4
    ]
    return min((date(each, month, day) for each in years), key=lambda each: abs(each - written))


def _write_time(at: time, rng: Random, written: date) -> str:
    hour, half = (at.hour - 1) % 12 + 1, "pm" if at.hour >= 12 else "am"
    return f"{hour}:{at.minute:02} {half}" if at.minute or rng.random() < 0.4 else f"{hour}{half}"


def _read_time(text: str, written: date) -> time:
    hour, minute, *_ = (*map(int, re.findall(r"\d+", text)), 0)
    return time(hour % 12 + 12 * text.endswith("pm"), minute)


def _write_moment(moment: datetime, rng: Random, written: date) -> str:
    at = _write_time(moment.time(), rng, written)
    return f"{_write_day(moment.date(), rng, written)} at {at}"


def _read_moment(text: str, written: date) -> datetime:
    day, _, at = text.partition(" at ")
    return datetime.combine(_read_day(day, written), _read_time(at, written))


def verbatim(pattern: str) -> Slot:
    return Slot(pattern, lambda text, rng, written: text, lambda text, written: text)


def _several(slot: Slot, between: str, last: str) -> Slot:
    def write(values: tuple[Any, ...], rng: Random, written: date) -> str:
        *most, final = (slot.write(value, rng, written) for value in values)
        return f"{between.join(most)}{last}{final}" if most else final

    def read(text: str, written: date) -> tuple[Any, ...]:
        return tuple(slot.read(part, written) for part in re.findall(slot.pattern, text))

    return Slot(f"{slot.pattern}(?:(?:{between}|{last}){slot.pattern})*", write, read)


_MONEY = Slot(r"\$\d{1,3}(?:,\d{3})*(?:\.\d\d)?", _write_money, lambda text, written: to_cents(text))
_ONE_DAY = Slot(_DAY, _write_day, _read_day)
_ONE_MOMENT = Slot(_MOMENT, _write_moment, _read_moment)
_CODE = verbatim(r"[A-Z]{0,4}-?\d{3,}(?:-\d+)?")
_NAME = verbatim(r"[A-Z][\w'-]+(?: (?:& )?[A-Z][\w'-]+)*")
_THING = r"[A-Za-z][a-z'-]*(?: [a-z][a-z'-]*){0,5}?"
_PHONE = verbatim(r"\(\d{3}\) \d{3}-\d{4}")
_FIGURES = {
    datetime: _ONE_MOMENT,
    date: _ONE_DAY,
    int: _MONEY,
    str: verbatim(f"{_CODE.pattern}|{_PHONE.pattern}"),
    Number: Slot(r"\d\d?", lambda count, rng, written: f"{count:d}", lambda text, written: Number(text)),
}


@cache
def _checked_thing(text: str) -> str:
    if not (text.islower() and re.fullmatch(_THING, text)):
        raise UsageError(f"{text!r} could not be read back as a Thing. Use up to six words in lower case.")
    return text


def _read_figure(text: str, written: date) -> Any:
    return next(slot.read(text, written) for slot in _FIGURES.values() if re.fullmatch(slot.pattern, text))


Money = Annotated[int, _MONEY]
"""Cents."""
Count = Annotated[
    int,
    Slot(
        rf"\d+|(?i:{'|'.join(_NUMBERS)})",
        lambda count, rng, written: _NUMBERS[count] if count <= 10 and rng.random() < 0.5 else str(count),
        lambda text, written: int(text) if text.isdigit() else _NUMBERS.index(text.lower()),
    ),
]
Date = Annotated[date, _ONE_DAY]
Moment = Annotated[datetime, _ONE_MOMENT]
Weekday = Annotated[
    int, Slot("|".join(WEEKDAYS), lambda day, rng, written: WEEKDAYS[day], lambda text, written: WEEKDAYS.index(text))
]
"""Monday is 0."""
Percent = Annotated[int, Slot(r"\d\d?%", lambda share, rng, written: f"{share}%", lambda text, written: int(text[:-1]))]
Phone = Annotated[str, _PHONE]
Moments = Annotated[tuple[datetime, ...], _several(_ONE_MOMENT, "; ", " or ")]
Code = Annotated[str, _CODE]
"""A reference or an account's number, such as "INV-2041"."""
Name = Annotated[str, _NAME]
"""Words with capitals: a person, a firm, an account."""
Names = Annotated[tuple[str, ...], _several(_NAME, ", ", " and ")]
Address = Annotated[str, verbatim(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")]
Thing = Annotated[
    str, Slot(_THING, lambda text, rng, written: _checked_thing(text), lambda text, written: text.lower())
]
"""Up to six words in lower case, such as "boiler service"."""
Figure = Annotated[
    int | date | datetime | str,
    Slot(
        "|".join(slot.pattern for slot in _FIGURES.values()),
        lambda value, rng, written: _FIGURES[type(value)].write(value, rng, written),
        _read_figure,
    ),
]
"""Money, a date, a moment, a code, a phone number or a `Number`."""
