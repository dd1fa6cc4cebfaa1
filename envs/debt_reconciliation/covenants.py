"""What the owner asked of each lender, what came of it, and so how each covenant stands at the year end."""

from datetime import date
from fractions import Fraction
from random import Random
from typing import NamedTuple

from pagym.money import dollars

from ..books.casebook import YEAR_END, Casebook, Letter
from ..books.days import working_day
from ..books.loans import Covenant, Loan, covenant_ratio
from . import wording


class Test(NamedTuple):
    loan: Loan
    covenant: Covenant
    """With the limit that is in force."""
    ratio: Fraction


class OneOff(NamedTuple):
    what: str
    cents: int
    cap: int
    """The most that a lender would let the firm add back."""


def negotiate(cases: Casebook) -> list[Test]:
    """Call it once the books are complete. Of several lenders, at least one agrees and one does not."""
    books, scene, rng = cases.books, cases.scene, cases.scene.stream("covenants")
    count, tests = len(books.loans), []
    answers = [*rng.sample((True, False), 2), rng.random() < 0.5][:count]
    rng.shuffle(answers)
    turned, lenient = rng.randrange(count), rng.randrange(count)
    one_off = _one_off(cases) if count > 1 else None
    for n, (loan, granted) in enumerate(zip(tuple(books.loans), answers, strict=True)):
        kind, asked = loan.covenants[0].kind, one_off if n == lenient else None
        allowed = min(asked.cents, asked.cap) if asked else 0
        signed, eased = _limits(rng, kind, covenant_ratio(books, kind, YEAR_END.year, allowed * granted))
        books.loans[n] = loan = loan._replace(
            covenants=(Covenant(kind, rng.choice((signed, eased)) if asked else signed),)
        )
        granted ^= scene.settings.twin and n == turned
        _correspond(cases, loan, granted, asked, eased)
        in_force = Covenant(kind, eased) if granted and not asked else loan.covenants[0]
        tests.append(Test(loan, in_force, covenant_ratio(books, kind, YEAR_END.year, allowed * granted)))
    return tests


def _one_off(cases: Casebook) -> OneOff:
    (what, role), rng = cases.rng.choice(wording.ONE_OFFS), cases.rng
    cents = cases.business.monthly_sales * rng.randrange(200, 300) // 1_000
    payee, day = dict(cases.business.vendors)[role], cases.day(date(2026, 3, 1), date(2026, 8, 31))
    cases.trading.direct(day, payee.name, what, role, -cents, f"WIRE TO {payee.descriptor}")
    return OneOff(what.lower(), cents, cents * rng.choice((6, 7, 15)) // 1_000_000 * 100_000)


def _limits(rng: Random, kind: str, ratio: Fraction) -> tuple[int, int]:
    """A strict limit and an easier one, in hundredths. The ratio may lie between them or beyond either."""
    step, near = (25 if kind == "interest_cover" else 10), round(ratio * 100)
    below, above = rng.choice(((-1, 2), (-2, 2), (-1, 3), (-3, -1), (2, 4)))
    low = max(100, (near // step + below) * step)
    # No verdict may hang on how the ratio was rounded.
    low += 5 * (abs(low - near) < 2)
    high = max(low + 20, (near // step + above) * step)
    return (low, high) if kind == "leverage" else (high, low)


def _correspond(cases: Casebook, loan: Loan, granted: bool, one_off: OneOff | None, eased: int) -> None:
    day, lender, limit = cases.day(date(2026, 9, 10), date(2026, 11, 20)), loan.lender, f"{eased / 100:.2f}"
    if one_off:
        request = cases.say(wording.ASK_ADD_BACK, loan=loan.number, amount=dollars(one_off.cents), what=one_off.what)
        change = wording.ADD_BACK.format(cap=dollars(one_off.cap))
    else:
        request, change = (
            cases.say(wording.ASK_LIMIT, loan=loan.number, limit=limit),
            wording.NEW_LIMIT.format(limit=limit),
        )
    no = wording.POSTPONED if cases.rng.random() < 0.4 and not one_off else wording.REFUSED
    decision = cases.say(wording.GRANTED if granted else no, change=change, lender=lender.name)
    letters = [
        Letter(cases.owner.mailbox, day, request),
        Letter(lender.mailbox("lending"), working_day(day, 2), cases.say(wording.FIRST_REACTION, lender=lender.name)),
        Letter(lender.mailbox("credit"), working_day(day, 16), decision),
    ]
    cases.evidence.append(cases.mail(f"Covenant on {loan.number}", *letters))
