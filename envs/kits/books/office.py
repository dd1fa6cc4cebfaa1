"""Plants the books in the ledger app, their papers on the shared drive, and the owner's mail on the laptop."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple
from zlib import crc32

from pagym.documents import Document
from pagym.grading.key import Clue
from pagym.lazy import Lazy
from pagym.money import dollars
from pagym.world.books import DriveFile, JournalEntry
from pagym.world.records import Content
from pagym.world.tables import ref

from ...scene import Scene, moment
from ..phrasing import spell_dates
from . import papers
from .business import SmallBusiness
from .ledger import OPENING, BankLine, Books, Voucher, month_end, month_ends
from .loans import Loan
from .trading import log_routine_work
from .wording import EVERYDAY_MAIL

POLICY = "Policies/Accounting policy.pdf"
REGISTER = "Fixed assets/Fixed asset register.xlsx"
_GREETINGS = ("Hello {},", "Hi {},", "Dear {},", "{},")


class Office:
    """Call `open` once, after every error is planted. The paths can be had at any time."""

    def __init__(self, scene: Scene, books: Books) -> None:
        self.scene, self.books, self.business = scene, books, books.business
        rng = scene.stream("layouts")
        self.layouts = {role: scene.pick(rng, *papers.STATEMENT_LAYOUTS) for role in ("bank", "card")}
        self._interest_first = rng.random() < 0.5

    def statement_path(self, role: str, end: date) -> str:
        suffix = "csv" if self.layouts[role] == "csv" else "pdf"
        return f"{role.title()} statements/{end.year}/{role.title()} statement {end:%Y-%m}.{suffix}"

    def stubs_path(self, end: date) -> str:
        return f"Check stubs/{end.year}/Check stubs {end:%Y-%m}.pdf"

    def reconciliation_path(self, end: date) -> str:
        return f"Reconciliations/{end.year}/Reconciliation {end:%Y-%m}.xlsx"

    def voucher_path(self, voucher: Voucher) -> str:
        return f"{voucher.kind.title()}s/{voucher.date.year}/{voucher.number} {voucher.party.short}.pdf"

    def agreement_path(self, loan: Loan) -> str:
        return f"Loans/{loan.number} agreement.pdf"

    def lender_statement_path(self, loan: Loan, year: int) -> str:
        return f"Loans/{loan.number} statement {year}.pdf"

    def put(self, path: str, content: Content, day: date, by: str = "") -> DriveFile:
        """Puts a file on the drive, in place of any at that path."""
        by = by or self.business.bookkeepers[day.day % len(self.business.bookkeepers)].name
        return self.scene.add(DriveFile(path, content, min(day, self.scene.today).isoformat(), by))

    def open(self) -> None:
        books, scene = self.books, self.scene
        entries = list(books.ticked())
        log_routine_work(books, scene.stream("log"))
        for records in (self.business.chart.values(), entries, books.log):
            for record in records:
                scene.add(record)
        self.put(POLICY, papers.policy_page(books), date(2024, 1, 8), self.business.owner.name)
        self._banking(entries)
        for voucher in books.vouchers:
            mark = f"{voucher.cents}{voucher.date}{voucher.what}{voucher.note}"
            self._put_lazy(self.voucher_path(voucher), voucher.date, mark, papers.voucher_page, voucher)
        assets, year = tuple(books.register), scene.today.year - 1
        self._put_lazy(REGISTER, scene.days_ago(9), repr(assets), papers.register, assets, year)
        for loan in books.loans:
            self._put_lazy(self.agreement_path(loan), loan.made, repr(loan.covenants), papers.agreement, loan)
            for year in range(max(2024, loan.made.year), min(2026, scene.today.year) + 1):
                end = min(date(year, 12, 31), month_end(scene.today, -1))
                path, mark = self.lender_statement_path(loan, year), str(loan.balance(end))
                if end.year == year:
                    issued = end + timedelta(4)
                    self._put_lazy(path, issued, mark, papers.lender_statement, loan, end, self._interest_first)
        self._everyday_mail()

    def _put_lazy(self, path: str, day: date, mark: str, make: Callable[..., Document], *arguments: object) -> None:
        """A world's hash sees only the seed of lazy content, so `mark` has to change whenever the content does."""
        self.put(path, Lazy(make, crc32(mark.encode()), self.business, *arguments), day)

    def _banking(self, entries: list[JournalEntry]) -> None:
        books, bank = self.books, self.books.number("bank")
        cash = tuple(entry for entry in entries if any(line.account == bank for line in entry.lines))
        checks: dict[str, list[JournalEntry]] = {}
        for entry in books.correct.values():
            if entry.kind == "check":
                checks.setdefault(entry.date[:7], []).append(entry)
        for role, lines in books.statements.items():
            months: dict[tuple[int, int], list[BankLine]] = {}
            for line in lines.values():
                months.setdefault((line.date.year, line.date.month), []).append(line)
            balance = books.statement_balance(role, OPENING)
            for end in month_ends(OPENING + timedelta(1), month_end(self.scene.today, -1)):
                shown, day = tuple(months.get((end.year, end.month), ())), end + timedelta(2)
                path, mark = self.statement_path(role, end), f"{balance} {[line.cents for line in shown]}"
                self._put_lazy(path, day, mark, papers.statement, role, self.layouts[role], end, balance, shown)
                balance += sum(line.cents for line in shown)
                if role == "bank":
                    written = tuple(checks.get(end.isoformat()[:7], ()))
                    mark = str([check.lines[0].cents for check in written])
                    self._put_lazy(self.stubs_path(end), day, mark, papers.check_stubs, end, written)
                if role == "bank" and end <= books.reconciled_to:
                    signed = books.reconciler(end)
                    revised = sum(cents for made, cents in books.revisions if made < signed[1])
                    shows = (self.business, end, signed, balance, cash, revised)
                    report = Lazy(papers.reconciliation, abs(balance + revised), *shows)
                    self.put(self.reconciliation_path(end), report, signed[1], signed[0])

    def _everyday_mail(self) -> None:
        scene, business, rng = self.scene, self.business, self.scene.stream("business mail")
        recent = [voucher for voucher in self.books.vouchers if (scene.today - voucher.date).days < 300]
        for person in business.bookkeepers:
            scene.contact(person.name, person.email, company=business.firm.name, role="Bookkeeper")
        for _ in range(scene.by_difficulty(2, 10, 30)):
            who, subject, body = rng.choice(EVERYDAY_MAIL)
            voucher = rng.choice([v for v in recent if (v.kind == "invoice") == (who == "customer")])
            keeper = rng.choice(business.bookkeepers)
            slots = {"first": business.owner.first, "party": voucher.party.name, "keeper": keeper.first}
            slots |= {"number": voucher.number, "amount": dollars(voucher.cents), "what": voucher.what.lower()}
            senders = {"bookkeeper": keeper.mailbox, "bank": business.bank.mailbox("service")}
            sender = senders.get(who, voucher.party.mailbox("accounts"))
            text = body.format(**slots, bank=business.bank.name)
            scene.thread(subject.format(**slots), scene.incoming(sender, moment(rng, voucher.date), text))


class MailText(NamedTuple):
    sender: str
    day: date
    text: str
    """One paragraph, without greeting or signature."""


class BusinessMail:
    """The owner's business mail. Every message is laid out alike, whether or not it decides anything."""

    def __init__(self, scene: Scene, business: SmallBusiness, rng: Random) -> None:
        self.scene, self.business, self.rng = scene, business, rng

    def say(self, phrasings: Sequence[str], **slots: object) -> str:
        """Fills in a phrasing, of which the last is held out. Any list takes one draw, to keep a twin in step."""
        turn = int(self.rng.random() * (len(phrasings) - 1))
        slots = spell_dates(self.scene, slots)
        return phrasings[-1 if self.scene.held_out else turn].format(firm=self.business.firm.name, **slots)

    def thread(self, subject: str, *texts: MailText) -> Clue:
        """Plants a thread. The owner's messages go to whoever else writes first."""
        scene, owner = self.scene, self.business.owner
        other = next(mail.sender for mail in texts if mail.sender != owner.mailbox)
        messages = []
        for sender, day, text in texts:
            greeting, sent = self.rng.choice(_GREETINGS), moment(self.rng, day)
            if sender == owner.mailbox:
                messages.append(scene.outgoing(other, sent, f"{text}\n\n{owner.first}"))
            else:
                body = f"{greeting.format(owner.first)}\n\n{text}\n\n{sender.partition(' <')[0]}"
                messages.append(scene.incoming(sender, sent, body))
        return Clue(f"the mail {subject!r}", (ref(scene.thread(subject, *messages)),))


def drive_clue(about: str, path: str) -> Clue:
    return Clue(about, (f"drive:{path}",))
