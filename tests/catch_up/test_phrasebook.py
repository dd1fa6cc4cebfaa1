from datetime import date, datetime, timedelta
from random import Random
from typing import get_args

import pytest

import pagym
from pagym.codec import import_modules
from pagym.phrasebook import slots
from pagym.phrasebook.book import CHORE_BOOK, Statement, split_of, statements_in
from pagym.phrasebook.parties import Changed

import_modules("pagym.phrasebook")
import_modules("pagym.phrasebook.chores")

WRITTEN = date(2027, 12, 20)
DAYS = [WRITTEN + timedelta(days) for days in (-400, -120, -1, 0, 3, 13, 71, 121)]
MOMENTS = [datetime(2028, 1, 3, 12), datetime(2027, 12, 21, 9, 30), datetime(2028, 9, 1, 0, 5)]
SAMPLES = {
    slots.Money: [5, 1_200, 123_456_78],
    slots.Count: [2, 10, 45],
    slots.Date: DAYS,
    slots.Moment: MOMENTS,
    slots.Moments: [(MOMENTS[0],), tuple(MOMENTS)],
    slots.Code: ["INV-20411", "123456789"],
    slots.Name: ["Savings", "Maya Cho", "Aldergate Heating & Air"],
    slots.Names: [("Maya Cho", "Ivan Yoon"), ("Maya Cho", "Ivan Yoon", "Uma Bhatt")],
    slots.Address: ["kim.vale2@vale-mail.example"],
    slots.Thing: ["the total", "next term's price", "the amount of the last approval"],
    slots.Phone: ["(303) 555-0142"],
    slots.Weekday: [0, 4, 6],
    slots.Percent: [5, 20],
    slots.Figure: [1_250, "POL-1234567", "(303) 555-0142", slots.Number(7), slots.Number(45), *DAYS, *MOMENTS],
}
VALUES = {get_args(kind)[1]: values for kind, values in SAMPLES.items()}
KINDS = list(CHORE_BOOK.kinds.values())


def sample(kind, rng):
    return kind(**{name: rng.choice(VALUES[slot]) for name, slot in kind.slots.items()})


def test_every_wording_reads_back_as_its_statement_and_no_other():
    rng = Random(0)
    for form in (form for kind in KINDS for form in kind.forms):
        for _ in range(3):
            text = form.write(statement := sample(form.kind, rng), rng, WRITTEN)
            assert statements_in(text, WRITTEN) == [[statement]], text


def test_statements_read_back_from_among_others():
    rng = Random(1)
    for _ in range(600):
        said = [sample(kind, rng) for kind in rng.sample(KINDS, 3)]
        text = " ".join(each.say(rng, WRITTEN, rng.choice(("train", "dev", "test"))) for each in said)
        assert statements_in(f"Hi Kim,\n{text}\nBo", WRITTEN) == [said], text


def test_dev_and_test_have_wordings_of_their_own():
    assert [split_of(pagym.splits[name][0]) for name in ("demo", "dev", "test")] == ["train", "dev", "test"]
    for kind in KINDS:
        train, dev, test = ({form.template for form in kind._by_split[split]} for split in ("train", "dev", "test"))
        assert len(train) + len(dev) + len(test) == len(train | dev | test) == len(kind.forms), kind


def test_a_wording_inside_another_sentence_is_not_read():
    assert statements_in("Make the total $5, please, in place of what you have.", WRITTEN) == [
        [Changed("the total", 500)]
    ]
    assert not statements_in("She never said Make the total $5, please, in place of what you have.", WRITTEN)


@pytest.mark.parametrize(
    ("fields", "wordings", "message"),
    [
        ({"cents": slots.Money}, "It costs a lot.", "must have {cents}"),
        ({"cents": slots.Money}, "It costs {cents}", "must end with"),
        ({"cents": int}, "It costs {cents}.", "needs one of the slot types"),
        ({}, "", "needs `wordings`"),
    ],
)
def test_a_faulty_statement_says_what_is_wrong(fields, wordings, message):
    with pytest.raises(pagym.UsageError, match=message):
        type("Price", (Statement,), {"__annotations__": fields, "wordings": wordings})


def test_a_thing_that_could_not_be_read_back_is_refused():
    with pytest.raises(pagym.UsageError, match="six words in lower case"):
        Changed("the rent that I quoted", 500).say(Random(0), WRITTEN)
