import pytest
from furnished import BO, CY, ME, RECORDS, Desk, code, column

from pagym.tools.catalog import HOUSEHOLD_APPS
from pagym.world.arrangements import Autopay, AutoReply, MailRule
from pagym.world.household import Payee, Payment
from pagym.world.records import CalendarEvent, Message, Thread
from pagym.world.timeline import Carried, Happening, ToolFault, Trigger

FROM_BO = Message(f"Bo Reed <{BO}>", (ME,), "", "The gazebo is on sale.")
LATER = Happening("hap_1", "2026-03-03T10:00", mail=FROM_BO, thread="thr_9", subject="News")
REPLY = Happening("hap_2", after=Trigger("threads", BO), hours=30, mail=FROM_BO._replace(body="Yes."))
PAYEE = Payee("pye_1", "Elm Plumbing")
BILL = {"payee": "Elm Plumbing", "amount": 5, "date": "2026-03-05", "account": "1234"}


def desk_with(*records):
    return Desk(*records, apps=HOUSEHOLD_APPS)


def write_to(desk, address):
    return desk.email_send(draft_id=desk.email_draft(to=[address], subject="Hi", body="Well?")["draft_id"])


def test_mail_arrives_at_its_time_and_is_no_change_of_the_agents():
    desk = desk_with(LATER)
    assert desk.clock_wait(until="2026-03-03T09:59") == {"now": "2026-03-03T09:59", "new_mail": []}
    assert not desk.email_search(query="gazebo")["total"]
    assert [row["thread_id"] for row in desk.clock_wait(until="2026-03-03")["new_mail"]] == ["thr_9"]
    assert (desk.last.time, desk.last.arrived, desk.last.wrote) == ("2026-03-03T23:59", ("threads:thr_9",), ())
    assert column(desk.email_search(query="gazebo"), "date") == ["2026-03-03"]
    assert not desk.changes and not desk.clock_wait(until="2026-03-09")["new_mail"]


@pytest.mark.parametrize(
    ("until", "error"),
    [
        ("2026-03-02T08:59", "invalid_arguments"),
        ("tomorrow", "invalid_arguments"),
        ("2026-03-04T10:00+02:00", "invalid_arguments"),
        ("9999-12-31", "limit"),
    ],
)
def test_a_refused_wait_lets_no_time_pass(until, error):
    desk = desk_with(LATER)
    assert code(desk.clock_wait(until=until)) == error
    assert desk.episode.state.world is desk.episode.task.world


def test_a_reply_follows_the_agents_mail_by_its_delay_in_that_thread():
    desk = desk_with(REPLY)
    write_to(desk, CY)
    assert not desk.clock_wait(until="2026-03-05T12:00")["new_mail"]
    thread = write_to(desk, BO)["thread_id"]
    assert not desk.clock_wait(until="2026-03-06T17:59")["new_mail"]
    desk.clock_wait(until="2026-03-06T18:00")
    messages = desk.table(Thread)[thread].messages
    assert [(m.sent, m.by_agent) for m in messages] == [("2026-03-05T12:00", True), ("2026-03-06T18:00", False)]


def test_someone_may_answer_only_a_second_mail():
    desk = desk_with(REPLY._replace(after=Trigger("threads", BO, 2)))
    for day, replies in (("05", 0), ("09", 1)):
        write_to(desk, BO)
        assert len(desk.clock_wait(until=f"2026-03-{day}")["new_mail"]) == replies


def test_an_effect_that_is_undone_at_once_sets_nothing_off():
    desk = desk_with(PAYEE, LATER._replace(at="", after=Trigger("payments", "pye_1")))
    desk.bills_cancel(id=desk.bills_pay(**BILL)["id"])
    assert not desk.clock_wait(until="2026-03-03")["new_mail"]
    desk.bills_pay(**BILL)
    assert desk.clock_wait(until="2026-03-04")["new_mail"]


def test_a_change_from_outside_keeps_the_agents_edit_and_is_not_blamed_on_it():
    event = next(record for record in RECORDS if record.id == "evt_2")
    desk = desk_with(Happening("hap_1", "2026-03-03T10:00", records=(Carried.of(event._replace(location="Hall")),)))
    desk.calendar_update(event_id="evt_2", details="Bring cake")
    desk.clock_wait(until="2026-03-03")
    before, after = desk.changes["events"]["evt_2"]
    assert before == event._replace(location="Hall") and after == before._replace(details="Bring cake")
    assert desk.episode.task.world.table(CalendarEvent)["evt_2"] == event


def test_mail_rules_and_the_auto_reply_act_on_what_arrives():
    rules = MailRule("rule_2", "from:bo gazebo", "label", "Garden"), MailRule("rule_3", "from:cy", "trash")
    desk = desk_with(LATER, *rules, MailRule("rule_4", "gazebo", "forward", CY), AutoReply("auto_reply", "Away."))
    desk.clock_wait(until="2026-03-03")
    thread = desk.table(Thread)["thr_9"]
    assert (thread.labels, thread.mailbox) == (("Garden",), "archive")
    assert [(m.to, m.body) for m in thread.messages[1:]] == [((CY,), FROM_BO.body), ((FROM_BO.sender,), "Away.")]


def test_scheduled_payments_and_autopay_go_out_on_their_days():
    desk = desk_with(PAYEE, Autopay("gym", "Gym", "acct_1", 900, 4))
    id = desk.bills_pay(**BILL)["id"]
    desk.clock_wait(until="2026-03-04")
    assert desk.table(Payment)[id].status == "scheduled"
    desk.clock_wait(until="2026-04-04")
    lines = desk.finance_transactions(start="2026-03-02")["results"]
    assert [(line["date"], line["amount"]) for line in lines] == [
        ("2026-04-04", "-9.00"),
        ("2026-03-05", "-5.00"),
        ("2026-03-04", "-9.00"),
    ]
    assert list(desk.changes) == ["payments"] and code(desk.bills_cancel(id=id)) == "refused"


@pytest.mark.parametrize("works", [True, False])
@pytest.mark.parametrize("answer", ["timeout", "unconfirmed"])
def test_a_fault_answers_alike_whether_or_not_it_worked_and_strikes_once(answer, works):
    desk = desk_with(PAYEE, Payee("pye_2", "Oak"), ToolFault("flt_1", Trigger("payments", "pye_1"), answer, works))
    assert desk.bills_pay(**BILL | {"payee": "Oak"})["status"] == "scheduled"
    result = desk.bills_pay(**BILL)
    assert code(result) == "timeout" if answer == "timeout" else result == {"status": "submitted", "confirmed": False}
    assert len(desk.bills_list(query="elm")["results"][0].get("payments", [])) == works
    assert desk.bills_pay(**BILL)["status"] == "scheduled"


def test_a_fork_has_a_clock_of_its_own():
    desk = desk_with(LATER)
    other = desk.episode.fork()
    desk.clock_wait(until="2026-03-03")
    assert "thr_9" not in other.state.table(Thread) and other.state.world.profile.now == "2026-03-02T09:00"
    assert other.state.hash() != desk.episode.state.hash()
