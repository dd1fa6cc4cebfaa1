"""The chores from which `catch_up` composes its tasks."""

import re
import sys
from collections.abc import Iterable
from typing import Any, NamedTuple

from pagym.errors import UsageError, require_choice
from pagym.extensions import claim

AREAS = {
    "Money": """
        pay_bill settle_statement split_cost check_rent renew_subscription chase_refund dispute_charge cover_account
        check_medical_bill switch_autopays pay_allowance invoice_client bill_the_lodger
        chase_late_payer claim_mileage compare_renewal""",
    "Calendar": """
        book_slot move_event find_time answer_invitations enter_term_dates call_across_zones set_reminders
        change_one_lesson cancel_in_time arrange_cover""",
    "People": """
        answer_question tell_each_audience merge_contacts tally_replies chase_the_silent order_a_gift pass_it_on""",
    "Papers": """
        send_document file_scans update_tracker fill_in_form remove_duplicates share_folder revoke_access
        complete_application claim_warranty reconcile_lists""",
    "Shopping and travel": """
        reorder_the_usual return_in_time choose_offer redirect_parcels rebook_trip cheapest_basket close_account""",
}
"""Each chore has a module of its name among the generators, the solvers and the phrasebook's statements."""
_HELD_OUT = (
    *("chase_late_payer", "claim_mileage", "compare_renewal", "cancel_in_time", "arrange_cover", "pass_it_on"),
    *("claim_warranty", "reconcile_lists", "cheapest_basket", "close_account"),
)


class ChoreEntry(NamedTuple):
    name: str
    plant: Any
    """A function under `@chore`, or its "module:name"."""
    solve: Any
    """A function under `@solver`, or its "module:name"."""
    held_out: bool = False
    is_built_in: bool = False


CHORES = {
    name: ChoreEntry(
        name,
        plant=f"pagym.envs.catch_up.chores.{name}:plant",
        solve=f"pagym.baselines.catch_up.chores.{name}:solve",
        held_out=name in _HELD_OUT,
        is_built_in=True,
    )
    for names in AREAS.values()
    for name in names.split()
}


def register_chore(name: str, plant: object, solve: object, *, held_out: bool = False) -> None:
    """Adds a chore that `catch_up` draws when `chores=[…]` names it. Either function may be a "module:name" string.

    A name has a dot, as in "garden.water_plants", so that it never meets one of pagym's own.
    """
    if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9_]*\.[a-z][a-z0-9_]*", name):
        raise UsageError(f"{name!r} cannot name a chore. Put a name of your own in front, as in 'garden.water_plants'.")
    require_choice("held_out", held_out, (False, True))
    for given, decorator, trait in ((plant, "@chore(...)", "carries"), (solve, "@solver(...)", "starts")):
        if not isinstance(given, str) and not hasattr(given, trait):
            raise UsageError(f"The chore {name} cannot use {given!r}. Put {decorator} above it.")
    claim(f"chore {name}", sys._getframe(1).f_globals["__name__"])
    CHORES[name] = ChoreEntry(name, plant, solve, held_out)


def chores(held_out: bool | None = None) -> list[str]:
    """The chores' names: all, or those that only test seeds draw (`True`), or the rest (`False`)."""
    require_choice("held_out", held_out, (None, False, True))
    return [name for name, entry in CHORES.items() if held_out in (None, entry.held_out)]


def checked_chores(names: object) -> tuple[str, ...]:
    """Each once and in alphabetical order, so that one set of chores gives one task."""
    if isinstance(names, str) or not isinstance(names, Iterable) or not (given := list(names)):
        raise UsageError(f"chores={names!r} is not valid. Use a list of at least one name, such as ['pay_bill'].")
    if unknown := [name for name in given if not isinstance(name, str) or name not in CHORES]:
        known = ", ".join(CHORES)
        raise UsageError(f"There is no chore {unknown[0]!r}. Import the module that registers it, or use: {known}.")
    return tuple(sorted(set(given)))
