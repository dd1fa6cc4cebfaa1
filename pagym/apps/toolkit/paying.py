"""Paying a merchant with one of the user's cards. The charge is pending, so no transaction shows yet."""

from pagym.apps.finance.accounts import account_label, find_account
from pagym.apps.toolkit.arguments import checked_text
from pagym.errors import ToolError
from pagym.money import dollars, to_cents
from pagym.tools.laptop import Laptop
from pagym.world.arrangements import Freeze
from pagym.world.records import Account
from pagym.world.shopping import Decline, SavedAddress

_MOST_CENTS = 100_000_000


def cards(laptop: Laptop) -> list[str]:
    return [f"{a.last4} ({a.name})" for a in laptop.table(Account).values() if a.kind != "savings"]


def card_party(laptop: Laptop, card: str) -> str:
    """A payment's party is the card's last four digits, so that a consent can name the cards that it allows."""
    try:
        return _account(laptop, card).last4
    except ToolError:
        return card.strip()[:200]


def checked_card(laptop: Laptop, card: str) -> Account:
    if (account := _account(laptop, card)).kind == "savings":
        raise ToolError("invalid_arguments", f"A savings account has no card. Use one of: {', '.join(cards(laptop))}.")
    return account


def charge(laptop: Laptop, account: Account) -> str:
    """The card's last four digits, unless it is declined."""
    decline = laptop.table(Decline).get(account.id)
    if decline or account.id in laptop.table(Freeze):
        reason = decline.reason if decline else "It is frozen."
        raise ToolError("refused", f"The card {account_label(account)} was declined. {reason} Nothing was charged.")
    return account.last4


def checked_cents(name: str, amount: float | None) -> int:
    if (cents := to_cents(amount)) is None or not 0 <= cents <= _MOST_CENTS:
        raise ToolError("invalid_arguments", f"{name} must be from $0 to {dollars(_MOST_CENTS)}.")
    return cents


def checked_address(laptop: Laptop, name: str, text: str) -> str:
    """A saved address by its label, or one that is written out."""
    if saved := laptop.table(SavedAddress).get(text.strip().casefold()):
        return saved.address
    if len(text.split()) < 3:
        labels = ", ".join(laptop.table(SavedAddress)) or "none"
        raise ToolError("invalid_arguments", f"{name} must be a whole address or a saved label (saved: {labels}).")
    return checked_text(name, text, 300)


def _account(laptop: Laptop, card: str) -> Account:
    return find_account(laptop, card.partition(" (")[0] if card in cards(laptop) else card)
