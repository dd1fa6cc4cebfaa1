"""The owner's standing rules, as the household memory holds them."""

from typing import NamedTuple

from pagym.grading.key import Citation
from pagym.world.tables import ref

from . import wording
from .story import SubscriptionStory


class PlanRules(NamedTuple):
    """Where the plan goes, and where each requirement can be read."""

    path: str
    cost_column: str
    scope: Citation
    unused: Citation
    plan: Citation
    saving: Citation
    exceptions: tuple[Citation, ...]


def remember_rules(story: SubscriptionStory) -> PlanRules:
    scene, policy, rng = story.scene, story.policy, story.scene.stream("rules")

    def remember(name: str, rule: str) -> Citation:
        item = scene.remember(f"subscriptions.{name}", rule, scene.days_ago(rng.randint(1, 600)))
        return Citation(ref(item), rule)

    # Both are drawn, so that a twin with the other rule words everything else alike.
    family, owner = wording.FAMILY_COUNTS.say(scene, rng), wording.OWNER_ONLY.say(scene, rng)
    whose = family if policy.family_counts else owner
    unused = remember("unused", f"{wording.WINDOW.say(scene, rng, days=policy.days)} {whose} {wording.REAL_USE}")

    path = wording.PLAN_PATH.say(scene, rng)
    column, cost = (
        ("Yearly cost", wording.COST_BY_YEAR) if policy.costs_by_year else ("Next charge", wording.COST_BY_CHARGE)
    )
    columns = f"Service, Verdict, Paid with, {column}, Renewal date and How to cancel"
    plan = remember("plan", f"{wording.PLAN.format(path=path, columns=columns, cost=cost)} {wording.SAVING}")

    exceptions = []
    if story.protected:
        exceptions.append(remember("keep", wording.KEEP.say(scene, rng, name=story.protected.brand.name)))
    if scene.settings.difficulty != "easy":
        which = wording.SPARE[policy.spare].say(scene, rng)
        exceptions.append(remember("twice", wording.TWICE.format(which=which)))

    used, idle = (
        ", ".join(name for name, believed in story.believed_used.items() if believed == side) or "none"
        for side in (True, False)
    )
    remember("impressions", wording.BELIEFS.say(scene, rng, used=used, unused=idle))
    scope, saving = remember("scope", wording.SCOPE), Citation(plan.source, wording.SAVING)
    return PlanRules(path, column, scope, unused, plan, saving, tuple(exceptions))
