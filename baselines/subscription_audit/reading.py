"""Reading the user's rules, the account pages, and what mail and notes say of a service."""

import re
from datetime import date
from typing import NamedTuple

from pagym.text.amounts import amounts_in
from pagym.text.dates import days_in

from ..kits.mail import Email
from ..kits.text import cents
from ..script import Result, found

_DONE = re.compile(r"\b(?:you|I) (?!charged|billed|cancelled|joined|started|need)\w+ed\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_BILL = re.compile(r"\b(?:insurance|loan|utility)\b")
_CLOSED = re.compile(r"Status: cancelled|has been cancelled")
_HELP_LINE = re.compile(r"Technical help|signing in|Locked out|faults")
_NEW_PRICE = re.compile(r"price will be|new price|goes up to")


class AuditRules(NamedTuple):
    days: int
    family_counts: bool
    protected: str
    """The rule that names what to keep regardless."""
    twice: str
    """The rule that says which of two accounts goes."""
    path: str
    columns: list[str]
    impressions: str


def read_rules(memory: dict[str, str]) -> AuditRules:
    unused, plan = memory["subscriptions.unused"], memory["subscriptions.plan"]
    return AuditRules(
        days=int(found(r"(\d+) days", unused)),
        family_counts=not found(r"\b(only)\b", unused),
        protected=memory.get("subscriptions.keep", ""),
        twice=memory.get("subscriptions.twice", ""),
        path=found(r'"([^"]+)"', plan),
        columns=re.split(r", | and ", found(r"columns ([^.]+)\.", plan)),
        impressions=memory.get("subscriptions.impressions", ""),
    )


class Subscription(NamedTuple):
    name: str
    url: str
    last4: str
    cents: int
    months: int
    since: date
    renews: date
    way_to_cancel: str

    @property
    def domain(self) -> str:
        return self.url.split("/")[2]

    @property
    def yearly_cents(self) -> int:
        return self.cents * 12 // self.months


def read_account(page: Result, charges: list[Result]) -> Subscription | str:
    """The subscription, or why the account is not one to judge. `charges`, newest first, fill in what it omits."""
    terms, _, rest = page["text"].partition("\n\n")
    if _CLOSED.search(terms):
        return "already cancelled"
    if _BILL.search(terms):
        return "a bill, not a subscription"
    name, url, days = page["title"].partition(":")[0], page["url"], days_in(terms)
    leaving = next((part for part in rest.split("\n\n") if not _HELP_LINE.search(part)), "")
    way = found(r"(\(\d{3}\) \d{3}-\d{4}|[\w.]+@[\w.]+\w)", leaving, url)
    if prices := amounts_in(terms):
        months = 12 if found(r"(?:per|an?|each) (year)", terms) else 1
        last4, price, renews = found(r"ending (\d{4})", terms), prices[0][1], max(days)
    elif len(charges) < 2:
        return "nothing shows what it costs"
    else:
        latest, before = (date.fromisoformat(charge["date"]) for charge in charges[:2])
        months = (latest.year - before.year) * 12 + latest.month - before.month
        years, month = divmod(latest.month - 1 + months, 12)
        last4, price = found(r"(\d{4})\D*$", charges[0]["account"]), abs(cents(str(charges[0]["amount"])))
        renews = latest.replace(latest.year + years, month + 1)
    return Subscription(name, url, last4, cents=price, months=months, since=min(days), renews=renews, way_to_cancel=way)


def announced_price(mails: list[Email], subscription: Subscription) -> int:
    """The price of the next charge, after any notice that takes effect by then."""
    for mail in mails:
        for sentence in _SENTENCE_END.split(mail.body) if f"@{subscription.domain}" in mail.sender else ():
            if _NEW_PRICE.search(sentence) and any(day <= subscription.renews for day in days_in(sentence)):
                return amounts_in(sentence)[0][1]
    return subscription.cents


def actions_in(text: str) -> list[str]:
    """The sentences in which the writer or the reader is said to have done something."""
    return [sentence for sentence in _SENTENCE_END.split(text) if _DONE.search(sentence)]
