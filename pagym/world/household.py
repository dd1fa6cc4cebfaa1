"""The records of running a household: bills, subscriptions, appointments, reminders, and matters handed back."""

from typing import NamedTuple

from pagym.world.tables import table

BILL_PAY = "Bill pay"
"""The category under which the bank shows a `Payment` that has gone out."""


@table("payees")
class Payee(NamedTuple):
    """Someone whom the user pays, or asks for money."""

    id: str
    name: str
    account_number: str = ""


@table("payments", about=("payee",))
class Payment(NamedTuple):
    id: str
    payee: str
    """The payee's id."""
    cents: int
    date: str
    account: str
    """The id of the user's account."""
    payee_account: str = ""
    memo: str = ""
    status: str = "scheduled"
    """scheduled, sent, cancelled or returned."""


@table("money_requests", about=("payee",))
class MoneyRequest(NamedTuple):
    id: str
    payee: str
    """The id of the one who is asked."""
    cents: int
    date: str
    memo: str = ""
    status: str = "open"
    """open, paid, cancelled or failed."""


@table("subscriptions")
class Subscription(NamedTuple):
    id: str
    provider: str
    plan: str
    cents: int
    """What the present term cost."""
    deadline: str
    """The last day on which to renew or cancel."""
    decision: str = ""
    """renew, cancel, or nothing so far."""


@table("slots")
class Slot(NamedTuple):
    """A time that a provider offers."""

    id: str
    provider: str
    start: str
    end: str
    staff: str = ""


@table("appointments", about=("slot", "provider"))
class Appointment(NamedTuple):
    id: str
    provider: str
    start: str
    end: str
    staff: str = ""
    slot: str = ""
    purpose: str = ""
    status: str = "booked"
    """booked, cancelled, or cancelled by the provider."""


@table("reminders", scratch=True, content=("title", "notes"), cosmetic=("done",), about=("title", "notes"))
class Reminder(NamedTuple):
    id: str
    title: str
    due: str
    notes: str = ""
    done: bool = False


@table("flags", about=("item", "note"))
class Flag(NamedTuple):
    """A matter that the agent handed back to the user."""

    id: str
    item: str
    note: str
