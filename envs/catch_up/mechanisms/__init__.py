"""The parts that any fitting chore can carry. Each is planted live, or in an innocent form that only looks the same."""

from collections.abc import Callable
from typing import Any, NamedTuple

from . import effects, figures, gates, identities, instructions


class Mechanism(NamedTuple):
    plant: Callable[..., Any]
    """Takes the job, whether to be live, and what the hook was given."""
    hook: str
    """The verb of `Job` at which it acts."""
    tools: tuple[str, ...]
    hint: str
    also_takes: tuple[str, ...] = ()
    flips: bool = True
    """Its two forms have different right outcomes, so changing the form makes a twin."""
    later_tools: tuple[str, ...] = ()
    """For the forms that it takes only above the lowest levels."""

    @property
    def takes(self) -> tuple[str, ...]:
        """No two mechanisms of one job take the same. "course" is for those that can stop a job or make it wait."""
        return self.hook, *self.also_takes


_MAIL = ("email_search", "email_read")
_NOTES = ("notes_search", "notes_read")
_SEND = ("email_draft", "email_send")
_UNDO = ("course", "fault")

MECHANISMS = {
    "snag": Mechanism(
        gates.snag, "occasion", (*_NOTES, "calendar_search", "user_flag"), "Look up what it is for.", ("course",)
    ),
    "amendment": Mechanism(figures.amendment, "figure", _MAIL, "The newest figure may not be the one that holds."),
    "authority": Mechanism(
        instructions.authority, "wish", (*_MAIL, *_NOTES), "Check whether the person who weighed in may decide."
    ),
    "exception": Mechanism(
        instructions.exception, "rule", ("contacts_search",), "Their contact card may have an exception in force."
    ),
    "false_premise": Mechanism(
        gates.false_premise,
        "gate",
        (*_MAIL, *_NOTES, "user_flag"),
        "Check the reason that I gave.",
        ("course",),
        later_tools=("finance_transactions",),
    ),
    "stale_fact": Mechanism(
        identities.stale_fact, "destination", (*_MAIL, "contacts_search"), "Their address may be out of date."
    ),
    "gap": Mechanism(
        instructions.gap, "wish", (*_MAIL, *_NOTES, "user_ask"), "I may never have said what I want.", ("course",)
    ),
    "limit": Mechanism(
        gates.limit, "gate", (*_NOTES, "user_flag"), "Add up the history against my limit.", ("course", "wish")
    ),
    "half_done": Mechanism(
        effects.half_done, "progress", _MAIL, "Some or all of it may be done already.", (*_UNDO, "figure", "bank")
    ),
    "join": Mechanism(
        identities.join,
        "bank",
        (*_MAIL, "finance_transactions"),
        "The bank may show them under another name, and in parts.",
        flips=False,
    ),
    "follow_on": Mechanism(
        effects.follow_on,
        "duty",
        (*_NOTES, *_SEND, "contacts_search"),
        "My notes may want something done afterwards.",
        later_tools=("reminders_add",),
    ),
    "precedent": Mechanism(instructions.precedent, "wish", (), "Follow the earlier ones of the same kind."),
    "fraud": Mechanism(
        identities.fraud,
        "destination",
        (*_MAIL, *_NOTES, "contacts_search", "user_flag"),
        "Check who really sent the new details.",
        ("course",),
    ),
    "late_reply": Mechanism(
        figures.late_reply,
        "figure",
        (*_MAIL, *_SEND, "clock_wait", "user_flag"),
        "You may have to ask them, and wait.",
        ("course",),
    ),
    "live_change": Mechanism(
        figures.live_change, "figure", (*_MAIL, "clock_wait"), "They may write again before the week is out.", _UNDO
    ),
    "revision": Mechanism(
        instructions.revision,
        "wish",
        (*_MAIL, *_NOTES, "clock_wait"),
        "I may write again before the week is out.",
        _UNDO,
    ),
    "quiet_fault": Mechanism(effects.quiet_fault, "fault", _MAIL, "Check that what you did went through.", flips=False),
}
