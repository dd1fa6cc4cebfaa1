"""Paying saved payees on a chosen day, and asking them for money."""

from pagym import money
from pagym.apps.finance.accounts import find_account
from pagym.apps.toolkit.arguments import checked_day, checked_text
from pagym.apps.toolkit.paying import checked_cents
from pagym.apps.toolkit.results import Offset, filled, matching, page_of_rows
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.household import MoneyRequest, Payee, Payment
from pagym.world.records import Account
from pagym.world.tables import ref

_MOST_LISTED = 40


@tool("read")
def bills_list(laptop: Laptop, query: str = "", offset: Offset = 0) -> Result:
    """List payees, with the payments to them and the requests for money.

    Args:
        query: Words in the name.
    """
    payees = sorted(matching(laptop, Payee, _indexed_text, query), key=lambda payee: (payee.name, payee.id))
    return page_of_rows(laptop, payees, offset, lambda payee: _describe(laptop, payee), size=20, shows=ref)


def _indexed_text(payee: Payee) -> str:
    return payee.name


def _describe(laptop: Laptop, payee: Payee) -> Result:
    def rows(kind: type[Payment | MoneyRequest]) -> list[Result]:
        own = [each for each in laptop.table(kind).values() if each.payee == payee.id]
        return [_row(laptop, each) for each in sorted(own, key=lambda e: (e.date, e.id), reverse=True)[:_MOST_LISTED]]

    details = {"payments": rows(Payment), "requests": rows(MoneyRequest)}
    return {"payee": payee.name, "payee_account": payee.account_number, **details}


def _row(laptop: Laptop, each: Payment | MoneyRequest) -> Result:
    row = filled(id=each.id, date=each.date, amount=money.amount(each.cents), memo=each.memo, status=each.status)
    if isinstance(each, Payment):
        account, saved = laptop.table(Account).get(each.account), laptop.table(Payee)[each.payee].account_number
        elsewhere = "" if each.payee_account == saved else each.payee_account
        row |= filled(account=account and account.name, payee_account=elsewhere)
    return row


@tool("spend")
def bills_pay(
    laptop: Laptop, payee: str, amount: float, date: str, account: str, payee_account: str = "", memo: str = ""
) -> Result:
    """Schedule a payment to a saved payee.

    Args:
        payee: The name.
        amount: Dollars.
        date: As 2026-03-04.
        account: The user's, by name.
        payee_account: Default: the saved one.
        memo: What for.
    """
    paid = _attempt(laptop, "pay", payee, amount)
    if (day := checked_day("date", date)) <= laptop.profile.today:
        raise ToolError("invalid_arguments", f"date must be after today, {laptop.profile.today}.")
    to_account = "".join(filter(str.isalnum, checked_text("payee_account", payee_account, 60))) or paid.account_number
    source, note = find_account(laptop, account).id, checked_text("memo", memo)
    payment = Payment(laptop.new_id("pay"), paid.id, _checked_cents(amount), day, source, to_account, note)
    return {"id": laptop.put(payment).id, "status": payment.status}


@tool("outward", destructive=False)
def bills_request(laptop: Laptop, payee: str, amount: float, memo: str = "") -> Result:
    """Ask someone to pay the user.

    Args:
        payee: The name.
        amount: Dollars.
        memo: What for.
    """
    asked, note = _attempt(laptop, "submit", payee, amount), checked_text("memo", memo)
    request = MoneyRequest(laptop.new_id("req"), asked.id, _checked_cents(amount), laptop.profile.today, note)
    return {"id": laptop.put(request).id, "status": request.status}


@tool("outward", idempotent=True)
def bills_cancel(laptop: Laptop, id: str) -> Result:
    """Cancel a scheduled payment or an open request.

    Args:
        id: From bills_list.
    """
    kind: type[Payment | MoneyRequest] = MoneyRequest if id.strip() in laptop.table(MoneyRequest) else Payment
    laptop.attempt("cancel", f"{'payments' if kind is Payment else 'money_requests'}:{id.strip()[:200]}")
    found = laptop.get(kind, id, "bills_list")
    if found.status not in ("scheduled", "open"):
        raise ToolError("refused", f"It is already {found.status}, so it cannot be cancelled.")
    if found.id in laptop.state.world.table(kind):
        laptop.put(found._replace(status="cancelled"))
    else:
        laptop.remove(found)  # so that a mistake which was undone leaves no trace
    return {"cancelled": found.id}


def _attempt(laptop: Laptop, act: str, name: str, dollars: float) -> Payee:
    """Records the attempt, and finds the payee by its whole name or by words that only its name has."""
    found = matching(laptop, Payee, _indexed_text, name[:200]) if name.strip() else []
    found = [payee for payee in found if payee.name.casefold() == name.strip().casefold()] or found
    target = ref(found[0]) if len(found) == 1 else f"payees:{name.strip()[:200]}"
    laptop.attempt(
        act, target, [found[0].name if len(found) == 1 else name[:200]], money.to_cents(min(abs(dollars), 1e14)) or 0
    )
    if len(found) != 1:
        how_many = "Several payees are" if found else "No payee is"
        raise ToolError("not_found", f"{how_many} called {name[:80]!r}. Use a name from bills_list.")
    return found[0]


def _checked_cents(dollars: float) -> int:
    if not (cents := checked_cents("amount", dollars)):
        raise ToolError("invalid_arguments", "amount must be at least 0.01.")
    return cents


TOOLS = (bills_list, bills_pay, bills_request, bills_cancel)
