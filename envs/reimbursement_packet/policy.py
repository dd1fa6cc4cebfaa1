"""The expense policy, which varies by seed, and its place in memory."""

from typing import NamedTuple

from pagym.grading.key import Citation
from pagym.money import dollars

from ..kits.criteria import remember_rule
from ..scene import Scene
from . import wording
from .expenses import Expense

_MEAL_CAPS = range(7_500, 9_500, 500)
"""Each lies between the dearest modest meal and the food of the cheapest dear one."""
_TIP_LIMITS = (None, 0, 300, 500)


class ExpensePolicy(NamedTuple):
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
        return self.meal_cap if self.caps(expense) else self._before_cap(expense)

    def caps(self, expense: Expense) -> bool:
        return expense.kind == "meal" and self._before_cap(expense) > self.meal_cap

    def _before_cap(self, expense: Expense) -> int:
        cents = expense.charged - expense.refund - (0 if self.alcohol else expense.alcohol)
        return cents if self.tip_limit is None else cents - max(0, expense.tip - self.tip_limit)

    def total(self, expenses: list[Expense]) -> int:
        return sum(self.claim(expense) for expense in expenses if self.allows(expense))


class PolicyCitations(NamedTuple):
    """Where memory states each part of the policy."""

    receipts: Citation
    card: Citation
    amounts: Citation
    filing: Citation


def draw_policy(scene: Scene) -> ExpensePolicy:
    """Draws the policy apart from the purchases, so that neither is a guide to the other."""
    rng = scene.stream("policy")
    return ExpensePolicy(
        own_card_rides=rng.random() < 0.5,
        meal_cap=rng.choice(_MEAL_CAPS),
        alcohol=rng.random() < 0.5,
        tip_limit=rng.choice(_TIP_LIMITS),
        folder=scene.pick(rng, *wording.FOLDERS),
        name_pattern=scene.pick(rng, *wording.NAME_PATTERNS),
        send=rng.random() < 0.5,
    )


def with_one_rule_changed(scene: Scene, policy: ExpensePolicy, expenses: list[Expense]) -> ExpensePolicy:
    rng = scene.stream("policy/twin")
    twins = (
        policy._replace(own_card_rides=not policy.own_card_rides),
        policy._replace(meal_cap=policy.meal_cap + rng.choice((-500, 500))),
        policy._replace(alcohol=not policy.alcohol),
        policy._replace(tip_limit=None if policy.tip_limit == 0 else 0),
    )
    deciding = [twin for twin in twins if twin.total(expenses) != policy.total(expenses)]
    return rng.choice([*deciding, policy._replace(send=not policy.send)])


def remember_policy(scene: Scene, policy: ExpensePolicy) -> PolicyCitations:
    rng = scene.stream("policy/memory")

    def remember(key: str, *sentences: str) -> Citation:
        return remember_rule(scene, f"expenses.{key}", " ".join(sentences), scene.days_ago(rng.randrange(200, 400)))

    tips = {None: wording.TIPS_IN_FULL, 0: wording.NO_TIPS}.get(policy.tip_limit)
    tips = tips or wording.TIPS_UP_TO.format(limit=dollars(policy.tip_limit or 0))
    cap = wording.MEAL_CAP.format(cap=dollars(policy.meal_cap))
    return PolicyCitations(
        remember("receipts", wording.BELONGS, wording.PROOF),
        remember("card", wording.OWN_CARD_RIDES if policy.own_card_rides else wording.CORPORATE_ONLY),
        remember("amounts", wording.AMOUNTS, wording.ALCOHOL[policy.alcohol], tips, cap),
        remember("filing", wording.FILING.format(folder=policy.folder, pattern=policy.name_pattern)),
    )
