"""Ordinary records that bear the same marks as the cases, so that no search picks the cases out."""

from datetime import date, timedelta

from pagym.money import dollars

from ..books.casebook import YEAR_START, Casebook, Letter
from ..books.days import working_day
from ..books.memos import blur, blur_wires
from ..books.trades import VENDORS
from . import wording

_LAST_MAILED = date(2027, 1, 15)


def blur_memos(cases: Casebook) -> None:
    books, rng = cases.books, cases.scene.stream("memos")
    debited = {id for id, line in books.statements["bank"].items() if line.description.startswith("ACH DEBIT")}
    blur(books, rng, YEAR_START, wording.BILL_MEMOS, 0.2, lambda entry: entry.kind == "bill")
    blur(books, rng, YEAR_START, wording.RECEIPT_MEMOS, 0.3, lambda entry: entry.kind == "deposit" and entry.settles)
    blur(books, rng, YEAR_START, wording.FEED_MEMOS, 0.4, lambda entry: entry.id in debited)
    blur_wires(books, rng, YEAR_START)


def date_papers(cases: Casebook, start: date) -> None:
    """Most papers give the day of the work, always in their own year, and the mail confirms a few."""
    vouchers, rng, dated = cases.books.vouchers, cases.scene.stream("service dates"), []
    for n, voucher in enumerate(vouchers):
        if voucher.date >= YEAR_START and voucher.role in ("sales", *VENDORS) and not voucher.note:
            done = max(working_day(voucher.date, -rng.randrange(9)), working_day(voucher.date.replace(month=1, day=1)))
            if phrasings := rng.choice((wording.DONE, wording.DONE, wording.PLANNED, ())):
                vouchers[n] = voucher._replace(note=cases.say(phrasings, day=done))
            if start <= voucher.date <= _LAST_MAILED:
                dated.append((voucher, done))
    dated.sort(key=lambda each: each[0].date)
    count = cases.scene.by_difficulty(1, 3, 5)
    # Half of the mail is about the latest papers, as that about the cases is.
    for part in (dated[: -2 * count], dated[-2 * count :]):
        for voucher, done in rng.sample(part, min(count, len(part))):
            body = cases.say(wording.REALLY_DONE, number=voucher.number, day=done, party=voucher.party.name)
            letter = Letter(voucher.party.mailbox("office"), working_day(voucher.date, 1), body)
            cases.mail(cases.say(wording.JOB_SUBJECTS, number=voucher.number), letter)


def query_charges(cases: Casebook) -> None:
    """The bookkeeper asks about some everyday charges too. Call it before any other is made."""
    books, rng = cases.books, cases.scene.stream("queries")
    names = {account.id: account.name.lower() for account in cases.business.chart.values()}
    for entry in rng.sample(books.untouched(YEAR_START, _LAST_MAILED, "card"), cases.scene.by_difficulty(2, 5, 9)):
        day, (account, cents) = date.fromisoformat(entry.date), entry.lines[0]
        query = cases.say(wording.QUERY, amount=dollars(cents), party=entry.party, day=day, account=names[account])
        cases.mail(
            cases.say(wording.CARD_SUBJECTS, party=entry.party.split()[0]),
            Letter(cases.keeper.mailbox, working_day(day, 2), query),
            Letter(cases.owner.mailbox, day + timedelta(6), cases.say(wording.BUSINESS, why=entry.memo.lower())),
        )
