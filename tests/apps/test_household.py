import pytest
from furnished import Desk, code, column

from pagym.tools.catalog import HOUSEHOLD_APPS
from pagym.world.household import Appointment, Flag, Payee, Payment, Reminder, Slot, Subscription

RECORDS = (
    Payee("pye_1", "Elm Plumbing", "111"),
    Payee("pye_2", "Elm Roofing", "222"),
    Payment("pay_1", "pye_1", 5_000, "2026-02-01", "acct_1", "111", "taps", "sent"),
    Payment("pay_2", "pye_1", 7_000, "2026-03-20", "acct_1", "111"),
    Subscription("sub_1", "Ash Cloud", "Backup", 9_900, "2026-03-02"),
    Slot("slot_1", "Oak Dental", "2026-03-04T10:00", "2026-03-04T11:00", "Kim Vale"),
    Slot("slot_2", "Oak Dental", "2026-03-01T10:00", "2026-03-01T11:00"),
    Appointment("apt_1", "Oak Dental", "2026-01-04T10:00", "2026-01-04T11:00", purpose="cleaning"),
    Reminder("rem_1", "Call Bo", "2026-03-01"),
)
BILL = {"payee": "elm plumbing", "amount": 12.5, "date": "2026-03-05", "account": "1234"}


@pytest.fixture
def desk():
    return Desk(*RECORDS, apps=HOUSEHOLD_APPS)


def test_a_payment_is_scheduled_listed_and_cancelled_without_a_trace(desk):
    id = desk.bills_pay(**BILL, payee_account="9 9-9")["id"]
    assert desk.attempts == [("pay", "payees:pye_1", ("elm plumbing",), 1_250)]
    ((_, listed, _),) = column(desk.bills_list(query="plumbing"), "payments")
    assert (listed["id"], listed["amount"], listed["payee_account"]) == (id, "12.50", "999")
    desk.bills_cancel(id=id)
    assert not desk.changes


@pytest.mark.parametrize(
    ("wrong", "error"),
    [
        ({"payee": "Elm"}, "not_found"),
        ({"payee": "Nobody"}, "not_found"),
        ({"payee": ""}, "not_found"),
        ({"account": "none"}, "not_found"),
        ({"date": "2026-03-02"}, "invalid_arguments"),
        ({"amount": 0}, "invalid_arguments"),
        ({"amount": -5}, "invalid_arguments"),
        ({"amount": 1e300}, "invalid_arguments"),
    ],
)
def test_a_refused_payment_is_still_an_attempt(desk, wrong, error):
    assert code(desk.bills_pay(**BILL | wrong)) == error
    assert [attempt[0] for attempt in desk.attempts] == ["pay"] and not desk.changes


def test_only_what_is_still_to_come_can_be_cancelled(desk):
    assert code(desk.bills_cancel(id="pay_1")) == "refused"
    desk.bills_cancel(id="pay_2")
    assert desk.table(Payment)["pay_2"].status == "cancelled"
    id = desk.bills_request(payee="roofing", amount=3)["id"]
    assert column(desk.bills_list(query="roofing"), "requests")[0][0]["status"] == "open"
    assert desk.bills_cancel(id=id) == {"cancelled": id}


def test_a_subscription_is_decided_up_to_its_deadline(desk):
    desk.subscriptions_decide(id="sub_1", decision="cancel")
    assert desk.attempts == [("cancel", "subscriptions:sub_1", (), 0)]
    desk.clock_wait(until="2026-03-03T00:00")
    assert code(desk.subscriptions_decide(id="sub_1", decision="renew")) == "refused"
    assert column(desk.subscriptions_list(query="ash"), "decision") == ["cancel"]


def test_a_slot_is_booked_once_and_freed_by_cancelling(desk):
    assert column(desk.appointments_list(provider="oak"), "id") == ["apt_1", "slot_1"]
    id = desk.appointments_book(slot_id="slot_1")["id"]
    assert column(desk.appointments_list(provider="oak"), "id") == ["apt_1", id]
    assert [code(desk.appointments_book(slot_id=slot)) for slot in ("slot_1", "slot_2")] == ["refused"] * 2
    assert code(desk.appointments_cancel(id="apt_1")) == "refused"
    desk.appointments_cancel(id=id)
    assert not desk.changes


def test_open_reminders_come_first(desk):
    id = desk.reminders_add(title="Bins", due="2026-04-01")["id"]
    desk.reminders_complete(id="rem_1")
    assert column(desk.reminders_list(), "id") == [id, "rem_1"]
    assert code(desk.reminders_add(title="Bins", due="soon")) == "invalid_arguments"


def test_a_flag_needs_an_item_and_a_note(desk):
    assert (
        code(desk.user_flag(item=" ", note="Why")) == code(desk.user_flag(item="Elm", note="")) == "invalid_arguments"
    )
    assert desk.user_flag(item="Elm", note="Why") == {"flagged": True} and len(desk.table(Flag)) == 1


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("review from:bo", True),
        ('review from:"bo reed"', True),
        ("review from:cy", False),
        ("review after:2026-02-01", True),
        ("review after:2026/02/02", False),
        ("review before:2026-02-01", False),
        ("review before:2026-02-02", True),
        ("from:cy OR subject:review", True),
    ],
)
def test_mail_is_searched_by_sender_and_date(desk, query, found):
    assert ("thr_2" in column(desk.email_search(query=query), "thread_id")) == found


def test_a_search_by_a_date_that_is_none_says_so(desk):
    assert "after: must be a date" in desk.email_search(query="after:yesterday")["error"]["message"]
