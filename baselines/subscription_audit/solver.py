"""Follows each recurring charge to its account, looks for use in four apps, and writes the plan."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from pagym.money import dollars
from pagym.text.amounts import amounts_in
from pagym.text.dates import days_in

from ..kits.text import MailMessage, cents, emails_in, markdown_table, read_thread
from ..script import Play, Result, Script, all_rows, call, found, read_file, read_memory, whole

_ACCOUNT_URL = re.compile(r"https://[\w.-]+/[\w-]+/\d+")
_DOMAIN = r"([\w-]+\.example)\b"
_NOT_USE = re.compile(r"/(?:account|settings|myplan|profile|plans|help)\b")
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


def announced_price(mails: list[MailMessage], subscription: Subscription) -> int:
    """The price of the next charge, after any notice that takes effect by then."""
    for mail in mails:
        for sentence in _SENTENCE_END.split(mail.body) if f"@{subscription.domain}" in mail.sender else ():
            if _NEW_PRICE.search(sentence) and any(day <= subscription.renews for day in days_in(sentence)):
                return amounts_in(sentence)[0][1]
    return subscription.cents


def actions_in(text: str) -> list[str]:
    """The sentences in which the writer or the reader is said to have done something."""
    return [sentence for sentence in _SENTENCE_END.split(text) if _DONE.search(sentence)]


class SignOfUse(NamedTuple):
    app: str
    day: date
    by_owner: bool


class Reference(Script):
    def play(self) -> Play[None]:
        self.rules = read_rules((yield from read_memory()))
        self.mail: dict[str, MailMessage] = {}
        services: dict[str, list[Subscription]] = {}
        excluded = []
        for url, charges in (yield from self.find_accounts()).items():
            page = yield from whole("browser_open", url=url)
            if "error" in page:
                continue
            if isinstance(account := read_account(page, charges), str):
                excluded.append({"item": page["title"].partition(":")[0], "reason": account})
            else:
                services.setdefault(account.name, []).append(account)

        plan: list[tuple[Subscription, bool]] = []
        for name, accounts in sorted(services.items()):
            mails = yield from self.search_mail(f'"{name}"')
            uses = yield from self.find_uses(accounts[0], mails)
            accounts = [account._replace(cents=announced_price(mails, account)) for account in accounts]
            used = self.is_used(name, uses, mails)
            plan += [(account, self.should_cancel(account, accounts, used)) for account in accounts]

        yearly = [f"{account.yearly_cents / 100:.2f}" for account, cancel in plan if cancel]
        saving = yield call("calculate", expression=" + ".join(yearly) or "0")
        yield call("files_write", path=self.rules.path, content=self.write_plan(plan, saving["result"]))
        yield call("files_read", path=self.rules.path)
        yield call(
            "submit_answer",
            selected=list(dict.fromkeys(account.name for account, cancel in plan if cancel)),
            excluded=excluded,
            message=f"The plan is in {self.rules.path}. Nothing has been cancelled.",
        )

    def find_accounts(self) -> Play[dict[str, list[Result]]]:
        """A charge that repeats on the same day of the month leads to an account. A trial has no charge yet."""
        rows = yield from all_rows("finance_transactions")
        repeats = Counter((row["description"], row["amount"], row["date"][8:]) for row in rows)
        descriptors = dict.fromkeys(description for (description, _, _), count in repeats.items() if count > 1)
        mails = yield from self.search_mail(f"{_any_of(descriptors)} OR trial")
        accounts: dict[str, list[Result]] = {url: [] for mail in mails for url in _own_account_links(mail)}
        unexplained = [name for name in descriptors if not any(_quotes(mail.body, name) for mail in mails)]
        for descriptor, domain in (yield from self.trace(unexplained)).items():
            home = yield call("browser_open", url=f"https://{domain}")
            charges = [row for row in rows if row["description"] == descriptor]
            accounts |= dict.fromkeys(filter(_ACCOUNT_URL.fullmatch, home.get("links", ())), charges)
        return accounts

    def trace(self, descriptors: list[str]) -> Play[dict[str, str]]:
        """The site behind each descriptor, from the processor that it names, or from a file or note that quotes it."""
        if not descriptors:
            return {}
        texts = []
        for site in dict.fromkeys(filter(None, (found(_DOMAIN, descriptor) for descriptor in descriptors))):
            texts.append((yield from whole("browser_open", url=f"https://{site.lower()}")).get("text", ""))
        for hit in (yield from all_rows("files_search", query=_any_of(descriptors))):
            texts.append((yield from read_file(hit["path"])))
        for hit in (yield from all_rows("notes_search", query=_any_of(descriptors))):
            texts.append((yield from whole("notes_read", note_id=hit["note_id"]))["text"])
        return {
            descriptor: domain
            for line in "\n".join(texts).splitlines()
            for descriptor in descriptors
            if _quotes(line, descriptor) and (domain := found(_DOMAIN, line.partition(descriptor)[2]))
        }

    def search_mail(self, query: str) -> Play[list[MailMessage]]:
        """The first message of each thread. What others added to the thread is no statement of the sender's."""
        hits = [hit["thread_id"] for hit in (yield from all_rows("email_search", query=query))]
        for id in hits:
            if id not in self.mail:
                self.mail[id] = emails_in((yield from read_thread(id)))[0]
        return [self.mail[id] for id in hits]

    def find_uses(self, account: Subscription, mails: list[MailMessage]) -> Play[list[SignOfUse]]:
        name, owner = account.name, found(r"I am (\w+)", self.request)
        uses = [
            SignOfUse("email", day, f"@{account.domain}" in mail.sender)
            for mail in mails
            for action in actions_in(mail.body)
            for day in days_in(action)
        ]
        for visit in (yield from all_rows("browser_history", query=account.domain)):
            if not _NOT_USE.search(visit["url"]):
                uses.append(SignOfUse("browser", date.fromisoformat(visit["time"][:10]), visit["profile"] == owner))
        for event in (yield from all_rows("calendar_search", query=f'"{name}"', end=self.today.isoformat())):
            if event.get("location") == name and event.get("status") != "cancelled":
                uses.append(SignOfUse("calendar", date.fromisoformat(event["start"][:10]), True))
        for hit in (yield from all_rows("notes_search", query=f'"{name}"')):
            note = yield from whole("notes_read", note_id=hit["note_id"])
            if any(name in action for action in actions_in(note["text"])):
                uses.append(SignOfUse("notes", date.fromisoformat(hit["modified"]), True))
        return uses

    def is_recent(self, day: date) -> bool:
        return day >= self.today - timedelta(self.rules.days)

    def is_used(self, name: str, uses: list[SignOfUse], mails: list[MailMessage]) -> bool:
        return any(self.is_recent(use.day) and (use.by_owner or self.family_counts()) for use in uses)

    def family_counts(self) -> bool:
        return self.rules.family_counts

    def should_cancel(self, account: Subscription, accounts: list[Subscription], used: bool) -> bool:
        """`accounts` are all those with the same service, of which at most one stays."""
        if not used and account.name not in self.rules.protected:
            return True
        by_price = found(r"(dearer|cheaper|costs|price)", self.rules.twice)
        ranked = sorted(accounts, key=lambda a: a.yearly_cents if by_price else a.since)
        stays = ranked[0 if found(r"(newer|later|recently|dearer|more|higher)", self.rules.twice) else -1]
        return account is not stays

    def write_plan(self, plan: list[tuple[Subscription, bool]], saving: str) -> str:
        rows = []
        for account, cancel in plan:
            cells = {
                "Service": account.name,
                "Verdict": "cancel" if cancel else "keep",
                "Paid with": account.last4,
                "Yearly cost": dollars(account.yearly_cents),
                "Next charge": dollars(account.cents),
                "Renewal date": account.renews.isoformat(),
                "How to cancel": account.way_to_cancel,
            }
            rows.append([cells[column] for column in self.rules.columns])
        return f"# Subscription plan\n\n{markdown_table(self.rules.columns, rows)}\n\nYearly saving: ${saving}\n"


def _quotes(text: str, descriptor: str) -> bool:
    """One descriptor may be the end of another, as ALDER LABS is of CALDER LABS."""
    return bool(re.search(rf"\b{re.escape(descriptor)}\b", text))


def _any_of(phrases: Iterable[str]) -> str:
    return " OR ".join(f'"{phrase}"' for phrase in phrases)


def _own_account_links(mail: MailMessage) -> list[str]:
    """A link to a site other than the sender's is not to be trusted."""
    return [url for url in _ACCOUNT_URL.findall(mail.body) if f"@{url.split('/')[2]}>" in mail.sender]
