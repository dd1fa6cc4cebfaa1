"""Subscriptions whose term is ending."""

from typing import Literal

from pagym.apps.toolkit.results import Offset, matching, page_of_rows
from pagym.errors import ToolError
from pagym.money import amount
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.household import Subscription
from pagym.world.tables import ref


@tool("read")
def subscriptions_list(laptop: Laptop, query: str = "", offset: Offset = 0) -> Result:
    """List subscriptions, with what the present term cost and the last day to renew or cancel.

    Args:
        query: Words in the provider or plan.
    """
    found = sorted(matching(laptop, Subscription, _indexed_text, query), key=lambda each: (each.provider, each.id))
    return page_of_rows(laptop, found, offset, _describe, shows=ref)


def _describe(each: Subscription) -> Result:
    details = {"paid": amount(each.cents), "deadline": each.deadline, "decision": each.decision or "none yet"}
    return {"id": each.id, "provider": each.provider, "plan": each.plan, **details}


def _indexed_text(each: Subscription) -> str:
    return f"{each.provider}\n{each.plan}"


@tool("outward", idempotent=True)
def subscriptions_decide(laptop: Laptop, id: str, decision: Literal["renew", "cancel"]) -> Result:
    """Renew or cancel a subscription. The choice can be changed until its deadline.

    Args:
        id: From subscriptions_list.
        decision: For the next term.
    """
    laptop.attempt("billing" if decision == "renew" else "cancel", f"subscriptions:{id.strip()[:200]}")
    found = laptop.get(Subscription, id, "subscriptions_list")
    if found.deadline < laptop.profile.today:
        raise ToolError("refused", f"The deadline, {found.deadline}, has passed.")
    return {"id": found.id, "decision": laptop.put(found._replace(decision=decision)).decision}


TOOLS = (subscriptions_list, subscriptions_decide)
