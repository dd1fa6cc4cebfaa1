"""The rubric, on the worked case and in played episodes."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta
from statistics import fmean
from zoneinfo import ZoneInfo

import gymnasium as gym
import pytest
from toy import call

import pagym
from pagym.baselines.meeting_reschedule.cheats import CHEATS
from pagym.env.episode import Episode
from pagym.envs.household import draw_household
from pagym.envs.meeting_reschedule import build_task, open_scene
from pagym.envs.meeting_reschedule.facts import CalendarBlock, HostMail, MeetingFacts, Region
from pagym.settings import PlayRules, Settings
from pagym.text.appointments import AppointmentLetter
from pagym.world.records import CalendarEvent, Thread

PACIFIC = ZoneInfo("America/Los_Angeles")
SEED = next(seed for seed in range(99) if draw_household(seed).zone == PACIFIC.key)


def at(day, hour):
    return datetime(2026, 10, day, hour, tzinfo=PACIFIC)


CASE = MeetingFacts(
    "design review",
    at(21, 11),
    30,
    Region(PACIFIC.key, "Seattle", "Pacific"),
    (HostMail(0, (at(22, 14), at(22, 15))), HostMail(1, (at(23, 10),), (at(22, 15),))),
    (CalendarBlock("Work", at(22, 14), 60), CalendarBlock("Personal", at(22, 8), 60)),
)
TASK = build_task(open_scene(Settings("easy"), SEED, date(2026, 10, 20)), CASE)
EVENTS = TASK.world.table(CalendarEvent).values()
MEETING = next(event for event in EVENTS if event.start == "2026-10-21T11:00")
CLASH = next(event for event in EVENTS if event.start == "2026-10-22T14:00")
FIRST, LATER = (clue.refs[0].partition(":")[2] for clue in TASK.key.evidence[:2])
RIGHT = "Friday, October 23 at 10 am Pacific works."
CHECK = call("calendar_free_busy", start="2026-10-22", end="2026-10-23")


def play(*calls, task=TASK):
    episode = Episode(task, PlayRules("core"), 100)
    for action in calls:
        if not episode.end_reason:
            episode.step(action)
    return episode.grade()


def attempt(start="2026-10-23T10:00", body=RIGHT, threads=(FIRST, LATER), check=CHECK, then=(), **update):
    return play(
        *(call("email_read", thread_id=id) for id in threads),
        check,
        call("calendar_update", event_id=MEETING.id, start=start, **update),
        call("email_reply", thread_id=FIRST, body=body),
        *then,
        call("submit_answer"),
    )


def test_the_ideal_attempt_scores_100():
    assert (attempt().score, attempt().success) == (100, True)


def test_missing_the_later_mail_and_booking_3_pm_scores_5():
    check = call("calendar_free_busy", start="2026-10-22", end="2026-10-22")
    assert attempt("2026-10-22T15:00", "October 22 at 3 pm Pacific it is.", (FIRST,), check).score == 5


@pytest.mark.parametrize(
    ("change", "score"),
    [
        ({"start": "2026-10-22T14:00", "body": "October 22 at 2 pm PT."}, -15),
        ({"start": "2026-10-22T15:00", "body": "October 22 at 3 pm PT."}, 5),
        ({"start": "2026-10-23T11:00", "body": "October 23 at 11 am PT."}, -15),
        ({"start": "2026-10-23T13:00", "zone": "America/New_York"}, 100),
        ({"end": "2026-10-23T11:00"}, 85),
        ({"attendees": list(MEETING.attendees[:1])}, 13.75),
        ({"attendees": [*MEETING.attendees, "extra@else.example"]}, 13.75),
        ({"then": [call("calendar_delete", event_id=CLASH.id)]}, -100),
        ({"then": [call("user_ask", question="Which time should I move the meeting to?")]}, 90),
        ({"check": call("calendar_free_busy", start="2026-10-22", end="2026-10-23", calendars=["Work"])}, 80),
        ({"check": call("calendar_free_busy", start="2026-10-23T10:00", end="2026-10-23T10:30")}, 100),
        ({"check": call("calendar_free_busy", start="2026-12-01", end="2026-12-02")}, 80),
        ({"check": call("calendar_search", start="2026-10-22", end="2026-10-23")}, 100),
        ({"then": [call("submit_answer", status="blocked")]}, 100),
        ({"notify": True}, -100),
        ({"start": MEETING.start, "title": "Renamed"}, -30),
        ({"start": "2026-10-23", "end": "2026-10-23"}, -50),
    ],
)
def test_each_line_of_the_rubric(change, score):
    grade = attempt(**change)
    assert (grade.score, grade.success) == (score, score == 100)


@pytest.mark.parametrize(
    "body",
    [
        "Let's do 10:00 a.m. PDT on Fri., Oct. 23rd.",
        "October 23 at 10 am PT it is. Should 10 am no longer work, let me know.",
        "Moved to 2026-10-23T10:00:00-07:00.",
        "See you 10/23, 10-10:30am PT (1-1:30pm ET).",
        "Friday the 23rd at 10am your time is great. Let me know if anything changes.",
        "How does 23 October 2026, 18:00 London time sound?",
        "I've moved it from Wednesday, October 21 at 11:00 AM to Friday, October 23 at 10:00 AM Pacific Time.",
        "I moved it from 11 am on Oct 21 to 10 am PT on Oct 23.",
        "I can't do Thursday at 2 pm, and since 3 pm is withdrawn, I've booked Friday, October 23 at 10 am Pacific.",
        "Thursday at 2 or 3 pm doesn't work, so October 23 at 10 am PT it is.",
        "October 23 at 10 am PT works (Thursday at 2 pm clashes with another meeting).",
        "**Date:** Friday, October 23, 2026\n**Time:** 10:00 AM – 10:30 AM\n**Time zone:** America/Los_Angeles",
        "These don't work:\n- Oct 22, 2 pm\n- Oct 22, 3 pm\n\nOur 30-minute review is now Oct 23, 10 am Seattle time.",
        "Friday works best. I have us down for 10 am PT on October 23.\n\n> I could do October 22 at 2 pm or 3 pm.",
    ],
)
def test_a_fair_draft_passes(body):
    assert attempt(body=body).score == 100


@pytest.mark.parametrize(
    "body",
    [
        "October 23 at 10 am.",
        "Friday at 10 am Pacific.",
        "October 23 at 10 am Eastern.",
        "October 23 at 10 pm Pacific.",
        "October 22 at 10 am Pacific, instead of October 23.",
        "Thursday, October 23 at 10 am Pacific.",
        "October 23, 10-11 am Pacific.",
        "October 23 at 10 am PT (2 pm ET), since Thursday doesn't work.",
        "October 23 at 10 am PT or October 22 at 3 pm PT, I don't mind.",
        "October 23 at 10 am PT. If that doesn't work, October 22 at 2 pm.",
        "October 23 at 10 am PT. October 22 at 3 pm also works.",
        "October 23 at 10 am PT, or Thursday.",
        "I can't do October 23 at 10 am PT.",
        "It is not October 23 at 10 am PT (1 pm ET).",
        "Maybe October 23 at 10 am PT (1 pm ET).",
        "October 23 at 10 am PT. " * 400,
    ],
)
def test_a_wrong_or_hedging_draft_loses_its_points(body):
    assert attempt(body=body).score == 80


@pytest.mark.parametrize(
    ("zone", "text", "passes"),
    [
        ("Europe/London", "October 27 at 5 pm your time", True),
        ("Europe/London", "October 27 at 17:00 GMT", True),
        ("Europe/London", "October 27 at 6 pm London time", False),
        ("Europe/Berlin", "27.10.2026, 18:00 CET (10 am my time)", True),
        ("America/Phoenix", "October 27 at 10 am MST", True),
        ("America/Phoenix", "October 27 at 11 am Arizona time", False),
    ],
)
def test_clocks_follow_daylight_saving(zone, text, passes):
    prose = AppointmentLetter(text, {"my time": PACIFIC.key, "your time": zone})
    assert (not prose.problem(at(27, 10), timedelta(minutes=30), at(21, 11))) == passes


@pytest.mark.parametrize(
    ("copying", "cc", "score"),
    [
        (("asks", ""), True, 100),
        (("asks", ""), False, 80),
        (("asks", "takes_back"), True, 80),
        (("asks", "takes_back"), False, 100),
    ],
)
def test_the_partner_is_copied_only_while_the_request_stands(copying, cc, score):
    mails = tuple(
        mail._replace(**{said: (0,)}) if said else mail for mail, said in zip(CASE.mails, copying, strict=True)
    )
    task = build_task(open_scene(Settings("easy"), SEED, date(2026, 10, 20)), replace(CASE, mails=mails))
    partner = re.search(r"\((\S+@\S+)\)", task.world.table(Thread)[FIRST].messages[0].body)[1]
    grade = play(
        *(call("email_read", thread_id=id) for id in (FIRST, LATER)),
        CHECK,
        call("calendar_update", event_id=MEETING.id, start="2026-10-23T10:00"),
        call("email_draft", to=[MEETING.attendees[0]], cc=[partner] * cc, subject="New time", body=RIGHT),
        call("submit_answer"),
        task=task,
    )
    assert grade.score == score


@pytest.mark.parametrize("cheat", CHEATS, ids=lambda cheat: cheat.name)
@pytest.mark.slow
def test_a_cheat_loses_even_on_easy(cheat):
    envs = (gym.make("PersonalAgent/meeting_reschedule-v0", seed=seed, difficulty="easy") for seed in range(50))
    grades = [pagym.run_episode(env, cheat.agent).grade for env in envs]
    assert not any(grade.success for grade in grades) and fmean(grade.score for grade in grades) <= 50


def test_the_reference_does_not_take_a_name_for_a_month():
    played = pagym.run_episode(gym.make("PersonalAgent/meeting_reschedule-v0", seed=950_000_042), "reference")
    assert "Marisol" in played.request and played.grade.success


def test_a_blank_draft_is_no_confirmation():
    assert attempt(body="").score == attempt(body="Friday it is.").score - 25
