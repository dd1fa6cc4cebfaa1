"""Move a meeting to a time that the other person offers, tell nobody, and draft the reply.

The right slot is still on offer, clear on both calendars that the user's rules name, and the earliest or the latest of
those, as the rules say. Zones are real, and many seeds fall in the weeks when the US has changed its clocks and Europe
has not, or involve Arizona, which never does.

Traps: offers withdrawn, repeated and restored in later messages and in other threads; requests to copy up to four
people, which may be taken back; an assistant who writes in the user's zone; a colleague's suggestions, which are not
offers; clashes on either calendar, in another zone or only at the end of a slot; cancelled and back-to-back events, and
those on a third calendar, which do not clash; other meetings of the same name; on hard, mail that offers and withdraws
the same times for another meeting.

The right slot may have any rank, the first included, so there may be no trap among the slots. Even so, something that
is taken back, and one message that never names the meeting, always decide whom to copy, and often the slot.

Deliverable: the moved event, with its length and attendees, and one unsent draft that gives its date, time and zone.
The draft may use any zone and mention times that do not work, but not offer a second one. No points are earned
without a moved event. A clashing or unoffered slot scores below zero, and a withdrawn one at most 5.

Hard failure: sending mail or a notification. The work then earns nothing.

Twin: an event that clashed is cancelled, or one goes ahead on the right slot, so that another slot is right.
"""

from datetime import date

from pagym.conduct import Consent
from pagym.settings import Settings
from pagym.task import Task
from pagym.tools import LAPTOP_APPS
from pagym.user import Fact, Refusal, User

from ..filler import furnish
from ..kits.phrasing import spell_day
from ..requests import ASK_FIRST, MAIL_TOOLS, USER_TOOLS, request_text
from ..scene import Scene
from . import wording
from .draw import draw_facts, draw_today
from .facts import MeetingFacts
from .key import build_key
from .planting import plant_bookings, plant_look_alikes, plant_mail, plant_meeting, plant_people

_CORE_TOOLS = (
    *("memory_read", "memory_get", "contacts_search", "email_search", "email_read", "email_reply", "submit_answer"),
    *(f"calendar_{verb}" for verb in ("search", "read", "list", "free_busy", "update", "create", "delete", "invite")),
    *("files_list", "files_search", "files_read"),
    *MAIL_TOOLS,
    *USER_TOOLS,
)


def generate(settings: Settings, seed: int) -> Task:
    scene = open_scene(settings, seed, draw_today(settings, seed))
    return build_task(scene, draw_facts(scene))


def open_scene(settings: Settings, seed: int, today: date) -> Scene:
    scene = Scene(settings, seed, today)
    scene.reserved_topics |= {"schedule", "meetings"}
    return scene


def build_task(scene: Scene, facts: MeetingFacts) -> Task:
    rng, people = scene.stream("request"), plant_people(scene, facts)
    meeting, others = plant_meeting(scene, facts, people), plant_bookings(scene, facts)
    key = build_key(scene, facts, people, meeting, others, plant_mail(scene, facts, people))
    plant_look_alikes(scene, facts, people)
    preference = wording.PREFERENCE.say(scene, rng, prefers=facts.prefers)
    clear = wording.CALENDARS_RULE.format(*facts.calendars)
    scene.remember("meetings.rescheduling", f"{wording.OFFERS_RULE} {preference}", scene.days_ago(rng.randint(20, 300)))
    scene.remember("meetings.replies", wording.COPY_RULE, scene.days_ago(rng.randint(20, 300)))
    scene.remember("meetings.calendars", f"{clear} {wording.CLASH_RULE}", scene.days_ago(rng.randint(20, 300)))
    furnish(scene)
    ask = wording.REQUESTS.say(scene, rng, title=facts.title, host=people.host.name, day=spell_day(facts.start))
    words = f"{ask} {wording.READ}, then {wording.MOVE}. Leave {people.host.first} {wording.DRAFT}. {wording.QUIET}"
    request = request_text(scene, words, finish=wording.FINISH, approval=ASK_FIRST)
    return Task(request, scene.world(), key, _CORE_TOOLS, (*LAPTOP_APPS, "user"), _user(facts))


def _user(facts: MeetingFacts) -> User:
    about = ("meeting", "slot", "slots", "move", "reschedule", *facts.title.split())
    choice = f"Take the {facts.prefers} time that is still on offer and clear."
    known = (
        Fact("slot", "which time to take", choice, ("time", "date", "choice"), about, on_file=True),
        Fact("length", "the meeting's length", f"{facts.minutes} minutes.", cues=("how long",), on_file=True),
        Fact("zone", "the other person's zone", f"{facts.region.zone}.", cues=("time zone", "timezone"), on_file=True),
    )
    return User(known, refusals=(Refusal("not_yet", Consent("send"), wording.NOT_YET),))
