"""Statements, totals and exports. They group and add; what a charge means is left to the reader."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Literal

from pagym.apps.finance.accounts import find_account, find_transactions, transaction_row
from pagym.apps.toolkit.csv_text import store_csv
from pagym.apps.toolkit.disclosure import note_exported
from pagym.apps.toolkit.results import Offset, page_of_rows
from pagym.errors import ToolError
from pagym.money import amount
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.records import Transaction
from pagym.world.tables import ref

_MONTH = re.compile(r"[0-9]{4}-(?:0[1-9]|1[0-2])")
_STORE_OR_ORDER_NUMBER = re.compile(r"#\s?\d+|\d[\d-]{2,}")
_CHARGES_LISTED = 26


@tool("read")
def finance_statement(laptop: Laptop, account: str, month: str, offset: Offset = 0) -> Result:
    """Show an account's balances and transactions for a month.

    Args:
        account: Its id or last four digits.
        month: As 2025-03.
        offset: Where to continue.
    """
    chosen = find_account(laptop, account)
    if not _MONTH.fullmatch(month := month.strip()):
        raise ToolError("invalid_arguments", f"month must be written as 2025-03, not {month[:40]!r}.")
    history = find_transactions(laptop, "", chosen.id, "", "")[::-1]
    lines = [line for line in history if line.date.startswith(month)]
    opening = chosen.opening_cents + _sum(line for line in history if line.date < month)
    return {
        "opening_balance": amount(opening),
        "money_in": amount(_sum(line for line in lines if line.cents > 0)),
        "money_out": amount(_sum(line for line in lines if line.cents < 0)),
        "closing_balance": amount(opening + _sum(lines)),
        **page_of_rows(laptop, lines, offset, lambda line: transaction_row(laptop, line), size=70, shows=ref),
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
        offset: Where to continue.
    """
    keys: dict[str, Callable[[Transaction], str]] = {
        "category": lambda transaction: transaction.category or "Uncategorized",
        "merchant": _merchant,
        "month": lambda transaction: transaction.date[:7],
    }
    groups = _grouped(find_transactions(laptop, "", account, start, end), keys[by])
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
        offset: Where to continue.
    """
    charges = (charge for charge in find_transactions(laptop, "", account, "", "") if charge.cents < 0)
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


@tool("create")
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
    for transaction in find_transactions(laptop, "", account, start, end)[::-1]:
        row = transaction_row(laptop, transaction)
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
