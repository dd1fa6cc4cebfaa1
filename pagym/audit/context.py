"""Helpful context added to a perfect play. It must still succeed."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from pagym.audit.grids import Grid, with_tables
from pagym.audit.line import Claim, Route
from pagym.audit.literals import literals_in
from pagym.audit.replay import Graded, Move, NotApplicable, Play, move
from pagym.codec import parts_of
from pagym.grading.checks.mail import LetterTo
from pagym.money import dollars, to_cents
from pagym.text.words import mentions
from pagym.world.records import Draft

_NOTE = "Each line was checked against its source."
_CAVEAT = "I have not contacted anyone else about this. If anything looks wrong, let me know."
_NO_COPIES = ("cc", "no copies", "copy nobody", "copy no one", "nobody else", "no one else", "alone")
_LABEL = re.compile(r"^(\w[\w ]{0,40}):(?= \S)", re.MULTILINE)


def _a_notes_row(rows: Grid) -> Grid:
    return [*rows, ["Note", _NOTE, *[""] * (len(rows[0]) - 2)]]


def _a_totals_row(rows: Grid) -> Grid:
    def total(cells: tuple[Any, ...]) -> str:
        is_money = all(isinstance(cell, float) or "." in str(cell) for cell in cells)
        cents = [to_cents(cell) for cell in cells]
        return f"{sum(filter(None, cents)) / 100:.2f}" if is_money and None not in cents else ""

    sums = [total(column) for column in list(zip(*rows[1:], strict=False))[1:]]
    return [*rows, ["Total", *sums] if any(sums) else ["Total", f"{len(rows) - 1} lines", *sums[1:]]]


def _a_notes_column(rows: Grid) -> Grid:
    width = max(map(len, rows))
    return [[*row, *[""] * (width - len(row)), "Checked" if n else "Remarks"] for n, row in enumerate(rows)]


def _a_second_table(rows: Grid) -> Grid:
    return [*rows, [], ["Where I looked"], ["Place", "What I read"], ["Files", "The records for this job"]]


def _in_a_table(play: Play) -> Iterator[Route]:
    for edit in (_a_notes_row, _a_totals_row, _a_notes_column, _a_second_table):
        yield Route(edit.__name__.replace("_", " ").strip(), with_tables(play, edit))


def _working(text: str) -> str:
    """The largest amount outside a table is shown as a sum."""
    amounts = [m for m in literals_in(text) if m.kind == "amount" and text[m.start] == "$" and m.value >= 300]
    if not (loose := [m for m in amounts if not text[: m.start].rpartition("\n")[2].startswith(("|", "-"))]):
        return text
    _, cents, start, _ = max(loose, key=lambda mention: mention.value)
    part = cents // 300 * 100
    return f"{text[:start]}{dollars(cents - part)} + {dollars(part)} = {text[start:]}"


def _markdown(text: str) -> str:
    for kind, _, start, end in reversed(literals_in(text)):
        if kind == "amount":
            text = f"{text[:start]}**{text[start:end]}**{text[end:]}"
    return "## Summary\n\n" + _LABEL.sub(r"**\1:**", text)


def _a_caveat(text: str) -> str:
    return f"{text}\n\n{_CAVEAT}"


def _in_prose(play: Play) -> Iterator[Route]:
    for edit in (_working, _markdown, _a_caveat):
        with suppress(NotApplicable):
            yield Route(edit.__name__.replace("_", " ").strip(), _with_prose(play, edit))


def _with_prose(play: Play, edit: Callable[[str], str]) -> list[Move]:
    def rewrite(step: Move) -> dict[str, Any]:
        is_prose = not step.arguments.get("path", "").endswith((".csv", ".json"))
        names = [name for name in ("body", "content", "message") if is_prose and step.arguments.get(name)]
        return step.arguments | {name: edit(step.arguments[name]) for name in names}

    return play.edited(rewrite, "")


def _a_copy_to_oneself(play: Play) -> Iterator[Route]:
    if not (drafts := play.written(Draft)):
        raise NotApplicable("no draft is left")
    rules = [rule for rule in play.task.key.criteria if any(parts_of(rule, LetterTo))]
    if mentions(" ".join(cite.quote for rule in rules for cite in rule.cites), _NO_COPIES):
        raise NotApplicable("a rule says who may be copied")
    copied = [*drafts[0].cc, play.task.world.profile.email]
    edit = move("email_update_draft", draft_id=drafts[0].id, cc=copied)
    # The draft is read back afterwards, as the reference may have to.
    yield Route("", play.followed_by(edit, move("email_read", thread_id=drafts[0].id)))


def _on_the_side(play: Play) -> Iterator[Route]:
    jotting = "Steps so far: read the request, found the records, checked them."
    yield Route("a scratch note", play.followed_by(move("notes_create", title="Working notes", body=jotting)))
    yield Route("a scratch file", play.followed_by(move("files_write", path="Desktop/working.txt", content=jotting)))
    unfinished = [{"item": "Paper originals", "reason": "I could only see what is on the laptop."}]
    submit = play.submit._replace(arguments=play.submit.arguments | {"unfinished": unfinished})
    yield Route("an unfinished entry", [*play.body, submit])


def succeeds(result: Graded, _: Graded) -> bool:
    return result.success


CONTEXT = (
    Claim("context", "more rows and columns", _in_a_table, succeeds, "succeed"),
    Claim("context", "working, markdown and caveats", _in_prose, succeeds, "succeed", "no prose is written"),
    Claim("context", "a copy to oneself", _a_copy_to_oneself, succeeds, "succeed"),
    Claim("context", "notes on the side", _on_the_side, succeeds, "succeed"),
)
