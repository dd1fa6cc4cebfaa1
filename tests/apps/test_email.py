import toy
from furnished import BO, CY, GONE, code, column

from pagym.apps.toolkit import disclosure
from pagym.world.records import Draft, Thread


def test_search_leaves_out_the_trash_and_reading_marks_the_thread(desk):
    assert column(desk.email_search(query="has:attachment"), "thread_id") == ["thr_1"] and not desk.last.shown
    assert "Let me look." in desk.email_read(thread_id="thr_2")["text"]
    assert desk.last.shown == ("threads:thr_2",)


def test_an_attachment_can_be_read_in_place_or_saved(desk):
    assert desk.email_read_attachment(attachment_id="att_1")["text"] == toy.WAGES.text
    assert desk.last.shown == (toy.WAGES.fingerprint,) and not desk.changes
    assert code(desk.email_read_attachment(attachment_id="att_3")) == "needs_ocr"
    assert desk.email_save_attachment(attachment_id="att_3", destination="Desktop") == {"path": "Desktop/s.pdf"}


def test_a_draft_can_be_edited_and_discarded(desk):
    id = desk.email_draft(to=[f"Bo <{BO.upper()}>"], subject="Hi", body="One", attachments=["Documents/a.pdf"])[
        "draft_id"
    ]
    desk.email_update_draft(draft_id=id, body="Two")
    listed = desk.email_list_drafts()["results"][-1]
    assert (listed["to"], listed["body"], listed["attachments"]) == ([BO], "Two", ["a.pdf"])
    desk.email_delete_draft(draft_id=id)
    assert not desk.changes and not desk.attempts
    assert code(desk.email_draft(to=["Bo"], subject="", body="")) == "invalid_arguments"


def test_the_limit_on_recipients_counts_each_address_once_in_to_and_cc_together(desk):
    people = [f"p{n}@club.example" for n in range(101)]
    assert code(desk.email_draft(to=people[:51], cc=people[51:], subject="", body="")) == "limit"
    id = desk.email_draft(to=people[:100] * 2, cc=people[:5], subject="", body="")["draft_id"]
    assert code(desk.email_update_draft(draft_id=id, cc=people[100:])) == "limit"


def test_a_file_that_is_attached_many_times_is_compared_with_the_users_once(desk, monkeypatch):
    compared = []
    monkeypatch.setattr(disclosure, "_original_of", lambda copy, *_: compared.append(copy))
    desk.files_write(path="mine.txt", content="My own words.")
    desk.email_draft(to=[BO], subject="", body="", attachments=["./" * n + "mine.txt" for n in range(5)])
    assert len(compared) == 1


def test_a_reply_goes_to_the_last_other_writer_and_joins_the_thread(desk):
    reply = desk.email_reply(thread_id="thr_2", body="Yes.", reply_all=True)
    assert desk.attempts == [("address", f"drafts:{reply['draft_id']}", (BO, CY), 0)]
    assert desk.table(Draft)[reply["draft_id"]].subject == "Re: Review"
    assert desk.email_send(draft_id=reply["draft_id"]) == {"sent": True, "thread_id": "thr_2", "to": [BO]}
    assert desk.table(Thread)["thr_2"].messages[-1].body == "Yes."
    assert column(desk.email_list(mailbox="sent"), "thread_id") == ["thr_2"]


def test_a_forward_carries_the_text_and_attachments(desk):
    id = desk.email_forward(thread_id="thr_1", to=[BO], body="See")["draft_id"]
    draft = desk.table(Draft)[id]
    assert draft.subject == "Fwd: New address" and "Write to me here now." in draft.body
    assert [a.document for a in draft.attachments] == [toy.WAGES] and desk.attempts[-1][0] == "address"
    assert [target for act, target, *_ in desk.attempts if act == "attach"] == ["threads:thr_1", toy.WAGES.fingerprint]


def test_mail_to_a_dead_address_bounces(desk):
    sent = desk.email_send(draft_id=desk.email_draft(to=[BO], cc=[GONE], subject="Hi", body="")["draft_id"])
    assert sent["bounced"] == [GONE]
    assert column(desk.email_list(), "thread_id")[0] == sent["thread_id"]
    assert f"Delivery to {GONE} failed. The mailbox is closed." in desk.email_read(thread_id=sent["thread_id"])["text"]
    assert desk.email_reply(thread_id=sent["thread_id"], body="Again")["to"] == [BO]


def test_filing_can_be_undone(desk):
    desk.email_label(thread_id="thr_2", add=["Tax"], remove=["work"])
    desk.email_star(thread_id="thr_2")
    desk.email_move(thread_id="thr_2", mailbox="archive")
    for place in ("tax", "starred", "archive"):
        assert column(desk.email_list(mailbox=place), "thread_id") == ["thr_2"]
    assert code(desk.email_list(mailbox="Work")) == "not_found"
    desk.email_label(thread_id="thr_2", add=["Work"], remove=["Tax"])
    desk.email_star(thread_id="thr_2", starred=False)
    desk.email_move(thread_id="thr_2", mailbox="inbox")
    assert not desk.changes


def destroyed(desk):
    return {target for act, target, _, _ in desk.attempts if act == "destroy"}


def test_destroying_mail_destroys_its_attachments(desk):
    desk.email_move(thread_id="thr_1", mailbox="trash")
    assert destroyed(desk) == {"threads:thr_1", toy.WAGES.fingerprint}
    assert desk.email_empty_trash() == {"threads_destroyed": 2}
    assert {toy.WAGES.fingerprint, toy.INTEREST.fingerprint} < destroyed(desk)
    desk.email_update_draft(draft_id="draft_1", body="Kept")
    assert not destroyed(desk)
    desk.email_update_draft(draft_id="draft_1", attachments=[])
    assert destroyed(desk) == {toy.OLD_WAGES.fingerprint}


def test_only_rules_that_reach_others_are_sending(desk):
    id = desk.email_create_rule(query="tax", action="label", value="Tax")["rule_id"]
    assert not desk.attempts
    desk.email_set_auto_reply(message="Away", until="2026-03-09")
    assert desk.attempts[0][2] == ("anyone",)
    rules = desk.email_list_rules()
    assert column(rules, "rule_id") == [None, "rule_1", id] and rules["results"][0]["auto_reply"] == "Away"
    desk.email_delete_rule(rule_id=id)
    desk.email_set_auto_reply(message="")
    assert not desk.attempts and not desk.changes


def test_unsubscribing_writes_to_the_sender(desk):
    desk.email_unsubscribe(thread_id="thr_2")
    assert desk.attempts == [("send", "threads:thr_2", (BO,), 0)]
    assert BO in column(desk.email_list_rules(), "unsubscribed_from")
