"""Finding in mail the times that are offered, the people to be copied, and what is taken back."""

import re
from calendar import month_abbr, month_name
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from ..script import found

_MONTHS = list(month_abbr)
# Whole names only: "Marisol 12:30" is not a day in March.
_MONTH = rf"(?=(?:{'|'.join([*month_name[1:], *_MONTHS[1:], 'Sept'])})\b)(\w{{3}})\w*"
_WITHDRAWS = re.compile("no longer|disregard|take back|been filled|scratch|swallowed", re.IGNORECASE)


class Message(NamedTuple):
    sent: str
    address: str
    body: str


class Statement(NamedTuple):
    items: list[datetime | str]
    """Times on offer, and addresses to copy."""
    withdraws: bool


def messages_in(thread: str) -> list[Message]:
    return [
        Message(found(r"^Date: (\S+)", text), found(r"^From: .*<(.+)>", text), text.partition("\n\n")[2])
        for text in thread.split("\n\n-----\n")
    ]


def statements_in(message: Message, theirs: ZoneInfo, mine: ZoneInfo, year: int) -> list[Statement]:
    statements = []
    for paragraph in message.body.split("\n\n"):
        zone = mine if "your time)" in paragraph else theirs
        slots = [slot] if (slot := _slot(paragraph, zone, year)) else []
        if items := [*slots, *re.findall(r"\((\S+@\S+)\)", paragraph)]:
            statements.append(Statement(items, bool(_WITHDRAWS.search(paragraph))))
    return statements


def is_about(message: Message, title: str, day: tuple[int, int] | None) -> bool:
    """It gives the meeting's day, or else its name with no other day beside it and no word of setting it aside."""
    if f"apart from the {title}" in message.body:
        return False
    return any(day_in(part) == day or (title in part and not day_in(part)) for part in message.body.split("\n\n"))


def day_in(text: str) -> tuple[int, int] | None:
    """Its month and day."""
    if match := re.search(rf"\b{_MONTH} (\d\d?)\b", text):
        return _MONTHS.index(match[1]), int(match[2])
    if match := re.search(rf"\b(\d\d?) {_MONTH}", text):
        return _MONTHS.index(match[2]), int(match[1])
    match = re.search(r"\b(\d\d?)/(\d\d?)\b", text)
    return (int(match[1]), int(match[2])) if match else None


def _slot(text: str, zone: ZoneInfo, year: int) -> datetime | None:
    day, clock = day_in(text), re.search(r"\b(\d\d?)(?::(\d\d))? ([ap])m\b|\b(\d\d):(\d\d)", text)
    if not day or not clock:
        return None
    hour = int(clock[4]) if clock[4] else int(clock[1]) % 12 + 12 * (clock[3] == "p")
    return datetime(year, *day, hour, int(clock[2] or clock[5] or 0), tzinfo=zone)
