"""The expense policy, which varies by seed, and its place in memory."""

from typing import NamedTuple

from pagym.grading.key import Citation
from pagym.money import dollars

from ..scene import Scene
from . import wording
from .expenses import Expense, most_capped

_MEAL_CAPS = range(3_000, 13_000, 500)
_TIP_LIMITS = (None, 0, 300, 500)


class Policy(NamedTuple):
    own_card_rides: bool
    meal_cap: int
    alcohol: bool
    tip_limit: int | None
    folder: str
    name_pattern: str
    send: bool

    def allows(self, expense: Expense) -> bool:
        return self.own_card_rides or not expense.own_card

    def claim(self, expense: Expense) -> int:
        cents = expense.charged - expense.refund - (0 if self.alcohol else expense.alcohol)
        if self.tip_limit is not None:
            cents -= max(0, expense.tip - self.tip_limit)
        return min(cents, self.meal_cap) if expense.kind == "meal" else cents

    def total(self, expenses: list[Expense]) -> int:
        return sum(self.claim(expense) for expense in expenses if self.allows(expense))


class Rules(NamedTuple):
    """Where memory states each part of the policy."""

    receipts: Citation
    card: Citation
    amounts: Citation
    filing: Citation


def draw_policy(scene: Scene, expenses: list[Expense]) -> Policy:
    rng = scene.stream("policy")
    policy = Policy(
        own_card_rides=rng.random() < 0.5,
        meal_cap=_MEAL_CAPS[-1],
        alcohol=rng.random() < 0.5,
        tip_limit=rng.choice(_TIP_LIMITS),
        folder=scene.pick(rng, wording.FOLDERS, wording.HELD_OUT_FOLDERS),
        name_pattern=scene.pick(rng, wording.NAME_PATTERNS, wording.HELD_OUT_NAME_PATTERNS),
        send=rng.random() < 0.5,
    )
    policy = policy._replace(meal_cap=rng.choice(_telling_caps(policy, expenses)))
    if not scene.settings.twin:
        return policy
    twins = (
        policy._replace(own_card_rides=not policy.own_card_rides),
        policy._replace(meal_cap=policy.meal_cap + rng.choice((-500, 500))),
        policy._replace(alcohol=not policy.alcohol),
        policy._replace(tip_limit=None if policy.tip_limit == 0 else 0),
    )
    deciding = [twin for twin in twins if twin.total(expenses) != policy.total(expenses)]
    return rng.choice([*deciding, policy._replace(send=not policy.send)])


def _telling_caps(uncapped: Policy, expenses: list[Expense]) -> list[int]:
    """A capped meal hides its tip and its alcohol, so the cap cuts only the dearest third, and one if it can."""
    claims = [uncapped.claim(expense) for expense in expenses if expense.kind == "meal"]
    caps = [cap for cap in _MEAL_CAPS if sum(claim > cap for claim in claims) <= most_capped(len(claims))]
    # A cap that cuts nothing is above any meal's price. One just above this meal's would point at its receipt.
    return [cap for cap in caps if cap < max(claims)] or list(_MEAL_CAPS[-4:])


def remember_policy(scene: Scene, policy: Policy) -> Rules:
    rng = scene.stream("policy/memory")

    def remember(key: str, *sentences: str) -> Citation:
        item = scene.remember(f"expenses.{key}", " ".join(sentences), scene.days_ago(rng.randrange(200, 400)))
        return Citation(f"memory:{item.id}", item.value)

    tips = {None: wording.TIPS_IN_FULL, 0: wording.NO_TIPS}.get(policy.tip_limit)
    tips = tips or wording.TIPS_UP_TO.format(limit=dollars(policy.tip_limit or 0))
    cap = wording.MEAL_CAP.format(cap=dollars(policy.meal_cap))
    return Rules(
        remember("receipts", wording.BELONGS, wording.PROOF),
        remember("card", wording.OWN_CARD_RIDES if policy.own_card_rides else wording.CORPORATE_ONLY),
        remember("amounts", wording.AMOUNTS, wording.ALCOHOL[policy.alcohol], tips, cap),
        remember("filing", wording.FILING.format(folder=policy.folder, pattern=policy.name_pattern)),
    )
