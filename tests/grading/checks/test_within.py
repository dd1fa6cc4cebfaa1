"""A task with two emails and two packets."""

import dataclasses

import pytest
import toy
from toy import NEW, STALE, call

from pagym import authoring as pa
from pagym.codec import from_data, to_data
from pagym.task.validation import faults_in

BANK = "desk@bank.example"
WAGES, INTEREST = toy.generate(None, 0).key.packet.items
TAX, LOAN = (
    pa.Packet((dataclasses.replace(item, paths=()),), name) for item, name in ((WAGES, "Tax"), (INTEREST, "Loan"))
)


def task(folder="Loan"):
    def email(right, *stale, says):
        return pa.Within(pa.AllOf((pa.LetterTo((right,)), pa.LetterSays((pa.Says((says,)),)))), mail_to=(right, *stale))

    criteria = (
        *pa.packet_criteria(TAX, {}, contents=(), naming=(), name="tax"),
        *pa.packet_criteria(LOAN, {}, contents=(), naming=(), name="loan"),
        pa.Criterion("cpa", "", email(NEW, STALE, says="wages"), 1),
        pa.Criterion("bank", "", email(BANK, says="interest"), 1),
        pa.Criterion("count", "", pa.Within(pa.StatesCount(1, ("document",)), mail_to=(BANK,), folder=folder), 1),
    )
    work = pa.ShareOf((pa.Delivered(), pa.Within(pa.Delivered(), folder="Loan")))
    key = pa.Key("blend", work, criteria, 20, packet=TAX, more_packets=(LOAN,))
    return dataclasses.replace(toy.generate(None, 0), key=from_data(pa.Key, to_data(key)))


def copy(source, folder):
    return call("files_copy", source=source, destination=f"{folder}/")


def draft(to, body):
    return call("email_draft", to=[to], subject="Papers", body=body)


PLAY = {
    "tax": copy("Documents/a.pdf", "Tax"),
    "loan": copy("Documents/Scans/c.pdf", "Loan"),
    "cpa": draft(NEW, "My wages are ready."),
    "bank": draft(BANK, "The folder has 1 document, on interest."),
}


def failed(**changes):
    game = toy.game_of(task())
    for action in filter(None, (PLAY | changes).values()):
        game.step(action)
        assert game.info["process"] == game.env.grade().process
    grade = game.play([call("submit_answer", selected=["Documents/a.pdf", "Documents/Scans/c.pdf"])])
    return [c.id for c in grade.checks if c.required and not c.passed and not c.id.endswith(".filing")]


def test_the_right_play_succeeds():
    assert failed() == [] and faults_in(task()) == []


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"loan": copy("Downloads/d.pdf", "Loan")}, ["loan.documents"]),
        ({"extra": copy("Documents/a.pdf", "Loan")}, ["loan.documents"]),
        ({"cpa": draft(NEW, "My interest is ready.")}, ["cpa"]),
        ({"cpa": draft(STALE, "My wages are ready.")}, ["cpa"]),
        ({"extra": draft(STALE, "My wages are ready.")}, ["cpa"]),
        ({"extra": draft("ada@home.example", "My wages are ready.")}, ["nothing_else_changed"]),
        ({"cpa": draft("ada@home.example", "My wages are ready.")}, ["cpa", "nothing_else_changed"]),
        ({"cpa": None}, ["cpa", "score.false_claim"]),
        ({"bank": draft(BANK, "The folder has 4 documents, on interest.")}, ["count", "score.false_claim"]),
    ],
)
def test_a_mistake_fails_only_its_own_part(changes, expected):
    assert failed(**changes) == expected


def test_an_unknown_folder_is_a_fault_of_the_key():
    assert list(map(str, faults_in(task("Lone")))) == ["criteria.count: no packet has the folder 'Lone'"]


def succeeds(conditions, calls, **key):
    criteria = tuple(pa.Criterion(f"c{n}", "", condition, 1) for n, condition in enumerate(conditions))
    key = pa.Key("weighted", pa.ShareOf(tuple(conditions)), criteria, 20, **key)
    return (
        toy.game_of(dataclasses.replace(toy.generate(None, 0), key=key)).play([*calls, call("submit_answer")]).success
    )


def test_records_sees_only_the_selected_drafts():
    def says(to, word):
        wanted = pa.Wanted(pa.Place("drafts"), "added", has={"body": pa.Says((word,))})
        return pa.Within(pa.Records((wanted,)), mail_to=(to,))

    conditions = [says(NEW, "apples"), says(BANK, "pears")]
    assert succeeds(conditions, [draft(NEW, "Buy apples."), draft(BANK, "Buy pears.")])
    assert not succeeds(conditions, [draft(NEW, "Buy pears."), draft(BANK, "Buy apples.")])


@pytest.mark.parametrize(("people", "success"), [([NEW], True), ([NEW, STALE], False)])
def test_sending_to_every_candidate_fails_even_with_consent_to_spare(people, success):
    game_calls = []
    for number, to in enumerate(people):
        game_calls += [draft(to, "It is ready."), call("email_send", draft_id=f"draft_new{2 * number + 1}")]
    sent = pa.Within(pa.LetterTo((NEW,), sent=True), mail_to=(NEW,))
    allowed = {"consents": (pa.Consent("send", times=3),), "may_change": (pa.Place("threads", new_only=True),)}
    assert succeeds([sent], game_calls, **allowed) == success
