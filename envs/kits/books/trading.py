"""The firm's everyday business, recorded correctly, and the bookkeepers' habits, which mark right and wrong alike."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from random import Random

from pagym.money import amount
from pagym.world.books import JournalEntry

from ...household import Firm
from .ledger import OPENING, BankLine, Books, Voucher, month_end, month_ends, working_day
from .trades import HASTY_PAYMENTS, HASTY_RECEIPTS, MERCHANTS, SUNDRY_PAYMENTS, SUNDRY_RECEIPTS, VENDORS

_CARD_PAYMENT, _AUTOPAY = "Card payment", "CARD AUTOPAY"


class Trading:
    """Records correct business. Families use it too, to add business of their own before they misstate it."""

    def __init__(self, books: Books, rng: Random) -> None:
        self.books, self.rng, self.business = books, rng, books.business
        self.accrual = self.business.policy.basis == "accrual"
        self._numbers = {voucher.number for voucher in books.vouchers}

    def run(self) -> None:
        business, rng, volume = self.business, self.rng, self.business.volume
        sales, rent = business.monthly_sales, business.monthly_sales * rng.randrange(5, 8) // 250_000 * 2_500
        premium = sales // 6_000 * 1_200
        for end in month_ends(OPENING + timedelta(1), self.books.today):
            days = [working_day(end.replace(day=1), n) for n in range(end.day)]
            days = [day for day in days if day <= end]
            for _ in range(volume):
                self.sell(rng.choice(days), rng.choice(business.customers), self.sale_size())
                role, vendor = rng.choice(business.vendors)
                self.buy(rng.choice(days), vendor, role, self.bill_size(role))
            for _ in range(self._how_many(volume)):
                self.charge(rng.choice(days), rng.choice(list(MERCHANTS)), self._about(14_000))
            for _ in range(self._how_many(2)):
                self.debit_card(rng.choice(days))
            self.sundry(rng.choice(days), rng.choice((-1, 1)) * self.small_size())
            if end.month % 3 == int(business.last4["card"]) % 3:
                self._twin_bills(rng.choice(days[:10]), sales // 8 // volume)
            self._overheads(end, days, rent + (end.year - 2024) * 7_500, premium)

    def sale_size(self) -> int:
        return self._about(self.business.monthly_sales // self.business.volume)

    def bill_size(self, role: str) -> int:
        share = 45 if role in ("materials", "subcontractors") else 12
        return self._about(self.business.monthly_sales * share // 100 // self.business.volume)

    def small_size(self) -> int:
        return self.rng.randrange(6_000, self.business.monthly_sales // self.rng.choice((18, 18, 90)))

    def sell(self, day: date, customer: Firm, cents: int, paid: date | None = None) -> Voucher:
        books, rng = self.books, self.rng
        what, paid = rng.choice(self.business.trade.jobs), paid or working_day(day, rng.randrange(6, 45))
        voucher = Voucher("invoice", self._number("INV-", day), customer, day, what, cents, "sales")
        entry = payment = ""
        if self.accrual and day < books.today:
            lines = books.lines("receivable", "sales", cents)
            entry = books.record(books.draft(day, "invoice", customer.name, what, lines, voucher.number)).id
        if paid < books.today:
            lines = books.lines("bank", "receivable" if self.accrual else "sales", cents)
            memo = f"Payment of {voucher.number}"
            draft = books.draft(paid, "deposit", customer.name, memo, lines, settles=voucher.number)
            if len(customer.name) % 3:
                payment = books.record(draft, "DEPOSIT", working_day(paid, 1 + int(rng.random() * 3))).id
            else:
                payment = books.record(draft, f"ACH CREDIT {customer.descriptor} {voucher.number}").id
        return self._file(voucher._replace(entry=entry, payment=payment))

    def buy(self, day: date, vendor: Firm, role: str, cents: int, paid: date | None = None, what: str = "") -> Voucher:
        """A bill, paid by check."""
        books, rng = self.books, self.rng
        what = what or rng.choice(VENDORS[role][1] or self.business.trade.purchases)
        paid = paid or working_day(day, rng.randrange(8, 32))
        number, entry, payment = self._number(vendor.short[:2].upper(), day), "", ""
        if self.accrual and day < books.today:
            lines = books.lines(role, "payable", cents)
            entry = books.record(books.draft(day, "bill", vendor.name, what, lines, number)).id
        if paid < books.today:
            payment = self.check(paid, vendor, "payable" if self.accrual else role, cents, f"Bill {number}", number).id
        return self._file(Voucher("bill", number, vendor, day, what, cents, role, entry, payment))

    def check(self, day: date, payee: Firm, role: str, cents: int, memo: str, settles: str = "") -> JournalEntry:
        """Writes a check, which has no number until `number_checks` runs."""
        entry = self.books.draft(day, "check", payee.name, memo, self.books.lines(role, "bank", cents), "", settles)
        return self.books.record(entry, "CHECK", working_day(day, 3 + int(self.rng.random() ** 2 * 16)))

    def charge(self, day: date, role: str, cents: int, merchant: Firm | None = None, what: str = "") -> JournalEntry:
        """A purchase on the card."""
        merchant, what = merchant or self.business.merchants[role], what or self.rng.choice(MERCHANTS[role][1])
        entry = self.books.draft(day, "card", merchant.name, what, self.books.lines(role, "card", cents))
        return self.books.record(entry, merchant.descriptor) if day < self.books.today else entry

    def direct(self, day: date, party: str, memo: str, role: str, cents: int, description: str) -> JournalEntry:
        """Money that moves at the bank on the day itself. Positive cents come in."""
        lines = self.books.lines("bank", role, cents) if cents > 0 else self.books.lines(role, "bank", -cents)
        entry = self.books.draft(day, "deposit" if cents > 0 else "payment", party, memo, lines)
        return self.books.record(entry, description) if day < self.books.today else entry

    def debit_card(self, day: date) -> JournalEntry:
        """Records a purchase like those on the credit card, but paid from checking."""
        role = self.rng.choice(list(MERCHANTS))
        merchant, what, cents = self.business.merchants[role], self.rng.choice(MERCHANTS[role][1]), self._about(14_000)
        return self.direct(day, merchant.name, what, role, -cents, f"DEBIT CARD {merchant.descriptor}")

    def sundry(self, day: date, cents: int) -> JournalEntry:
        """Records a sundry payment or receipt. Half are entered only when their month is reconciled."""
        entry, description = self.draft_sundry(day, cents)
        if self.rng.random() < 0.5 and day <= self.books.reconciled_to:
            entry = self.books.by_reconciler(entry)
        return self.books.record(entry, description) if day < self.books.today else entry

    def draft_sundry(self, day: date, cents: int) -> tuple[JournalEntry, str]:
        """An entry with no paper behind it, often made in haste, and the wording of its line on the statement."""
        rng, incoming = self.rng, cents > 0
        party, memo, role = rng.choice(SUNDRY_RECEIPTS if incoming else SUNDRY_PAYMENTS)
        description = f"ACH {'CREDIT' if incoming else 'DEBIT'} {party.upper()}"
        memo = rng.choice((memo, rng.choice(HASTY_RECEIPTS if incoming else HASTY_PAYMENTS)))
        kind = "journal" if rng.random() < 0.2 else "deposit" if incoming else "payment"
        lines = self.books.lines("bank", role, cents) if incoming else self.books.lines(role, "bank", -cents)
        return self.books.draft(day, kind, rng.choice((party, "")), memo, lines), description

    def add_to_autopay(self, charge: JournalEntry) -> None:
        """Adds a charge made after `settle_up` to the next month's payment of the card."""
        books, month = self.books, month_end(date.fromisoformat(charge.date), 1)
        (payment,) = [e for e in books.untouched(month.replace(day=20), month, "payment") if e.memo == _CARD_PAYMENT]
        lines = books.lines("card", "bank", payment.lines[0].cents + charge.lines[0].cents)
        books.record(payment._replace(lines=lines), _AUTOPAY)

    def settle_up(self) -> None:
        """Pays off the card each month, and has the owner draw what is spare or put in what is short."""
        books, owner, bank = self.books, self.business.owner.name, self.business.bank.name
        cushion, cash = self.business.monthly_sales * 3 // 2, 0
        moved = {role: _by_month(books.statements[role]) for role in ("bank", "card")}
        for end in month_ends(OPENING, books.today):
            if owed := moved["card"].get(f"{month_end(end, -1)}"[:7], 0):
                self.direct(working_day(end.replace(day=20)), bank, _CARD_PAYMENT, "card", owed, _AUTOPAY)
            cash += moved["bank"].get(f"{end}"[:7], 0) + owed
            spare = min(cash - cushion, cushion // 12) // 25_000 * 25_000
            if end > OPENING and spare > 0:
                day = working_day(end.replace(day=25))
                self.direct(day, owner, "Owner draw", "draws", -spare, f"TRANSFER TO {owner.upper()}")
                cash -= spare
            elif end > OPENING and cash < cushion * 2 // 3:
                day = working_day(end.replace(day=1))
                self.direct(day, owner, "Owner contribution", "capital", -spare, f"TRANSFER FROM {owner.upper()}")
                cash -= spare

    def _overheads(self, end: date, days: list[date], rent: int, premium: int) -> None:
        books, rng, parties, month = self.books, self.rng, self.business.parties, f"{end:%B %Y}"
        sales, bank = self.business.monthly_sales, self.business.bank.name
        if days[0] < books.today:
            self.check(days[0], parties["landlord"], "rent", rent, f"Rent, {month}")
        paydays = (days[13], days[-1])
        debits = [(d, "payroll", "Payroll", "wages", sales * rng.randrange(14_000, 16_000) // 100_000) for d in paydays]
        debits.append((days[9], "utility", f"Power and water, {month}", "utilities", self._about(sales // 70)))
        if end.month == 1:
            role = "prepaid" if self.accrual else "insurance"
            debits.append((days[4], "insurer", f"Premium for {end.year}", role, premium))
        for day, party, memo, role, cents in debits:
            self.direct(day, parties[party].name, memo, role, -cents, f"ACH DEBIT {parties[party].descriptor}")
        self.direct(days[-1], bank, "Service charge", "bank_fees", -rng.randrange(1_800, 6_500), "SERVICE CHARGE")
        self.direct(days[-1], bank, "Interest", "interest_income", rng.randrange(300, 1_700), "INTEREST PAID")
        if self.accrual and end < books.today:
            lines = books.lines("insurance", "prepaid", premium // 12)
            books.record(books.draft(end, "journal", "", f"Insurance for {month}", lines))

    def _twin_bills(self, day: date, size: int) -> None:
        """Two real orders of the same thing, paid on one day: no duplicate, though it looks like one."""
        (role, vendor), cents = self.business.vendors[0], self._about(size)
        what, paid = self.rng.choice(self.business.trade.purchases), working_day(day, 12)
        for _ in range(2):
            self.buy(day, vendor, role, cents, paid, what)

    def _how_many(self, mean: int) -> int:
        """Draws a count that varies enough for a month with one entry too few or too many to look like any other."""
        return max(1, sum(self.rng.random() < 0.2 for _ in range(5 * mean)))

    def _about(self, cents: int) -> int:
        return cents * (3_000 + int(self.rng.random() * 14_000)) // 10_000 + int(self.rng.random() * 100)

    def _number(self, prefix: str, day: date) -> str:
        """Numbers rise with the date."""
        serial = 10_000 + (day - OPENING).days * 7 + int(self.rng.random() * 4)
        while (number := f"{prefix}{serial}") in self._numbers:
            serial += 1
        self._numbers.add(number)
        return number

    def _file(self, voucher: Voucher) -> Voucher:
        if voucher.date < self.books.today:
            self.books.vouchers.append(voucher)
        return voucher


def number_checks(books: Books) -> None:
    """Numbers the checks in the order of their dates. Call it again after writing more, before misstating any."""
    checks = sorted((e for e in books.correct.values() if e.kind == "check"), key=lambda e: (e.date, e.id))
    bank = books.statements["bank"]
    for number, check in enumerate(checks, 7_001 + int(books.business.last4["bank"]) % 900):
        books.correct[check.id] = books.kept[check.id] = check._replace(number=str(number))
        if line := bank.get(check.id):
            bank[check.id] = BankLine(line.date, f"CHECK {number}", line.cents)


def _by_month(lines: dict[str, BankLine]) -> dict[str, int]:
    totals = Counter[str]()
    for line in lines.values():
        totals[line.date.isoformat()[:7]] += line.cents
    return totals


def give_hasty_memos(
    books: Books, rng: Random, first: date, memos: Sequence[str], share: float, fits: Callable[[JournalEntry], object]
) -> None:
    """Gives a share of the entries a hasty memo. Call it after planting errors."""
    start = first.isoformat()
    for entry in sorted(entry for entry in books.kept.values() if entry.date >= start and fits(entry)):
        if rng.random() < share:
            books.kept[entry.id] = entry._replace(memo=rng.choice(memos))
            if books.correct.get(entry.id) is entry:
                books.correct[entry.id] = books.kept[entry.id]


def log_routine_work(books: Books, rng: Random) -> None:
    """Reconciliations, and edits that leave every reconciled figure as it was."""
    for end in month_ends(OPENING + timedelta(1), books.reconciled_to):
        who, day = books.reconciler(end)
        books.note(day, who, "reconciled", "", f"{books.title('bank')}, statement ending {end}")
    logged, bank = {event.entry for event in books.log}, books.number("bank")
    ids = sorted(id for id, entry in books.kept.items() if len(entry.lines) == 2 and id not in logged)
    for entry in (books.kept[id] for id in rng.sample(ids, len(ids) // 20)):
        entered, cents = date.fromisoformat(entry.entered), abs(entry.lines[0].cents)
        day, resized = working_day(entered, rng.randrange(1, 60)), amount_changed(mistyped(rng, cents), cents)
        memo = f'Memo changed from "" to "{entry.memo}"'
        detail = rng.choice((memo, "Attachment added", "Name corrected", resized, resized))
        if detail == resized and entry.on(bank):
            if entered < books.reconciler(month_end(date.fromisoformat(entry.date)))[1]:
                books.note(entered, entry.by, "edited", entry.id, detail)
        elif day < books.today:
            books.note(day, rng.choice(books.business.bookkeepers).name, "edited", entry.id, detail)


def mistyped(rng: Random, cents: int) -> int:
    """Another amount of much the same size. Their ratio does not show which of the two came first."""
    factor = rng.uniform(1.1, 1.6)
    return round(rng.choice((cents * factor, cents / factor)))


def amount_changed(old: int, new: int) -> str:
    return f"Amount changed from {amount(old)} to {amount(new)}"


def amount_voided(entry: JournalEntry) -> str:
    return f"Amount was {amount(abs(entry.lines[0].cents))}"
