"""What can come between the checking account's ledger and its statements in one period, innocent or not."""

from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from pagym.grading.key import Clue
from pagym.money import dollars
from pagym.world.books import JournalEntry, Posting
from pagym.world.tables import ref

from ...scene import Scene
from . import wording
from .ledger import BankLine, Books, Misstatement, last_working_day, month_end, month_ends, working_day
from .office import BusinessMail, MailText
from .trades import MERCHANTS
from .trading import Trading, amount_voided, number_checks

_SPARE_ITEMS = 8
"""Extra sales and bills in the period, so that even the smallest firm has enough of each to go wrong."""
_OLD = (50, 200)
"""The ages of the old checks, in days. They span every policy's limit, and so give none away."""
_OVERLOOKED = ("SERVICE CHARGE", "INTEREST PAID", "RETURNED ITEM", "ACH CREDIT", "ACH DEBIT", "DEBIT CARD", "CHECK")
"""How the lines begin that a bookkeeper may fail to enter."""


class CashItem(NamedTuple):
    """A reconciling item."""

    kind: str
    label: str
    cents: int
    """What it adds to the side that it adjusts."""
    names: tuple[str, ...]
    """A finding may name the item by any of these."""
    posted: date | None = None
    """The day of the item's line on the statement, by which a finding may also name it."""
    error: Misstatement | None = None
    """None for what adjusts the bank's side."""
    person: str = ""


class CashPeriod:
    """The constructor adds the period's innocent oddities. Each method then plants one error or look-alike."""

    def __init__(self, scene: Scene, books: Books, first: date, end: date) -> None:
        self.scene, self.books, self.first, self.end = scene, books, first, end
        self.rng = scene.stream("cash")
        self.business, self.bank = books.business, books.statements["bank"]
        self.trading = Trading(books, scene.stream("cash business"))
        self.mail = BusinessMail(scene, self.business, scene.stream("letters"))
        self.months = month_ends(first, end)
        self.planted: list[CashItem] = []
        self.evidence: list[Clue] = []
        self.decoys: list[Clue] = []
        self.settled: list[Clue] = []
        """The mail about lost checks that were duly voided. Seeing the void entry rules each out as well."""
        self._used: set[str] = set()
        rng = self.rng
        for _ in range(_SPARE_ITEMS):
            self._sale(self._early_day())
            self._bill(self._early_day())
        for _ in range(rng.randrange(3)):
            self._clear(self._sale(last_working_day(end)), working_day(end, 1), "DEPOSIT")
        for _ in range(rng.randint(1, 3)):
            self._returned_check()
        for _ in range(rng.randint(2, 3)):
            rng.choice((self._twin_checks, self._twin_deposits))()
        ages = sorted(rng.sample(range(*_OLD), rng.randint(3, 5)), reverse=True)
        self._old = [self._clear(self._bill(working_day(end, -age)), None) for age in ages]
        self._late_receipts = [self._late_receipt(parts=1) for _ in range(2)]
        self._unbilled = [self._unbilled_check() for _ in range(2)]
        self._voided = [self._missed_check() for _ in range(rng.randint(1, 3))]
        self._missed = [self._missed_check() for _ in range(rng.randint(2, 3) + scene.by_difficulty(0, 0, 1))]
        number_checks(books)

    def items(self) -> list[CashItem]:
        """Lists the planted items, and what timing alone leaves open at the period's end."""
        late = [
            self.books.correct[id]
            for id, line in self.bank.items()
            if line.date > self.end and id in self.books.correct
        ]
        return [
            CashItem("deposit in transit" if cents > 0 else "outstanding check", _name(entry), cents, _names(entry))
            for entry in late
            if entry.date <= self.end.isoformat() and (cents := self.cash(entry))
        ] + self.planted

    def cash(self, entry: JournalEntry) -> int:
        return entry.on(self.books.number("bank"))

    def pick(self, kind: str, where: Callable[[JournalEntry], bool] = bool) -> JournalEntry:
        """A correct entry, which the bank dealt with in the same month, and which nothing else has used."""
        free = [e for e in self.books.untouched(self.first, self.end, kind) if e.id not in self._used and where(e)]
        entry = self.rng.choice([e for e in free if kind == "card" or self._cleared_in_its_month(e)])
        self._used.add(entry.id)
        return entry

    def paid_check(self) -> JournalEntry:
        return self.pick("check")

    def check_or_receipt(self) -> JournalEntry:
        if self.rng.random() < 0.5:
            return self.paid_check()
        return self.pick("deposit", where=lambda entry: bool(entry.settles))

    def plant(
        self, kind: str, name: str, right: list[JournalEntry], wrong: list[JournalEntry], person: str = ""
    ) -> CashItem:
        error = self.books.misstate(f"{kind} ({name})", kind, right, wrong)
        cents = sum(map(self.cash, right)) - sum(map(self.cash, wrong))
        names = [name for entry in (*wrong, *right) for name in _names(entry)]
        line = self.bank.get(right[0].id) if right else None
        if line and not wrong:
            names += [*_wordings(line), right[0].party.split()[0]]
        self.planted.append(
            CashItem(kind, error.label, cents, tuple(names), line.date if line else None, error, person)
        )
        return self.planted[-1]

    def overlooked(self, month: date, count: int, where: Callable[[JournalEntry], bool] = bool) -> list[JournalEntry]:
        """Picks `count` entries of that month's statement that a bookkeeper might miss, and changes none of them."""
        sorts: dict[str, list[JournalEntry]] = {}
        for entry in filter(where, self.books.untouched(month.replace(day=1), month)):
            free = entry.id not in self._used or entry.id in self._unbilled
            if free and self._cleared_in_its_month(entry) and self._has_a_plain_account(entry):
                for start in filter(self.bank[entry.id].description.startswith, _OVERLOOKED):
                    sorts.setdefault(start, []).append(entry)
        return [self.rng.choice(sorts[start]) for start in self.rng.sample(sorted(sorts), count)]

    def leave_out(self, entry: JournalEntry) -> None:
        name = f"{entry.memo} of {entry.date}, {entry.party}, {dollars(abs(self.cash(entry)))}"
        self.plant("unrecorded", name, [entry], [])

    def duplicate(self) -> None:
        """Enters something twice, up to twice a period. Some look like the second half of a payment in transit."""
        if self.rng.random() < 0.5:
            entry, day = self._late_receipts.pop(), last_working_day(self.end)
        else:
            entry = self.rng.choice((self.paid_check, self.check_or_receipt))()
            day = min(working_day(date.fromisoformat(entry.date), self.rng.randrange(9)), last_working_day(self.end))
        again = self.books.draft_again(entry, day)
        item = self.plant("duplicate", _name(entry), [], [again])
        self.planted[-1] = item._replace(names=(*item.names, entry.id))

    def transpose(self, by_the_bank: bool) -> None:
        """Ledger and statement disagree on a check, and its stub or its bill says which is right."""
        # An amount that recurs, such as the rent, would say so too.
        times = Counter(self.cash(entry) for entry in self.books.correct.values() if entry.kind == "check")
        check = self.pick("check", where=lambda e: times[cents := self.cash(e)] == 1 and transposed(-cents) != -cents)
        right, wrong, line = -self.cash(check), transposed(-self.cash(check)), self.bank[check.id]
        if by_the_bank:
            self.bank[check.id] = line._replace(cents=-wrong)
            label = f"bank error ({_name(check)})"
            self.planted.append(CashItem("bank error", label, wrong - right, _names(check), line.date))
        else:
            self.plant("wrong amount", _name(check), [check], [resized(check, wrong)])

    def card_charge_in_checking(self) -> None:
        charge = self.pick("card")
        lines = (charge.lines[0], Posting(self.books.number("bank"), charge.lines[1].cents))
        name = f"{charge.memo} of {charge.date}, {charge.id}"
        self.plant("wrong account", name, [charge], [charge._replace(kind="payment", lines=lines)])

    def queried_check(self, *, foreign: bool = False, entered: bool = False) -> None:
        """The bank says whose account a check was drawn on. Two may be missing from the ledger.

        Another customer's has a number that we skipped, so it looks like one of ours that was never entered.
        """
        rng, books, last4 = self.rng, self.books, self.business.last4["bank"]
        check = self.paid_check() if entered else books.correct[self._unbilled.pop()]
        number, line = check.number, self.bank[check.id]
        if foreign:
            books.remove(check)
            label = f"bank error (check {number})"
            self.planted.append(CashItem("bank error", label, -line.cents, (number,), line.date))
            last4 = str(rng.choice([n for n in range(7_000, 10_000) if str(n) != last4]))
        elif not entered:
            self.leave_out(check)
        text = self.mail.say(wording.CHECK_IMAGE, number=number, day=line.date, last4=last4)
        mail = MailText(self.business.bank.mailbox("service"), working_day(line.date, rng.randrange(5, 25)), text)
        clue = self.mail.thread(self.mail.say(wording.INQUIRY_SUBJECTS), mail)
        (self.decoys if entered else self.evidence).append(clue)

    def may_go_stale(self) -> bool:
        """Whether the oldest of the old checks is past the policy's age. If not, its payment decides nothing."""
        return self._is_too_old(self.books.correct[self._old[0]])

    def leave_old_checks_open(self, oldest_paid_since: bool) -> None:
        """Puts some of the old checks on the next statement. Of the rest, those past the policy's age are stale."""
        for n, id in enumerate(self._old):
            check, day = self.books.correct[id], working_day(self.end, self.rng.randrange(4, 24))
            written_back, paid_since = self._write_back(check), self.rng.random() < 0.5 if n else oldest_paid_since
            self._clear(id, day if paid_since else month_end(self.scene.today, 1))
            if self._is_too_old(check) and not paid_since:
                self._plant_stale(check, written_back)

    def replace_lost_checks(self, unvoided: int) -> None:
        """Stops `unvoided` of the missed checks that are still in the ledger, at most two. The rest were found."""
        books = self.books
        for n, (first, second) in enumerate(self._missed):
            check, written_back = books.correct[first], self._write_back(books.correct[first])
            self.evidence.append(self._plant_thread(first, second, stopped=n < unvoided))
            if n < unvoided:
                self.plant("stopped check", _name(check), [self._void(check)], [check])
            elif self._is_too_old(check):
                self._plant_stale(check, written_back)
        # These were voided within their month, so no reconciliation ever listed them.
        for first, second in self._voided:
            lost, new = self._void(books.correct[first]), books.correct[second]
            clue = self._plant_thread(first, second, stopped=True)
            self.settled.append(Clue(clue.about, (*clue.refs, ref(lost))))
            books.note(date.fromisoformat(new.date), new.by, "voided", lost.id, amount_voided(lost))

    def _is_too_old(self, check: JournalEntry) -> bool:
        return (self.end - date.fromisoformat(check.date)).days > self.business.policy.stale_days

    def _void(self, check: JournalEntry) -> JournalEntry:
        del self.bank[check.id]
        return self.books.record(check._replace(void=True))

    def _write_back(self, check: JournalEntry) -> JournalEntry:
        lines = self.books.lines("bank", self.business.policy.stale_to, -self.cash(check))
        return self.books.draft(self.end, "journal", check.party, f"Stale check {check.number}", lines)

    def _plant_stale(self, check: JournalEntry, written_back: JournalEntry) -> None:
        del self.bank[check.id]
        item = self.plant("stale check", _name(check), [self.books.record(written_back)], [])
        self.planted[-1] = item._replace(names=_names(check))

    def _plant_thread(self, first: str, second: str, stopped: bool) -> Clue:
        """The payee misses the first check. The day before the second is written, it is stopped or found."""
        check, new = self.books.correct[first], self.books.correct[second]
        say, owner, last = self.mail.say, self.business.owner.mailbox, date.fromisoformat(new.date) - timedelta(1)
        payee = next(firm for _, firm in self.business.vendors if firm.name == check.party).mailbox("accounts")
        texts = [MailText(payee, last - timedelta(3), say(wording.NOT_ARRIVED, old=check.number))]
        if self.rng.random() < 0.5:
            texts.append(MailText(owner, last - timedelta(2), say(wording.OFFER)))
        endings = {owner: wording.GOOD_BY_OWNER, payee: wording.GOOD_BY_PAYEE}
        if stopped:
            endings = {owner: wording.STOPPED_BY_OWNER, payee: wording.STOPPED_BY_PAYEE}
        sender = self.rng.choice((owner, payee))
        texts.append(MailText(sender, last, say(endings[sender], new=new.number)))
        if sender == owner:
            texts.append(MailText(payee, last + timedelta(1), say(wording.THANKS)))
        return self.mail.thread(say(wording.CHECK_SUBJECTS, bill=check.settles), *texts)

    def _early_day(self) -> date:
        """Draws a day early enough for a check to clear in the same month."""
        return working_day(self.rng.choice(self.months).replace(day=self.rng.randrange(1, 7)))

    def _sale(self, paid: date) -> str:
        day, customer = working_day(paid, -self.rng.randrange(12, 30)), self.rng.choice(self.business.customers)
        return self.trading.sell(day, customer, self._size(), paid).payment

    def _bill(self, paid: date, before: date | None = None, cents: int = 0) -> str:
        day = working_day(before or paid, -self.rng.randrange(9, 25))
        role, vendor = self.rng.choice(self.business.vendors)
        return self.trading.buy(day, vendor, role, cents or self._size(), paid).payment

    def _size(self) -> int:
        """Draws an amount that is as likely as its transposition."""
        cents = 12_000 + self.trading.small_size()
        return self.rng.choice((cents, transposed(cents)))

    def _returned_check(self) -> None:
        """The bank takes back a customer's check."""
        day = working_day(self._early_day(), self.rng.randrange(9))
        paid = self.books.correct[self._clear(self._sale(day), working_day(day, 1), "DEPOSIT")]
        descriptor = next(firm.descriptor for firm in self.business.customers if firm.name == paid.party)
        role, returned = "receivable" if self.trading.accrual else "sales", working_day(day, 6)
        self.trading.direct(
            returned, paid.party, "Returned check", role, -self.cash(paid), f"RETURNED ITEM {descriptor}"
        )

    def _twin_checks(self) -> None:
        """Two bills of one amount, of which the bank has seen one check: it looks like a duplicate."""
        (role, vendor), cents = self.rng.choice(self.business.vendors), self._size()
        paid, what = working_day(self.end, -self.rng.randrange(12, 20)), ""
        for clears in (working_day(paid, 4), working_day(self.end, self.rng.randrange(2, 12))):
            bill = self.trading.buy(working_day(paid, -14), vendor, role, cents, paid, what)
            what = bill.what
            self._clear(bill.payment, clears)

    def _twin_deposits(self) -> None:
        """An invoice paid in two halves under one memo, of which the second is in transit."""
        books, first = self.books, self._late_receipt(parts=2)
        second = books.draft_again(first, last_working_day(self.end))
        books.record(second, "DEPOSIT", working_day(self.end, 1))
        self._used.add(second.id)

    def _late_receipt(self, parts: int) -> JournalEntry:
        """Records the first of `parts` equal payments of an invoice, in the period's last weeks."""
        books, day = self.books, working_day(self.end, -self.rng.randrange(10, 20))
        customer, cents = self.rng.choice(self.business.customers), self._size()
        whole = books.correct[self.trading.sell(working_day(day, -14), customer, parts * cents, day).payment]
        self._used.add(whole.id)
        return books.record(resized(whole, cents), "DEPOSIT", working_day(day, 1))

    def _missed_check(self) -> tuple[str, str]:
        """Two checks, each for half of a bill. The bank has paid only the second: a replacement, or the other half."""
        books, cents, day = self.books, self._size(), self._early_day()
        whole = books.correct[self._bill(working_day(day, self.rng.randrange(12, 18)), day, 2 * cents)]
        books.vouchers[-1] = books.vouchers[-1]._replace(note=wording.IN_HALVES)
        second = books.record(resized(whole, cents), "CHECK", self.bank[whole.id].date)
        first = books.draft_again(second, day)
        books.record(first, "CHECK", month_end(self.scene.today, 1))
        self._used.update((first.id, second.id))
        return first.id, second.id

    def _unbilled_check(self) -> str:
        """Writes a check to a merchant, whose other payments show the account."""
        role = self.rng.choice(("fuel", "software"))
        merchant, what = self.business.merchants[role], self.rng.choice(MERCHANTS[role][1])
        return self._clear(self.trading.check(self._early_day(), merchant, role, self._size(), what).id, None)

    def _clear(self, id: str, day: date | None, description: str = "") -> str:
        line = self.bank[id]
        self.bank[id] = BankLine(day or line.date, description or line.description, line.cents)
        self._used.add(id)
        return id

    def _has_a_plain_account(self, entry: JournalEntry) -> bool:
        """Whether the policy or the payee's other payments show the entry's account."""
        merchants, parties = self.business.merchants, self.business.parties
        regulars = [merchants["fuel"], merchants["meals"], merchants["software"], self.business.bank]
        regulars += [parties["utility"], parties["landlord"], *self.business.customers]
        return any(entry.party == firm.name for firm in regulars)

    def _cleared_in_its_month(self, entry: JournalEntry) -> bool:
        return entry.id in self.bank and self.bank[entry.id].date.isoformat()[:7] == entry.date[:7]


def transposed(cents: int) -> int:
    """Swaps the last two digits of the dollars. Doing it twice gives the amount back."""
    tens, units = divmod(cents // 100 % 100, 10)
    return cents + 900 * (units - tens)


def resized(entry: JournalEntry, cents: int) -> JournalEntry:
    return entry._replace(lines=tuple(Posting(account, cents if old > 0 else -cents) for account, old in entry.lines))


def _name(entry: JournalEntry) -> str:
    return f"check {entry.number}" if entry.kind == "check" else f"{entry.party}, {entry.settles or entry.date}"


def _names(entry: JournalEntry) -> tuple[str, ...]:
    return tuple(name for name in (entry.id, entry.number, entry.settles) if name)


def _wordings(line: BankLine) -> tuple[str, ...]:
    """A statement's line in full, and without its party."""
    return line.description, " ".join(line.description.split()[:2]).removesuffix(" PAID")
