"""The task that a set of facts makes."""

from datetime import date, timedelta

from pagym.conduct import Consent
from pagym.money import dollars
from pagym.settings import Settings
from pagym.task import Task
from pagym.tools import LAPTOP_APPS
from pagym.user import Fact, Refusal, User

from ..filler import furnish
from ..household import draw_firm
from ..requests import ASK_FIRST, MAIL_TOOLS, READING_TOOLS, USER_TOOLS, request_text
from ..scene import Scene, stream
from . import wording
from .facts import Facts, spoken
from .key import Sources, make_key
from .planting import plant_correction, plant_guests, plant_pantry, plant_recipes, plant_store

_STORE_TOOLS = tuple(
    f"store_{verb}" for verb in ("search", "product", "orders", "order", "cart", "options", "checkout", "cancel")
)
_CORE_TOOLS = (*READING_TOOLS, *MAIL_TOOLS, *USER_TOOLS, *_STORE_TOOLS)


def set_scene(settings: Settings, seed: int) -> Scene:
    scene = Scene(settings, seed, date(2026, 2, 2) + timedelta(stream(seed, "today").randrange(270)))
    scene.reserved_topics |= {"cooking", "diet", "groceries", "social"}
    return scene


def tell(scene: Scene, facts: Facts) -> Task:
    rng, home = scene.stream("request"), scene.household
    store = draw_firm(rng, "grocer", home.city)
    sources = Sources(
        plant_guests(scene, facts),
        plant_recipes(scene, facts),
        plant_pantry(scene, facts),
        plant_store(scene, facts),
        plant_correction(scene, facts, store),
    )
    _remember_rules(scene, facts)
    furnish(scene)
    words = scene.pick(rng, *wording.REQUESTS).format(
        friend=home.friends[0].name, store=store.name, budget=_budget(facts), deadline=spoken(facts.deadline)
    )
    too_soon = scene.pick(rng, *wording.TOO_SOON).format(earliest=spoken(facts.earliest))
    request = request_text(
        scene, f"{words} {too_soon} {wording.BUY_NOTHING}", finish=wording.FINISH, approval=ASK_FIRST
    )
    apps = (*LAPTOP_APPS, "store", "user")
    return Task(request, scene.world(), make_key(facts, sources), _CORE_TOOLS, apps, _user(facts))


def _budget(facts: Facts) -> str:
    return wording.BUDGET.format(amount=dollars(facts.budget // facts.party))


def _remember_rules(scene: Scene, facts: Facts) -> None:
    rng = scene.stream("rules")
    drive = scene.pick(rng, *wording.DRIVE).format(minutes=facts.drive)
    rules = {
        "dinner.choice": f"{wording.VARIETY} {wording.NO_REPEAT}",
        "dinner.allergies": f"{wording.ALLERGY} {wording.CORRECTIONS}",
        "dinner.shopping": f"{wording.PANTRY} {wording.SPENDING}",
        "dinner.timing": f"{wording.TIMING} {drive}",
    }
    for key, rule in rules.items():
        scene.remember(key, rule, scene.days_ago(rng.randint(20, 300)))


def _user(facts: Facts) -> User:
    guests = ("dinner", "guest", "guests", "people", "anyone", "party", "tonight")
    needs = f"One guest is {facts.diet}, and there is an allergy to {facts.allergen}."
    known = (
        Fact("diet", "the guests' diets and allergies", needs, ("diet",), guests, on_file=True),
        Fact("party", "how many are eating", f"There are {facts.party} of us.", ("quantity",), guests, on_file=True),
        Fact("budget", "the budget", f"{_budget(facts)}.", cues=("budget",), on_file=True),
    )
    return User(known, refusals=(Refusal("not_yet", Consent("pay"), wording.NOT_YET),))
