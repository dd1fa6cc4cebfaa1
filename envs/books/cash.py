"""What can come between the checking account's ledger and its statements in one period, innocent or not."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from pagym.grading.key import Clue
from pagym.world.books import JournalEntry, Posting
from pagym.world.tables import ref

from ..scene import Scene, day_between, moment
from . import cash_wording as wording
from .days import last_working_day, month_end, working_day
from .ledger import BankLine, Books, Misstatement
from .trading import Trading, number_checks

_SPARE_ITEMS = 6
"""Extra sales and bills in the period, so that even the smallest firm has enough of each to go wrong."""


class Item(NamedTuple):
    """A reconciling item."""

    kind: str
    label: str
    cents: int
    """What it adds to the side that it adjusts."""
    error: Misstatement | None = None
    """None for what adjusts the bank's side."""
    person: str = ""


class CashPeriod:
    """Making one adds the period's innocent oddities. Its methods then plant one thing each."""

    def __init__(self, scene: Scene, books: Books, first: date, end: date) -> None:
        self.scene, self.books, self.first, self.end = scene, books, first, end
        self.rng, self.business, self.bank = scene.stream("cash"), books.business, books.statements["bank"]
        self.trading = Trading(books, scene.stream("cash business"))
        self.planted: list[Item] = []
        self.evidence: list[Clue] = []
        self._used: set[str] = set()
        stale, rng = self.business.policy.stale_days, self.rng
        for _ in range(_SPARE_ITEMS):
            self._sale(self._early_day())
            self._bill(self._early_day())
        self._clear(self._sale(last_working_day(end)), working_day(end, 1), "DEPOSIT")
        self._twin_checks(working_day(end - timedelta(rng.randrange(12, 20))))
        self._slow = self._clear(self._bill(working_day(end, rng.randrange(12, 30) - stale)), self._never)
        self._old = [self._clear(self._bill(working_day(end, -stale - rng.randrange(8, 25))), None) for _ in range(2)]
        self._lost = self._lost_check()
        number_checks(books)

    def items(self) -> list[Item]:
        """Those that were planted, and what timing alone leaves open at the period's end."""
        late = [
            self.books.correct[id]
            for id, line in self.bank.items()
            if line.date > self.end and id in self.books.correct
        ]
        return [
            Item("deposit in transit" if cents > 0 else "outstanding check", _name(entry), cents)
            for entry in late
            if entry.date <= self.end.isoformat() and (cents := self.cash(entry))
        ] + self.planted

    def cash(self, entry: JournalEntry) -> int:
        return entry.on(self.books.number("bank"))

    def pick(self, kind: str, month: date | None = None, where: Callable[[JournalEntry], bool] = bool) -> JournalEntry:
        """A correct entry, which the bank dealt with in the same month, and which nothing else has used."""
        first, last = (month.replace(day=1), month) if month else (self.first, self.end)
        free = [e for e in self.books.untouched(first, last, kind) if e.id not in self._used and where(e)]
        entry = self.rng.choice([e for e in free if kind == "card" or self._cleared_in_its_month(e)])
        self._used.add(entry.id)
        return entry

    def paid_bill(self) -> JournalEntry:
        return self.pick("check", where=lambda entry: bool(entry.settles) and transposed(-self.cash(entry)) > 0)

    def receipt(self) -> JournalEntry:
        return self.pick("deposit", where=lambda entry: bool(entry.settles))

    def omit(self, entry: JournalEntry) -> int:
        self._used.add(entry.id)
        return self.plant("unrecorded", f"{entry.memo} of {entry.date}", [entry], []).cents

    def plant(
        self, kind: str, name: str, right: list[JournalEntry], wrong: list[JournalEntry], person: str = ""
    ) -> Item:
        error = self.books.misstate(f"{kind} ({name})", kind, right, wrong)
        cents = sum(map(self.cash, right)) - sum(map(self.cash, wrong))
        self.planted.append(Item(kind, error.label, cents, error, person))
        return self.planted[-1]

    def routine(self, memo: str, month: date) -> JournalEntry:
        """A month's service charge, interest or utility bill, by the start of its memo."""
        return self.pick("deposit" if memo == "Interest" else "payment", month, lambda e: e.memo.startswith(memo))

    def wired_receipt(self, month: date) -> JournalEntry:
        """A customer's payment that went straight to the bank."""
        day = working_day(month.replace(day=self.rng.randrange(3, 22)))
        entry = self.books.correct[self._sale(day)]
        self._clear(entry.id, day, f"ACH CREDIT {self._descriptor(entry)} {entry.settles}")
        return entry

    def bounced_receipt(self, month: date) -> JournalEntry:
        """The bank's taking back of a customer's check."""
        day = working_day(month.replace(day=self.rng.randrange(2, 14)))
        paid = self.books.correct[self._clear(self._sale(day), working_day(day, 1), "DEPOSIT")]
        role = "receivable" if self.trading.accrual else "sales"
        description = f"RETURNED ITEM {self._descriptor(paid)}"
        return self.trading.direct(
            working_day(day, 6), paid.party, "Returned check", role, -self.cash(paid), description
        )

    def duplicate(self, entry: JournalEntry) -> None:
        day = min(working_day(date.fromisoformat(entry.date), self.rng.randrange(9)), self.end)
        again = self.books.draft(day, entry.kind, entry.party, entry.memo, entry.lines, entry.number, entry.settles)
        self.plant("duplicate", _name(entry), [], [again])

    def transpose(self, by_the_bank: bool) -> JournalEntry:
        """Ledger and statement disagree on a check, and only its stub says which is right."""
        check = self.paid_bill()
        right, wrong = -self.cash(check), transposed(-self.cash(check))
        if by_the_bank:
            self.bank[check.id] = self.bank[check.id]._replace(cents=-wrong)
            self.planted.append(Item("bank error", f"bank error ({_name(check)})", wrong - right))
        else:
            self.plant("wrong amount", _name(check), [check], [resized(check, wrong)])
        return check

    def card_charge_in_checking(self) -> None:
        charge = self.pick("card")
        lines = (charge.lines[0], Posting(self.books.number("bank"), charge.lines[1].cents))
        self.plant("wrong account", charge.memo, [charge], [charge._replace(kind="payment", lines=lines)])

    def foreign_check(self) -> None:
        rng, bank, day = self.rng, self.business.bank, self._early_day()
        number, cents = rng.randrange(3_000, 7_000), rng.randrange(20_000, 180_000)
        self.bank["foreign"] = BankLine(day, f"CHECK {number}", -cents)
        self.planted.append(Item("bank error", f"bank error (check {number})", cents))
        body = wording.FOREIGN_CHECK.format(first=self.business.owner.first, number=number, day=day, bank=bank.name)
        message = self.scene.incoming(bank.mailbox("service"), moment(rng, working_day(self.end, 9)), body)
        self.evidence.append(Clue("the bank's letter", (ref(self.scene.thread("Your inquiry", message)),)))

    def old_check(self, paid_since: bool) -> None:
        """Past the policy's age at the period's end: stale, unless the next statement has it. There can be two."""
        books, check = self.books, self.books.correct[self._old.pop()]
        day, lines = (
            working_day(self.end, self.rng.randrange(4, 24)),
            books.lines("bank", self.business.policy.stale_to, -self.cash(check)),
        )
        written_back = books.draft(self.end, "journal", check.party, f"Stale check {check.number}", lines)
        if paid_since:
            self._clear(check.id, day)
        else:
            del self.bank[check.id]
            self.plant("stale check", _name(check), [books.record(written_back)], [])

    def mislaid_check(self) -> None:
        """Nearly stale, and nearly stopped, but still good."""
        turns = self.scene.pick(self.rng, wording.MISLAID, wording.HELD_OUT_MISLAID)
        self._correspond(self.books.correct[self._slow], turns, "", 25)

    def stopped_check(self) -> None:
        """The lost check was replaced, and nobody voided it."""
        lost, replacement = (self.books.correct[id] for id in self._lost)
        self.plant("stopped check", _name(lost), [lost], [lost._replace(void=False)])
        turns = self.scene.pick(self.rng, wording.STOPPED, wording.HELD_OUT_STOPPED)
        wait = (date.fromisoformat(replacement.date) - date.fromisoformat(lost.date)).days - 1
        self._correspond(lost, turns, f"check {replacement.number}", wait)

    @property
    def _never(self) -> date:
        return month_end(self.scene.today, 1)

    def _correspond(self, check: JournalEntry, turns: tuple[str, ...], new: str, wait: int) -> None:
        scene, owner = self.scene, self.business.owner
        payee = next(firm for _, firm in self.business.vendors if firm.name == check.party)
        messages = []
        for n, turn in enumerate(turns):
            sent = moment(self.rng, date.fromisoformat(check.date) + timedelta(wait + n))
            body = f"{turn.format(old=check.number, new=new)}\n\n{owner.first if n % 2 else payee.name}"
            messages.append((scene.outgoing if n % 2 else scene.incoming)(payee.mailbox("accounts"), sent, body))
        thread = scene.thread(self.rng.choice(wording.CHECK_SUBJECTS).format(bill=check.settles), *messages)
        self.evidence.append(Clue(f"the mail about check {check.number}", (ref(thread),)))

    def _early_day(self) -> date:
        month = month_end(day_between(self.rng, self.first, self.end))
        return working_day(month.replace(day=self.rng.randrange(1, 9)))

    def _size(self) -> int:
        return self.rng.randrange(18_000, self.business.monthly_sales // 18)

    def _sale(self, paid: date) -> str:
        customer = self.rng.choice(self.business.customers)
        return self.trading.sell(working_day(paid, -self.rng.randrange(12, 30)), customer, self._size(), paid).payment

    def _bill(self, paid: date) -> str:
        role, vendor = self.rng.choice(self.business.vendors)
        return self.trading.buy(working_day(paid, -self.rng.randrange(9, 25)), vendor, role, self._size(), paid).payment

    def _twin_checks(self, paid: date) -> None:
        """Two bills of one amount paid on one day, of which the bank has seen one check: it looks like a duplicate."""
        (role, vendor), cents = self.business.vendors[0], self._size()
        what = self.rng.choice(self.business.trade.purchases)
        for which, clears in (("first", working_day(paid, 4)), ("second", working_day(self.end, 5))):
            note = f"The {which} of two deliveries ordered together."
            self._clear(self.trading.buy(working_day(paid, -14), vendor, role, cents, paid, what, note).payment, clears)

    def _lost_check(self) -> tuple[str, str]:
        books, day = self.books, working_day(self.first, self.rng.randrange(2, 20))
        again = books.correct[self._clear(self._bill(working_day(day, 24)), working_day(day, 31))]
        lost = books.draft(day, "check", again.party, again.memo, again.lines, "", again.settles)
        self._used.add(books.record(lost._replace(void=True)).id)
        bill = books.vouchers[-1] = books.vouchers[-1]._replace(date=working_day(day, -9))
        if bill.entry:
            books.record(books.correct[bill.entry]._replace(date=str(bill.date), entered=str(bill.date)))
        return lost.id, again.id

    def _clear(self, id: str, day: date | None, description: str = "") -> str:
        line = self.bank[id]
        self.bank[id] = BankLine(day or line.date, description or line.description, line.cents)
        self._used.add(id)
        return id

    def _cleared_in_its_month(self, entry: JournalEntry) -> bool:
        return entry.id in self.bank and self.bank[entry.id].date.isoformat()[:7] == entry.date[:7]

    def _descriptor(self, entry: JournalEntry) -> str:
        return next(firm.descriptor for firm in self.business.customers if firm.name == entry.party)


def transposed(cents: int) -> int:
    """With two neighbouring digits of its dollars swapped, or 0 if no swap would show."""
    digits = str(cents)
    for n in range(len(digits) - 4, -1, -1):
        if digits[n] != digits[n + 1] and (n or digits[1] != "0"):
            return int(digits[:n] + digits[n + 1] + digits[n] + digits[n + 2 :])
    return 0


def resized(entry: JournalEntry, cents: int) -> JournalEntry:
    return entry._replace(lines=tuple(Posting(account, cents if old > 0 else -cents) for account, old in entry.lines))


def _name(entry: JournalEntry) -> str:
    return f"check {entry.number}" if entry.kind == "check" else f"{entry.party}, {entry.settles or entry.date}"
