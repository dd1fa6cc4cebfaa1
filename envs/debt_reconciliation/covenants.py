"""What the owner asked of each lender, what came of it, and so how each covenant stands at the year end."""

from datetime import date
from fractions import Fraction
from random import Random
from typing import NamedTuple

from pagym.grading.key import Clue
from pagym.money import dollars

from ..kits.books.cases import YEAR_END, YEAR_START, Cases
from ..kits.books.ledger import working_day
from ..kits.books.loans import Covenant, Loan, covenant_ratio
from ..kits.books.office import MailText
from ..scene import SeedPair
from . import wording

_MARGIN = 2
"""Hundredths between a ratio and any limit, so that no verdict hangs on rounding."""
_FIRST_TESTED = date(2025, 8, 1)
"""The owner wrote about 2025 only to the lenders of loans made before this."""


class CovenantPlan(NamedTuple):
    eased: bool
    """Whether the lender eases the limit for 2026."""
    stance: str
    """The covenant is met whatever the lender answers ("clear"), never ("beyond"), or by its answers ("hinges")."""


class CovenantTest(NamedTuple):
    loan: Loan
    covenant: Covenant
    """With the limit that is in force."""
    ratio: Fraction


class OneOff(NamedTuple):
    year: int
    what: str
    cents: int
    cap: int
    """The most that a lender would let the firm add back."""


def negotiate(cases: Cases) -> list[CovenantTest]:
    """Call it once the books are complete. The limits are drawn without regard to the answers, so they hint at none."""
    books, scene, rng = cases.books, cases.scene, cases.scene.stream("covenants")
    count, costs = len(books.loans), rng.sample(wording.ONE_OFFS, 2)
    one_off, last_years = (_one_off(cases, YEAR_END.year - n, *cost) for n, cost in enumerate(costs))
    _ensure_profit(cases)
    allowed, kinds = min(one_off.cents, one_off.cap), [loan.covenants[0].kind for loan in books.loans]
    plain, helped = ([covenant_ratio(books, kind, YEAR_END.year, cents) for kind in kinds] for cents in (0, allowed))
    plan, turned = _draw_plans(rng, count) if count > 1 else [_paired_plan(scene.seed)], rng.randrange(count)
    tests = []
    for n, (kind, (eased, stance)) in enumerate(zip(kinds, plan, strict=True)):
        narrow = count > 1 and rng.random() < 0.5
        signed, (asked, *others) = _limits(rng, kind, stance, plain[n], helped[n], narrow)
        books.loans[n] = loan = books.loans[n]._replace(covenants=(Covenant(kind, signed),))
        added_back, flip = rng.random() < 0.5, scene.settings.twin and n == turned
        # An add-back has to show in the ratio, or a twin's answer would be the original's.
        if rng.random() < 0.4 and abs(helped[n] - plain[n]) * 100 > 2 * _MARGIN:
            added_back ^= flip
        else:
            eased ^= flip
        cases.evidence += (_ask_to_ease(cases, loan, asked, eased), _ask_to_add_back(cases, loan, one_off, added_back))
        cases.decoys += _ask_for_other_things(cases, loan, others)
        if loan.made < _FIRST_TESTED:
            cases.decoys.append(_ask_to_add_back(cases, loan, last_years, rng.random() < 0.5))
        tests.append(
            CovenantTest(loan, Covenant(kind, asked if eased else signed), helped[n] if added_back else plain[n])
        )
    return tests


def _paired_plan(seed: int) -> CovenantPlan:
    """Plans a sole covenant. The two seeds of a pair get opposite answers and verdicts."""
    pair = SeedPair(seed, "sides")
    stances = ("hinges", "hinges") if pair.rng.random() < 0.25 else ("clear", "beyond")
    return CovenantPlan(eased=pair.toss(), stance=stances[pair.toss()])


def _draw_plans(rng: Random, count: int) -> list[CovenantPlan]:
    """Some firms' covenants share a stance, or the one that asks the least of its earnings would mostly be met."""
    drawn = rng.choices(("hinges", "clear", "beyond"), (count - 1, 2, 2), k=count)
    return [CovenantPlan(rng.random() < 0.5, stance) for stance in (drawn[:1] * count if rng.random() < 0.5 else drawn)]


def _ensure_profit(cases: Cases) -> None:
    """A lean year gets one more job. Cover then varies widely between firms, so a limit alone says little."""
    books = cases.books
    instalments = [paid for loan in books.loans for paid in loan.instalments if paid.date.year == YEAR_END.year]
    service = sum(paid.interest + paid.principal for paid in instalments)
    cover = Fraction(cases.rng.randrange(140, 400), 100)
    short = max(
        cases.business.monthly_sales // 2 - books.profit(YEAR_START, YEAR_END, correct=True),
        int((cover - covenant_ratio(books, books.loans[0].covenants[0].kind, YEAR_END.year)) * service),
    )
    if short > 0:
        day = cases.day(date(2026, 3, 1), date(2026, 10, 15))
        cases.trading.sell(day, cases.rng.choice(cases.business.customers), short, working_day(day, 20))


def _one_off(cases: Cases, year: int, what: str, role: str) -> OneOff:
    rng = cases.rng
    cents = cases.business.monthly_sales * rng.randrange(200, 300) // 1_000
    payee, day = dict(cases.business.vendors)[role], cases.day(date(year, 3, 1), date(year, 7, 31))
    cases.trading.direct(day, payee.name, what, role, -cents, f"WIRE TO {payee.descriptor}")
    cap = cases.business.monthly_sales * rng.randrange(120, 360) // 50_000_000 * 50_000
    return OneOff(year, what.lower(), cents, cap)


def _limits(
    rng: Random, kind: str, stance: str, worst: Fraction, best: Fraction, narrow: bool
) -> tuple[int, list[int]]:
    """The signed limit and four easier ones, in hundredths. The ratio is `best` with an add-back, and else `worst`.

    They are drawn to hinge and then moved together, so the gaps between them are alike for every stance. If `narrow`,
    an add-back alone is enough to meet a signed limit that hinges.
    """
    low, high = sorted((worst * 100, best * 100))
    step = 25 if kind == "interest_cover" and low > 300 else 5 if low > 100 else 2
    under, over = (low - _MARGIN) // step * step, ((high + _MARGIN) // step + 1) * step
    passes, fails, easier = (over, under, step) if kind == "leverage" else (under, over, -step)
    spare, asked = easier * rng.randrange(2), [passes + easier * n for n in rng.sample(range(4), 4)]
    signed = fails - spare
    if narrow:
        signed = rng.choice([limit for limit in _between(worst, best) if limit % step == 0] or [signed])
    shift = {"hinges": 0, "clear": passes + spare - signed, "beyond": fails - (passes + 3 * easier)}[stance]
    return signed + shift, [limit + shift for limit in asked]


def _between(one: Fraction, other: Fraction) -> list[int]:
    """The round limits that one ratio meets and the other does not."""
    low, high = sorted((one * 100, other * 100))
    return [limit for limit in range(5, int(high), 5) if low + _MARGIN <= limit <= high - _MARGIN]


def _ask_to_ease(cases: Cases, loan: Loan, limit: int, granted: bool) -> Clue:
    """Plants a request to ease 2026's limit. A lender that does not grant it refuses, or agrees only from 2027."""
    day, year, change = _asking_day(cases, loan, YEAR_END.year), YEAR_END.year, _new_limit(cases, limit)
    request = cases.mail.say(wording.ASK_CHANGE, loan=loan.number, change=change, year=year, now=day.year)
    postponed = cases.rng.random() < 0.3 and not granted
    return _plant_thread(cases, loan, day, request, change, _when(cases, year + postponed), agreed=granted or postponed)


def _ask_to_add_back(cases: Cases, loan: Loan, one_off: OneOff, granted: bool) -> Clue:
    say, cost, year = cases.mail.say, dollars(one_off.cents), one_off.year
    request = say(wording.ASK_ADD_BACK, loan=loan.number, amount=cost, what=one_off.what, year=year)
    change = say(wording.ADD_BACK, cap=dollars(one_off.cap))
    return _plant_thread(cases, loan, _autumn_day(cases, year), request, change, _when(cases, year), agreed=granted)


def _ask_for_other_things(cases: Cases, loan: Loan, limits: list[int]) -> list[Clue]:
    """Plants requests in the same words and with either answer: limits for other years, and a small favor or two."""
    rng, clues = cases.rng, []
    years = [2027, 2028, 2025] if loan.made < _FIRST_TESTED else [2027, 2028]
    years += [2026] * rng.randint(1, 2)
    favors = rng.sample(wording.OTHER_CHANGES, 2)
    for year in rng.sample(years, len(years)):
        # A favor is asked in the year itself, as an add-back is.
        day = _autumn_day(cases, year) if year == YEAR_END.year else _asking_day(cases, loan, year)
        change = favors.pop() if year == YEAR_END.year else _new_limit(cases, limits.pop())
        request = cases.mail.say(wording.ASK_CHANGE, loan=loan.number, change=change, year=year, now=day.year)
        clues.append(_plant_thread(cases, loan, day, request, change, _when(cases, year), agreed=rng.random() < 0.6))
    return clues


def _asking_day(cases: Cases, loan: Loan, year: int) -> date:
    """The owner may ask a year or more ahead, so a letter's date does not say which year it is about."""
    first = YEAR_END.year - (loan.made < _FIRST_TESTED)
    return _autumn_day(cases, cases.rng.randint(first, min(year, YEAR_END.year)))


def _autumn_day(cases: Cases, year: int) -> date:
    return cases.day(date(year, 8, 10), date(year, 12, 10))


def _new_limit(cases: Cases, limit: int) -> str:
    return cases.mail.say(wording.NEW_LIMIT, limit=f"{limit / 100:.2f}")


def _when(cases: Cases, year: int) -> str:
    lasting = cases.rng.random() < 0.6 and year >= YEAR_END.year
    return cases.mail.say(wording.FROM if lasting else wording.ONLY_IN, year=year, before=year - 1)


def _plant_thread(cases: Cases, loan: Loan, day: date, request: str, change: str, when: str, agreed: bool) -> Clue:
    say, lender = cases.mail.say, loan.lender
    texts = [MailText(cases.owner.mailbox, day, request)]
    if cases.rng.random() < 0.7:
        texts.append(MailText(lender.mailbox("lending"), working_day(day, 2), say(wording.FIRST_REACTION)))
    decision = say(wording.AGREED if agreed else wording.REFUSED, when=when, change=change)
    texts.append(MailText(lender.mailbox("credit"), working_day(day, 16), decision))
    return cases.mail.thread(say(wording.SUBJECTS, loan=loan.number), *texts)
