"""What the cases share with ordinary records: hasty memos, the dates on a paper, and mail about the day of a job."""

from collections.abc import Sequence
from datetime import date

from pagym.grading.key import Clue

from ..books import Voucher
from ..books.casebook import YEAR_START, Casebook
from ..books.days import working_day
from ..books.habits import blur
from ..books.mail import Letter
from ..books.trades import HASTY_RECEIPTS, VENDORS
from . import wording

_TESTED = (date(2026, 12, 15), date(2027, 1, 15))


def blur_memos(cases: Casebook) -> None:
    books, rng = cases.books, cases.scene.stream("memos")
    blur(books, rng, YEAR_START, wording.BILL_MEMOS, 0.3, lambda entry: entry.kind == "bill")
    blur(books, rng, YEAR_START, HASTY_RECEIPTS, 0.4, lambda entry: entry.kind == "deposit" and entry.settles)


def dated_note(cases: Casebook, voucher: Voucher, phrasings: Sequence[str], day: date) -> str:
    """The day of the work, and often another date that has no bearing on it."""
    say, gap = cases.mail.say, cases.rng.randrange(18, 40)
    other = say(wording.OTHER_DATES, earlier=working_day(voucher.date, -gap), later=working_day(voucher.date, gap))
    return " ".join(cases.rng.sample((say(phrasings, day=day), other), 2) if gap % 3 else [say(phrasings, day=day)])


def with_aside(cases: Casebook, text: str, sent: date) -> str:
    """Most letters go on to name a later day."""
    aside = cases.mail.say(wording.ASIDES, later=cases.day(max(sent, date(2027, 1, 4)), date(2027, 4, 30)))
    return f"{text} {aside}" if cases.rng.random() < 0.7 else text


def confirm_day(cases: Casebook, voucher: Voucher, done: date, sent: date) -> Clue:
    say = cases.mail.say
    text = with_aside(cases, say(wording.REALLY_DONE, number=voucher.number, day=done), sent)
    letter = Letter(voucher.party.mailbox("accounts"), sent, text)
    return cases.mail.thread(say(wording.JOB_SUBJECTS, number=voucher.number), letter)


def date_papers(cases: Casebook, start: date) -> None:
    """Most papers give the day of the work, and the mail gives that of a few. Both are in the paper's own year."""
    vouchers, rng, dated = cases.books.vouchers, cases.scene.stream("service dates"), []

    def a_day_before(voucher: Voucher) -> date:
        return max(working_day(voucher.date, -rng.randrange(9)), working_day(voucher.date.replace(month=1, day=1)))

    for n, voucher in enumerate(vouchers):
        if voucher.date >= start and voucher.role in ("sales", *VENDORS) and not voucher.note:
            if phrasings := rng.choice((wording.DONE, wording.DONE, wording.PLANNED, ())):
                vouchers[n] = voucher._replace(note=dated_note(cases, voucher, phrasings, a_day_before(voucher)))
            if voucher.date <= _TESTED[1]:
                dated.append(voucher)
    count = cases.scene.by_difficulty(1, 3, 5)
    for tested in (False, True):
        papers = [voucher for voucher in dated if (voucher.date >= _TESTED[0]) == tested]
        for voucher in rng.sample(papers, min(count, len(papers))):
            confirm_day(cases, voucher, a_day_before(voucher), working_day(voucher.date, rng.randrange(1, 15)))
