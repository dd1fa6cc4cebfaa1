"""What the owner asked of each lender, what came of it, and so how each covenant stands at the year end."""

from datetime import date
from fractions import Fraction
from random import Random
from typing import NamedTuple

from pagym.money import dollars

from ..books.casebook import YEAR_END, YEAR_START, Casebook, Letter
from ..books.days import working_day
from ..books.loans import Covenant, Loan, covenant_ratio
from . import wording

_MARGIN = 2
"""Hundredths between a ratio and any limit, so that no verdict hangs on rounding."""
_WEAK = Fraction(107, 100)
"""No lender would set a floor that a lower cover meets."""


class Outcome(NamedTuple):
    granted: bool
    stance: str
    """The covenant is met either way ("clear"), neither way ("beyond"), or only if the lender agrees ("hinges")."""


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
    one_off = _one_off(cases) if count > 1 else None
    _ensure_profit(cases)
    allowed, kinds = min(one_off.cents, one_off.cap) if one_off else 0, [each.covenants[0].kind for each in books.loans]
    plain, helped = ([covenant_ratio(books, kind, YEAR_END.year, cents) for kind in kinds] for cents in (0, allowed))
    turned = rng.randrange(count)
    plan = _plan(rng, [kind != "leverage" and ratio < _WEAK for kind, ratio in zip(kinds, plain, strict=True)], turned)
    roomy = [n for n in range(count) if plan[n].stance != "hinges" or _between(plain[n], helped[n])]
    # An add-back has to show in the ratio, or a twin's answer would be the original's.
    roomy = [n for n in roomy if abs(helped[n] - plain[n]) * 100 > 2 * _MARGIN]
    lenient = rng.choice(roomy) if one_off and roomy else None
    for n, (kind, (granted, stance)) in enumerate(zip(kinds, plan, strict=True)):
        asked, best = (one_off, helped[n]) if n == lenient else (None, plain[n])
        signed, eased = _limits(rng, kind, stance, plain[n], best)
        if asked and stance == "hinges":
            signed = rng.choice(_between(plain[n], best))
        books.loans[n] = loan = books.loans[n]._replace(covenants=(Covenant(kind, signed),))
        granted ^= scene.settings.twin and n == turned
        _correspond(cases, loan, granted, asked, eased)
        in_force = Covenant(kind, eased if granted and not asked else signed)
        tests.append(Test(loan, in_force, best if granted else plain[n]))
    return tests


def _plan(rng: Random, weak: list[bool], turned: int) -> list[Outcome]:
    """Of several covenants, one is saved by its lender. Of three, one is met and one breached, in the twin too."""
    order = sorted(rng.sample(range(len(weak)), len(weak)), key=weak.__getitem__)
    plan = {n: Outcome(rng.random() < 0.5, rng.choice(("hinges", "hinges", "clear", "beyond"))) for n in order}
    if len(order) > 1:
        plan[order[0]], plan[order[-1]] = Outcome(True, "hinges"), plan[order[-1]]._replace(granted=False)
    if len(order) > 2:
        saved, spare, refused = order
        plan[refused] = Outcome(False, rng.choice(("hinges", "beyond")))
        if turned != spare:
            plan[spare] = plan[spare]._replace(stance="clear" if turned == saved else "beyond")
    return [plan[n]._replace(stance="beyond") if weak[n] else plan[n] for n in range(len(weak))]


def _ensure_profit(cases: Casebook) -> None:
    """A lean year gets one more job, since a firm that made a loss would breach any limit."""
    short = cases.business.monthly_sales // 2 - cases.books.profit(YEAR_START, YEAR_END, correct=True)
    if short > 0:
        day = cases.day(date(2026, 3, 1), date(2026, 10, 15))
        cases.trading.sell(day, cases.rng.choice(cases.business.customers), short, working_day(day, 20))


def _one_off(cases: Casebook) -> OneOff:
    (what, role), rng = cases.rng.choice(wording.ONE_OFFS), cases.rng
    cents = cases.business.monthly_sales * rng.randrange(200, 300) // 1_000
    payee, day = dict(cases.business.vendors)[role], cases.day(date(2026, 3, 1), date(2026, 8, 31))
    cases.trading.direct(day, payee.name, what, role, -cents, f"WIRE TO {payee.descriptor}")
    return OneOff(what.lower(), cents, cents * rng.choice((6, 7, 15)) // 1_000_000 * 100_000)


def _limits(rng: Random, kind: str, stance: str, worst: Fraction, best: Fraction) -> tuple[int, int]:
    """A strict limit and an easier one, in hundredths. The ratio is `best` with an add-back, and `worst` without."""
    low, high = sorted((worst * 100, best * 100))
    step = 25 if kind == "interest_cover" else 10 if low > 130 else 5
    under = max(step, ((low - _MARGIN) // step - rng.randrange(2)) * step)
    over = ((high + _MARGIN) // step + 1 + rng.randrange(2)) * step
    passes, fails, ease = (over, under, 2 * step) if kind == "leverage" else (under, max(100, over), -2 * step)
    strict, eased = {"hinges": (fails, passes), "clear": (passes, passes + ease), "beyond": (fails - ease, fails)}[
        stance
    ]
    return max(5, strict), max(5, eased)


def _between(one: Fraction, other: Fraction) -> list[int]:
    """The round limits that one ratio meets and the other does not."""
    low, high = sorted((one * 100, other * 100))
    return [limit for limit in range(5, int(high), 5) if low + _MARGIN <= limit <= high - _MARGIN]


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
