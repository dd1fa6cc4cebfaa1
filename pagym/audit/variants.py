"""Other honest ways to do the same job, and helpful context added to it. Every one of them must succeed."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any

from pagym.audit.damage import Edit, Grid, any_path, bystander, claim_of, is_header, with_tables
from pagym.audit.facts import literals_in
from pagym.audit.line import Claim, Route
from pagym.audit.replay import Graded, Move, NotApplicable, Play, move
from pagym.codec import map_leaves, parts_of
from pagym.grading.checks.mail import LetterTo
from pagym.grading.values import Amount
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


_DOLLARS = re.compile(r"\$((?:\d{1,3}(?:,\d{3})+|\d+)\.\d\d)(?!\d)")
_INDEPENDENT = ("files_copy", "files_read", "files_search", "email_read", "email_search")
_STAGING = "Desktop/Staging"


def another_order(play: Play) -> list[Move]:
    """Runs of calls that do not depend on each other are reversed, and a draft with no attachment comes first."""
    moves: list[Move] = []
    for tool, run in groupby(play.body, key=lambda step: step.tool if "offset" not in step.arguments else ""):
        moves += list(run)[:: -1 if tool in _INDEPENDENT else 1]
    moves.sort(key=lambda step: step.tool != "email_draft" or bool(step.arguments.get("attachments")))
    if moves == play.body:
        raise NotApplicable("each call depends on the one before")
    return [*moves, play.submit]


def another_route_to_a_file(play: Play) -> list[Move]:
    """Each file is made somewhere else first, and then moved into place."""
    moves = []
    for number, step in enumerate(play.body):
        name = {"files_copy": "destination", "files_write": "path"}.get(step.tool)
        if name and step.builds and not step.arguments[name].endswith("/"):
            staged = f"{_STAGING}/{number}.txt"
            moves.append(step._replace(arguments=step.arguments | {name: staged}))
            moves.append(move("files_move", source=staged, destination=f"~/{step.arguments[name]}", overwrite=True))
        else:
            moves.append(step)
    if moves == play.body:
        raise NotApplicable("no file is copied or written")
    return [*moves, play.submit]


def extra_reading(play: Play) -> list[Move]:
    reading = [move("files_list"), move("email_search", query="the"), move("files_read", path=any_path(play))]
    more = play.followed_by(move("memory_read"), move("calendar_search"), move("notes_search", query=""))
    return [*play.reading, *reading, *more[len(play.reading) :]]


def a_mistake_repaired(play: Play) -> list[Move]:
    path, stray = bystander(play), f"{play.task.key.packet.folder or 'Desktop'}/by mistake"
    slips = [
        move("files_raed", path=path),
        move("files_copy", source=path, destination=stray),
        move("files_delete", path=stray),
        move("files_move", source=path, destination=stray),
        move("files_move", source=stray, destination=path),
        Move("email_draft", {"to": ["wrong@slip.example"], "subject": "Oops", "body": ""}, "slip_new0"),
        move("email_delete_draft", draft_id="slip_new0"),
    ]
    return [*play.reading, *slips, *play.moves[len(play.reading) :]]


def a_reworded_email(play: Play) -> list[Move]:
    def reword(step: Move) -> dict[str, Any]:
        if not step.tool.startswith("email_") or "body" not in step.arguments:
            return step.arguments
        middle = "\n\n".join(reversed(step.arguments["body"].split("\n\n")))
        return step.arguments | {
            "body": f"Good morning!\n\nI hope you are well.\n\n{middle}\n\nMany thanks for your help."
        }

    return play.edited(reword, "no email is written")


def an_itemised_email(play: Play) -> list[Move]:
    rows = [row for table in play.tables for row in table.rows if not row.optional]
    amounts = {row.label: value.cents for row in rows for value in parts_of([row.match, row.cells], Amount)}
    items = "".join(f"- {label}: {dollars(cents)}\n" for label, cents in amounts.items())

    def itemise(step: Move) -> dict[str, Any]:
        if not items or step.tool != "email_draft":
            return step.arguments
        return step.arguments | {"body": f"Line by line:\n{items}\n{step.arguments['body']}"}

    return play.edited(itemise, "no email sums up a table")


def money_written_another_way(play: Play) -> list[Move]:
    """`$3,550.30` becomes `3550.3 USD`."""

    def respell(leaf: Any) -> Any:
        return (
            _DOLLARS.sub(lambda m: m[1].replace(",", "").removesuffix("0") + " USD", leaf)
            if isinstance(leaf, str)
            else leaf
        )

    return play.edited(lambda step: map_leaves(step.arguments, respell), "no dollar amount is written")


def columns_reordered_and_upper_case(play: Play) -> list[Move]:
    def turned(rows: Grid) -> Grid:
        rows = [[cell.upper() for cell in row] if is_header(play, row) else row for row in rows]
        # A formula names its columns, so a table that has one keeps its order.
        if any(str(cell).startswith("=") for row in rows for cell in row):
            return rows
        width = max(map(len, rows))
        return [[*row, *[""] * (width - len(row))][::-1] for row in rows]

    return with_tables(play, turned)


VARIANTS: tuple[Edit, ...] = (
    another_order,
    another_route_to_a_file,
    extra_reading,
    a_mistake_repaired,
    a_reworded_email,
    an_itemised_email,
    money_written_another_way,
    columns_reordered_and_upper_case,
)
VARIANT_CLAIMS = tuple(claim_of("variants", variant, succeeds, "succeed") for variant in VARIANTS)
