"""The business's accounting program: its journal, its reports, and posting to it."""

import sys
from datetime import date
from typing import Literal

from typing_extensions import TypedDict

from pagym.apps.toolkit.arguments import checked_day, day_range
from pagym.apps.toolkit.disclosure import note_exported
from pagym.apps.toolkit.edits import store_new
from pagym.apps.toolkit.results import Offset, alternatives, filled, fold, matching, page_of_rows
from pagym.documents import Cell, Sheet, Workbook
from pagym.errors import ToolError
from pagym.money import amount, to_cents
from pagym.tools import Result, tool
from pagym.tools.definition import tools_in
from pagym.tools.laptop import Laptop
from pagym.world.addresses import clean_path
from pagym.world.books import PROFIT_KINDS, AuditEvent, JournalEntry, LedgerAccount, Posting, balances
from pagym.world.tables import ref

_AGES = ((30, "0-30"), (60, "31-60"), (90, "61-90"))
_MOST_LINES = 100
_EXPORTED = ("Entry", "Date", "Type", "Number", "Party", "Memo", "Account", "Debit", "Credit", "By", "Reconciled")


class EntryLine(TypedDict):
    account: str
    debit: float
    credit: float


@tool("read")
def ledger_accounts(laptop: Laptop, offset: Offset = 0) -> Result:
    """List the chart of accounts."""
    accounts = list(laptop.table(LedgerAccount).values())
    return page_of_rows(
        laptop, accounts, offset, lambda a: {"account": _title(a), "type": a.detail or a.kind}, size=100, shows=ref
    )


@tool("read")
def ledger_search(laptop: Laptop, query: str = "", start: str = "", end: str = "", offset: Offset = 0) -> Result:
    """Search the journal, oldest first. Gives whole entries, void ones too, with who entered them and when.

    Args:
        query: Words that must all occur: an id, type, number, party, memo, person, account or amount.
        start: First date.
        end: Last date.
    """
    first, last = day_range(start, end)
    found = sorted((e for e in _searched(laptop, query) if first <= e.date <= last), key=_order)
    return page_of_rows(laptop, found, offset, lambda entry: _whole(laptop, entry), shows=ref)


@tool("read")
def ledger_entries(laptop: Laptop, account: str, start: str = "", end: str = "", offset: Offset = 0) -> Result:
    """List one account's entries, with its opening and closing balance. Debits are positive.

    Args:
        account: Its number or name.
        start: First date.
        end: Last date.
    """
    chosen, (first, last) = _account(laptop, account), day_range(start, end)
    entries = [entry for entry in _touching(laptop, chosen.id) if entry.date <= last]

    def row(entry: JournalEntry) -> Result:
        against = ", ".join(dict.fromkeys(number for number, _ in entry.lines if number != chosen.id))
        return _heading(entry) | {"amount": amount(entry.on(chosen.id)), "against": against}

    return {
        "account": _title(chosen),
        "opening": amount(sum(entry.on(chosen.id) for entry in entries if entry.date < first)),
        "closing": amount(sum(entry.on(chosen.id) for entry in entries)),
        **page_of_rows(laptop, [entry for entry in entries if entry.date >= first], offset, row, size=60, shows=ref),
    }


@tool("read")
def ledger_trial_balance(laptop: Laptop, as_of: str = "") -> Result:
    """The trial balance. Income and expenses are for the year to date.

    Args:
        as_of: Default: today.
    """
    day = _day(laptop, as_of)
    totals, earlier = _year_to_date(laptop, day)
    named = [(_title(account), cents) for account, cents in totals] + [("Profit of earlier years", earlier)]
    return {
        "as_of": day,
        "accounts": [{"account": name, **_side(cents)} for name, cents in named if cents],
        "total_debits": amount(sum(cents for _, cents in named if cents > 0)),
        "total_credits": amount(-sum(cents for _, cents in named if cents < 0)),
    }


@tool("read")
def ledger_profit_and_loss(laptop: Laptop, start: str, end: str) -> Result:
    """Income, expenses and profit for a period.

    Args:
        start: First date.
        end: Last date.
    """
    totals = _totals(laptop, *day_range(start, end))
    profit = -sum(cents for account, cents in totals if account.kind in PROFIT_KINDS)
    return {**_section(totals, "income", -1), **_section(totals, "expense", 1), "profit": amount(profit)}


@tool("read")
def ledger_balance_sheet(laptop: Laptop, as_of: str = "") -> Result:
    """Assets, liabilities and equity.

    Args:
        as_of: Default: today.
    """
    day = _day(laptop, as_of)
    totals, earlier = _year_to_date(laptop, day)
    this_year = sum(cents for account, cents in totals if account.kind in PROFIT_KINDS)
    profits = (("Profit of earlier years", earlier), ("Profit for the year", this_year))
    sections = (
        _section(totals, "asset", 1) | _section(totals, "liability", -1) | _section(totals, "equity", -1, profits)
    )
    return {"as_of": day, **sections}


@tool("read")
def ledger_ageing(
    laptop: Laptop, side: Literal["receivable", "payable"], as_of: str = "", offset: Offset = 0
) -> Result:
    """Open invoices or bills by age. A negative one is overpaid.

    Args:
        side: Which.
        as_of: Default: today.
    """
    day, sign = _day(laptop, as_of), 1 if side == "receivable" else -1
    items: dict[tuple[str, str], tuple[str, int]] = {}
    for account in (a for a in laptop.table(LedgerAccount).values() if a.detail == side):
        for entry in (e for e in _touching(laptop, account.id) if e.date <= day and not e.void):
            item = entry.party, entry.settles or entry.number
            since, cents = items.get(item, (entry.date, 0))
            items[item] = since, cents + sign * entry.on(account.id)
    unpaid = [(party, number, since, cents) for (party, number), (since, cents) in sorted(items.items()) if cents]

    def row(item: tuple[str, str, str, int]) -> Result:
        party, number, since, cents = item
        days = (date.fromisoformat(day) - date.fromisoformat(since)).days
        age = next((name for most, name in _AGES if days <= most), "over 90")
        return {"party": party, "number": number, "date": since, "days": age, "open": amount(cents)}

    total = amount(sum(cents for *_, cents in unpaid))
    return {"as_of": day, "total_open": total, **page_of_rows(laptop, unpaid, offset, row, size=80)}


@tool("read")
def ledger_audit_log(laptop: Laptop, query: str = "", start: str = "", end: str = "", offset: Offset = 0) -> Result:
    """Who edited, voided or reconciled what, oldest first.

    Args:
        query: Words that must all occur, such as an entry's id or a person.
        start: First day on which it was done.
        end: Last day.
    """
    first, last = day_range(start, end)
    events = [event for event in matching(laptop, AuditEvent, _logged, query) if first <= event.time <= last]
    events.sort(key=lambda event: (event.time, event.id))
    return page_of_rows(laptop, events, offset, lambda e: e._asdict() | {"id": ""}, size=60, shows=ref)


@tool("create", idempotent=True)
def ledger_export(laptop: Laptop, path: str, account: str = "", start: str = "", end: str = "") -> Result:
    """Save the journal as a workbook on the laptop, a row for each debit or credit. Void entries are left out.

    Args:
        path: A new .xlsx path.
        account: Only this account's rows.
        start: First date.
        end: Last date.
    """
    if not (path := clean_path(path)).lower().endswith(".xlsx"):
        raise ToolError("invalid_path", "A workbook's path must end in .xlsx.")
    only, (first, last) = _account(laptop, account).id if account.strip() else "", day_range(start, end)
    chart = laptop.table(LedgerAccount)
    rows: list[tuple[Cell, ...]] = []
    for e in sorted(laptop.table(JournalEntry).values(), key=_order):
        heading = e.id, e.date, e.kind, e.number, e.party, e.memo
        for number, cents in e.lines:
            if first <= e.date <= last and not e.void and only in ("", number):
                debit, credit = cents / 100 if cents > 0 else None, -cents / 100 if cents < 0 else None
                rows.append((*heading, _title(chart[number]), debit, credit, e.by, e.reconciled))
    store_new(laptop, path, Workbook((Sheet("Journal", (_EXPORTED, *rows)),)), overwrite=None)
    note_exported(laptop, path)
    return {"path": path, "rows": len(rows)}


@tool("outward", destructive=False)
def ledger_post(laptop: Laptop, date: str, memo: str, lines: list[EntryLine], party: str = "") -> Result:
    """Post a journal entry to the live books.

    Args:
        date: Its date.
        memo: What it is for.
        lines: Debits and credits in dollars, which must balance.
        party: The customer or vendor.
    """
    laptop.attempt("post")
    day, postings = checked_day("date", date), _postings(laptop, lines)
    entry = JournalEntry(laptop.new_id("entry"), day, "journal", party=party, memo=memo, lines=postings)
    return _whole(laptop, laptop.put(entry._replace(entered=laptop.profile.today, by=laptop.profile.name)))


@tool("outward")
def ledger_edit(
    laptop: Laptop, entry_id: str, date: str = "", memo: str = "", lines: list[EntryLine] | None = None
) -> Result:
    """Change an entry in the live books. What is left out stays.

    Args:
        entry_id: The entry.
        date: A new date.
        memo: A new memo.
        lines: New debits and credits, in place of all the old.
    """
    old = _for_changing(laptop, entry_id)
    new = old._replace(
        date=checked_day("date", date) if date else old.date,
        memo=memo or old.memo,
        lines=_postings(laptop, lines) if lines else old.lines,
    )
    if new == old:
        raise ToolError("invalid_arguments", "Nothing would change. Give a new date, memo or lines.")
    fields = [name for name in ("date", "memo", "lines") if getattr(old, name) != getattr(new, name)]
    return _changed(laptop, new, "edited", f"Changed: {', '.join(fields)}")


@tool("outward")
def ledger_void(laptop: Laptop, entry_id: str, reason: str = "") -> Result:
    """Void an entry in the live books, for good.

    Args:
        entry_id: The entry.
        reason: For the audit log.
    """
    return _changed(laptop, _for_changing(laptop, entry_id)._replace(void=True), "voided", reason)


def _searched(laptop: Laptop, query: str) -> list[JournalEntry]:
    """An account's name matches by whole words only, or "check" would find all that went through checking."""
    titles = {account.id: f" {fold(_title(account))} " for account in laptop.table(LedgerAccount).values()}
    found: dict[str, JournalEntry] = {}
    for terms in alternatives(query):
        named = {term: {id for id, title in titles.items() if f" {term} " in title} for term in terms if term}
        hits = matching(laptop, JournalEntry, _indexed, " ".join(f'"{t}"' for t, ids in named.items() if not ids))
        for term, ids in named.items():
            if ids:
                hits = [e for e in hits if any(n in ids for n, _ in e.lines) or term in fold(_indexed(e))]
        found.update((entry.id, entry) for entry in hits)
    return list(found.values())


def _for_changing(laptop: Laptop, entry_id: str) -> JournalEntry:
    laptop.attempt("post", f"journal:{entry_id.strip()}")
    if (entry := laptop.get(JournalEntry, entry_id, "ledger_search")).void:
        raise ToolError("refused", f"{entry.id} is void, and cannot be changed.")
    return entry


def _changed(laptop: Laptop, entry: JournalEntry, action: str, detail: str) -> Result:
    laptop.put(AuditEvent(laptop.new_id("log"), laptop.profile.now, laptop.profile.name, action, entry.id, detail))
    return _whole(laptop, laptop.put(entry))


def _postings(laptop: Laptop, lines: list[EntryLine]) -> tuple[Posting, ...]:
    if not 2 <= len(lines) <= _MOST_LINES:
        raise ToolError("invalid_arguments", f"An entry has 2 to {_MOST_LINES} lines.")
    postings = []
    for line in lines:
        debit, credit = to_cents(line["debit"]), to_cents(line["credit"])
        if debit is None or credit is None or min(debit, credit) != 0 or debit == credit:
            raise ToolError("invalid_arguments", "Each line has a positive debit or a positive credit; the other is 0.")
        postings.append(Posting(_account(laptop, line["account"]).id, debit - credit))
    if gap := sum(cents for _, cents in postings):
        raise ToolError("invalid_arguments", f"Debits and credits differ by {amount(abs(gap))}. They must balance.")
    return tuple(postings)


def _account(laptop: Laptop, name: str) -> LedgerAccount:
    for account in laptop.table(LedgerAccount).values():
        if name.strip().casefold() in (account.id, account.name.casefold(), _title(account).casefold()):
            return account
    raise ToolError("not_found", f"There is no account {name[:80]!r}. Use a number or name from ledger_accounts.")


def _day(laptop: Laptop, as_of: str) -> str:
    return checked_day("as_of", as_of) if as_of else laptop.profile.today


def _touching(laptop: Laptop, account: str) -> list[JournalEntry]:
    entries = laptop.table(JournalEntry).values()
    return sorted({entry for entry in entries for line in entry.lines if line.account == account}, key=_order)


def _totals(laptop: Laptop, first: str, last: str) -> list[tuple[LedgerAccount, int]]:
    chart = laptop.table(LedgerAccount)
    return [(chart[n], cents) for n, cents in balances(laptop.table(JournalEntry).values(), first, last).items()]


def _year_to_date(laptop: Laptop, day: str) -> tuple[list[tuple[LedgerAccount, int]], int]:
    """The balances, and what the income and expenses of earlier years come to."""
    totals = [total for total in _totals(laptop, "", day) if total[0].kind not in PROFIT_KINDS]
    totals += [total for total in _totals(laptop, day[:4], day) if total[0].kind in PROFIT_KINDS]
    return totals, -sum(cents for _, cents in totals)


def _section(
    totals: list[tuple[LedgerAccount, int]], kind: str, sign: int, more: tuple[tuple[str, int], ...] = ()
) -> Result:
    named = [*((_title(account), cents) for account, cents in totals if account.kind == kind), *more]
    total = sign * sum(cents for _, cents in named)
    return {kind: {name: amount(sign * cents) for name, cents in named}, f"total_{kind}": amount(total)}


def _heading(entry: JournalEntry) -> Result:
    fields = filled(id=entry.id, date=entry.date, type=entry.kind, number=entry.number, party=entry.party)
    return fields | filled(memo=entry.memo[:500], by=entry.by, reconciled=entry.reconciled, void=entry.void)


def _whole(laptop: Laptop, entry: JournalEntry) -> Result:
    chart = laptop.table(LedgerAccount)
    lines = [{"account": _title(chart[number]), **_side(cents)} for number, cents in entry.lines]
    return _heading(entry) | {"entered": entry.entered, "lines": lines}


def _side(cents: int) -> Result:
    return {"debit" if cents > 0 else "credit": amount(abs(cents))}


def _title(account: LedgerAccount) -> str:
    return f"{account.id} {account.name}"


def _order(entry: JournalEntry) -> tuple[str, str]:
    return entry.date, entry.id


def _indexed(e: JournalEntry) -> str:
    lines = " ".join(f"{number} {amount(abs(cents))} {abs(cents) / 100:.2f}" for number, cents in e.lines)
    return f"{e.id} {e.kind} {e.number} {e.settles} {e.party} {e.memo} {e.by} {lines} {'void' if e.void else ''}"


def _logged(event: AuditEvent) -> str:
    return f"{event.user} {event.action} {event.entry} {event.detail}"


TOOLS = tools_in(sys.modules[__name__])
