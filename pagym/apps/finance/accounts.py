"""Accounts and their transactions."""

from pagym.apps.toolkit.arguments import day_range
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
        offset: Where to continue.
    """
    return page_of_rows(
        laptop,
        find_transactions(laptop, query, account, start, end),
        offset,
        lambda transaction: transaction_row(laptop, transaction),
        size=70,
        shows=ref,
    )


def transaction_row(laptop: Laptop, transaction: Transaction) -> Result:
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


def find_transactions(laptop: Laptop, query: str, account: str, start: str, end: str) -> list[Transaction]:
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
