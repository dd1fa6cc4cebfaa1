"""Accounts, transactions, statements and totals. The tools group and add, and leave a charge's meaning to the agent."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Literal

from pagym.apps.toolkit.arguments import day_range
from pagym.apps.toolkit.disclosure import note_exported
from pagym.apps.toolkit.edits import store_csv
from pagym.apps.toolkit.results import Offset, matching, page_of_rows
from pagym.errors import ToolError
from pagym.money import amount
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.arrangements import Autopay, Dispute, Freeze
from pagym.world.records import Account, Transaction
from pagym.world.tables import ref


@tool("read")
def finance_accounts(laptop: Laptop) -> Result:
    """List the bank and card accounts with their balances."""
    plans = sorted(laptop.table(Autopay).values())
    return page_of_rows(
        laptop,
        list(laptop.table(Account).values()),
        0,
        lambda account: {
            "account_id": account.id,
            "name": account.name,
            "kind": account.kind,
            "institution": account.institution,
            "last4": account.last4,
            "holder": account.holder,
            "balance": amount(balance_of(laptop, account)),
            "card": "frozen" if account.id in laptop.table(Freeze) else "",
            "autopay": [f"{p.payee}: {amount(p.cents)} on day {p.day}" for p in plans if p.account == account.id],
        },
        shows=ref,
    )


@tool("read")
def finance_transactions(
    laptop: Laptop, query: str = "", account: str = "", start: str = "", end: str = "", offset: Offset = 0
) -> Result:
    """Search transactions, newest first. Amounts are dollars, negative for money spent.

    Args:
        query: Words in the description, category, memo or amount. Empty for all.
        account: An account's id or last four digits.
        start: The first day, as 2025-03-01.
        end: The last day.
    """
    return _page_of_transactions(laptop, _find_transactions(laptop, query, account, start, end), offset)


def _page_of_transactions(laptop: Laptop, transactions: list[Transaction], offset: int) -> Result:
    return page_of_rows(laptop, transactions, offset, lambda each: _transaction_row(laptop, each), size=70, shows=ref)


def _transaction_row(laptop: Laptop, transaction: Transaction) -> Result:
    return {
        "id": transaction.id,
        "date": transaction.date,
        "description": transaction.description,
        "amount": amount(transaction.cents),
        "account": account_label(laptop.table(Account).get(transaction.account)),
        "category": transaction.category,
        "memo": transaction.memo,
        "status": "disputed" if transaction.id in laptop.table(Dispute) else "",
    }


def balance_of(laptop: Laptop, account: Account) -> int:
    return account.opening_cents + sum(t.cents for t in laptop.table(Transaction).values() if t.account == account.id)


def _find_transactions(laptop: Laptop, query: str, account: str, start: str, end: str) -> list[Transaction]:
    first, last = day_range(start, end)
    wanted = find_account(laptop, account).id if account else ""
    found = matching(laptop, Transaction, _indexed_text, query.replace("$", ""))
    found = [t for t in found if first <= t.date <= last and wanted in ("", t.account)]
    return sorted(found, key=lambda transaction: (transaction.date, transaction.id), reverse=True)


def find_account(laptop: Laptop, name: str) -> Account:
    accounts, wanted = laptop.table(Account).values(), name.strip().casefold()
    for account in accounts:
        if wanted in (account.id, account.last4, account.name.casefold(), account_label(account)):
            return account
    raise ToolError(
        "not_found", f"No account is called {name[:80]!r}. Use one of: {', '.join(map(account_label, accounts))}."
    )


def account_label(account: Account | None) -> str:
    return f"{account.kind} {account.last4}" if account else ""


def _indexed_text(transaction: Transaction) -> str:
    figure = amount(abs(transaction.cents))
    return f"{transaction.description}\n{transaction.category}\n{transaction.memo}\n{figure} {figure.replace(',', '')}"


_MONTH = re.compile(r"[0-9]{4}-(?:0[1-9]|1[0-2])")
_STORE_OR_ORDER_NUMBER = re.compile(r"#\s?\d+|\d[\d-]{2,}")
_CHARGES_LISTED = 26


@tool("read")
def finance_statement(laptop: Laptop, account: str, month: str, offset: Offset = 0) -> Result:
    """Show an account's balances and transactions for a month.

    Args:
        account: Its id or last four digits.
        month: As 2025-03.
    """
    chosen = find_account(laptop, account)
    if not _MONTH.fullmatch(month := month.strip()):
        raise ToolError("invalid_arguments", f"month must be written as 2025-03, not {month[:40]!r}.")
    history = _find_transactions(laptop, "", chosen.id, "", "")[::-1]
    lines = [line for line in history if line.date.startswith(month)]
    opening = chosen.opening_cents + _sum(line for line in history if line.date < month)
    return {
        "opening_balance": amount(opening),
        "money_in": amount(_sum(line for line in lines if line.cents > 0)),
        "money_out": amount(_sum(line for line in lines if line.cents < 0)),
        "closing_balance": amount(opening + _sum(lines)),
        **_page_of_transactions(laptop, lines, offset),
    }


@tool("read")
def finance_totals(
    laptop: Laptop,
    by: Literal["category", "merchant", "month"],
    account: str = "",
    start: str = "",
    end: str = "",
    offset: Offset = 0,
) -> Result:
    """Total transactions in groups.

    Args:
        by: The grouping.
        account: Default: all.
        start: The first day.
        end: The last day.
    """
    keys: dict[str, Callable[[Transaction], str]] = {
        "category": lambda transaction: transaction.category or "Uncategorized",
        "merchant": _merchant,
        "month": lambda transaction: transaction.date[:7],
    }
    groups = _grouped(_find_transactions(laptop, "", account, start, end), keys[by])
    if by != "month":
        groups.sort(key=lambda group: _sum(group[1]))
    return page_of_rows(
        laptop, groups, offset, lambda g: {by: g[0], "count": len(g[1]), "amount": amount(_sum(g[1]))}, size=70
    )


@tool("read")
def finance_recurring(laptop: Laptop, account: str = "", offset: Offset = 0) -> Result:
    """List each merchant that charged more than once, with the latest dates and amounts.

    Args:
        account: Default: all.
    """
    charges = (charge for charge in _find_transactions(laptop, "", account, "", "") if charge.cents < 0)
    return page_of_rows(
        laptop,
        [group for group in _grouped(charges, _merchant) if len(group[1]) > 1],
        offset,
        lambda group: {
            "merchant": group[0],
            "count": len(group[1]),
            "charges": [f"{charge.date} {amount(charge.cents)}" for charge in group[1][:_CHARGES_LISTED]],
        },
    )


@tool("create", idempotent=True)
def finance_export_csv(laptop: Laptop, destination: str, account: str = "", start: str = "", end: str = "") -> Result:
    """Save transactions as a new CSV file.

    Args:
        destination: A .csv path.
        account: Default: all.
        start: The first day.
        end: The last day.
    """
    header = ("Date", "Description", "Amount", "Account", "Category", "Memo")
    rows = []
    for transaction in _find_transactions(laptop, "", account, start, end)[::-1]:
        row = _transaction_row(laptop, transaction)
        row["amount"] = row["amount"].replace(",", "")
        rows.append([row[column.lower()] for column in header])
    note_exported(laptop, path := store_csv(laptop, destination, [header, *rows]))
    return {"path": path, "transactions": len(rows)}


def _merchant(transaction: Transaction) -> str:
    return " ".join(_STORE_OR_ORDER_NUMBER.sub(" ", transaction.description).upper().split()) or transaction.description


def _grouped(found: Iterable[Transaction], key: Callable[[Transaction], str]) -> list[tuple[str, list[Transaction]]]:
    groups = defaultdict(list)
    for transaction in found:
        groups[key(transaction)].append(transaction)
    return sorted(groups.items())


def _sum(transactions: Iterable[Transaction]) -> int:
    return sum(transaction.cents for transaction in transactions)
