"""Everything that is wrong with a bundle, by file and field."""

from collections.abc import Iterator
from pathlib import Path

from pagym.bundle.files import Problem
from pagym.bundle.load import Bundle, read_bundle
from pagym.codec import parts_of
from pagym.grading.checks.records import RecordWritten
from pagym.grading.checks.tables import WantedTable
from pagym.grading.grader import grade
from pagym.grading.key import Clue, Place
from pagym.task import Task
from pagym.world.tables import record_kinds

KEY = "eval_key.json"


def load_checked(folder: Path) -> tuple[Bundle | None, list[Problem]]:
    bundle, problems = read_bundle(folder)
    if bundle is None:
        return None, problems
    problems = list(_in_the_key(bundle.task)) or list(_at_reset(bundle.task))
    return (None if problems else bundle), problems


def _in_the_key(task: Task) -> Iterator[Problem]:
    key, kinds = task.key, record_kinds()
    named = [(f"criteria.{criterion.id}", criterion) for criterion in key.criteria]
    for field, part in [
        *named,
        *((name, getattr(key, name)) for name in ("evidence", "decoys", "verify", "may_change")),
    ]:
        for place in parts_of(part, Place):
            if place.table not in kinds:
                yield Problem(KEY, field, f"there is no table {place.table!r}")
            for name in place.fields if place.table in kinds else ():
                if name not in kinds[place.table]._fields:
                    yield Problem(KEY, field, f"{place.table} have no field {name!r}")
        for written in parts_of(part, RecordWritten):
            known = kinds.get(written.place.table)
            yield from (
                Problem(KEY, field, f"{written.place.table} have no field {name!r}")
                for name in written.fields
                if known and not hasattr(known, name)
            )
        for table in parts_of(part, WantedTable):
            columns = {column.partition("/")[0] for column in table.columns}
            used = {name for row in table.rows for joined in (*row.match, *row.cells) for name in joined.split("+")}
            yield from (
                Problem(KEY, field, f"a row uses {name!r}, which is not a column") for name in sorted(used - columns)
            )
        for clue in parts_of(part, Clue):
            tables_and_ids = [ref.partition(":")[::2] for ref in clue.refs]
            # A clue with no refs stands for something that the world lacks, which nobody can have read.
            if clue.refs and all(
                table in kinds and id not in task.world.table(kinds[table]) for table, id in tables_and_ids
            ):
                yield Problem(KEY, field, f"the clue {clue.about!r} names no record that exists")
    if key.packet.folder and not key.packet.items:
        yield Problem(KEY, "packet.items", "a folder needs at least one item")


def _at_reset(task: Task) -> Iterator[Problem]:
    try:
        untouched = grade(task.key, (), {})
    except (ValueError, ZeroDivisionError, IndexError):
        yield Problem(KEY, "criteria", "a condition has an empty list where it needs at least one entry")
        return
    if untouched.process["completion"]:
        yield Problem(KEY, "work", "it holds before the agent has done anything")
    for check in untouched.checks:
        if check.points > 0 and not check.id.startswith("process.") and check.id in {c.id for c in task.key.criteria}:
            yield Problem(KEY, f"criteria.{check.id}", 'it earns points at reset; fix it, or mark it "gated": true')
