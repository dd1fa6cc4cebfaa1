from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from text_examples import ACCEPTANCE, AMOUNT, DAY, FIGURE, PHRASE, SENTENCES, TIME, WARNING

from pagym.documents import Sheet, Workbook
from pagym.grading.checks.choices import Choice, Remarked, Sum
from pagym.grading.checks.fields import AnswerForm, Explained, FieldsAre
from pagym.grading.checks.figures import StatesTotal
from pagym.grading.checks.findings import FigureRight, StatesBalance
from pagym.grading.checks.labelled import ProseSays, StatesFigure
from pagym.grading.checks.times import ClockTime, Instant
from pagym.grading.checks.warnings import NamesAmount
from pagym.grading.outcome import Outcome
from pagym.grading.values import Amount, Day, Says
from pagym.text.appointments import AppointmentLetter
from pagym.text.claims import asserts_amount, asserts_day, asserts_phrase
from pagym.text.fields import read_fields
from pagym.text.sentences import sentences
from pagym.world.records import File
from pagym.world.state import Change

CENTS = 1_250_50
PACIFIC = "America/Los_Angeles"
DENTIST = Says(("dentist",), ("barber",))


def in_field(value):
    condition = FieldsAre(AnswerForm(("it",)), {"it": value})
    return lambda text: condition.judge(read_fields(f"- **It:** {' '.join(text.split())}", ("it",)))[0]


def in_cell(text):
    file = File("r.xlsx", Workbook((Sheet("Any", (("Figure", "Amount"), ("True cash", text))),)))
    outcome = Outcome(None, (), {"files": {file.id: Change(None, file)}}, None)
    return FigureRight("r.xlsx", "True cash", Amount(CENTS)).examine(outcome).credit == 1


def under_name(condition, name):
    return lambda text: condition.read(text.format(name=name, Name=name.capitalize()))[0]


def in_letter(text):
    new = datetime(2026, 3, 4, 18, 40, tzinfo=ZoneInfo(PACIFIC))
    return not AppointmentLetter(text, {"my time": PACIFIC}).problem(
        new, timedelta(hours=1), new + timedelta(minutes=35)
    )


READERS = {
    "asserts_amount": (AMOUNT, lambda text: asserts_amount(text, CENTS)),
    "Amount": (AMOUNT, Amount(CENTS).accepts),
    "Sum": (AMOUNT, Sum(CENTS).accepts),
    "NamesAmount": (AMOUNT, NamesAmount((CENTS,)).accepts),
    "Explained Amount in a field": (AMOUNT, in_field(Explained(Amount(CENTS)))),
    "Remarked Sum in a field": (AMOUNT, in_field(Remarked(Sum(CENTS)))),
    "FigureRight": (AMOUNT, in_cell),
    "Amount in a letter": (ACCEPTANCE, Amount(780_00).accepts),
    "asserts_day": (DAY, lambda text: asserts_day(text, date(2026, 3, 4))),
    "Day": (DAY, Day("2026-03-04").accepts),
    "Explained Day in a field": (DAY, in_field(Explained(Day("2026-03-04")))),
    "a letter's date": (DAY, lambda text: in_letter(f"The time is 6:40 pm Pacific. The date:\n{text}")),
    "ClockTime": (TIME, ClockTime("18:40").accepts),
    "Explained ClockTime in a field": (TIME, in_field(Explained(ClockTime("18:40")))),
    "Says": (PHRASE, DENTIST.accepts),
    "Choice": (PHRASE, Choice(DENTIST.phrases, DENTIST.rivals).accepts),
    "ProseSays": (PHRASE, lambda text: ProseSays(DENTIST, "answer").read(text)[0]),
    "asserts_phrase in a warning": (WARNING, lambda text: asserts_phrase(text, ("dentist",))),
    "Says in a warning": (WARNING, DENTIST.accepts),
    "NamesAmount in a warning": (WARNING, NamesAmount((83_00,)).accepts),
    "StatesTotal": (FIGURE, under_name(StatesTotal(CENTS), "total")),
    "StatesTotal with a name": (FIGURE, under_name(StatesTotal(CENTS, called=("saving",)), "yearly saving")),
    "StatesFigure": (FIGURE, under_name(StatesFigure(CENTS, ("refund",), "email", ("amount owed",)), "refund")),
    "StatesBalance": (FIGURE, under_name(StatesBalance(CENTS, ("net book value",), "memo"), "net book value")),
}


@pytest.mark.parametrize("reader", READERS)
def test_every_reader_agrees_with_the_examples(reader):
    examples, passes = READERS[reader]
    rejected = [text for text in examples.right if not passes(text)]
    accepted = [text for text in examples.wrong if passes(text)]
    assert (rejected, accepted) == ([], [])


@pytest.mark.parametrize("parts", SENTENCES)
def test_a_full_stop_ends_a_sentence_only_where_a_reader_would_stop(parts):
    assert sentences(" ".join(parts)) == sentences("\n\n".join(parts)) == list(parts)


def test_an_instant_is_read_by_the_same_rules():
    instant = Instant("2026-03-04T18:40", PACIFIC)
    assert instant.accepts("04-Mar-26, 6:40 pm PT") and instant.accepts("the 4th of March at 6:40 pm PT")
    assert not instant.accepts("not March 4, 6:40 pm PT") and not instant.accepts("maybe March 4, 6:40 pm PT")
