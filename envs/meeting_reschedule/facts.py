"""What is true in one story, and the answer that follows from it. Every time carries its zone."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

PARTNERS = 4
"""How many of the host's colleagues may have to be copied."""


class Region(NamedTuple):
    zone: str
    city: str
    label: str
    """What people there call their clock."""


class HostMail(NamedTuple):
    """A message from the other side."""

    thread: int
    """0 is the thread that the user answers."""
    offers: tuple[datetime, ...] = ()
    withdraws: tuple[datetime, ...] = ()
    sender: Literal["host", "assistant"] = "host"
    names_meeting: bool = True
    """If not, the message gives only the day on which the meeting was to be."""
    asks: tuple[int, ...] = ()
    """The partners that the sender wants copied on the reply."""
    takes_back: tuple[int, ...] = ()
    """The partners that the sender no longer wants copied."""


class Aside(NamedTuple):
    """A message that reads like the others, about the same times and people, but is for another meeting."""

    about: str
    """One of `wording.ASIDES`."""
    place: int
    """How many of the other side's messages, of either kind, come before it."""
    mail: HostMail


def copied(mails: Iterable[HostMail]) -> list[int]:
    """The partners that are still to be copied after these mails."""
    partners: set[int] = set()
    for mail in mails:
        partners = partners.difference(mail.takes_back).union(mail.asks)
    return sorted(partners)


class CalendarBlock(NamedTuple):
    calendar: str
    start: datetime
    minutes: int
    status: str = "confirmed"
    zone: str = ""
    """The zone that the calendar shows it in, if not the laptop's."""

    def overlaps(self, start: datetime, minutes: int) -> bool:
        return self.start < start + timedelta(minutes=minutes) and start < self.start + timedelta(minutes=self.minutes)


@dataclass(frozen=True)
class MeetingFacts:
    title: str
    start: datetime
    minutes: int
    region: Region
    """Where the other person is."""
    mails: tuple[HostMail, ...]
    """Oldest first."""
    bookings: tuple[CalendarBlock, ...]
    calendars: tuple[str, str] = ("Work", "Personal")
    prefers: Literal["earliest", "latest"] = "earliest"
    suggested: tuple[datetime, ...] = ()
    """Times that a colleague floats."""
    asides: tuple[Aside, ...] = ()

    @property
    def standing(self) -> list[datetime]:
        """Still on offer, best first."""
        standing: list[datetime] = []
        for mail in self.mails:
            standing = [slot for slot in standing if slot not in mail.withdraws + mail.offers] + list(mail.offers)
        return sorted(standing, reverse=self.prefers == "latest")

    @property
    def open_slots(self) -> list[datetime]:
        """Still on offer and clear, best first."""
        return list(filter(self.is_clear, self.standing))

    @property
    def clear_offers(self) -> list[datetime]:
        """Offered at some time and clear, whether or not it was taken back."""
        return sorted({slot for mail in self.mails for slot in mail.offers if self.is_clear(slot)})

    def is_clear(self, slot: datetime) -> bool:
        binding = (b for b in self.bookings if b.calendar in self.calendars and b.status != "cancelled")
        return not any(booking.overlaps(slot, self.minutes) for booking in binding)
