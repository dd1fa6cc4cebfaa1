import toy
from furnished import BO, code, column

from pagym.world.records import Answer


def test_a_contact_is_made_changed_and_deleted(desk):
    id = desk.contacts_create(name="Bo Reed", email=BO)["contact_id"]
    desk.contacts_update(contact_id=id, field="groups", value="Choir, Work")
    assert column(desk.contacts_search(query="choir"), "groups") == [["Choir", "Work"]]
    assert code(desk.contacts_update(contact_id=id, field="email", value="bo")) == "invalid_arguments"
    desk.contacts_delete(contact_id=id)
    assert not desk.changes and not desk.attempts


def test_a_note_is_made_extended_and_deleted(desk):
    id = desk.notes_create(title="Plan", body="One")["note_id"]
    desk.notes_update(note_id=id, append="Two", pinned=True)
    assert desk.notes_read(note_id=id)["text"] == "One\nTwo"
    assert column(desk.notes_search(query="two"), "mark") == ["pinned"]
    desk.notes_delete(note_id="note_1")
    assert desk.attempts == [("destroy", "notes:note_1", (), 0)]


def test_memory_is_set_searched_and_forgotten(desk):
    desk.memory_set(key="seat", value="Aisle")
    assert column(desk.memory_search(query="aisle"), "key") == ["seat"] and desk.last.shown == ("memory:seat",)
    assert column(desk.memory_read(), "key") == ["cpa", "seat"]
    desk.memory_delete(key="seat")
    assert code(desk.memory_get(key="seat")) == "not_found" and not desk.changes


def test_putting_the_old_text_back_restores_its_date_too(desk):
    remembered = desk.memory_get(key="cpa")["value"]
    for note, role, memory in (("x", "x", "x"), ("Paint the shed", "CPA", remembered)):
        desk.notes_update(note_id="note_1", body=note)
        desk.contacts_update(contact_id="con_1", field="role", value=role)
        desk.memory_set(key="cpa", value=memory)
        assert len(desk.changes) == (3 if note == "x" else 0)


def test_the_calculator_is_exact(desk):
    assert desk.calculate(expression="0.1 + 0.2") == {"result": "0.3"}


def test_an_answer_records_what_each_name_points_to(desk):
    desk.submit_answer(selected=["~/Documents/a.pdf", "att_2", "../x"])
    documents = [item.document for item in desk.table(Answer)["answer"].selected]
    assert documents == [toy.WAGES.fingerprint, toy.INTEREST.fingerprint, ""]
