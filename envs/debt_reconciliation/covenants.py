"""What the owner asked of each lender, what came of it, and so how each covenant stands at the year end."""

from datetime import date
from fractions import Fraction
from random import Random
from typing import NamedTuple

from pagym.grading.key import Clue
from pagym.money import dollars

from ..books.casebook import YEAR_END, YEAR_START, Casebook
from ..books.days import working_day
from ..books.loans import Covenant, Loan, covenant_ratio
from ..books.mail import Letter
from ..scene import stream
from . import wording

_MARGIN = 2
"""Hundredths between a ratio and any limit, so that no verdict hangs on rounding."""
_WEAK = Fraction(107, 100)
"""No lender would set a floor that a lower cover meets."""
_LATELY = (date(2026, 8, 10), date(2026, 12, 10))
"""When the owner wrote about 2026 and later years."""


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
    """Call it once the books are complete."""
    books, scene, rng = cases.books, cases.scene, cases.scene.stream("covenants")
    count, tests = len(books.loans), []
    one_off = _one_off(cases) if count > 1 else None
    _ensure_profit(cases)
    allowed, kinds = min(one_off.cents, one_off.cap) if one_off else 0, [each.covenants[0].kind for each in books.loans]
    plain, helped = ([covenant_ratio(books, kind, YEAR_END.year, cents) for kind in kinds] for cents in (0, allowed))
    turned = rng.randrange(count)
    weak = [kind != "leverage" and ratio < _WEAK for kind, ratio in zip(kinds, plain, strict=True)]
    plan = _plan(rng, weak, turned) if count > 1 else [_paired_outcome(scene.seed)]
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
        cases.evidence.append(_ask_for_relief(cases, loan, granted, asked, eased))
        cases.decoys += _ask_for_other_things(cases, loan, eased)
        if one_off and not asked:
            # The owner asks every lender for the add-back, and all but one refuse.
            request, change = _add_back(cases, loan, one_off)
            day, when = cases.day(*_LATELY), _when(cases, YEAR_END.year, lasting=False)
            cases.decoys.append(_correspond(cases, loan, day, request, change, when, agreed=False))
        in_force = Covenant(kind, eased if granted and not asked else signed)
        tests.append(Test(loan, in_force, best if granted else plain[n]))
    return tests


def _paired_outcome(seed: int) -> Outcome:
    """Of a sole covenant. Seeds go in pairs with opposite answers and verdicts, so no fixed guess wins over half."""
    pair = stream(seed // 2, "sides")
    granted, met = seed % 2 == pair.randrange(2), seed % 2 == pair.randrange(2)
    return Outcome(granted, "hinges" if granted == met else "clear" if met else "beyond")


def _plan(rng: Random, weak: list[bool], turned: int) -> list[Outcome]:
    """Of three covenants, one is saved by its lender and one is breached. The twin has one met and one breached too."""
    order = sorted(rng.sample(range(len(weak)), len(weak)), key=weak.__getitem__)
    plan = {n: Outcome(rng.random() < 0.5, rng.choice(("hinges", "hinges", "clear", "beyond"))) for n in order}
    if len(order) > 2:
        saved, spare, refused = order
        plan[saved] = Outcome(True, "hinges")
        plan[refused] = Outcome(False, rng.choice(("hinges", "beyond")))
        if turned != spare:
            plan[spare] = plan[spare]._replace(stance="clear" if turned == saved else "beyond")
    return [plan[n]._replace(stance="beyond") if weak[n] else plan[n] for n in range(len(weak))]


def _ensure_profit(cases: Casebook) -> None:
    """A lean year gets one more job, since a loss would breach any limit. A sole covenant must be one it can meet."""
    books, (loan, *others) = cases.books, cases.books.loans
    short = cases.business.monthly_sales // 2 - books.profit(YEAR_START, YEAR_END, correct=True)
    if not others:
        service = sum(paid.interest + paid.principal for paid in loan.instalments if paid.date.year == YEAR_END.year)
        cover = Fraction(cases.rng.randrange(115, 160), 100)
        short = max(short, int((cover - covenant_ratio(books, loan.covenants[0].kind, YEAR_END.year)) * service))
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


def _ask_for_relief(cases: Casebook, loan: Loan, granted: bool, one_off: OneOff | None, eased: int) -> Clue:
    """For 2026. A lender that does not grant it refuses, or agrees only from the year after."""
    day, year = cases.day(*_LATELY), YEAR_END.year
    if one_off:
        request, change = _add_back(cases, loan, one_off)
    else:
        change = _new_limit(cases, eased)
        request = cases.mail.say(wording.ASK_CHANGE, loan=loan.number, change=change, year=year, now=day.year)
    postponed = cases.rng.random() < 0.4 and not one_off and not granted
    when = _when(cases, year + postponed, lasting=cases.rng.random() < 0.6)
    return _correspond(cases, loan, day, request, change, when, agreed=granted or postponed)


def _ask_for_other_things(cases: Casebook, loan: Loan, eased: int) -> list[Clue]:
    """In the same words and with either answer: a limit for the year before or after, or some small favor."""
    rng, (kind, signed), clues = cases.rng, loan.covenants[0], []
    years = [2026, 2026, 2027, *([2025] if loan.made < date(2025, 8, 1) else [])]
    favors = rng.sample(wording.OTHER_CHANGES, 2)
    for year in rng.sample(years, 3):
        day = cases.day(date(2025, 9, 1), date(2025, 12, 10)) if year < YEAR_END.year else cases.day(*_LATELY)
        if year == YEAR_END.year:
            change = favors.pop()
        else:
            # On either side of the limit that was asked for 2026, and easier than the signed one.
            ease = rng.choice([n for n in range(5, 2 * abs(signed - eased) + 6, 5) if n != abs(signed - eased)])
            change = _new_limit(cases, signed + ease if kind == "leverage" else max(5, signed - ease))
        request = cases.mail.say(wording.ASK_CHANGE, loan=loan.number, change=change, year=year, now=day.year)
        when = _when(cases, year, lasting=year >= YEAR_END.year and rng.random() < 0.6)
        clues.append(_correspond(cases, loan, day, request, change, when, agreed=rng.random() < 0.6))
    return clues


def _new_limit(cases: Casebook, limit: int) -> str:
    return cases.mail.say(wording.NEW_LIMIT, limit=f"{limit / 100:.2f}")


def _add_back(cases: Casebook, loan: Loan, one_off: OneOff) -> tuple[str, str]:
    """The request, and the change that it asks for."""
    say, cost = cases.mail.say, dollars(one_off.cents)
    request = say(wording.ASK_ADD_BACK, loan=loan.number, amount=cost, what=one_off.what, year=YEAR_END.year)
    return request, say(wording.ADD_BACK, cap=dollars(one_off.cap))


def _when(cases: Casebook, year: int, lasting: bool) -> str:
    return cases.mail.say(wording.FROM if lasting else wording.ONLY_IN, year=year, before=year - 1)


def _correspond(cases: Casebook, loan: Loan, day: date, request: str, change: str, when: str, agreed: bool) -> Clue:
    say, lender = cases.mail.say, loan.lender
    letters = [Letter(cases.owner.mailbox, day, request)]
    if cases.rng.random() < 0.7:
        letters.append(Letter(lender.mailbox("lending"), working_day(day, 2), say(wording.FIRST_REACTION)))
    decision = say(wording.AGREED if agreed else wording.REFUSED, when=when, change=change)
    letters.append(Letter(lender.mailbox("credit"), working_day(day, 16), decision))
    return cases.mail.thread(say(wording.SUBJECTS, loan=loan.number), *letters)
