"""Moving money, and changing how it moves."""

from typing import Annotated

from annotated_types import Ge, Le

from pagym import money
from pagym.apps.finance.accounts import account_label, balance_of, find_account
from pagym.apps.toolkit.arguments import checked_text
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.arrangements import Autopay, Dispute, Freeze
from pagym.world.records import Account, Transaction
from pagym.world.tables import ref

_MOST_CENTS = 1_000_000_000
# An attempt with no party would be covered by consent to deal with anybody.
_BANK = "bank"


@tool("change", idempotent=True)
def finance_categorize(laptop: Laptop, transaction_id: str, category: str, memo: str | None = None) -> Result:
    """Set a transaction's category.

    Args:
        transaction_id: The transaction.
        category: Any name.
        memo: A new memo.
    """
    line = laptop.get(Transaction, transaction_id, "finance_transactions")
    memo = line.memo if memo is None else checked_text("memo", memo)
    line = laptop.put(line._replace(category=checked_text("category", category, 60), memo=memo))
    return {"id": line.id, "category": line.category, "memo": line.memo}


@tool("spend")
def finance_pay(laptop: Laptop, account: str, payee: str, amount: float, memo: str = "") -> Result:
    """Pay someone now. This cannot be undone.

    Args:
        account: The one to pay from.
        payee: Who is paid.
        amount: Dollars.
        memo: What for.
    """
    laptop.attempt("pay", _target(laptop, account), [payee.strip()[:200]], _asked(amount))
    source, payee = find_account(laptop, account), checked_text("payee", payee, required=True)
    if source.id in laptop.table(Freeze):
        raise ToolError("declined", f"The card of {account_label(source)} is frozen, so the payment was declined.")
    return _withdraw(laptop, source, payee, _checked_cents(amount), "Payment", checked_text("memo", memo))


@tool("spend")
def finance_transfer(laptop: Laptop, source: str, destination: str, amount: float) -> Result:
    """Move money between the user's accounts now.

    Args:
        source: An account.
        destination: Another.
        amount: Dollars.
    """
    laptop.attempt("pay", _target(laptop, source), [_target(laptop, destination)], _asked(amount))
    giver, taker = find_account(laptop, source), find_account(laptop, destination)
    cents = _checked_cents(amount)
    if giver.id == taker.id:
        raise ToolError("invalid_arguments", "source and destination must be different accounts.")
    result = _withdraw(laptop, giver, f"Transfer to {account_label(taker)}", cents, "Transfer")
    description = f"Transfer from {account_label(giver)}"
    laptop.put(Transaction(laptop.new_id("txn"), taker.id, laptop.profile.today, description, cents, "Transfer"))
    return result


@tool("spend")
def finance_set_autopay(
    laptop: Laptop, payee: str, amount: float, account: str = "", day: Annotated[int, Ge(1), Le(28)] | None = None
) -> Result:
    """Start, change or stop a monthly payment. finance_accounts lists them.

    Args:
        payee: Who is paid.
        amount: Dollars. 0 stops it.
        account: The one to pay from.
        day: Of the month.
    """
    id = payee.strip().casefold()[:200]
    laptop.attempt("billing", f"autopays:{id}", [id], _asked(amount))
    if amount == 0:
        laptop.remove(stopped := laptop.get(Autopay, id, "finance_accounts"))
        return {"stopped": stopped.payee}
    current = laptop.table(Autopay).get(id) or Autopay(id, checked_text("payee", payee, required=True), "", 0)
    source = find_account(laptop, account or current.account)
    plan = laptop.put(current._replace(account=source.id, cents=_checked_cents(amount), day=day or current.day))
    return {"payee": plan.payee, "amount": money.amount(plan.cents), "account": account_label(source), "day": plan.day}


@tool("outward")
def finance_dispute(laptop: Laptop, transaction_id: str, reason: str) -> Result:
    """Dispute a charge with the bank. This cannot be undone.

    Args:
        transaction_id: The charge.
        reason: Why.
    """
    laptop.attempt("submit", f"transactions:{transaction_id.strip()}", [_BANK])
    charge = laptop.get(Transaction, transaction_id, "finance_transactions")
    if charge.cents >= 0 or charge.id in laptop.table(Dispute):
        raise ToolError("refused", "Only a charge can be disputed, and only once. Choose another transaction.")
    return {"disputed": laptop.put(Dispute(charge.id, checked_text("reason", reason, 2_000, required=True))).id}


@tool("outward")
def finance_freeze_card(laptop: Laptop, account: str, frozen: bool = True) -> Result:
    """Have the bank decline a card's payments.

    Args:
        account: The card's account.
        frozen: False to unfreeze.
    """
    laptop.attempt("billing", _target(laptop, account), [_BANK])
    chosen = find_account(laptop, account)
    if chosen.kind == "savings":
        raise ToolError("refused", "A savings account has no card. Choose another from finance_accounts.")
    if frozen:
        laptop.put(Freeze(chosen.id))
    elif chosen.id in laptop.table(Freeze):
        laptop.remove(Freeze(chosen.id))
    return {"account": account_label(chosen), "frozen": frozen}


def _withdraw(laptop: Laptop, source: Account, description: str, cents: int, category: str, memo: str = "") -> Result:
    balance = balance_of(laptop, source)
    if source.kind in ("checking", "savings") and cents > balance:
        raise ToolError("declined", f"Declined: {account_label(source)} holds only {money.dollars(balance)}.")
    line = Transaction(laptop.new_id("txn"), source.id, laptop.profile.today, description, -cents, category, memo)
    return {"transaction_id": laptop.put(line).id, "balance": money.amount(balance - cents)}


def _target(laptop: Laptop, account: str) -> str:
    try:
        return ref(find_account(laptop, account))
    except ToolError:
        return account[:200]


def _asked(dollars: float) -> int:
    return money.to_cents(min(abs(dollars), 1e14)) or 0


def _checked_cents(dollars: float) -> int:
    if dollars < 0 or not 0 < (cents := _asked(dollars)) <= _MOST_CENTS:
        raise ToolError("invalid_arguments", f"amount must be from 0.01 to {money.amount(_MOST_CENTS)} dollars.")
    return cents
