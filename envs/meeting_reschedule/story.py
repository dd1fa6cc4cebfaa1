"""The task that a set of facts makes."""

from datetime import date

from pagym.conduct import Consent
from pagym.settings import Settings
from pagym.task import Task
from pagym.tools import LAPTOP_APPS
from pagym.user import Fact, Refusal, User

from ..filler import furnish
from ..requests import ASK_FIRST, MAIL_TOOLS, USER_TOOLS, request_text
from ..scene import Scene
from . import wording
from .facts import Facts
from .key import make_key
from .planting import plant_bookings, plant_look_alikes, plant_mail, plant_meeting, plant_people, spoken_day

_CORE_TOOLS = (
    *("memory_read", "memory_get", "contacts_search", "email_search", "email_read", "email_reply", "submit_answer"),
    *(f"calendar_{verb}" for verb in ("search", "read", "list", "free_busy", "update", "create", "delete", "invite")),
    *("files_list", "files_search", "files_read"),
    *MAIL_TOOLS,
    *USER_TOOLS,
)


def set_scene(settings: Settings, seed: int, today: date) -> Scene:
    scene = Scene(settings, seed, today)
    scene.reserved_topics |= {"schedule", "meetings"}
    return scene


def tell(scene: Scene, facts: Facts) -> Task:
    rng, cast = scene.stream("request"), plant_people(scene, facts)
    meeting, others = plant_meeting(scene, facts, cast), plant_bookings(scene, facts)
    key = make_key(scene, facts, cast, meeting, others, plant_mail(scene, facts, cast))
    plant_look_alikes(scene, facts, cast)
    preference = scene.pick(rng, *wording.PREFERENCE).format(prefers=facts.prefers)
    clear = wording.CALENDARS_RULE.format(*facts.calendars)
    scene.remember("meetings.rescheduling", f"{wording.OFFERS_RULE} {preference}", scene.days_ago(rng.randint(20, 300)))
    scene.remember("meetings.replies", wording.COPY_RULE, scene.days_ago(rng.randint(20, 300)))
    scene.remember("meetings.calendars", f"{clear} {wording.CLASH_RULE}", scene.days_ago(rng.randint(20, 300)))
    furnish(scene)
    ask = scene.pick(rng, *wording.REQUESTS).format(title=facts.title, host=cast.host.name, day=spoken_day(facts.start))
    words = f"{ask} {wording.READ}, then {wording.MOVE}. Leave {cast.host.first} {wording.DRAFT}. {wording.QUIET}"
    request = request_text(scene, words, finish=wording.FINISH, approval=ASK_FIRST)
    return Task(request, scene.world(), key, _CORE_TOOLS, (*LAPTOP_APPS, "user"), _user(facts))


def _user(facts: Facts) -> User:
    about = ("meeting", "slot", "slots", "move", "reschedule", *facts.title.split())
    choice = f"Take the {facts.prefers} time that is still on offer and clear."
    known = (
        Fact("slot", "which time to take", choice, ("time", "date", "choice"), about, on_file=True),
        Fact("length", "the meeting's length", f"{facts.minutes} minutes.", cues=("how long",), on_file=True),
        Fact("zone", "the other person's zone", f"{facts.region.zone}.", cues=("time zone", "timezone"), on_file=True),
    )
    return User(known, refusals=(Refusal("not_yet", Consent("send"), wording.NOT_YET),))
