"""The cases of a year-end review. Each is an error or an innocent look-alike, and the ledger does not say which."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from pagym.money import dollars

from ..household import draw_firm, draw_person
from ..kits.books import draw_counts
from ..kits.books.cases import YEAR_END, Cases, Flaw
from ..kits.books.ledger import working_day
from ..kits.books.office import MailText, drive_clue
from ..kits.books.trades import HASTY_PAYMENTS, HASTY_RECEIPTS, VENDORS
from . import wording
from .routine import DECEMBER, JANUARY, date_work, with_aside

SMALL_BILLS = (25_000, 40_000, 50_000, 75_000, 100_000, 150_000)
_LAST_DAY = date(2026, 12, 18)


@dataclass
class YearEndStory:
    """A case that the mail decides makes the same draws whether or not it is `wrong`, which keeps a twin in step."""

    cases: Cases
    start: date
    """The first day under review."""
    small_bill: int
    """A bill under this stays in the year of its date."""

    def cut_off(self, other_year: bool, *, mailed: bool, kind: str = "") -> None:
        """An invoice or a bill. Work done in the other year is an error, unless it is on a bill under the limit."""
        cases, books, rng = self.cases, self.cases.books, self.cases.rng
        sale, late = (kind or rng.choice(("invoice", "bill"))) == "invoice", rng.random() < 0.5
        day = cases.day(*(JANUARY if late else DECEMBER))
        # It is paid as late as any other paper, but not before the year end.
        delays = range(6, 45) if sale else range(8, 32)
        paid = rng.choice([paid for delay in delays if (paid := working_day(day, delay)) > YEAR_END])
        if sale:
            voucher = cases.trading.sell(day, rng.choice(cases.business.customers), cases.trading.sale_size(), paid)
        else:
            role, vendor = rng.choice(cases.business.vendors)
            voucher = cases.trading.buy(day, vendor, role, self._bill_size(role), paid)
        done, clues = date_work(cases, voucher, other_year=other_year, mailed=mailed)
        references, entry = (voucher.number, voucher.entry), books.kept[voucher.entry]
        if not other_year or (not sale and voucher.cents < self.small_bill):
            cases.clear(references, *clues)
            return
        error = cases.restate(f"{voucher.kind} {voucher.number}", "cut-off", [entry], [entry._replace(date=str(done))])
        swaps = (("receivable", "customer_deposits"),) if sale and not late else (("payable", "accrued"),)
        cases.flag(Flaw(error, references, swaps=swaps), *clues)

    def ordinary_bill(self) -> None:
        """Plants a sound bill around the year end, or its size alone would mark a cut-off error."""
        cases, (role, vendor) = self.cases, self.cases.rng.choice(self.cases.business.vendors)
        day = cases.day(*cases.rng.choice((DECEMBER, JANUARY)))
        cases.trading.buy(day, vendor, role, self._bill_size(role))

    def card_charge(self, wrong: bool, *, settled: bool = False, last: date = _LAST_DAY) -> None:
        """Plants a card charge that the owner explains by mail. A `settled` one is personal and already in draws."""
        cases, rng, say, day = self.cases, self.cases.rng, self.cases.mail.say, self._day(last=last)
        purchase, shape = rng.choice(wording.PURCHASES), rng.choice(self._answers)
        share = rng.choice((25, 40, 60, 75)) if shape == "mixed" and not settled else 100
        # Any share of any charge comes to whole cents.
        merchant, cents = draw_firm(rng, purchase.trade), rng.randrange(26_000, 98_000, 20)
        entry = cases.trading.charge(day, "draws" if settled else purchase.role, cents, merchant, purchase.memo)
        cases.trading.add_to_autopay(entry)
        (work, more_work), (home, more_home) = rng.sample(purchase.business, 2), rng.sample(purchase.personal, 2)
        discount, turned = rng.choice((10, 25, 40)), rng.random() < 0.5

        def answer(personal: bool) -> str:
            if share < 100:
                parts = [(home if personal else more_work, share), (work, 100 - share)]
                (what, first), (other, rest) = reversed(parts) if turned else parts
                return say(wording.MIXED, what=what, other=other, share=first, rest=rest)
            what, other = (home, work) if personal else (work, home)
            return say(wording.ANSWER, what=what, other=other, discount=discount)

        personal = wrong or settled
        answers = [answer(personal)]
        if shape == "retracted":
            # What the owner first named is on either side, so the retraction does not show where the charge ends up.
            what, other = rng.sample((more_work, more_home), 2)
            first = say(wording.ANSWER, what=what, other=other, discount=discount)
            answers = [first, f"{say(wording.RETRACTION)} {answers[0]}"]
        query = say(wording.QUERY, amount=dollars(cents), party=merchant.name, day=day)
        replies = [MailText(cases.owner.mailbox, day + timedelta(6 + 9 * n), text) for n, text in enumerate(answers)]
        subject = say(wording.CARD_SUBJECTS, party=merchant.short)
        clue = cases.mail.thread(subject, MailText(cases.keeper.mailbox, working_day(day, 2), query), *replies)
        if not wrong:
            cases.clear([entry.id], clue)
            return
        true = cases.moved(entry, purchase.role, "draws", cents * share // 100)
        error = cases.restate(f"the charge of {day} at {merchant.name}", "personal", [entry], [true])
        cases.flag(Flaw(error, (entry.id,)), clue)

    def uninvoiced_receipt(self, wrong: bool, *, settled: bool = False, last: date = _LAST_DAY) -> None:
        """Plants a receipt with no invoice. A `settled` one is for next year's work, and is already a deposit."""
        cases, rng, say, day = self.cases, self.cases.rng, self.cases.mail.say, self._day(last=last)
        customer, cents = rng.choice(cases.business.customers), cases.trading.sale_size() // 3
        role, description = "customer_deposits" if settled else "sales", f"WIRE FROM {customer.descriptor}"
        entry = cases.trading.direct(day, customer.name, rng.choice(HASTY_RECEIPTS), role, cents, description)
        days = working_day(day, rng.randrange(10)), cases.day(date(2027, 1, 18), date(2027, 3, 20))
        done, aside = reversed(days) if wrong or settled else days
        text = with_aside(cases, say(wording.PAID_FOR, amount=dollars(cents), day=done), aside)
        clue = cases.mail.thread(say(wording.SUBJECTS), MailText(customer.mailbox("accounts"), day, text))
        if not wrong:
            cases.clear([entry.id], clue)
            return
        true = cases.moved(entry, "sales", "customer_deposits")
        error = cases.restate(f"the advance of {day}, {dollars(cents)}", "misclassification", [entry], [true])
        cases.flag(Flaw(error, (entry.id,), ("cut-off",)), clue)

    def unnamed_receipt(self, wrong: bool) -> None:
        """Plants a receipt whose sender, the owner or a private customer, shows only on the statement."""
        cases, day, cents = self.cases, self._day(), self.cases.rng.randrange(60, 240) * 2_500
        memo, sender = cases.rng.choice(HASTY_RECEIPTS), cases.owner
        while not wrong and sender.last == cases.owner.last:
            sender = draw_person(cases.rng)
        entry = cases.trading.direct(day, "", memo, "sales", cents, f"TRANSFER FROM {sender.name.upper()}")
        clue = drive_clue(f"the bank statement for {day:%B}", cases.office.statement_path("bank", day))
        if not wrong:
            cases.clear([entry.id], clue)
            return
        true = cases.moved(entry, "sales", "capital")
        error = cases.restate("the owner's money", "misclassification", [entry], [true])
        cases.flag(Flaw(error, (entry.id,), swaps=(("capital", "draws"),)), clue)

    def coded_bill(self, wrong: bool) -> None:
        """Plants a bill from a new vendor, since a regular vendor's other bills would show the account."""
        cases, rng = self.cases, self.cases.rng
        (role, other), vendor = rng.sample(("repairs", "advertising", "professional"), 2), draw_firm(rng, "employer")
        what, coded, day = rng.choice(VENDORS[role][1]), other if wrong else role, self._day(last=date(2026, 12, 10))
        voucher = cases.trading.buy(day, vendor, coded, cases.trading.bill_size(role), what=what)
        entry = cases.books.kept[voucher.entry]
        if not wrong:
            cases.clear((voucher.number, entry.id), cases.paper(voucher))
            return
        error = cases.restate(f"bill {voucher.number}", "misclassification", [entry], [cases.moved(entry, coded, role)])
        cases.flag(Flaw(error, (voucher.number, entry.id)), cases.paper(voucher))

    def unsplit_loan_payment(self, wrong: bool) -> None:
        """Charges a whole loan payment to interest. A later journal corrects an innocent one."""
        cases, books = self.cases, self.cases.books
        payments = [e for e in books.untouched(self.start, YEAR_END, "payment") if e.on(books.number("interest"))]
        entry = cases.rng.choice([payment for payment in payments if len(payment.lines) == 3])
        unsplit = entry._replace(lines=books.lines("interest", "bank", -entry.on(books.number("bank"))))
        if not wrong:
            cases.clear((books.record(unsplit).id, books.record(cases.correcting_journal([unsplit], [entry])).id))
            return
        error = books.misstate(f"the loan payment of {entry.date}", "misclassification", [entry], [unsplit])
        loan = next(loan for loan in books.loans if loan.number == entry.number)
        statement = drive_clue("the lender's statement", cases.office.lender_statement_path(loan, 2026))
        cases.flag(Flaw(error, (entry.id, loan.number)), statement)

    def in_suspense(self, wrong: bool) -> None:
        """Posts money to suspense. A later journal clears an innocent one."""
        cases, books, rng, say = self.cases, self.cases.books, self.cases.rng, self.cases.mail.say
        day, number, cents = self._day(), "", 20_000 + cases.trading.small_size()
        notices = rng.choices((wording.REMITTANCES, wording.REFUNDS, wording.DEBITS), (1, 1, 2))[0]
        role = rng.choice(list(notices))
        if role == "receivable":
            party, invoiced = rng.choice(cases.business.customers), max(day - timedelta(21), date(2026, 1, 2))
            number = cases.trading.sell(invoiced, party, cents, books.today).number
        else:
            # The name of a regular vendor would show the account.
            party = draw_firm(rng, "employer")
        signed, memos = (-cents, HASTY_PAYMENTS) if notices is wording.DEBITS else (cents, HASTY_RECEIPTS)
        description = f"ACH {'CREDIT' if signed > 0 else 'DEBIT'} REF {rng.randrange(10**6, 10**7)}"
        entry = cases.trading.direct(day, "", rng.choice(memos), "suspense", signed, description)
        aside = cases.day(day, date(2027, 3, 20))
        text = with_aside(cases, say(notices[role], amount=dollars(cents), number=number), aside)
        clue = cases.mail.thread(say(wording.SUBJECTS), MailText(party.mailbox("accounts"), day, text))
        true = cases.moved(entry, "suspense", role)
        if not wrong:
            clearing = books.record(
                cases.correcting_journal([entry], [true], 7)._replace(party=party.name, settles=number)
            )
            cases.clear((entry.id, clearing.id), clue)
            return
        error = cases.restate(f"{dollars(cents)} in suspense", "suspense", [entry], [true])
        references = (entry.id, number) if number else (entry.id,)
        cases.flag(Flaw(error, references, ("personal",) if role == "draws" else ()), clue)

    def negative_item(self, wrong: bool) -> None:
        """Plants a negative balance: either the paper was never entered, or it really was paid twice."""
        cases, books, rng, trading = self.cases, self.cases.books, self.cases.rng, self.cases.trading
        day, sale = self._day(last=date(2026, 11, 30)), rng.random() < 0.5
        paid = working_day(day, rng.randrange(8, 20))
        if sale:
            voucher = trading.sell(day, rng.choice(cases.business.customers), trading.sale_size(), paid)
        else:
            role, vendor = rng.choice(cases.business.vendors)
            voucher = trading.buy(day, vendor, role, trading.bill_size(role), paid)
        references = (voucher.number, voucher.payment)
        if wrong:
            error = books.misstate(f"{voucher.kind} {voucher.number}", "negative balance", [books.kept[voucher.entry]])
            cases.flag(Flaw(error, references), cases.paper(voucher))
            return
        first, day = books.kept[voucher.payment], working_day(paid, 6)
        again = books.draft_again(first, day)
        books.record(again, "DEPOSIT" if sale else "CHECK", working_day(day, 3))
        cases.clear((*references, again.id), cases.paper(voucher))

    def doubled_insurance(self, wrong: bool) -> None:
        """Enters a month's insurance twice. A later journal reverses an innocent one."""
        cases, books = self.cases, self.cases.books
        charges = [entry for entry in books.kept.values() if entry.on(books.number("prepaid")) < 0]
        single = [e for e in charges if sum(e.memo == other.memo for other in charges) == 1]
        entry = cases.rng.choice([e for e in single if str(self.start) <= e.date <= str(_LAST_DAY)])
        copy = books.draft_again(entry, date.fromisoformat(entry.date))
        if wrong:
            error = books.misstate("the doubled insurance", "negative balance", wrong=[copy])
            cases.flag(Flaw(error, (copy.id, entry.id)))
        else:
            cases.clear((entry.id, books.record(copy).id, books.record(cases.correcting_journal([copy], [])).id))

    @property
    def _answers(self) -> tuple[str, ...]:
        """The shapes that the owner's answer about a charge takes."""
        return ("plain", "plain", "mixed", "retracted")[: self.cases.scene.by_difficulty(2, 3, 4)]

    def _bill_size(self, role: str) -> int:
        """Draws a size among the limits that firms set, so that no usual limit will do in place of this firm's."""
        if self.cases.rng.random() < 0.15:
            return self.cases.trading.bill_size(role)
        return int(self.cases.rng.triangular(22_000, 145_000, 40_000))

    def _day(self, last: date = _LAST_DAY) -> date:
        return self.cases.day(self.start + timedelta(1), last)


class CaseType(NamedTuple):
    """A sort of case, with its numbers on easy, medium and hard."""

    plant: Callable[..., None]
    most_errors: tuple[int, int, int]
    innocent: tuple[int, int, int]
    """The number of look-alikes. A world may have one more."""


CASE_TYPES = {
    "card": CaseType(YearEndStory.card_charge, (2, 3, 3), (3, 5, 6)),
    "advance": CaseType(YearEndStory.uninvoiced_receipt, (1, 1, 2), (1, 2, 3)),
    "mailed cut-off": CaseType(partial(YearEndStory.cut_off, mailed=True), (0, 2, 2), (0, 1, 2)),
    "cut-off": CaseType(partial(YearEndStory.cut_off, mailed=False), (1, 2, 3), (2, 3, 4)),
    "owner's money": CaseType(YearEndStory.unnamed_receipt, (0, 1, 1), (0, 1, 2)),
    "coding": CaseType(YearEndStory.coded_bill, (0, 1, 2), (0, 1, 2)),
    "suspense": CaseType(YearEndStory.in_suspense, (1, 2, 2), (2, 3, 4)),
    "negative item": CaseType(YearEndStory.negative_item, (0, 1, 2), (0, 1, 1)),
    "loan": CaseType(YearEndStory.unsplit_loan_payment, (0, 0, 1), (0, 0, 1)),
    "insurance": CaseType(YearEndStory.doubled_insurance, (0, 0, 1), (0, 0, 1)),
}
_DECIDED_BY_MAIL = ("card", "advance", "mailed cut-off")


def plant_cases(story: YearEndStory) -> None:
    scene, rng = story.cases.scene, story.cases.scene.stream("plan")
    most = {name: sort.most_errors for name, sort in CASE_TYPES.items()}
    counts = draw_counts(scene, rng, most, fewest=scene.by_difficulty(3, 6, 10), one_of=("card", "advance"))
    plan: list[tuple[str, bool]] = []
    for name, sort in CASE_TYPES.items():
        innocent = scene.by_difficulty(*sort.innocent)
        plan += [(name, True)] * counts[name] + [(name, False)] * (innocent + rng.randrange(2) if innocent else 0)
    turned = rng.choice([n for n, (name, _) in enumerate(plan) if name in _DECIDED_BY_MAIL])
    # The first error, a charge or an advance, lies before December, so the last month alone is never enough.
    # So do two look-alikes of its sort, or an early date would mark it.
    first = next(n for n, (_, wrong) in enumerate(plan) if wrong)
    early = [first, *[n for n, case in enumerate(plan) if case == (plan[first][0], False)][:2]]
    for n, (name, wrong) in enumerate(plan):
        options: dict[str, object] = {"last": date(2026, 11, 30)} if n in early else {}
        if n == turned and name == "mailed cut-off":
            # A bill might be under the limit, and the twin's answer would then be the original's.
            options["kind"] = "invoice"
        CASE_TYPES[name].plant(story, wrong != (scene.settings.twin and n == turned), **options)
    for _ in range(scene.by_difficulty(2, 4, 6)):
        story.ordinary_bill()
    # The limit alone decides these.
    for _ in range(rng.randint(0, scene.by_difficulty(2, 3, 3))):
        story.cut_off(True, mailed=False, kind="bill")
    for plant in (story.card_charge, story.uninvoiced_receipt):
        for _ in range(rng.randint(1, scene.by_difficulty(1, 2, 3))):
            plant(False, settled=True)
    story.cases.procedures("Year-end procedures", wording.PROCEDURES, small_bill=dollars(story.small_bill))
