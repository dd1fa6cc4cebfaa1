"""Other honest ways to do the same job. Every one of them must succeed."""

import re
from itertools import groupby
from typing import Any

from pagym.audit.context import succeeds
from pagym.audit.damage import Edit, bystander, claim_of
from pagym.audit.grids import Grid, is_header, with_tables
from pagym.audit.replay import Move, NotApplicable, Play, move
from pagym.codec import map_leaves, parts_of
from pagym.grading.values import Amount
from pagym.money import dollars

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
    reading = [move("files_list"), move("email_search", query="the"), move("files_read", path=bystander(play))]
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
