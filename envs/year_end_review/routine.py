"""What the cases share with ordinary records: hasty memos, the dates on a paper, and mail about the day of a job."""

from collections.abc import Sequence
from datetime import date

from pagym.grading.key import Clue

from ..kits.books import Voucher
from ..kits.books.cases import YEAR_END, YEAR_START, Cases
from ..kits.books.ledger import working_day
from ..kits.books.office import MailText
from ..kits.books.trades import HASTY_RECEIPTS, VENDORS
from ..kits.books.trading import give_hasty_memos
from . import wording

DECEMBER, JANUARY = (date(2026, 12, 15), date(2026, 12, 29)), (date(2027, 1, 4), date(2027, 1, 13))

_TESTED = (date(2026, 12, 15), date(2027, 1, 15))


def make_memos_hasty(cases: Cases) -> None:
    books, rng = cases.books, cases.scene.stream("memos")
    give_hasty_memos(books, rng, YEAR_START, wording.BILL_MEMOS, 0.3, lambda entry: entry.kind == "bill")
    give_hasty_memos(
        books, rng, YEAR_START, HASTY_RECEIPTS, 0.4, lambda entry: entry.kind == "deposit" and entry.settles
    )


def with_aside(cases: Cases, text: str, day: date) -> str:
    """Adds a sentence before or after the text, which names another day and has no bearing on the text."""
    return " ".join(cases.rng.sample((text, cases.mail.say(wording.ASIDES, day=day)), 2))


def date_work(cases: Cases, voucher: Voucher, *, other_year: bool, mailed: bool) -> tuple[date, list[Clue]]:
    """Says on the paper, or else by mail, when the work was done. Gives that day.

    Near the year end, one day is drawn in each year. One is the day of the work and the other goes in an aside.
    """
    say, days = cases.mail.say, _two_days(cases, voucher)
    done, aside = days[other_year], days[not other_year]
    if not mailed:
        return done, [_print_day(cases, voucher, wording.DONE, done, aside)]
    paper = _print_day(cases, voucher, wording.PLANNED, *cases.rng.sample(days, 2))
    text = with_aside(cases, say(wording.REALLY_DONE, number=voucher.number, day=done), aside)
    sent = working_day(max(voucher.date, *days), cases.rng.randrange(1, 15))
    mail = MailText(voucher.party.mailbox("accounts"), sent, text)
    return done, [paper, cases.mail.thread(say(wording.JOB_SUBJECTS, number=voucher.number), mail)]


def date_papers(cases: Cases, start: date) -> None:
    """Most papers give the day of the work, and the mail gives that of a few. Both are in the paper's own year."""
    rng, count = cases.scene.stream("service dates"), cases.scene.by_difficulty(1, 3, 5)
    papers = [v for v in cases.books.vouchers if v.date >= start and v.role in ("sales", *VENDORS) and not v.note]
    mailed = []
    for tested in (False, True):
        some = [paper for paper in papers if paper.date <= _TESTED[1] and (paper.date >= _TESTED[0]) == tested]
        mailed += rng.sample(some, min(count, len(some)))
    for paper in papers:
        if paper in mailed or rng.random() < 0.6:
            date_work(cases, paper, other_year=False, mailed=paper in mailed)
        elif rng.random() < 0.5:
            _print_day(cases, paper, wording.PLANNED, *_two_days(cases, paper))


def _two_days(cases: Cases, voucher: Voucher) -> tuple[date, date]:
    """Draws a day just before the paper and in its year, and another a little further off."""
    day, rng = voucher.date, cases.rng
    own = max(working_day(day, -rng.randrange(9)), working_day(day.replace(month=1, day=1)))
    if _TESTED[0] <= day <= _TESTED[1]:
        return min(own, day), cases.day(*(JANUARY if day <= YEAR_END else DECEMBER))
    return own, working_day(day, -rng.randrange(9, 30))


def _print_day(cases: Cases, voucher: Voucher, phrasings: Sequence[str], day: date, aside: date) -> Clue:
    say, gap = cases.mail.say, cases.rng.randrange(18, 40)
    terms = say(wording.OTHER_DATES, earlier=working_day(voucher.date, -gap), later=working_day(voucher.date, gap))
    note = with_aside(cases, say(phrasings, day=day), aside)
    return cases.paper(cases.refile(voucher, note=" ".join(cases.rng.sample((note, terms), 2)) if gap % 2 else note))
