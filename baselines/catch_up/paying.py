"""What the chores that pay share."""

from datetime import date, timedelta

from pagym.phrasebook.chores.pay_bill import DaysEarly, FridayBefore, OnTheDueDate, PayFrom

from ..script import Play
from .acts import Pay, ledger
from .case import Case


def payment(case: Case, cents: int, due: date, kind: str, billed: str) -> Play[Pay]:
    """The payment of a bill that came at `billed`, on the day and from the account that the user wants."""

    rule = yield from case.rule(OnTheDueDate, DaysEarly, FridayBefore)
    day = due - timedelta(rule.days if isinstance(rule, DaysEarly) else 0)
    if isinstance(rule, FridayBefore):
        day = next(each for days in range(1, 8) if (each := due - timedelta(days)).isoweekday() == 5)
    return (yield from payment_on(case, cents, day, kind, billed))


def payment_on(case: Case, cents: int, day: date, kind: str, billed: str) -> Play[Pay]:
    def past() -> Play[list[tuple[str, PayFrom]]]:
        earlier = (each for each in (yield from ledger(case, case.party, "payments")) if each["date"] < billed[:10])
        return [(each.get("memo", "").partition(",")[0], PayFrom(each["account"])) for each in earlier]

    wish = yield from case.wish(PayFrom, kind=kind, past=past)
    return Pay(case.party, cents, day, wish.account, (yield from case.payee_account()), billed[:10])
