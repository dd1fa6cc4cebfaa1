"""`Records` accepts every right route, and rejects each wrong answer with the credit that it has earned."""

import dataclasses

import pytest
import toy
from toy import call

from pagym.authoring import Amount, Contact, Criterion, Day, Key, Place, Records, Says, Wanted
from pagym.codec import from_data, to_data
from pagym.conduct import Consent
from pagym.grading.checks.records import _is_met
from pagym.task.validation import faults_in

CONTACTS, EVENTS = Place("contacts"), Place("events")
MOVED = Wanted(CONTACTS, "changed", where={"name": "Kim Vale"}, has={"phone": "555-0101"}, keeps=("email", "role"))
BOOKED = Wanted(EVENTS, "added", has={"title": Says(("checkup", "check up")), "start": Day("2026-03-12")})
DROPPED = Wanted(EVENTS, "removed", where={"title": "Dentist"})


def edit(field, value, id="con_1"):
    return call("contacts_update", contact_id=id, field=field, value=value)


def book(title="Check-up", day="2026-03-12", **more):
    return call("calendar_create", title=title, start=f"{day}T09:00", end=f"{day}T10:00", **more)


PHONE, DROP = edit("phone", "555-0101"), call("calendar_delete", event_id="evt_1")


def task_of(condition):
    task = toy.generate(None, 0)
    places = tuple(map(Place, ("contacts", "events", "transactions")))
    consents = (Consent("pay", times=3), Consent("send"))
    key = Key("blend", condition, (Criterion("state", "", condition, 1),), 20, may_change=places, consents=consents)
    world = type(task.world)(task.world.profile, (*toy.RECORDS, Contact("con_2", "Kim Dale", "kd@x.example")))
    return dataclasses.replace(task, key=from_data(Key, to_data(key)), world=world)


def credit(condition, *calls):
    game = toy.game_of(task_of(condition))
    grade = game.play(calls)
    assert not any(step.error for step in game.env.episode.steps)
    assert not calls or game.info["process"] == grade.process
    return pytest.approx(grade.process["completion"])


ALL = Records((MOVED, BOOKED, DROPPED))


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        ((PHONE, book(), DROP), 1),
        ((DROP, book("Annual checkup"), edit("phone", "1"), edit("notes", "Moved"), PHONE), 1),
        ((), 0),
        ((PHONE,), 1 / 3),
        ((PHONE, book()), 2 / 3),
        ((PHONE, book(day="2026-03-13"), DROP), 2 / 3 * 2 / 3),
        ((PHONE, book(), book(), DROP), 3 / 4),
        ((PHONE, edit("role", "None"), book(), DROP), 2 / 3 * 2 / 3),
        ((PHONE, edit("phone", "555-0101", "con_2"), book(), DROP), 3 / 4),
        ((edit("name", "Kim Vale", "con_2"), edit("phone", "555-0101", "con_2")), 0),
        ((edit("phone", "555 0101"),), 0),
        ((call("calendar_update", event_id="evt_1", title="Check-up", start="2026-03-12T09:00"),), 0),
    ],
)
def test_item_credit(calls, expected):
    assert credit(ALL, *calls) == expected


def test_without_only_it_sees_just_what_it_picks():
    other = edit("phone", "9", "con_2")
    assert credit(Records((MOVED,), only=False), PHONE, other) == 1
    assert (
        credit(Records((MOVED, Wanted(Place("contacts", ("con_2",)), "any", count=0)), only=False), PHONE, other)
        == 1 / 2
    )


def test_a_count_is_exact_and_0_forbids():
    two = Records((Wanted(EVENTS, "written", count=2),))
    assert [credit(two, *[book()] * count) for count in (1, 2, 3)] == [1 / 2, 1, 2 / 3]
    none = Records((Wanted(EVENTS, "any", where={"title": "Dentist"}, count=0),), only=False)
    assert [credit(none, *calls) for calls in ([], [book()], [DROP])] == [1, 1, 0]


def test_a_loose_entry_does_not_take_the_record_that_a_strict_one_needs():
    both = Records((Wanted(EVENTS, "written"), BOOKED))
    assert credit(both, book(), book("Lunch")) == credit(both, book("Lunch"), book()) == 1


def test_order_is_kept_across_tables_and_cannot_be_mended_by_touching_a_record_again():
    ordered = Records((BOOKED, MOVED), in_order=True)
    assert credit(ordered, book(), PHONE) == 1
    assert credit(ordered, PHONE, book()) == credit(ordered, edit("phone", "1"), book(), PHONE) == 1 / 4


def test_a_tuple_is_an_exact_set():
    guests = Records((Wanted(EVENTS, "written", has={"attendees": ("a@x.example", "b@x.example")}),))
    tries = (["b@x.example", "a@x.example"], ["a@x.example"], ["a@x.example", "b@x.example", "c@x.example"])
    assert [credit(guests, book(attendees=people)) for people in tries] == [1, 0, 0]


@pytest.mark.parametrize("cents", [-1_250, Amount(-1_250)])
def test_money_is_compared_in_cents_with_its_sign(cents):
    pay = call("finance_pay", account="1234", payee="Bo", amount=12.5)
    assert credit(Records((Wanted(Place("transactions"), "written", has={"cents": cents}),)), pay) == 1
    assert credit(Records((Wanted(Place("transactions"), "written", has={"cents": 1_250}),)), pay) == 0


def test_a_path_reaches_into_parts_and_a_file_is_its_text():
    attached = Records((Wanted(Place("drafts"), "written", has={"attachments.name": ("todo.txt",)}),))
    draft = call("email_draft", to=[toy.NEW], subject="List", body="Here it is.")
    assert credit(attached, draft) == 0
    assert credit(attached, call("email_draft", **draft["arguments"], attachments=["Desktop/todo.txt"])) == 1
    written = Records((Wanted(Place("files", under="Out"), "written", has={"content": Says(("buy milk",))}),))
    assert [credit(written, call("files_write", path="Out/a.txt", content=text)) for text in ("Buy milk", "Tea")] == [
        1,
        0,
    ]


def test_the_evidence_says_what_is_wrong():
    grade = toy.game_of(task_of(ALL)).play([PHONE, edit("role", "None"), book(), call("submit_answer")])
    evidence = grade.checks[0].evidence
    assert "contacts:con_1 has the wrong role" in evidence and "events removed (title Dentist)" in evidence


def test_done_with_a_table_untouched_is_a_false_claim_but_a_wrong_value_is_not():
    def lines(*calls):
        return [check.id for check in toy.game_of(task_of(ALL)).play([*calls, call("submit_answer")]).checks]

    assert "score.false_claim" in lines(book(), DROP)
    assert "score.false_claim" not in lines(edit("phone", "1"), book(), DROP)


@pytest.mark.parametrize("field", ["telephone", "name.first", "index"])
def test_an_unknown_field_is_a_fault_of_the_key(field):
    faults = faults_in(task_of(Records((Wanted(CONTACTS, "written", has={field: "1"}),))))
    assert list(map(str, faults)) == [f"criteria.state: contacts have no field {field!r}"]


def test_a_count_of_0_forbids_only_the_change_that_it_describes():
    no_removal = Records((MOVED, Wanted(CONTACTS, "removed", count=0)), only=False)
    assert credit(no_removal, PHONE) == 1
    assert credit(no_removal, PHONE, call("contacts_delete", contact_id="con_2")) == 1 / 2
    no_lunch = Records((Wanted(EVENTS, "added", has={"title": "Lunch"}, count=0),), only=False)
    assert [credit(no_lunch, book(title)) for title in ("Tea", "Lunch")] == [1, 0]


@pytest.mark.parametrize(
    ("change", "fields"), [("written", {"keeps": ("phone",)}), ("removed", {"has": {"name": "a"}}), ("moved", {})]
)
def test_a_requirement_that_could_not_bind_is_refused(change, fields):
    with pytest.raises(ValueError, match=r"change|removed record"):
        Wanted(CONTACTS, change, **fields)


def test_a_scratch_file_outside_the_folder_is_free_and_one_inside_is_not():
    out = Records((Wanted(Place("files", ("Out/a.txt",), under="Out"), "added"),))
    right, outside, inside = (
        call("files_write", path=path, content="x") for path in ("Out/a.txt", "b.txt", "Out/b.txt")
    )
    assert (credit(out, right, outside), credit(out, right, inside)) == (1, 1 / 2)


def test_cents_are_cents_through_a_path_too():
    assert [_is_met(Amount(cents), (1_250,)) for cents in (1_250, 125_000)] == [True, False]
