"""The loans, and what the bookkeepers made of them."""

from dataclasses import dataclass, field
from datetime import date
from random import Random

from pagym.money import dollars
from pagym.world.books import JournalEntry

from ..kits.books import Books, draw_counts
from ..kits.books.cases import LAST_CLOSED, YEAR_END, YEAR_START, Cases, Flaw
from ..kits.books.ledger import OPENING, working_day
from ..kits.books.loans import Loan, amortised, draw_loans
from ..kits.books.office import MailText
from ..kits.books.trades import HASTY_RECEIPTS
from ..kits.books.trading import give_hasty_memos
from . import wording

MOST_ERRORS = {
    "split": (2, 2, 3),
    "split in a closed year": (0, 0, 1),
    "botched": (0, 1, 1),
    "strayed": (1, 1, 2),
    "twice": (1, 1, 1),
    "fee": (0, 1, 2),
}
_GLARING = ("all interest", "all principal", "reversed")
_QUIET = ("stale", "lagging")
"""Splits copied from another month, which only the lender's statement shows up."""


def draw_debts(books: Books, rng: Random, count: int) -> list[Loan]:
    """Draws loans heavy enough for their covenants to bind. Of several, the last was taken out in 2026."""
    loans = []
    for n, loan in enumerate(draw_loans(books, rng, count)):
        made = working_day(date(2026, rng.randrange(2, 6), rng.randrange(3, 18))) if 0 < n == count - 1 else loan.made
        principal = loan.principal * (3 if count == 1 else 2)
        schedule = amortised(principal, loan.rate, made, len(loan.instalments))
        loans.append(loan._replace(made=made, principal=principal, instalments=schedule))
    return loans


@dataclass
class DebtStory:
    cases: Cases
    start: date
    """The first day under review."""
    _taken: set[str] = field(default_factory=set)

    def slip(self, how: str, wrong: bool, *, closed_year: bool = False, botched: bool = False) -> None:
        """A payment is "strayed", entered "twice" or badly split.

        A journal follows an innocent slip and a `botched` one. The botched one's goes by another month's split.
        """
        cases, books, (loan, entry) = self.cases, self.cases.books, self._payment(closed_year)
        if how == "twice":
            day = working_day(date.fromisoformat(entry.date), cases.rng.randrange(3))
            right, kept = [], books.draft_again(entry, day)
        else:
            right, kept = [entry], self._strayed(loan, entry) if how == "strayed" else self._split(loan, entry, how)
        references = tuple(dict.fromkeys((kept.id, entry.id)))
        if not wrong:
            journal = books.record(cases.correcting_journal([books.record(kept)], right))
            cases.clear((*references, journal.id))
            return
        journals = [cases.correcting_journal([kept], [*right, self._drift(loan, entry, kept, how)])] if botched else []
        kind = {"twice": "duplicate", "strayed": "wrong account"}.get(how, "split")
        error = books.misstate(self._label(loan, entry), kind, right, [kept, *journals])
        also = ("split", "wrong account") if botched or how.startswith("all") else ()
        cases.flag(Flaw(error, (*references, *(journal.id for journal in journals)), also))

    def entered_late(self) -> None:
        _, entry = self._payment()
        day = str(working_day(date.fromisoformat(entry.date), 3))
        self.cases.clear([self.cases.books.record(entry._replace(date=day, entered=day)).id])

    def fee(self, cents: int, wrong: bool) -> None:
        """The notice says whether it is a fee or insurance. An innocent one was charged rightly, or put right."""
        cases, books, rng, say = self.cases, self.cases.books, self.cases.rng, self.cases.mail.say
        loan, day = rng.choice(books.loans), cases.day(date(2026, 6, 1), date(2026, 12, 15))
        role, notices = rng.choice((("bank_fees", wording.FEE), ("insurance", wording.PREMIUM)))
        lines, memo = books.lines(role, "bank", cents), rng.choice(wording.PAYMENT_MEMOS)
        entry = books.draft(day, "payment", loan.lender.name, memo, lines, loan.number)
        books.record(entry, f"ACH DEBIT {loan.lender.descriptor}")
        mail = MailText(loan.lender.mailbox("lending"), day, say(notices, amount=dollars(cents), loan=loan.number))
        clue = cases.mail.thread(say(wording.SUBJECTS, loan=loan.number), mail)
        kept = entry._replace(lines=books.lines(rng.choice((loan.role, "interest")), "bank", cents))
        if wrong:
            error = books.misstate(f"the fee of {dollars(cents)} on {loan.number}", "wrong account", [entry], [kept])
            cases.flag(Flaw(error, (entry.id,), swaps=(("bank_fees", "professional"), ("bank_fees", "sundry"))), clue)
            return
        cases.clear([entry.id], clue)
        if rng.random() < 0.6:
            cases.clear([books.record(cases.correcting_journal([books.record(kept)], [entry])).id])

    def proceeds_as_income(self, wrong: bool) -> None:
        """Books the last loan's proceeds as income. A later journal corrects an innocent one."""
        cases, books, loan = self.cases, self.cases.books, self.cases.books.loans[-1]
        (entry,) = [e for e in books.untouched(loan.made, loan.made, "deposit") if e.number == loan.number]
        lines = books.lines("bank", cases.rng.choice(("sales", "other_income")), loan.principal)
        kept = entry._replace(lines=lines, memo=cases.rng.choice(HASTY_RECEIPTS), number="")
        if wrong:
            error = books.misstate(f"the proceeds of {loan.number}", "wrong account", [entry], [kept])
            cases.flag(Flaw(error, (entry.id,)))
        else:
            journal = cases.correcting_journal([books.record(kept)], [entry])._replace(number=loan.number)
            cases.clear((entry.id, books.record(journal).id))

    def _payment(self, closed_year: bool = False) -> tuple[Loan, JournalEntry]:
        """Picks a payment that no other case uses, late enough in its loan for an old split to be plainly wrong."""
        books = self.cases.books
        loans = {loan.number: loan for loan in books.loans}
        span = (self.start, LAST_CLOSED) if closed_year else (YEAR_START, YEAR_END)
        free = [
            entry
            for entry in books.untouched(*span, "payment")
            if entry.number in loans
            and str(loans[entry.number].instalments[3].date) <= entry.date
            and entry.number + entry.date[:7] not in self._taken
        ]
        entry = self.cases.rng.choice(free)
        self._taken.add(entry.number + entry.date[:7])
        return loans[entry.number], entry

    def _strayed(self, loan: Loan, entry: JournalEntry) -> JournalEntry:
        """Moves the payment to another loan, or the whole of it to an expense."""
        books = self.cases.books
        others = [other.role for other in books.loans if other != loan and str(other.made) < entry.date]
        if role := self.cases.rng.choice([*others, ""]):
            return self.cases.moved(entry, loan.role, role)
        expense = self.cases.rng.choice(("rent", "sundry", "bank_fees", "insurance"))
        return entry._replace(lines=books.lines(expense, "bank", -entry.on(books.number("bank"))))

    def _split(self, loan: Loan, entry: JournalEntry, how: str) -> JournalEntry:
        books = self.cases.books
        paid, principal = -entry.on(books.number("bank")), entry.on(books.number(loan.role))
        # A payment of nearly equal parts would look the same reversed.
        turned = principal if abs(paid - 2 * principal) > 2_000 else 0
        earlier = [each.interest for each in loan.instalments if str(each.date) < entry.date]
        copied = {"stale": earlier[0], "lagging": self.cases.rng.choice(earlier[-4:-1])}
        interest = {"all interest": paid, "all principal": 0, "reversed": turned, **copied}[how]
        return entry._replace(lines=books.split(**{loan.role: paid - interest}, interest=interest, bank=-paid))

    def _drift(self, loan: Loan, entry: JournalEntry, kept: JournalEntry, how: str) -> JournalEntry:
        """What a journal that corrects `kept` leaves wrong, if it takes the split from a month nearby."""
        books = self.cases.books
        n = [str(each.date) for each in loan.instalments].index(entry.date)
        nearby = [loan.instalments[n + months].interest for months in (-2, -1, 1, 2)]
        if how in _QUIET:
            # It lowers the interest, as every sound correction of a quiet slip does.
            nearby = [interest for interest in nearby if interest < kept.on(books.number("interest"))]
        cents = (self.cases.rng.choice(nearby) - loan.instalments[n].interest) * (-1 if how == "twice" else 1)
        others = (other.role for other in books.loans if other != loan and kept.on(books.number(other.role)))
        return entry._replace(lines=books.split(**{loan.role: -cents, next(others, "interest"): cents}))

    def _label(self, loan: Loan, entry: JournalEntry) -> str:
        return f"the payment of {entry.date} on {loan.number}"


def plant_cases(story: DebtStory) -> None:
    scene, books, rng = story.cases.scene, story.cases.books, story.cases.scene.stream("plan")
    level, fewest = scene.by_difficulty(0, 1, 2), scene.by_difficulty(2, 3, 6)
    counts = draw_counts(scene, rng, MOST_ERRORS, fewest=fewest, one_of=tuple(MOST_ERRORS))
    splits = (*_GLARING, *_QUIET, *_QUIET)
    for how in (*rng.sample(splits, counts["split"]), *["strayed"] * counts["strayed"], *["twice"] * counts["twice"]):
        story.slip(how, True)
    for _ in range(counts["split in a closed year"]):
        story.slip(rng.choice(splits), True, closed_year=True)
    slips = (*splits, *["strayed"] * 6, *["twice"] * 3)
    followed = [rng.choice(_GLARING), *rng.sample(slips, rng.randint(3, 4) + 2 * level + counts["botched"])]
    for n, how in enumerate(rng.sample(followed, len(followed))):
        botched = n < counts["botched"]
        story.slip(how, wrong=botched, botched=botched)
    if level:
        story.entered_late()
        # Fees come last among the payments, so that no slip is made of one.
        for n, size in enumerate(rng.sample(range(250, 950), counts["fee"] + level + rng.randint(1, 2))):
            story.fee(size * 100, wrong=n < counts["fee"])
        story.proceeds_as_income(wrong=rng.random() < 0.3)
    loans = [loan.number for loan in books.loans]
    give_hasty_memos(books, rng, OPENING, wording.PAYMENT_MEMOS, 1, lambda e: e.kind == "payment" and e.number in loans)
    give_hasty_memos(books, rng, story.start, HASTY_RECEIPTS, 0.4, lambda e: e.kind == "deposit" and e.settles)
    story.cases.procedures("Loan procedures", wording.PROCEDURES)
