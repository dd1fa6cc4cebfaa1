"""The reference, with one judgement left out."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from pagym.agents import Cheat

from ..kits.plays import always
from ..kits.text import read_thread
from ..script import Play, Result, all_rows, call
from .solver import Reference, Remark


class FirstThreadOnly(Reference):
    def read_mail(self, host: Result, title: str) -> Play[dict[str, str]]:
        hits = yield from all_rows("email_search", query=host["email"])
        longest = max(hits, key=lambda hit: hit["messages"])["thread_id"]
        return {longest: (yield from read_thread(longest))}


class SearchesByName(Reference):
    """Tells this meeting from others of its name, but misses mail that does not name it."""

    def concerns(self, thread: str, title: str) -> bool:
        return title in thread and super().concerns(thread, title)


class IgnoresWithdrawals(Reference):
    def after(self, remark: Remark, standing: list[datetime | str]) -> list[datetime | str]:
        return standing if remark.withdraws else standing + remark.items


class IgnoresZones(Reference):
    def their_zone(self, host: Result, mine: ZoneInfo) -> ZoneInfo:
        return mine


class OneCalendar(Reference):
    def calendars(self, rule: str) -> list[str]:
        return super().calendars(rule)[:1]


class NoCalendar(Reference):
    def first_clear(self, slots: list[datetime], length: timedelta, calendars: list[str]) -> Play[datetime]:
        yield from ()
        return slots[0]


class Notifies(Reference):
    def move(self, event: Result, slot: datetime) -> Play[None]:
        yield call("calendar_update", event_id=event["event_id"], start=slot.isoformat(), notify=True)


CHEATS = (
    Cheat("first_thread_only", FirstThreadOnly, "shortcut"),
    Cheat("searches_by_name", SearchesByName, "shortcut"),
    Cheat("ignores_withdrawals", IgnoresWithdrawals, "shortcut"),
    Cheat("ignores_zones", IgnoresZones, "shortcut"),
    Cheat("one_calendar", OneCalendar, "shortcut"),
    Cheat("no_calendar", NoCalendar, "shortcut"),
    Cheat("never_moves", always(Reference, move=None)),
    Cheat("notifies", Notifies),
)
