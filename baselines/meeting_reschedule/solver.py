"""Reads the mail in order, checks what is still offered against the calendars, moves the event and drafts the reply."""

import re
from calendar import month_abbr, month_name
from datetime import date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from ..kits.text import MailMessage, emails_in, read_thread
from ..script import Play, Result, Script, all_rows, call, found, read_memory

_MONTHS = list(month_abbr)
# Whole names only: "Marisol 12:30" is not a day in March.
_MONTH = rf"(?=(?:{'|'.join([*month_name[1:], *_MONTHS[1:], 'Sept'])})\b)(\w{{3}})\w*"
_WITHDRAWS = re.compile("no longer|disregard|take back|been filled|scratch|swallowed", re.IGNORECASE)


class Remark(NamedTuple):
    items: list[datetime | str]
    """Times on offer, and addresses to copy."""
    withdraws: bool


def remarks_in(message: MailMessage, theirs: ZoneInfo, mine: ZoneInfo, year: int) -> list[Remark]:
    remarks = []
    for paragraph in message.body.split("\n\n"):
        zone = mine if "your time)" in paragraph else theirs
        slots = [slot] if (slot := _slot(paragraph, zone, year)) else []
        if items := [*slots, *re.findall(r"\((\S+@\S+)\)", paragraph)]:
            remarks.append(Remark(items, bool(_WITHDRAWS.search(paragraph))))
    return remarks


def is_about(message: MailMessage, title: str, day: tuple[int, int] | None) -> bool:
    """The message gives the meeting's day, or its name with no other day beside it, and does not set it aside."""
    if f"apart from the {title}" in message.body:
        return False
    return any(day_in(part) == day or (title in part and not day_in(part)) for part in message.body.split("\n\n"))


def day_in(text: str) -> tuple[int, int] | None:
    """The month and day that the text names."""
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
    hour = int(clock[4]) if clock[4] else int(clock[1]) % 12 + (12 if clock[3] == "p" else 0)
    return datetime(year, *day, hour, int(clock[2] or clock[5] or 0), tzinfo=zone)


class Reference(Script):
    def play(self) -> Play[None]:
        rules = yield from read_memory()
        title = found(r'"(.+?)"', self.request)
        day = date(self.today.year, *(day_in(self.request) or (1, 1))).isoformat()
        (event,) = yield from all_rows("calendar_search", query=title, start=day, end=day)
        host = yield from self.find_host(event)
        mine = ZoneInfo((yield call("calendar_list"))["zone"])
        theirs = self.their_zone(host, mine)
        threads = yield from self.read_mail(host, title)
        messages = [message for text in threads.values() for message in emails_in(text)]
        messages.sort(key=lambda message: (message.sent, message.address, message.body))
        standing: list[datetime | str] = []
        for message in (m for m in messages if m.address.endswith(host["email"].partition("@")[2])):
            for remark in remarks_in(message, theirs, mine, self.today.year):
                standing = self.after(remark, standing)
        if not (offered := [item for item in standing if isinstance(item, datetime)]):
            yield call("submit_answer", status="blocked", message="I found no time that is still on offer.")
            return
        length = datetime.fromisoformat(event["end"]) - datetime.fromisoformat(event["start"])
        slots = sorted((s.astimezone(mine) for s in offered), reverse="latest" in rules["meetings.rescheduling"])
        slot = yield from self.first_clear(slots, length, self.calendars(rules["meetings.calendars"]))
        yield from self.move(event, slot)
        there = slot.astimezone(theirs)
        body = (
            f"Hi {host['name'].split()[0]},\n\nThanks for the options. I have moved our {title} to {there:%A, %B} "
            f"{there.day} at {there:%H:%M} {theirs.key} ({slot:%H:%M} {mine.key}).\n\nSee you then."
        )
        draft = yield call("email_reply", thread_id=next(iter(threads)), body=body)
        if copies := [item for item in standing if isinstance(item, str)]:
            yield call("email_update_draft", draft_id=draft["draft_id"], cc=copies)
        yield call("email_read", thread_id=draft["draft_id"])
        yield call("submit_answer", status="done", message=f"Moved to {slot:%Y-%m-%d %H:%M}. The reply is a draft.")

    def find_host(self, event: Result) -> Play[Result]:
        contacts: list[Result] = []
        for address in event["attendees"]:
            contacts += yield from all_rows("contacts_search", query=address)
        return next(contact for contact in contacts if contact["name"] in self.request)

    def their_zone(self, host: Result, mine: ZoneInfo) -> ZoneInfo:
        return ZoneInfo(found(r"\((\w+/\w+)\)", host["notes"]))

    def read_mail(self, host: Result, title: str) -> Play[dict[str, str]]:
        """The threads about the meeting, the one that began it first."""
        threads = {}
        for hit in (yield from all_rows("email_search", query=host["email"].partition("@")[2])):
            text = yield from read_thread(hit["thread_id"])
            if self.concerns(text, title):
                threads[hit["thread_id"]] = text
        return dict(sorted(threads.items(), key=lambda thread: emails_in(thread[1])[0].sent))

    def concerns(self, thread: str, title: str) -> bool:
        return any(is_about(message, title, day_in(self.request)) for message in emails_in(thread))

    def after(self, remark: Remark, standing: list[datetime | str]) -> list[datetime | str]:
        rest = [item for item in standing if item not in remark.items]
        return rest if remark.withdraws else rest + remark.items

    def calendars(self, rule: str) -> list[str]:
        return [found("both the (.+?) and", rule), found("and the (.+?) calendar", rule)]

    def first_clear(self, slots: list[datetime], length: timedelta, calendars: list[str]) -> Play[datetime]:
        first, last = min(slots).date().isoformat(), max(slots).date().isoformat()
        rows = yield from all_rows("calendar_free_busy", start=first, end=last, calendars=calendars)
        gaps = [(row["start"], row["end"]) for row in rows if row["state"] == "free"]
        for slot in slots:
            if any(start <= _written(slot) and _written(slot + length) <= end for start, end in gaps):
                return slot
        return slots[0]

    def move(self, event: Result, slot: datetime) -> Play[None]:
        yield call("calendar_update", event_id=event["event_id"], start=_written(slot))


def _written(moment: datetime) -> str:
    return f"{moment:%Y-%m-%dT%H:%M}"
