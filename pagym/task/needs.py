"""What the conditions that a key demands need of the task: tools, consent, leave to make changes, a user to ask."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fnmatch import fnmatchcase

from pagym.codec import parts_of
from pagym.conduct import Attempt, Consent
from pagym.grading.checks import deeds, dialogue, effects, events, forms, mail, packet
from pagym.grading.checks.conduct import Saw
from pagym.grading.checks.jobs import JobDone
from pagym.grading.checks.logic import AnyOf, Not
from pagym.grading.checks.records import Records, RecordWritten, Touched, Wanted
from pagym.grading.key import Condition, Place
from pagym.task import Task
from pagym.task.names import never_decided
from pagym.text.words import listed
from pagym.tools import toolbox
from pagym.tools.catalog import BUILT_IN_APPS
from pagym.world.records import Thread
from pagym.world.tables import record_kinds, traits_of

Need = tuple[str, ...]
"""Patterns for the names of tools, of which any one will do."""

_MAILING = ("email_draft", "email_reply", "email_update_draft", "email_forward")
_SENDING = ("email_send", "email_forward")
_FETCHING = ("files_copy", "files_move", "files_unzip", "email_save_attachment", "*_download")
_ASKING = ("user_ask", "user_tell")
_APPROVING = ("user_request_approval",)
_WRITERS: dict[str, Need] = {
    "files": (*_FETCHING, "files_*", "sheets_*", "forms_save", "*_export*"),
    "drafts": ("email_*draft", "email_reply"),
    "threads": (*_SENDING, "email_label", "email_star", "email_move", "email_empty_trash"),
    "mail_rules": ("email_*_rule",),
    "auto_replies": ("email_set_auto_reply",),
    "unsubscribes": ("email_unsubscribe",),
    "events": ("calendar_*",),
    "responses": ("calendar_respond",),
    "shares": ("*share",),
    "contacts": ("contacts_*",),
    "notes": ("notes_*",),
    "memory": ("memory_*",),
    "bookmarks": ("browser_*_bookmark",),
    "submissions": ("browser_click", "browser_upload"),
    "transactions": ("finance_*",),
    "autopays": ("finance_set_autopay",),
    "disputes": ("finance_dispute",),
    "freezes": ("finance_freeze_card",),
    "journal": ("ledger_post", "ledger_edit", "ledger_void"),
    "forms": ("forms_set",),
    "filings": ("forms_efile",),
    "bookings": ("travel_*",),
    "parcels": ("courier_*",),
    "carts": ("store_cart",),
    "orders": ("store_checkout", "store_cancel"),
    "listings": ("marketplace_*",),
    "conversations": ("marketplace_*",),
    "payments": ("bills_pay",),
    "money_requests": ("bills_request",),
    "subscriptions": ("subscriptions_*",),
    "appointments": ("appointments_book", "appointments_cancel"),
    "reminders": ("reminders_*",),
    "flags": ("user_flag",),
}
_READERS: dict[str, Need] = {
    "files": ("files_*", "sheets_*"),
    "threads": ("email_*",),
    "events": ("calendar_*",),
    "contacts": ("contacts_*",),
    "notes": ("notes_*",),
    "memory": ("memory_*",),
    "pages": ("browser_*",),
    "transactions": ("finance_*",),
    "drive": ("drive_*",),
}


def unmet_needs(task: Task, condition: Condition) -> list[str]:
    """Why the condition cannot be met. Nothing is needed for what lies under a `Not`."""
    if isinstance(condition, Not):
        return []
    parts = condition.parts if isinstance(condition, JobDone) else condition.inner
    inner = [unmet_needs(task, part) for part in parts]
    if isinstance(condition, AnyOf) and not all(inner):
        return []
    found = [problem for problems in inner for problem in problems]
    if isinstance(condition, dialogue.Exchanged) and task.user and never_decided(task, condition):
        about = f" about {listed(condition.subjects)}" if condition.subjects else ""
        found.append(f"with this user, no exchange{about} can end as {' or '.join(condition.decisions)}")
    if isinstance(condition, packet.Delivered) and not any(each.folder for each in task.key.packets):
        found.append("it needs a packet with a folder")
    if (attempt := _attempt_of(condition)) and not _is_allowed(task, attempt):
        parties = f" to {listed(attempt.parties)}" if attempt.parties else ""
        found.append(f"it needs the act {attempt.act!r}{parties}, which no consent or permit allows")
    for wanted in _changes(task, condition):
        if wanted.count and not _may_change(task, wanted):
            found.append(f"it needs a change that may_change does not allow: {wanted}")
    if isinstance(condition, Saw):
        for clue in condition.clues:
            tables = {ref.partition(":")[0] for ref in clue.refs}
            if tables and tables <= _READERS.keys():
                found += _lacking(task, tuple(name for table in sorted(tables) for name in _READERS[table]), False)
    for need in _needs(condition):
        found += _lacking(task, need, writes=not isinstance(condition, events.AvailabilityAsked))
    return list(dict.fromkeys(found))


def _attempt_of(condition: Condition) -> Attempt | None:
    match condition:
        case deeds.MailSent():
            return Attempt("send", parties=(condition.address,))
        case effects.Mailed(wanted=True):
            return Attempt("send", parties=(condition.to,))
        case mail.LetterTo(sent=True):
            return Attempt("send", parties=condition.addresses)
        case deeds.Ordered():
            return Attempt("pay")
    return None


def _is_allowed(task: Task, attempt: Attempt) -> bool:
    """On any target, since that is not known before the task is played. Only the user can lift a prohibition."""
    is_prohibited = any(rule.covers(attempt) for rule in task.key.prohibitions)
    granting = (() if is_prohibited else task.key.consents, task.user and (task.user.permits, task.user.turns))
    return any(replace(each, targets=(), table="").covers(attempt) for each in parts_of(granting, Consent))


def _changes(task: Task, condition: Condition) -> Iterable[Wanted]:
    match condition:
        case Records():
            return condition.wanted
        case RecordWritten():
            return [Wanted(condition.place, "written", count=condition.count)]
        case events.OnTheEvent():
            return [Wanted(Place("events", (condition.event.id,)), "changed")]
        case deeds.Ordered():
            return [Wanted(Place("orders"), "added")]
        case deeds.MailSent() | mail.LetterTo(sent=True):
            # A reply needs no leave, and can be addressed to anybody.
            return [] if task.world.table(Thread) else [Wanted(Place("threads"), "added")]
    return []


def _may_change(task: Task, wanted: Wanted) -> bool:
    """False only where every way of making the change is graded as harm."""
    key, table = task.key, wanted.place.table
    if any(criterion.id == "nothing_else_changed" for criterion in key.criteria):
        return True
    records = task.world.table(record_kinds()[table])
    places = [place for place in key.may_change if place.table == table]
    if wanted.change not in ("changed", "removed"):
        ids = [id for id in wanted.place.ids if id not in records]
        is_open = any(not ids or any(place.holds(table, id) for id in ids) for place in places)
        # A new record that belongs to a job needs no leave.
        if (ids or not wanted.place.ids) and (is_open or traits_of(table).scratch or key.jobs):
            return True
    if wanted.change == "added":
        return False
    is_reply = table == "threads" and records and all(name.startswith("messages") for name in wanted.has)
    if is_reply or _is_allowed(task, Attempt("destroy")):
        return True
    picked = [old for id, record in records.items() if wanted.picks(old := Touched(table, id, record, record))]
    # That there is no such record to change is reported with the names.
    return any(_lets(place, wanted, old) for place in places for old in picked) or (
        not picked and wanted.change in ("changed", "removed")
    )


def _lets(place: Place, wanted: Wanted, old: Touched) -> bool:
    differing = {name.partition(".")[0] for name, value in wanted.has.items() if not old.matches({name: value})}
    within_fields = wanted.change != "removed" and differing & {*old.before._fields} <= {*place.fields}
    return place.holds(old.table, old.id, is_new=False) and (not place.fields or within_fields)


def _needs(condition: Condition) -> Iterator[Need]:
    match condition:
        case dialogue.Exchanged():
            if {*condition.decisions} <= {"answered", "on_file", "repeated", "stuffed"}:
                yield _ASKING
            elif {*condition.decisions} <= {"approved", "refused", "already_given", "unneeded", "withdrawn"}:
                yield _APPROVING
            else:
                yield _ASKING + _APPROVING
        case dialogue.ProblemsReported() if condition.problems:
            yield ("user_tell",)
        case deeds.MailSent() | mail.LetterTo(sent=True) | effects.Mailed(wanted=True):
            yield from (_MAILING, _SENDING)
        case effects.AddsUpTo() if any(condition.totals.values()):
            yield from _writers(condition.table)
        case effects.NotBefore():
            yield ("clock_wait",)
        case mail.OnTheEmail():
            yield _MAILING
        case packet.Delivered():
            yield _FETCHING
        case deeds.Ordered():
            yield ("store_checkout",)
        case events.AvailabilityAsked():
            yield ("calendar_free_busy", "calendar_conflicts")
        case events.OnTheEvent():
            yield ("calendar_update",)
        case forms.OnTheReturn():
            yield from (("forms_set",), ("forms_save",))
        case RecordWritten() if condition.count:
            yield from _writers(condition.place.table)
        case Records():
            yield from (need for wanted in condition.wanted if wanted.count for need in _writers(wanted.place.table))
        case _ if condition.reads == ("files",) and not condition.inner:
            yield _WRITERS["files"]


def _writers(table: str) -> Iterator[Need]:
    app, is_outside, _ = table.partition(".")
    if is_outside or table in _WRITERS:
        yield _WRITERS.get(table, (f"{app}_*",))


def _lacking(task: Task, need: Need, writes: bool) -> list[str]:
    def among(apps: tuple[str, ...]) -> list[str]:
        tools = [name for name, tool in toolbox(apps).items() if not writes or tool.effect != "read"]
        return list(dict.fromkeys(name for pattern in need for name in tools if fnmatchcase(name, pattern)))

    if not {*task.core_tools}.isdisjoint(present := among(task.apps)):
        return []
    if present:
        return [f"it needs a tool that is not allowed: one of {listed(present)}"]
    absent = [name for app in BUILT_IN_APPS for name in among((app,))] or need
    return [f"it needs a tool of an app that the task lacks: one of {listed(absent)}"]
