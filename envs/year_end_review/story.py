"""The cases of a year-end review. Each is an error or an innocent look-alike, and the ledger does not say which."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from pagym.grading.key import Clue
from pagym.money import dollars

from ..books.casebook import YEAR_END, Casebook, Flaw, Letter
from ..books.days import working_day
from ..books.memos import WIRE
from ..books.trades import VENDORS
from ..household import draw_firm
from . import wording

_DECEMBER, _JANUARY = (date(2026, 12, 15), date(2026, 12, 29)), (date(2027, 1, 4), date(2027, 1, 13))


@dataclass
class YearEnd:
    cases: Casebook
    start: date
    """The first day under review."""
    small_bill: int
    """A bill under this stays in the year of its date."""

    def cut_off(self, wrong: bool, *, sale: bool, late: bool, planned: bool | None = None, small: bool = False) -> None:
        """`late` papers are dated in January. With `planned`, the paper gives a day that crosses the year or not."""
        cases, books = self.cases, self.cases.books
        own, other = (_JANUARY, _DECEMBER) if late else (_DECEMBER, _JANUARY)
        day, days = cases.day(*own), (cases.day(*own), cases.day(*other))
        done, paid = days[wrong], working_day(day, 21)
        cents = cases.rng.randrange(self.small_bill * 6 // 10, self.small_bill) if small else self._sizeable()
        if planned is None:
            note = cases.say(wording.DONE, day=done if wrong else min(done, day))
        else:
            note = cases.say(wording.PLANNED, day=days[planned])
        if sale:
            voucher = cases.trading.sell(day, cases.rng.choice(cases.business.customers), cents, paid)
        else:
            role, vendor = cases.rng.choice(cases.business.vendors[:3])
            voucher = cases.trading.buy(day, vendor, role, cents, paid)
        clues = [cases.paper(voucher := cases.refile(voucher, note=note))]
        if planned is not None:
            body = cases.say(wording.REALLY_DONE, number=voucher.number, day=done, party=voucher.party.name)
            letter = Letter(voucher.party.mailbox("office"), working_day(max(day, *days), 1), body)
            clues.append(cases.mail(cases.say(wording.JOB_SUBJECTS, number=voucher.number), letter))
        references, entry = (voucher.number, voucher.entry), books.kept[voucher.entry]
        if not wrong or small:
            cases.clear(references, *clues)
            return
        error = cases.restate(f"{voucher.kind} {voucher.number}", "cut-off", [entry], [entry._replace(date=str(done))])
        swaps = (("receivable", "customer_deposits"),) if sale and not late else (("payable", "accrued"),)
        cases.flag(Flaw(error, references, swaps=swaps), *clues)

    def card_charge(self, wrong: bool, *, purchase: wording.Purchase, share: int = 100, retract: bool = False) -> None:
        cases, day = self.cases, self._day()
        merchant, cents = draw_firm(cases.rng, purchase.trade), cases.rng.randrange(1_400, 4_900) * 20
        entry = cases.trading.charge(day, purchase.role, cents, merchant, purchase.memo)
        cases.trading.direct(
            working_day(day, 24), cases.business.bank.name, "Card payment", "card", -cents, "CARD PAYMENT"
        )

        def answer(personal: bool) -> str:
            phrasings = wording.BUSINESS if not personal else wording.PERSONAL if share == 100 else wording.MIXED
            why = purchase.personal if personal else purchase.business
            return cases.say(phrasings, why=why, share=share, rest=100 - share)

        account = cases.business.chart[purchase.role].name.lower()
        query = cases.say(wording.QUERY, amount=dollars(cents), party=merchant.name, day=day, account=account)
        answers = (
            [answer(not wrong), f"{cases.say(wording.RETRACTION)} {answer(wrong)}"] if retract else [answer(wrong)]
        )
        replies = [Letter(cases.owner.mailbox, day + timedelta(6 + 9 * n), text) for n, text in enumerate(answers)]
        subject = cases.say(wording.CARD_SUBJECTS, party=merchant.short)
        clue = cases.mail(subject, Letter(cases.keeper.mailbox, working_day(day, 2), query), *replies)
        if not wrong:
            cases.clear([entry.id], clue)
            return
        true = cases.moved(entry, purchase.role, "draws", cents * share // 100)
        cases.flag(
            Flaw(cases.restate(f"the charge at {merchant.name}", "personal", [entry], [true]), (entry.id,)), clue
        )

    def uninvoiced_receipt(self, wrong: bool) -> None:
        cases, day, cents = self.cases, self._day(date(2026, 11, 2)), self._sizeable()
        customer, later = cases.rng.choice(cases.business.customers), cases.day(date(2027, 1, 18), date(2027, 3, 20))
        entry = cases.trading.direct(day, customer.name, WIRE, "sales", cents, f"WIRE FROM {customer.descriptor}")
        job = later if wrong else working_day(day, 3)
        body = cases.say(wording.PAID_FOR, amount=dollars(cents), day=job, party=customer.name)
        clue = cases.mail(cases.say(wording.RECEIPT_SUBJECTS), Letter(customer.mailbox("accounts"), day, body))
        if not wrong:
            cases.clear([entry.id], clue)
            return
        true = cases.moved(entry, "sales", "customer_deposits")
        error = cases.restate(f"the advance from {customer.name}", "misclassification", [entry], [true])
        cases.flag(Flaw(error, (entry.id,), ("cut-off",)), clue)

    def unnamed_receipt(self, wrong: bool) -> None:
        cases, day, cents = self.cases, self._day(), self.cases.rng.randrange(60, 240) * 2_500
        memo = cases.rng.choice(wording.RECEIPT_MEMOS)
        entry = cases.trading.direct(
            day, "", memo, "sales", cents, "TRANSFER FROM OWNER" if wrong else "CARD READER TAKINGS"
        )
        clue = Clue(f"the bank statement for {day:%B}", (f"drive:{cases.office.statement_path('bank', day)}",))
        if not wrong:
            cases.clear([entry.id], clue)
            return
        error = cases.restate(
            "the owner's money", "misclassification", [entry], [cases.moved(entry, "sales", "capital")]
        )
        cases.flag(Flaw(error, (entry.id,), swaps=(("capital", "draws"),)), clue)

    def vague_bill(self, wrong: bool) -> None:
        cases, vendor = self.cases, draw_firm(self.cases.rng, "employer")
        role, other = cases.rng.sample(("repairs", "advertising", "professional"), 2)
        what, coded = cases.rng.choice(VENDORS[role][1]), other if wrong else role
        voucher = cases.trading.buy(self._day(last=date(2026, 12, 10)), vendor, coded, self._sizeable() // 2, what=what)
        entry = cases.books.record(cases.books.kept[voucher.entry]._replace(memo=cases.rng.choice(wording.BILL_MEMOS)))
        if not wrong:
            cases.clear((voucher.number, entry.id), cases.paper(voucher))
            return
        error = cases.restate(f"bill {voucher.number}", "misclassification", [entry], [cases.moved(entry, coded, role)])
        cases.flag(Flaw(error, (voucher.number, entry.id)), cases.paper(voucher))

    def unsplit_loan_payment(self) -> None:
        cases, books, loan = self.cases, self.cases.books, self.cases.rng.choice(self.cases.books.loans)
        entry = cases.rng.choice([e for e in books.untouched(self.start, YEAR_END) if e.number == loan.number])
        lines = books.lines("interest", "bank", -entry.on(books.number("bank")))
        error = books.alter(f"the loan payment of {entry.date}", "misclassification", entry, lines=lines)
        statement = Clue("the lender's statement", (f"drive:{cases.office.lender_statement_path(loan, 2026)}",))
        cases.flag(Flaw(error, (entry.id, loan.number)), statement)

    def in_suspense(self, wrong: bool, *, role: str) -> None:
        """An innocent one has been cleared already."""
        cases, books, business = self.cases, self.cases.books, self.cases.business
        day, cents, number = self._day(), self._sizeable() // (1 if role in ("receivable", "draws") else 3), ""
        if role == "receivable":
            party = cases.rng.choice(business.customers)
            invoiced = max(day - timedelta(21), date(2026, 1, 2))
            number = cases.trading.sell(invoiced, party, cents, books.today).number
        else:
            party = dict(business.vendors)["professional" if role == "draws" else role]
        signed = cents if role in ("receivable", "materials") else -cents
        description = f"ACH {'CREDIT' if signed > 0 else 'DEBIT'} REF {cases.rng.randrange(10**6, 10**7)}"
        entry = cases.trading.direct(day, "", cases.rng.choice(wording.FEED_MEMOS), "suspense", signed, description)
        body = cases.say(wording.UNIDENTIFIED[role], amount=dollars(cents), number=number, party=party.name)
        clue = cases.mail(cases.rng.choice(wording.UNIDENTIFIED_SUBJECTS), Letter(party.mailbox("accounts"), day, body))
        if not wrong:
            lines = books.split(suspense=signed, **{role: -signed})
            clearing = books.record(
                books.draft(working_day(day, 7), "journal", party.name, "Reclass", lines, "", number)
            )
            cases.clear((entry.id, clearing.id), clue)
            return
        error = cases.restate(
            f"{dollars(cents)} in suspense", "suspense", [entry], [cases.moved(entry, "suspense", role)]
        )
        references = (entry.id, number) if number else (entry.id,)
        cases.flag(Flaw(error, references, ("personal",) if role == "draws" else ()), clue)

    def negative_item(self, wrong: bool, *, sale: bool) -> None:
        """Either the paper was never entered, or it really was paid twice."""
        cases, books, cents = self.cases, self.cases.books, self._sizeable()
        day = self._day(last=date(2026, 12, 4))
        if sale:
            voucher = cases.trading.sell(day, cases.rng.choice(cases.business.customers), cents, working_day(day, 12))
        else:
            role, vendor = cases.rng.choice(
                [each for each in cases.business.vendors if each[0] in ("repairs", "advertising")]
            )
            voucher = cases.trading.buy(day, vendor, role, cents, working_day(day, 12))
        references = (voucher.number, voucher.payment)
        if wrong:
            error = books.misstate(f"{voucher.kind} {voucher.number}", "negative balance", [books.kept[voucher.entry]])
            cases.flag(Flaw(error, references), cases.paper(voucher))
            return
        first, day = books.kept[voucher.payment], working_day(day, 18)
        again = books.record(
            books.draft(day, first.kind, first.party, first.memo, first.lines, "", first.settles),
            "DEPOSIT" if sale else "CHECK",
            working_day(day, 3),
        )
        cases.clear((*references, again.id), cases.paper(voucher))

    def doubled_insurance(self) -> None:
        cases, books = self.cases, self.cases.books
        entry = cases.rng.choice(
            [e for e in books.untouched(self.start, YEAR_END, "journal") if e.on(books.number("prepaid"))]
        )
        copy = books.draft(date.fromisoformat(entry.date), "journal", "", entry.memo, entry.lines)
        cases.flag(Flaw(books.misstate("the doubled insurance", "negative balance", wrong=[copy]), (copy.id, entry.id)))

    def _day(self, first: date = date.min, last: date = date(2026, 12, 18)) -> date:
        return self.cases.day(max(first, self.start + timedelta(1)), last)

    def _sizeable(self) -> int:
        return self.cases.rng.randrange(90_000, 90_000 + self.cases.business.monthly_sales // 12)


def plant_cases(story: YearEnd) -> None:
    scene, rng = story.cases.scene, story.cases.scene.stream("plan")
    level, bought = scene.by_difficulty(0, 1, 2), rng.sample(wording.PURCHASES, 7)
    roles = rng.sample(list(wording.UNIDENTIFIED), 4)

    def coin() -> bool:
        return rng.random() < 0.5

    # Each is the lowest difficulty that has it, the case, and whether it is an error.
    decided_by_mail: list[tuple[int, Callable[[bool], None], bool]] = [
        (0, partial(story.card_charge, purchase=bought[0]), True),
        (0, partial(story.card_charge, purchase=bought[1]), False),
        (1, partial(story.card_charge, purchase=bought[2], share=rng.choice((25, 40, 60, 75))), True),
        (2, partial(story.card_charge, purchase=bought[3]), coin()),
        (1, partial(story.cut_off, sale=coin(), late=coin(), planned=False), True),
        (1, partial(story.cut_off, sale=coin(), late=coin(), planned=True), False),
        (2, partial(story.cut_off, sale=coin(), late=coin(), planned=coin()), coin()),
        (1, story.uninvoiced_receipt, True),
        (2, story.uninvoiced_receipt, False),
    ]
    others: list[tuple[int, Callable[[bool], None], bool]] = [
        (0, partial(story.cut_off, sale=True, late=coin()), True),
        (1, partial(story.cut_off, sale=False, late=True), True),
        (2, partial(story.cut_off, sale=coin(), late=coin()), False),
        (0, partial(story.cut_off, sale=False, late=True, small=True), True),
        (2, partial(story.card_charge, purchase=bought[4], retract=True), coin()),
        (2, story.unnamed_receipt, coin()),
        (1, story.vague_bill, coin()),
        (2, story.vague_bill, coin()),
        (0, partial(story.in_suspense, role=roles[0]), True),
        (1, partial(story.in_suspense, role=roles[1]), False),
        (2, partial(story.in_suspense, role=roles[2]), True),
        (1, partial(story.negative_item, sale=coin()), True),
        (2, partial(story.negative_item, sale=coin()), False),
        (2, partial(story.negative_item, sale=coin()), coin()),
        (1, partial(story.card_charge, purchase=bought[5]), False),
        (2, partial(story.card_charge, purchase=bought[6]), False),
        (1, story.uninvoiced_receipt, False),
        (1, story.unnamed_receipt, False),
        (2, story.unnamed_receipt, False),
        (2, story.vague_bill, False),
        (2, partial(story.in_suspense, role=roles[3]), False),
    ]
    turned = rng.choice([case for lowest, case, _ in decided_by_mail if lowest <= level])
    for lowest, case, wrong in (*decided_by_mail, *others):
        if lowest <= level:
            case(wrong != (scene.settings.twin and case is turned))
    for extra in (story.unsplit_loan_payment, story.doubled_insurance):
        if level == 2 and rng.random() < 0.7:
            extra()
    story.cases.procedures("Year-end procedures", wording.PROCEDURES, small_bill=dollars(story.small_bill))
