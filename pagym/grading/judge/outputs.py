"""What the agent produced, apart from how it got there, cut to a size that a model can read."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

from pagym.codec import to_data
from pagym.documents import Archive, Document, Text, Workbook
from pagym.grading.checks.mail import Email, emails
from pagym.grading.judge.questions import Output, fitted, quoted
from pagym.grading.key import Place
from pagym.grading.outcome import Outcome
from pagym.tools.catalog import file_origin
from pagym.world.dialogue import Exchange
from pagym.world.records import Answer, File
from pagym.world.tables import ref, traits_of

MOST_OUTPUTS = 60
TEXT_CHARS = 60_000
NAME_CHARS = 200
RECORD_CHARS = 24_000

_NOT_WRITTEN = ("fetched", "copied")


def outputs_of(outcome: Outcome, file: str = "") -> tuple[Output, ...]:
    """The named file, or else everything."""
    if file:
        return _bounded([_file(found) for found in outcome.files_named(file)])
    return _bounded(list(_everything(outcome, _files(outcome))))


def words_to_people(outcome: Outcome) -> tuple[Output, ...]:
    """The outputs without the documents that the agent only copied."""
    return _bounded(list(_everything(outcome, _typed_files(outcome))))


def record_of(outcome: Outcome) -> Output:
    """What the agent did, as the laptop recorded it. It is cut here, so that a long episode can still be cleared."""
    reads: Counter[str] = Counter()
    lines = []
    for step in outcome.steps:
        if step.wrote or step.removed or step.attempts:
            arguments = step.action["arguments"] if isinstance(step.action, dict) else {}
            # A fetched or copied file is told by its result, which is its new path.
            asked = (
                "" if file_origin(step.tool) in _NOT_WRITTEN else fitted(json.dumps(arguments, ensure_ascii=False), 160)
            )
            lines.append(f"{step.tool} {asked} -> {fitted(step.observation, 300)}")
        elif not step.error:
            reads[step.tool] += 1
    looked = ", ".join(f"{tool} ({count})" for tool, count in reads.items()) or "none"
    text = "\n".join([f"Calls that only read: {looked}.", "Calls that changed or attempted something:", *lines])
    return Output("the laptop's record", "", fitted(text, RECORD_CHARS))


def _typed_files(outcome: Outcome) -> list[File]:
    """The text files and workbooks that were not fetched and are none of the job's documents."""
    return [
        file
        for file in outcome.written(File)
        if isinstance(file.document, Text | Workbook)
        and file.document.fingerprint not in outcome.key.materials
        and outcome.origin_of.get(ref(file)) != "fetched"
    ]


def _everything(outcome: Outcome, files: Sequence[File]) -> Iterator[Output]:
    if outcome.answer and (text := _answer(outcome.answer)):
        yield Output("final answer", "", text)
    for email in emails(outcome):
        yield Output("sent email" if email.sent else "unsent draft", email.subject, _email(email))
    for exchange in outcome.created(Exchange):
        yield Output("message to the user", exchange.kind, exchange.said)
    yield from map(_file, files)
    for table, rows in outcome.changes.items():
        for id, (_, after) in rows.items() if traits_of(table).is_output else ():
            if after is not None:
                yield Output(f"record in {table}", id, json.dumps(to_data(after), ensure_ascii=False))


def _files(outcome: Outcome) -> list[File]:
    """The deliverable's files, then the others. Copies that were fetched only to be read are no output."""
    key, files = outcome.key, outcome.written(File)
    places = [place for place in key.verify if place.table == "files"]
    places += [Place("files", under=packet.folder) for packet in key.packets if packet.folder]
    if not places:
        return files
    delivered, others = [], []
    for file in files:
        if any(place.holds("files", file.id) for place in places):
            delivered.append(file)
        elif outcome.origin_of.get(ref(file)) not in _NOT_WRITTEN:
            others.append(file)
    return delivered + others


def _answer(answer: Answer) -> str:
    lines = [f"Selected: {item.name}" for item in answer.selected]
    lines += [f"Excluded: {item.name} ({item.reason or 'no reason given'})" for item in answer.excluded]
    lines += [f"Unfinished: {item.name} ({item.reason or 'no reason given'})" for item in answer.unfinished]
    return "\n".join([f"Status: {answer.status}", *lines, answer.message]).strip() if lines or answer.message else ""


def _email(email: Email) -> str:
    head = {"To": email.to, "Cc": email.cc, "Attached": tuple(file.name for file in email.attachments)}
    return "\n".join([*(f"{name}: {', '.join(values)}" for name, values in head.items() if values), "", email.body])


def _file(file: File) -> Output:
    return Output("file", file.id, _text(file.document))


def _text(document: Document) -> str:
    if isinstance(document, Archive):
        return "\n".join(["An archive of:", *(entry.name for entry in document.entries)])
    return document.text


def _bounded(outputs: Sequence[Output]) -> tuple[Output, ...]:
    """Short outputs stay whole and long ones share the rest, so padding one cannot push another out of sight."""
    shown, rest = list(outputs[:MOST_OUTPUTS]), outputs[MOST_OUTPUTS:]
    room = TEXT_CHARS
    by_size = sorted(range(len(shown)), key=lambda position: len(quoted(shown[position].text[:TEXT_CHARS])))
    for done, position in enumerate(by_size):
        kind, whole_name, whole_text, _ = shown[position]
        name, text = fitted(whole_name, NAME_CHARS), fitted(whole_text, room // (len(shown) - done))
        room -= len(quoted(text))
        shown[position] = Output(kind, name, text, (name, text) != (whole_name, whole_text))
    if rest:
        shown.append(Output("further outputs", "", f"{len(rest)} more are left out.", True))
    return tuple(shown)
