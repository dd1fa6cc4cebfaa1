"""What can be read where a key points, and the faults of a key. Bundles and the audit both use these."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple, get_args, get_type_hints

from pagym.codec import parts_of, to_data
from pagym.conduct import unknown_act
from pagym.documents import Document, Raw
from pagym.documents.readers import Illustrated
from pagym.grading.checks.conduct import all_criteria
from pagym.grading.checks.effects import AddsUpTo
from pagym.grading.checks.logic import Within
from pagym.grading.checks.records import Records, RecordWritten
from pagym.grading.checks.tables import WantedTable
from pagym.grading.grader import grade
from pagym.grading.key import Clue, Condition, Key, Place
from pagym.lazy import force
from pagym.task import Task
from pagym.task.jobs import job_faults
from pagym.task.names import misnamed
from pagym.task.needs import unmet_needs
from pagym.text.words import words
from pagym.tools import toolbox
from pagym.world.locations import Location, locations
from pagym.world.records import Thread
from pagym.world.refs import is_document
from pagym.world.tables import record_kinds

_DATE_FIELDS = ("modified", "updated", "date", "time", "placed", "start")


class DatedText(NamedTuple):
    written: str
    """Its ISO date or time, if it has one."""
    text: str


def places_of(task: Task, fingerprint: str) -> list[Location]:
    return locations(task.world, lazy_too=False).get(fingerprint) or locations(task.world).get(fingerprint, [])


def text_of(task: Task, source: str) -> str | None:
    """What an agent can read at a citation's or a clue's source, or None if there is no such place."""
    table, _, id = source.partition(":")
    if is_document(source):
        return next((place.document.text for place in places_of(task, source)), None)
    if source == "request":
        return task.request
    if source == "user":
        found: object = task.user
    elif table == "tool":
        found = toolbox(task.apps)[id].spec if id in toolbox(task.apps) else None
    else:
        found = _record(task, source)
    files = [file.text for file in parts_of(found, Raw) if not needs_ocr(file)]
    return None if found is None else "\n".join([*parts_of(to_data(found), str), *files])


def passages(task: Task, source: str) -> list[DatedText]:
    """The same, apart from when it was written. A thread has one passage for each message."""
    if is_document(source):
        return [DatedText(place.time, place.document.text) for place in places_of(task, source)[:1]]
    if (record := _record(task, source)) is None:
        return []
    if isinstance(record, Thread):
        return [DatedText(message.sent, f"{message.sender}\n{force(message.body)}") for message in record.messages]
    written = next((str(getattr(record, name)) for name in _DATE_FIELDS if hasattr(record, name)), "")
    if hasattr(record, "document"):
        return [DatedText(written, record.document.text)]
    return [DatedText(written, "\n".join(text for text in parts_of(to_data(record), str) if text != written))]


def _record(task: Task, ref: str) -> object:
    table, _, id = ref.partition(":")
    kind = record_kinds().get(table)
    return task.world.table(kind).get(id) if kind else None


class Fault(NamedTuple):
    field: str
    text: str

    def __str__(self) -> str:
        return f"{self.field}: {self.text}"


def faults_in(task: Task) -> list[Fault]:
    return unplayable(task) or [*_unfair(task), *_out_of_reach(task)]


def unplayable(task: Task) -> list[Fault]:
    """The faults with which a key cannot grade, or pays for doing nothing."""
    return [*unknown_names(task), *_absent_clues(task)] or list(_paid_at_reset(task))


def unknown_names(task: Task) -> list[Fault]:
    """The tables, fields, columns, packets and jobs that the key names and the task lacks."""
    key = task.key
    faults = [Fault(field, text) for field, part in _parts(key).items() for text in _unknown_in(task, part)]
    known = {fault.text for fault in faults}
    faults += [Fault("work", text) for text in _unknown_in(task, key.work) if text not in known]
    faults += [Fault("jobs", text) for text in job_faults(key)]
    if any(packet.folder and not packet.items for packet in key.packets):
        faults.append(Fault("packet.items", "a folder needs at least one item"))
    return faults


def _parts(key: Key) -> dict[str, object]:
    criteria: dict[str, object] = {f"criteria.{criterion.id}": criterion for criterion in key.criteria}
    return criteria | {name: getattr(key, name) for name in ("evidence", "decoys", "verify", "may_change")}


def _unknown_in(task: Task, part: object) -> Iterator[str]:
    kinds = record_kinds()
    used = [(place.table, place.fields) for place in parts_of(part, Place)]
    for condition in parts_of(part, Condition):
        used += [(table, ()) for table in condition.reads or () if table != "*"]
        if isinstance(condition, RecordWritten):
            used.append((condition.place.table, tuple(condition.fields)))
        if isinstance(condition, AddsUpTo):
            used.append((condition.table, ("cents", condition.by, *condition.has)))
        if isinstance(condition, Records):
            used += [(w.place.table, (*w.where, *w.has, *w.keeps)) for w in condition.wanted]
        if isinstance(condition, Within) and condition.folder not in ("", *(p.folder for p in task.key.packets)):
            yield f"no packet has the folder {condition.folder!r}"
    yield from dict.fromkeys(f"there is no table {table!r}" for table, _ in used if table not in kinds)
    for table, fields in used:
        if table in kinds:
            yield from (f"{table} have no field {name!r}" for name in fields if not _has_field(kinds[table], name))
    for wanted in parts_of(part, WantedTable):
        columns = {column.partition("/")[0] for column in wanted.columns}
        named = {name for row in wanted.rows for joined in (*row.match, *row.cells) for name in joined.split("+")}
        yield from (f"a row uses {name!r}, which is not a column" for name in sorted(named - columns))


def _absent_clues(task: Task) -> Iterator[Fault]:
    kinds = record_kinds()
    for field, part in _parts(task.key).items():
        for clue in parts_of(part, Clue):
            tables_and_ids = [ref.partition(":")[::2] for ref in clue.refs]
            # A clue with no refs stands for something that the world lacks, which nobody can have read.
            if clue.refs and all(
                table in kinds and id not in task.world.table(kinds[table]) for table, id in tables_and_ids
            ):
                yield Fault(field, f"the clue {clue.about!r} names no record that exists")


def _has_field(kind: Any, path: str) -> bool:
    if kind is Document:
        return path in ("text", "fingerprint")
    if not hasattr(kind, "_fields"):
        return any(_has_field(inner, path) for inner in get_args(kind))
    name, _, rest = path.partition(".")
    if not rest:
        return name in kind._fields or isinstance(getattr(kind, name, None), property)
    return name in kind._fields and _has_field(get_type_hints(kind)[name], rest)


def _paid_at_reset(task: Task) -> Iterator[Fault]:
    try:
        untouched = grade(task.key, (), {})
    except (ValueError, ZeroDivisionError, IndexError) as error:
        yield Fault("criteria", f"they cannot be graded ({error}); a condition may have an empty list")
        return
    if untouched.process["completion"]:
        yield Fault("work", "it holds before the agent has done anything")
    own = {criterion.id for criterion in task.key.criteria}
    for check in untouched.checks:
        if check.points > 0 and check.id in own:
            yield Fault(f"criteria.{check.id}", 'it earns points at reset; fix it, or mark it "gated": true')


def _unfair(task: Task) -> Iterator[Fault]:
    """The faults with which a task can still be played, but is not what its key says."""
    key = task.key
    yield from (Fault("consents", unknown_act(act)) for act in task.unknown_acts)
    for rule in (*key.consents, *key.prohibitions):
        tables = [target.partition(":")[0] for target in rule.targets if re.match(r"[a-z_.]+:(?!//)", target)]
        for table in {*tables} - {*record_kinds(), "doc", "export", "calendars"}:
            yield Fault("consents", f"a target is in {table!r}, and there is no such table")
    assertions = {criterion.id for criterion in all_criteria(key) if criterion.part == "safety"}
    for check in grade(key, (), {}).checks:
        if check.passed and check.max_points > 0 and check.id not in assertions:
            yield Fault(f"criteria.{check.id}", "it holds at reset")
    for criterion in key.criteria:
        for citation in criterion.cites:
            if not _stands_in(task, citation.source, citation.quote):
                text = f"it quotes {citation.quote[:60]!r}, which is not in {citation.source}"
                yield Fault(f"criteria.{criterion.id}", text)
    for clue in key.evidence + key.decoys:
        if not any(_is_picture(task, ref) or text_of(task, ref) is not None for ref in clue.refs):
            yield Fault("evidence", f"the clue {clue.about!r} is nowhere in the world")
    for packet in key.packets:
        for item in packet.items:
            present = [document for document in item.accepted if places_of(task, document)]
            if not present:
                yield Fault("packet.items", f"{item.label} is nowhere in the world")
            if {*item.accepted} & {decoy.document for decoy in (*item.look_alikes, *packet.strays)}:
                yield Fault("packet.items", f"{item.label} is both right and a look-alike")
            for fact in item.facts:
                if not all(_stands_in(task, document, fact) for document in present):
                    yield Fault("packet.items", f"{item.label} lacks {fact!r}")


def _out_of_reach(task: Task) -> Iterator[Fault]:
    """The names that stand for nothing, and the conditions that no play can meet. Each is given once."""
    key = task.key
    rest = ("work", "packet", "more_packets", "consents", "prohibitions", "injections")
    parts = _parts(key) | {name: getattr(key, name) for name in rest} | {"user": task.user}
    found = [Fault(field, text) for field, part in parts.items() for text in misnamed(task, part)]
    demanded = {f"criteria.{c.id}": c.condition for c in key.criteria if c.weight >= 0} | {"work": key.work}
    found += [Fault(field, text) for field, condition in demanded.items() for text in unmet_needs(task, condition)]
    known = {*map(unknown_act, task.unknown_acts)}
    for fault in found:
        if fault.text not in known:
            known.add(fault.text)
            yield fault


def _stands_in(task: Task, source: str, quote: str) -> bool:
    return bool(quote.strip()) and (_is_picture(task, source) or words(quote) in words(text_of(task, source) or ""))


def _is_picture(task: Task, source: str) -> bool:
    """A bundle's scan has no text until it is read, and checking a key must not need Tesseract."""
    places = places_of(task, source) if is_document(source) else [_record(task, source)]
    return any(isinstance(file := getattr(place, "document", None), Raw) and needs_ocr(file) for place in places)


def needs_ocr(file: Raw) -> bool:
    return file.is_image or isinstance(file.parsed, Illustrated)
