"""Which of a task's jobs a changed record belongs to. Each job is graded on its own records alone."""

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from pagym.codec import parts_of
from pagym.lazy import force
from pagym.text.words import words
from pagym.world.addresses import address_of
from pagym.world.household import Flag
from pagym.world.records import Draft, File, Thread, Trashed
from pagym.world.tables import TABLE_NAMES, traits_of

if TYPE_CHECKING:
    from pagym.grading.key import Key

_TOKEN = re.compile(r"[\w@+-]+(?:\.[\w@+-]+)*")


class JobProgress(NamedTuple):
    """What was last worked out about each job. It is replaced and never changed, so forks share it."""

    touched: tuple[str, ...] | None
    """The refs that have changed since. None stands for all."""
    owners: Mapping[str, tuple[str, ...]] = {}
    """The jobs of each changed record, by its ref."""
    records: Mapping[str, tuple[str, ...]] = {}
    """The reverse."""
    right: frozenset[str] = frozenset()


class _Index(NamedTuple):
    marks: dict[str, tuple[str, ...]]
    names: dict[str, tuple[str, ...]]
    longest: int
    """The most words in a name."""


def _index(key: "Key") -> _Index:
    marks: dict[str, tuple[str, ...]] = {}
    names: dict[str, tuple[str, ...]] = {}
    for job in key.jobs:
        for mark in {job.id, *map(str.casefold, job.marks)}:
            marks[mark] = (*marks.get(mark, ()), job.id)
        for name in {words(name).strip() for name in job.names}:
            names[name] = (*names.get(name, ()), job.id)
    return _Index(marks, names, 1 + max((name.count(" ") for name in names), default=0))


def owners_of(key: "Key", before: Any, after: Any) -> tuple[str, ...]:
    """The ids of the jobs. Marks decide if the record has any, and otherwise the first of its texts to name a job."""
    record, marks = after or before, key.derived(_index).marks
    values, texts = _mail_parts(record) if isinstance(record, Thread | Draft) else _parts(before, record)
    if marked := [job for value in values for job in marks.get(value.casefold(), ())]:
        return tuple(dict.fromkeys(marked))
    named = next(filter(None, (jobs_named(key, text) for text in texts)), ())
    return named or (only_job(key) if isinstance(record, Flag) else ())


def _parts(before: Any, record: Any) -> tuple[list[str], list[str]]:
    if isinstance(record, Trashed):
        record = record.file
    if isinstance(record, File):
        return [record.id, record.document.fingerprint], []
    fields = (getattr(before or record, name) for name in traits_of(TABLE_NAMES[type(record)]).about)
    return [record.id], [" ".join(parts_of(field, str)) for field in fields]


def _mail_parts(mail: Thread | Draft) -> tuple[list[str], list[str]]:
    messages: list[Any] = [mail] if isinstance(mail, Draft) else [each for each in mail.messages if each.by_agent]
    values = [mail.id, *(address_of(to) for message in messages for to in message.to + message.cc)]
    values += [file.document.fingerprint for message in messages for file in message.attachments]
    return values, ["\n".join([mail.subject, *(force(message.body) for message in messages)])]


def jobs_named(key: "Key", text: str) -> tuple[str, ...]:
    """The jobs whose marks are in the text or, if none is, those whose names are."""
    index, folded = key.derived(_index), text.strip().casefold()
    found = index.marks.get(folded) or [job for token in _TOKEN.findall(folded) for job in index.marks.get(token, ())]
    return tuple(dict.fromkeys(found or _named(index, words(text).split())))


def _named(index: _Index, said: list[str]) -> Iterator[str]:
    at = 0
    while at < len(said):
        sizes = range(index.longest, 0, -1)
        size = next((size for size in sizes if " ".join(said[at : at + size]) in index.names), 1)
        yield from index.names.get(" ".join(said[at : at + size]), ())
        at += size


def only_job(key: "Key") -> tuple[str, ...]:
    """Where the request names just one job, whatever is said to the user is about that."""
    return (key.jobs[0].id,) if len(key.jobs) == 1 and key.jobs[0].listed else ()
