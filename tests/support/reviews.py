"""Checks and edits that the tests of the year-end, asset and debt reviews share."""

import copy
import functools
import json

import gymnasium as gym

import pagym
from pagym.codec import parts_of
from pagym.envs.kits.books.cases import YEAR_END
from pagym.grading.checks.entries import EntriesRight, net
from pagym.world.books import PROFIT_KINDS, DriveFile, JournalEntry, balances
from pagym.world.records import Thread


def assert_restored(cases, key):
    """The kept books plus the key's first treatments are the correct books, account by account."""
    books = cases.books

    def year_end_balances(entries):
        totals = balances(entries.values(), end=str(YEAR_END))
        if cases.closed:
            profit = {account.id for account in books.business.chart.values() if account.kind in PROFIT_KINDS}
            old = {a: c for a, c in balances(entries.values(), end=str(cases.closed)).items() if a in profit}
            totals = net([totals, {a: -c for a, c in old.items()}, {books.number("retained"): sum(old.values())}])
        return totals

    corrections = next(parts_of(key.criteria, EntriesRight)).wanted.corrections
    assert all(effect and not sum(effect.values()) for each in corrections for effect in each.treatments)
    assert all(not sum(cents for _, cents in e.lines) for e in (*books.kept.values(), *books.correct.values()))
    kept, correct = year_end_balances(books.kept), year_end_balances(books.correct)
    assert kept != correct == net([kept, *(each.treatments[0] for each in corrections)])


def records_that_differ(task, twin):
    assert task.request == twin.request and task.key != twin.key
    differing = []
    for name, kind in (("journal", JournalEntry), ("threads", Thread), ("drive", DriveFile)):
        ours, theirs = task.world.table(kind), twin.world.table(kind)
        assert ours.keys() == theirs.keys()
        seen = (lambda file: file.document.text) if name == "drive" else (lambda record: record)
        ids = [id for id in ours if not id.startswith(("Reconciliations", "Invoices", "Card", "Check"))]
        differing += [f"{name}:{id}" for id in ids if seen(ours[id]) != seen(theirs[id])]
    return differing


@functools.cache
def _solved(family, difficulty, seed):
    env = gym.make(f"PersonalAgent/{family}-v0", difficulty=difficulty, seed=seed, reward="sparse")
    played = pagym.run_episode(env, "reference")
    assert played.grade.success
    writing = ("sheets_create", "sheets_write", "files_write", "submit_answer")
    return env, [step.action for step in played.steps if step.tool in writing]


class Handed:
    """The reference's workbook, open to editing: `sheets` holds each sheet's rows, header first."""

    def __init__(self, family, difficulty="medium", seed=3):
        self.env, calls = _solved(family, difficulty, seed)
        self.calls = copy.deepcopy(calls)
        self.sheets = {
            c["arguments"]["sheet"]: c["arguments"]["rows"] for c in self.calls if c["name"] == "sheets_write"
        }
        self.env.reset()
        chart = json.loads(self.env.step({"name": "ledger_accounts", "arguments": {}})[0])["results"]
        self.accounts = {row["account"].partition(" ")[2]: row["account"].partition(" ")[0] for row in chart}

    @property
    def drive(self):
        return self.env.unwrapped.episode.task.world.table(DriveFile)

    def add_sheet(self, name, rows):
        created = self.calls[0]["arguments"]
        created["sheets"].append(name)
        self.calls.insert(
            1, {"name": "sheets_write", "arguments": {"path": created["path"], "sheet": name, "rows": rows}}
        )

    def row(self, sheet, cell):
        return next(row for row in self.sheets[sheet] if cell in row)

    def grade(self, *first):
        self.env.reset()
        for action in (*first, *self.calls):
            if self.env.step(action)[2]:
                break
        return self.env.unwrapped.grade()

    def failed(self):
        return {check.id for check in self.grade().checks if check.required and not check.passed}
