"""The errands' statements read back as themselves, and each split has wordings of its own."""

from datetime import date, timedelta
from random import Random
from typing import get_args

import pytest

import pagym
from pagym.baselines.kits.errands.solver import ErrandSolver
from pagym.phrasebook import slots as common
from pagym.phrasebook.errands import ERRAND_BOOK, slots
from pagym.phrasebook.errands.slots import Clause
from pagym.registry import find_family, load_task
from pagym.settings import Settings
from pagym.task.validation import passages
from pagym.text.requests import GROUND_RULES

WRITTEN = date(2026, 1, 20)
TOPICS = ["bathrobe", "photo albums"]


def clauses(forms, subjects):
    return [Clause(form, subject) for form in forms.values() for subject in subjects]


DETAILS = {
    slots.Size: ["size S", "size XL"],
    slots.Street: ["418 Alder Lane, Kansas City, MO 64112"],
    slots.Day: ["Monday, March 2"],
    slots.Hour: ["9:30 am", "12:00 pm"],
    slots.Price: ["$250.00", "$1,250.00"],
}
SAMPLES = {
    common.Money: [4_000, 12_345],
    common.Count: [3, 13, 120],
    common.Date: [WRITTEN + timedelta(days) for days in (-49, -1, 3, 39)],
    common.Name: ["Maya", "Maya Cho", "Two-day"],
    slots.Topic: TOPICS,
    slots.Noun: ["size", "address", "date", "pickup day", "start time", "price"],
    **DETAILS,
    slots.Value: [value for values in DETAILS.values() for value in values],
    slots.Rank: [1, 2],
    slots.Clock: ["08:35"],
    slots.Measure: list(slots.MEASURES.values()),
    slots.Limit: clauses(slots.UNITS, ["45", "2400"]),
    slots.Act: clauses(slots.ACTS, TOPICS),
    slots.Mishap: clauses(slots.MISHAPS, TOPICS),
    slots.Fallback: clauses(slots.FALLBACKS, ["0417", "Tarnwick", "office@chodecks.example", "12:05"]),
    slots.Outlay: clauses(slots.OUTLAYS, TOPICS),
    slots.Change: clauses(slots.CHANGES, ["12:05", "Express"]),
}
VALUES = {get_args(kind)[1]: values for kind, values in SAMPLES.items()}
KINDS = list(ERRAND_BOOK.kinds.values())
FORMS = [form for kind in KINDS for form in kind.forms]


def sample(kind, rng):
    return kind(**{name: rng.choice(VALUES[slot]) for name, slot in kind.slots.items()})


def test_every_wording_reads_back_as_its_statement_and_no_other():
    rng = Random(0)
    for form in FORMS:
        for _ in range(3):
            text = form.write(statement := sample(form.kind, rng), rng, WRITTEN)
            assert ERRAND_BOOK.read(text, WRITTEN) == [[statement]], text


def test_statements_read_back_from_among_others():
    rng = Random(1)
    for _ in range(600):
        said = [sample(kind, rng) for kind in rng.sample(KINDS, 3)]
        text = " ".join(each.say(rng, WRITTEN, rng.choice(("train", "dev", "test"))) for each in said)
        assert ERRAND_BOOK.read(f"Hi Kim,\n{text}\nBo", WRITTEN) == [said], text


def test_each_statement_has_24_wordings_of_its_own_and_a_docstring_that_names_its_fields():
    assert len({form.template for form in FORMS}) == len(FORMS)
    for kind in KINDS:
        assert len(kind.forms) == 24 and all(f"`{name}`" in kind.__doc__ for name in kind.slots), kind


@pytest.mark.parametrize("family", ["permission", "clarification", "recovery", "proactivity"])
@pytest.mark.parametrize(
    ("first", "places"), [(0, {0, 1, 2, 3}), (pagym.splits["dev"][0], {4}), (pagym.splits["test"][0], {5})]
)
def test_a_task_is_written_in_the_wordings_of_its_split(family, first, places):
    used = set()
    for seed in range(first, first + 3):
        task = load_task(find_family(family), Settings("easy"), seed)
        refs = [ref for clue in task.key.evidence + task.key.decoys for ref in clue.refs]
        text = "\n".join([task.request, *(passage.text for ref in refs for passage in passages(task, ref))])
        for kind in KINDS:
            for at, form in enumerate(kind.forms):
                if form.anchor in text and any(map(form.pattern.search, text.splitlines())):
                    used.add(at % 6)
    assert used == places


def test_the_solver_says_so_when_it_cannot_read_the_request():
    with pytest.raises(pagym.UsageError, match="no errand in a wording that this solver knows"):
        ErrandSolver(f"Water the plants.{GROUND_RULES}- Today is Monday, 2026-03-02.", []).act([])
