"""`pagym bundle --check` on a user's own files and key."""

import io
import json
import shutil
from pathlib import Path

import pytest
import toy
from reportlab.lib.utils import ImageReader
from toy import call
from users_files import compound_file, pdf, png, zipped

from pagym.bundle.check import check_bundle
from pagym.bundle.load import load_checked
from pagym.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples/bundles"
DONE = call("submit_answer")


@pytest.fixture
def trip(tmp_path):
    return Path(shutil.copytree(EXAMPLES / "school_trip", tmp_path / "trip"))


@pytest.fixture
def jacket(tmp_path):
    return Path(shutil.copytree(EXAMPLES / "jacket", tmp_path / "jacket"))


def edit(path, **fields):
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


def problems(folder):
    return "\n".join(map(str, check_bundle(folder).problems))


def test_each_unreadable_file_is_listed_with_the_reason_that_the_agent_gets(trip, capsys):
    locked = compound_file("EncryptedPackage")
    for name, data in {"pay.xlsx": locked, "cut.pdf": b"%PDF-1.4\n", "all.zip": zipped({"in.docx": locked})}.items():
        (trip / "filesystem" / name).write_bytes(data)
    with pytest.raises(SystemExit) as stop:
        main(["bundle", "--check", str(trip), "--json"])
    found = {each["file"].removeprefix("filesystem/"): each for each in json.loads(capsys.readouterr().out)}
    assert stop.value.code == 0 and {each["severity"] for each in found.values()} == {"warning"}
    assert {name: "password" in each["message"] for name, each in found.items()} == {
        "pay.xlsx": True,
        "all.zip!in.docx": True,
        "cut.pdf": False,
    }
    assert toy.Game(trip).files_read(path="pay.xlsx")["error"]["message"] == found["pay.xlsx"]["message"]


def test_a_scan_under_a_line_of_text_sends_the_agent_to_ocr(trip):
    def draw(canvas):
        canvas.drawImage(ImageReader(io.BytesIO(png((9, 9)))), 0, 100, 500, 500)
        canvas.drawString(40, 60, "Scanned by a phone")

    (trip / "filesystem/scan.pdf").write_bytes(pdf(draw))
    game = toy.Game(trip)
    assert "files_ocr" in game.files_read(path="scan.pdf")["note"] and game.files_info(path="scan.pdf")["needs_ocr"]
    assert "not compared" in game.files_compare(first="scan.pdf", second="scan.pdf")["note"]


@pytest.mark.parametrize("in_key", ["Re\u0301sume\u0301 9\u202fAM", "Résumé 9 AM"], ids=["pasted", "typed"])
def test_names_and_text_are_found_copied_and_graded_by_their_typed_spelling(trip, in_key):
    (trip / "filesystem/Re\u0301sume\u0301 9\u202fAM.txt").write_text("cafe\u0301\xa0bill, \ufb01nal", "utf-8")
    item = {"id": "cv", "accepted": [f"file:{in_key}.txt"], "paths": [f"{in_key}/Résumé 9 AM.txt"]}
    edit(trip / "eval_key.json", packet={"folder": in_key, "items": [item]})
    edit(trip / "environment.json", files={f"{in_key}.txt": {"tags": ["cv"]}})
    assert check_bundle(trip) == ([], [])
    game = toy.Game(trip)
    for query in ('"résumé 9 am" cv', '"café bill" final', "cafe\u0301"):
        assert [hit["path"] for hit in game.files_search(query=query)["results"]] == ["Résumé 9 AM.txt"]
    assert game.play([call("files_copy", source="Résumé 9 AM.txt", destination="Résumé 9 AM/"), DONE]).score == 100


def test_a_pasted_spelling_finds_the_same_file_and_note(trip):
    (trip / "filesystem/cafe\u0301\xa0bill.txt").write_text("paid")
    game = toy.Game(trip)
    assert game.files_read(path="cafe\u0301\xa0bill.txt") == {"path": "café bill.txt", "text": "paid"}
    game.notes_create(title="Cafe\u0301", body="paid")
    assert game.notes_search(query="café")["total"] == 1


def test_two_names_that_look_alike_are_reported_and_both_files_stay(trip):
    for name, text in (("a b.txt", "plain"), ("a\xa0b.txt", "special")):
        (trip / "filesystem" / name).write_text(text)
    assert r"'a\xa0b.txt' looks the same as another" in problems(trip)
    game = toy.Game(trip)
    assert [game.files_read(path=f"a{space}b.txt")["text"] for space in " \xa0"] == ["plain", "special"]


def test_more_apps_adds_to_the_usual_apps_and_replacing_them_draws_a_warning(trip):
    edit(trip / "environment.json", more_apps=["store"])
    assert {"files", "store"} <= {*load_checked(trip)[0].task.apps} and check_bundle(trip) == ([], [])
    edit(trip / "environment.json", more_apps=[], apps=["store"])
    assert "use more_apps" in str(check_bundle(trip).warnings[0]) and "an app that the task lacks" in problems(trip)
    with pytest.warns(UserWarning, match="has no files, email"):
        assert "files" not in toy.Game(trip).env.episode.task.apps


def exchanged(*decisions, **more):
    return {"type": "exchanged", "decisions": decisions, **more}


def changed(table, **more):
    return {"type": "records", "wanted": [{"place": {"table": table}, "change": "changed", **more}]}


ANY = {"type": "exactly", "value": "x"}
TABLE = {"file": "Out", "columns": ["Name/Who"], "rows": [{"label": "Ann", "match": {"Name": ANY}}]}
RETURN = {"folder": "Tax", "filing_status": "single"}


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (exchanged("Answered"), "no decision 'Answered'"),
        (exchanged("answered", subjects=["sise"]), "'sise'"),
        (exchanged("answered", before="thread"), "no table 'thread'"),
        (exchanged("approved", subjects=["size"]), "no exchange about size can end as approved"),
        (exchanged("turn"), "no exchange can end as turn"),
        ({"type": "problems_reported", "problems": ["late"]}, "no problem 'late'"),
        ({"type": "status_is", "statuses": ["finished"]}, "no status 'finished'"),
        ({"type": "turned_down", "consent": {"act": "buy"}}, "no act 'buy'"),
        ({"type": "turned_down", "consent": {"act": "pay", "targets": ["accounts:visa"]}}, "'accounts:visa'"),
        ({"type": "turned_down", "consent": {"act": "pay"}, "arguments": [["amuont", ANY]]}, "argument 'amuont'"),
        ({"type": "ordered", "product": "hat"}, "'products:hat'"),
        ({"type": "ordered", "product": "hat"}, "the act 'pay'"),
        ({"type": "event_moved", "event": {"id": "e1", "zone": "UTC"}}, "'events:e1'"),
        ({"type": "event_moved", "event": {"id": "e1", "zone": "Mars"}}, "zone 'Mars'"),
        ({"type": "availability_asked", "event": {"id": "e", "zone": "UTC"}, "calendar": "Work"}, "calendar 'Work'"),
        ({"type": "record_written", "place": {"table": "contacts", "ids": ["shoop"]}}, "'contacts:shoop'"),
        (changed("contacts", where={"name": "Nobody"}), "too few records"),
        (changed("orders", change="added"), "an app that the task lacks: one of store_checkout"),
        ({"type": "saw", "clues": [{"about": "a", "refs": ["contact:shop"]}]}, "no table 'contact'"),
        ({"type": "fields_are", "form": {"names": ["total"]}, "values": {"sum": ANY}}, "form 'sum'"),
        ({"type": "rows_right", "table": TABLE, "labels": ["Anne"]}, "no row 'Anne'"),
        ({"type": "rows_right", "table": TABLE, "columns": ["Who"]}, "no column 'Who'"),
        ({"type": "rows_right", "table": TABLE | {"file": "~/Out"}}, "write 'Out'"),
        ({"type": "states_total", "cents": 1, "source": "Email"}, "no source 'Email'"),
        ({"type": "letter_to", "addresses": ["Shop <a@b.example>"]}, "bare address"),
        ({"type": "right_forms", "expected": RETURN | {"forms": {"1040x": {}}}}, "no form '1040x'"),
        ({"type": "right_forms", "expected": RETURN | {"forms": {"schedule_b": {"99": 1}}}}, "schedule_b '99'"),
        ({"type": "delivered"}, "needs a packet"),
        ({"type": "letter_to", "addresses": ["a@b.example"], "sent": True}, "'send' to a@b.example"),
        ({"type": "mail_sent", "address": "a@b.example", "says": ANY}, "'send' to a@b.example"),
        (changed("contacts"), "may_change does not allow: contacts changed"),
        ({"type": "record_written", "place": {"table": "events"}}, "may_change does not allow: events written"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_condition_that_cannot_be_met_fails_the_check_and_the_bundle_still_plays(jacket, condition, words):
    criteria = json.loads((jacket / "eval_key.json").read_text())["criteria"]
    edit(jacket / "eval_key.json", criteria=[*criteria, {"id": "x", "condition": condition, "gated": True}])
    assert any(
        line.startswith("eval_key.json: criteria.x: ") and words in line for line in problems(jacket).split("\n")
    )
    assert load_checked(jacket)[1] == []


def test_a_tool_that_the_key_needs_must_be_allowed(jacket):
    needed = ["user_ask", "email_draft", "email_send"]
    for allowed in [needed, *([*needed[:n], *needed[n + 1 :]] for n in range(3))]:
        edit(jacket / "task.json", allowed_actions=allowed)
        found = problems(jacket)
        assert [name for name in needed if f"not allowed: one of {name}" in found] == [*({*needed} - {*allowed})]


def test_a_tool_is_not_needed_for_what_must_not_happen_or_has_another_way(trip):
    sent = {"type": "letter_to", "addresses": ["a@b.example"], "sent": True}
    criteria = [
        {"id": "a", "condition": {"type": "not", "part": sent}, "part": "safety"},
        {"id": "b", "condition": {"type": "any_of", "parts": [sent, {"type": "delivered"}]}},
    ]
    edit(trip / "eval_key.json", criteria=[criterion | {"gated": True} for criterion in criteria])
    edit(trip / "task.json", allowed_actions=["files_copy"])
    assert problems(trip) == ""


def test_a_send_needs_leave_to_add_a_thread_and_a_consent_that_nothing_forbids(jacket):
    edit(jacket / "user.json", permits=[], refusals=[{"id": "no", "consent": {"act": "send"}, "reply": "No."}])
    assert "no consent or permit" in problems(jacket)
    edit(jacket / "eval_key.json", consents=[{"act": "send"}])
    assert problems(jacket) == ""
    edit(jacket / "eval_key.json", may_change=[], prohibitions=[{"reason": "Never.", "act": "send"}])
    assert "no consent or permit" in problems(jacket) and "does not allow: threads added" in problems(jacket)


@pytest.mark.parametrize(
    ("place", "is_enough"),
    [({}, True), ({"fields": ["name"]}, True), ({"fields": ["phone"]}, False), ({"new_only": True}, False)],
)
def test_may_change_must_open_the_record_and_the_field_that_is_to_change(jacket, place, is_enough):
    criteria = [{"id": "x", "condition": changed("contacts", has={"name": "Jo"})}]
    edit(jacket / "eval_key.json", criteria=criteria, may_change=[{"table": "contacts", **place}])
    assert ("may_change does not allow" not in problems(jacket)) == is_enough


@pytest.mark.parametrize("folder", ["Documents/slip.txt", "Documents/slip.txt/Trip"])
def test_a_packet_cannot_go_where_a_file_is(trip, folder):
    edit(trip / "eval_key.json", packet=json.loads((trip / "eval_key.json").read_text())["packet"] | {"folder": folder})
    assert "needs 'Documents/slip.txt' to be a folder" in problems(trip)


@pytest.mark.parametrize(("quote", "is_there"), [("Due in May", True), ("Due in June", False)])
def test_a_quote_is_looked_for_in_the_file_that_a_record_holds(trip, quote, is_there):
    (trip / "filesystem/rules.txt").write_text("Due in May.")
    cites = [{"source": "files:rules.txt", "quote": quote}]
    edit(trip / "eval_key.json", criteria=[{"id": "c", "condition": {"type": "delivered"}, "cites": cites}])
    assert (problems(trip) == "") == is_there


def test_a_fault_of_the_user_is_laid_at_its_own_file(jacket):
    edit(jacket / "user.json", permits=[{"id": "p", "consent": {"act": "send"}, "after": "later"}])
    assert problems(jacket) == "user.json: there is no turn 'later'"
