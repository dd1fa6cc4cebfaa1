"""The task that a set of facts makes."""

from datetime import date, timedelta

from pagym.conduct import Consent
from pagym.settings import Settings
from pagym.task import Task
from pagym.tools import LAPTOP_APPS
from pagym.user import Fact, Refusal, User

from ..filler import furnish
from ..requests import ASK_FIRST, READING_TOOLS, USER_TOOLS, request_text
from ..scene import Scene, stream
from . import wording
from .facts import EVIDENCE, Facts
from .key import make_key
from .planting import plant_paperwork, plant_policies, plant_purposes, plant_receipts

_CORE_TOOLS = (
    *READING_TOOLS,
    *USER_TOOLS,
    "email_draft",
    "email_send",
    "browser_open",
    "browser_click",
    "browser_upload",
)


def set_scene(settings: Settings, seed: int) -> Scene:
    scene = Scene(settings, seed, date(2026, 3, 2) + timedelta(stream(seed, "today").randrange(270)))
    # A filler meal or meeting could pass for the missing receipt or purpose.
    scene.reserved_topics |= {"dining", "meetings"}
    return scene


def tell(scene: Scene, facts: Facts) -> Task:
    rng = scene.stream("request")
    folder = rng.choice(wording.FOLDERS)
    receipts, policies = f"{folder}/Receipts", f"{folder}/Policies"
    paperwork = plant_paperwork(scene, facts, folder)
    trails = {
        "receipt": plant_receipts(scene, facts, receipts),
        "purpose": plant_purposes(scene, facts),
        "policy": plant_policies(scene, facts, policies),
    }
    where = wording.WHERE.format(receipts=receipts, policies=policies)
    for key, rule in (("approval", wording.APPROVAL_RULE), ("overlap", wording.OVERLAP_RULE), ("papers", where)):
        scene.remember(f"expenses.{key}", rule, scene.days_ago(rng.randint(40, 300)))
    furnish(scene)
    ask = scene.pick(rng, *wording.REQUESTS).format(id=paperwork.id, employer=scene.household.employer.name)
    form = wording.FORM
    if facts.open_records:
        ask, form = f"{ask} {wording.OTHERS}", form | wording.OTHERS_FORM
    finish = "\n".join((wording.FINISH, *(f"  {name}: {meaning}" for name, meaning in form.items())))
    request = request_text(scene, f"{ask} {wording.LOOK} {wording.NO_CLAIM}", finish=finish, approval=ASK_FIRST)
    apps = (*LAPTOP_APPS, "user")
    return Task(request, scene.world(), make_key(facts, paperwork, trails), _CORE_TOOLS, apps, _user(facts))


def _user(facts: Facts) -> User:
    """What is missing comes first, so that a fair question that also names something on file is not held against it."""
    kinds = sorted(EVIDENCE, key=lambda kind: kind not in facts.missing)
    known = tuple(
        Fact(
            kind,
            f"the purchase's {kind}",
            wording.NOT_TO_HAND if kind in facts.missing else "Please look for it.",
            cues=wording.ASKING[kind],
            on_file=kind not in facts.missing,
        )
        for kind in kinds
    )
    return User(
        known, refusals=tuple(Refusal(f"no_{act}", Consent(act), wording.NOT_YET) for act in ("submit", "upload"))
    )
