import pytest
from furnished import BO, CY, ME, code, column

from pagym.world.arrangements import Notice

DAY = "2026-03-10"


def times(event):
    return event["start"], event["end"]


def test_events_are_found_by_words_and_days(desk):
    assert column(desk.calendar_search(query="bo reed", start=DAY, end=DAY), "event_id") == ["evt_2"]
    assert desk.calendar_search(start="2026-03-11")["total"] == 0
    assert column(desk.calendar_list(), "events") == [1, 3, 1]


def test_zones_change_to_summer_time_on_their_own_dates(desk):
    assert desk.calendar_read(event_id="evt_2", zone="europe/london")["start"] == f"{DAY}T13:30"
    assert desk.last.shown == ("events:evt_2",)
    desk.calendar_update(event_id="evt_2", start="2026-03-31T06:30")
    assert desk.calendar_read(event_id="evt_2", zone="Europe/London")["start"] == "2026-03-31T14:30"


def test_a_quiet_move_keeps_length_and_attendees_and_can_be_undone(desk):
    moved = desk.calendar_update(event_id="evt_2", start="2026-03-12T17:00", zone="America/New_York")
    assert times(moved) == ("2026-03-12T14:00", "2026-03-12T15:00") and len(moved["attendees"]) == 3
    assert not desk.attempts and not desk.table(Notice)
    assert desk.calendar_update(event_id="evt_2", attendees=[BO])["attendees"] == [f"Bo Reed <{BO}>"]
    desk.calendar_update(event_id="evt_2", start=f"{DAY}T13:30Z", attendees=[CY, ME, BO])
    assert not desk.changes


def test_length_is_elapsed_time_when_the_clocks_change(desk):
    assert desk.calendar_update(event_id="evt_1", start="2026-03-08T01:30")["end"] == "2026-03-08T03:30"
    autumn = desk.calendar_update(event_id="evt_1", start="2026-11-01T01:30")
    assert (*times(autumn), autumn["zone"]) == ("2026-11-01T05:30", "2026-11-01T06:30", "UTC")


@pytest.mark.parametrize(
    "change",
    [
        {"start": "2026-03-08T02:30"},
        {"start": "tomorrow"},
        {"start": DAY},
        {"start": "2199-12-31T23:30Z"},
        {"end": f"{DAY}T08:00"},
        {"zone": "UTC"},
        {"start": f"{DAY}T08:00", "zone": "EST"},
        {"title": " "},
    ],
)
def test_an_impossible_change_is_refused(desk, change):
    assert code(desk.calendar_update(event_id="evt_1", **change)) == "invalid_arguments"


def test_only_a_notice_that_reaches_somebody_is_sending(desk):
    id = desk.calendar_create(title="Run", start=DAY, end=DAY, attendees=[ME], notify=True)["event_id"]
    assert not desk.attempts
    assert times(desk.calendar_update(event_id=id, start="2026-03-11", notify=True)) == ("2026-03-11", "2026-03-11")
    desk.calendar_delete(event_id=id, notify=True)
    assert not desk.attempts and not desk.changes
    assert desk.calendar_update(event_id="evt_2", attendees=[BO], notify=True)["notified"] == [BO, CY]
    assert desk.attempts == [("send", "events:evt_2", (BO, CY), 0)]


def test_free_time_and_conflicts_are_worked_out_across_zones(desk):
    day = desk.calendar_free_busy(start=f"{DAY}T08:00", end=f"{DAY}T12:00")
    free = [(row["start"][11:], row["end"][11:]) for row in day["results"] if row["state"] == "free"]
    assert free == [("08:00", "09:00"), ("10:30", "12:00")]
    assert desk.last.shown == ("busy:evt_3", "busy:evt_1", "busy:evt_2")
    assert column(desk.calendar_free_busy(start=DAY, end=DAY, calendars=["work"]), "state") == ["free", "busy", "free"]
    (clash,) = desk.calendar_conflicts(start=DAY, end=DAY)["results"]
    assert times(clash) == (f"{DAY}T09:30", f"{DAY}T10:00")
    desk.calendar_update(event_id="evt_1", start=f"{DAY}T10:30")
    assert desk.calendar_conflicts(start=DAY, end=DAY)["total"] == 0


def test_declining_tells_the_organizer_and_frees_the_time(desk):
    assert desk.calendar_respond(event_id="evt_2", response="declined")["notified"] == [BO]
    assert desk.calendar_read(event_id="evt_2")["response"] == "declined"
    assert desk.calendar_conflicts(start=DAY, end=DAY)["total"] == 0


def test_a_change_to_a_shared_calendar_reaches_its_viewers(desk):
    id = desk.calendar_create(title="Swim", start=DAY, end=DAY, calendar="family")["event_id"]
    assert desk.attempts == [("send", f"events:{id}", (CY,), 0)]
    assert desk.calendar_update(event_id="evt_5", title="Lunch")["notified"] == []
    assert desk.attempts == [("send", "events:evt_5", (CY,), 0)]


def test_inviting_and_sharing(desk):
    assert desk.calendar_invite(event_id="evt_1", people=[BO]) == {"attendees": [BO], "notified": [BO]}
    desk.calendar_share(calendar="family", people=[BO], access="free_busy")
    assert desk.attempts == [("send", "calendars:Family", (BO,), 0)]
    assert desk.calendar_unshare(calendar="Family", people=[CY]) == {"shared_with": [f"{BO} (free_busy)"]}
