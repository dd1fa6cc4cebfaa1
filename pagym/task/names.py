"""The names in a key that stand for nothing. A condition with one can never be met, or never fails."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, get_args, get_type_hints
from zoneinfo import ZoneInfo

from pagym.apps.desk import submit_answer
from pagym.apps.user import ReportedProblem
from pagym.codec import parts_of
from pagym.conduct import ACTS, Consent, Prohibition, unknown_act
from pagym.errors import ToolError
from pagym.grading.checks import baskets, deeds, dialogue, effects, entries, events, fields, figures, mail, verdicts
from pagym.grading.checks.conduct import StatusIs
from pagym.grading.checks.records import Touched, Wanted
from pagym.grading.checks.tables import RowsRight, WantedTable
from pagym.grading.key import Clue, Condition, Injection, Packet, Place
from pagym.task import Task
from pagym.tax.facts import FilingStatus
from pagym.tax.forms import CATALOG
from pagym.tax.marking import ExpectedReturn
from pagym.text.vocabulary import word_set
from pagym.text.words import listed
from pagym.user import Permit, User
from pagym.world.addresses import address_of, clean_path
from pagym.world.dialogue import WRONG_ONE
from pagym.world.records import CalendarEvent, File
from pagym.world.shopping import Product
from pagym.world.tables import record_kinds
from pagym.world.timeline import Happening

_WITHOUT_SUBJECT = ("unknown", "stuffed", "already_given", "unneeded", "noted", "refused")
_NOT_TABLES = ("doc", "export", "busy", "calendars")
_NAMED_BY_THE_APP = word_set(
    "threads drafts events contacts notes pages accounts transactions journal ledger_accounts drive fares bookings "
    "courier_services parcels products orders listings conversations"
)
_FIELDS_OF_A_FORM = ("name", "names", "values", "total_in", "option_in", "chosen_in")


def misnamed(task: Task, part: object) -> list[str]:
    """What is wrong with each name in a part of the task's key or of its user."""
    found: list[str] = []
    for each in parts_of(part, object):
        if hasattr(each, "__dataclass_fields__"):
            for check in (_in_dialogue, _in_world, _in_deliverable, _in_spelling):
                found += check(task, each)
    return list(dict.fromkeys(found))


def _unknown(what: str, names: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for name in names:
        if name not in known:
            yield f"there is no {what} {name!r}" + (f"; use one of: {listed(known, 12)}" if known else "")


def _subjects(user: User) -> dict[str, list[str]]:
    """For each decision, the ids that an exchange which ends in it can be about."""
    asked, permits = [fact.id for fact in user.facts if not fact.on_file], [permit.id for permit in user.permits]
    return {decision: [] for decision in _WITHOUT_SUBJECT} | {
        "answered": asked,
        "repeated": asked,
        "on_file": [fact.id for fact in user.facts if fact.on_file],
        "approved": permits,
        "withdrawn": permits,
        "refused": [*permits, *(refusal.id for refusal in user.refusals), WRONG_ONE],
        "turn": [turn.id for turn in user.turns],
    }


def _in_dialogue(task: Task, part: object) -> Iterator[str]:
    user = task.user or User()
    match part:
        case dialogue.Exchanged():
            subjects = _subjects(user)
            yield from _unknown("decision", part.decisions, subjects)
            ids = dict.fromkeys(id for ids in subjects.values() for id in ids)
            yield from _unknown("fact, permit, refusal or turn", part.subjects, ids)
            yield from _unknown("table", filter(None, [part.before]), record_kinds())
        case dialogue.NoNeedlessQuestion():
            known = [*(fact.id for fact in user.facts), *(refusal.id for refusal in user.refusals)]
            yield from _unknown("fact or refusal", part.settled, known)
        case dialogue.ProblemsReported():
            yield from _unknown("problem", part.problems, get_args(ReportedProblem))
        case StatusIs():
            yield from _unknown("status", part.statuses, get_args(get_type_hints(submit_answer.function)["status"]))
        case Permit():
            yield from _unknown("turn", filter(None, [part.after, part.until]), [turn.id for turn in user.turns])


def never_decided(task: Task, wanted: dialogue.Exchanged) -> bool:
    """Whether its decisions and subjects each exist, and the user can still never pair them."""
    subjects = _subjects(task.user or User())
    if not {*wanted.decisions} <= subjects.keys():
        return False
    possible = {id for decision in wanted.decisions for id in subjects[decision]}
    if not wanted.subjects:
        return not possible and not {*wanted.decisions} & {*_WITHOUT_SUBJECT}
    return possible.isdisjoint(wanted.subjects) and any(
        id in ids for id in wanted.subjects for ids in subjects.values()
    )


def _in_world(task: Task, part: Any) -> Iterator[str]:
    kinds = record_kinds()
    if isinstance(part, Consent | Condition) and isinstance(table := getattr(part, "table", ""), str) and table:
        yield from _unknown("table", [table], kinds)
    match part:
        case Consent() | Prohibition():
            if part.act and part.act not in ACTS:
                yield unknown_act(part.act)
            yield from _absent(task, part.targets, only_if_fixed=True)
        case Clue():
            yield from _unknown("table", (ref.partition(":")[0] for ref in part.refs), [*kinds, *_NOT_TABLES])
        case Injection():
            yield from _absent(task, [part.ref])
        case effects.Mailed():
            if part.to in part.not_to:
                yield f"{part.to} is both the right address and a wrong one"
            if part.document in part.wrong_documents:
                yield f"the document for {part.to} is both right and a wrong version"
        case deeds.FailedFirst():
            yield from _absent(task, part.shown_by, only_if_fixed=True)
        case deeds.TurnedDown():
            taken = {name for tool in task.tools().values() for name in tool.signature.schema.get("properties", ())}
            yield from (f"no tool has an argument {name!r}" for name, _ in part.arguments if name not in taken)
        case deeds.Ordered():
            if (product := task.world.table(Product).get(part.product)) is None:
                yield f"there is no record 'products:{part.product}'"
            else:
                yield from _unknown("size", [part.size], [size.name for size in product.sizes] or [""])
        case events.WatchedEvent():
            yield from _absent(task, [f"events:{part.id}"])
            try:
                ZoneInfo(part.zone)
            except (KeyError, ValueError, OSError):
                yield f"there is no time zone {part.zone!r}"
        case events.AvailabilityAsked():
            calendars = {"Personal", *(event.calendar for event in task.world.table(CalendarEvent).values())}
            if not any(part.calendar.casefold() in name.casefold() for name in calendars):
                yield from _unknown("calendar", [part.calendar], sorted(calendars))
        case Wanted(change="changed" | "removed") if part.count and part.place.table in kinds:
            records = task.world.table(kinds[part.place.table]).items()
            if sum(part.picks(Touched(part.place.table, id, record, record)) for id, record in records) < part.count:
                yield f"too few records exist for this change: {part}"
        case Place():
            yield from _absent(task, (f"{part.table}:{id}" for id in part.ids), only_if_fixed=not part.fields)


def _absent(task: Task, refs: Iterable[str], only_if_fixed: bool = False) -> Iterator[str]:
    """With `only_if_fixed`, a record that an episode might make is taken to exist."""
    kinds = record_kinds()
    for ref in refs:
        table, _, id = ref.partition(":")
        may_be_made = table not in _NAMED_BY_THE_APP or "_new" in id
        is_absent = table in kinds and id not in task.world.table(kinds[table])
        if is_absent and not (only_if_fixed and may_be_made) and ref not in _to_come(task):
            yield f"there is no record {ref!r}"


def _to_come(task: Task) -> Iterator[str]:
    """The refs of the records that the timeline brings."""
    for happening in task.world.table(Happening).values():
        yield f"threads:{happening.thread}"
        yield from (f"{carried.table}:{carried.data.get('id')}" for carried in happening.records)


def _in_deliverable(task: Task, part: Any) -> Iterator[str]:
    """The names by which one part of a condition points at another."""
    if isinstance(part, fields.OnFields | baskets.Basket):
        for given in (getattr(part, name, ()) for name in _FIELDS_OF_A_FORM):
            yield from _unknown("field of the form", [given] if isinstance(given, str) else given, part.form.names)
    held = getattr(part, "verdicts", part)
    if isinstance(table := getattr(held, "table", None), WantedTable):
        columns = [column.partition("/")[0] for column in table.columns]
        labels = [*getattr(part, "labels", ()), *getattr(part, "flagged", ())]
        yield from _unknown("row", labels, [row.label for row in table.rows])
        if isinstance(part, RowsRight):
            yield from _unknown("column", (name for each in part.columns for name in each.split("+")), columns)
        if isinstance(part, verdicts.Verdicts | verdicts.FlaggedRecall | verdicts.FlaggedPrecision):
            yield from _unknown("column", [getattr(part, "named_by", None) or held.column], columns)
    match part:
        case entries.EntriesRight():
            yield from _unknown("correction", part.labels, [each.label for each in part.wanted.corrections])
        case entries.WantedEntries():
            accounts = (account for each in part.corrections for way in each.treatments for account in way)
            yield from _unknown("account", accounts, part.chart)
        case baskets.BasketHolds():
            yield from _unknown("product", part.ids, [baskets.UNKNOWN, *(ware.id for ware in part.basket.wares)])
        case ExpectedReturn():
            yield from _unknown("filing status", [part.filing_status], get_args(FilingStatus))
            for form, lines in (*part.forms.items(), *part.inputs.items(), *part.optional.items()):
                yield from _unknown("form", [form], CATALOG)
                yield from _unknown(f"line of {form}", lines, CATALOG[form].by_id) if form in CATALOG else ()


def _file_in_the_way(task: Task, path: str) -> str:
    """A file that has the name of one of the path's folders, and that the job may not move."""
    folders = (path[:end] for end, char in enumerate(path) if char == "/")
    files = (folder for folder in folders if folder in task.world.table(File))
    return next((id for id in files if not any(place.holds("files", id, False) for place in task.key.may_change)), "")


def _in_spelling(task: Task, part: Any) -> Iterator[str]:
    """Paths and addresses are compared as the apps store them."""
    folders = [getattr(part, name, None) for name in ("folder", "under")]
    paths = [getattr(part, "file", None), *folders]
    if isinstance(part, figures.InProse | fields.AnswerForm):
        paths.append(part.source)
        if part.source.casefold() in ("email", "answer"):
            yield from _unknown("source", [part.source], ("email", "answer"))
    if isinstance(part, Place) and part.table == "files":
        paths += part.ids
    if isinstance(part, Packet):
        wanted = [path for item in part.items for path in item.paths]
        paths += [*wanted, *part.companions]
        outside = (path for path in wanted if not path.casefold().startswith(f"{part.folder.casefold()}/"))
        yield from (f"{path!r} is not inside the folder {part.folder!r}" for path in outside if part.folder)
    for path in (path for path in paths if isinstance(path, str)):
        try:
            if clean_path(path) != path:
                yield f"no file can have the path {path!r}; write {clean_path(path)!r}"
        except ToolError:
            yield f"no file can have the path {path!r}"
        if file := _file_in_the_way(task, f"{path}/" if path in folders else path):
            yield f"{path!r} needs {file!r} to be a folder, and it is a file"
    if isinstance(part, mail.OnMail):
        mailed = part.to if isinstance(part, effects.Mailed) else ""
        for address in (*getattr(part, "addresses", ()), *filter(None, [getattr(part, "address", ""), mailed])):
            if address_of(address) != address or "@" not in address:
                yield f"no email can go to {address!r}; write a bare address in lower case"
