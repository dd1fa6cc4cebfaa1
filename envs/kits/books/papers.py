"""The firm's documents. Those that `Lazy` makes take a random stream first, and only values that will not change."""

import csv
import io
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import accumulate
from random import Random

from pagym.documents import Block, Cell, Document, Fields, Heading, Page, Paragraph, Sheet, Table, Text, Workbook
from pagym.money import amount, dollars
from pagym.world.books import JournalEntry

from ..phrasing import either
from .assets import Asset, accumulated, charge
from .business import SmallBusiness
from .ledger import BankLine, Books, Voucher
from .loans import Loan
from .wording import BASES, CONVENTIONS, COVENANTS, POLICY, REPAYMENT, TESTING

STATEMENT_LAYOUTS = either("running", "sections", "csv", "marked", "brackets", held_out=2)


def statement(
    _: Random, business: SmallBusiness, role: str, layout: str, end: date, opening: int, lines: Sequence[BankLine]
) -> Document:
    """On a card's statement, as on the bank's, money that the firm spends or owes is negative."""
    lines = sorted(lines)
    running = list(accumulate((line.cents for line in lines), initial=opening))
    about = (
        ("Account holder", business.firm.name),
        ("Account", f"{business.chart[role].name} ending {business.last4[role]}"),
        ("Period", f"{end.replace(day=1)} to {end}"),
        ("Opening balance" if layout != "sections" else "Beginning balance", amount(opening)),
        ("Closing balance" if layout != "sections" else "Ending balance", amount(running[-1])),
    )
    body: list[Block] = []
    if layout == "csv":
        text = io.StringIO()
        listed = [(str(day), what, f"{cents / 100:.2f}") for day, what, cents in lines]
        csv.writer(text, lineterminator="\n").writerows([*about, (), ("Date", "Description", "Amount"), *listed])
        return Text(text.getvalue())
    if layout == "running":
        rows = [
            (f"{d:%m/%d/%Y}", what, amount(c), amount(b)) for (d, what, c), b in zip(lines, running[1:], strict=True)
        ]
        body.append(Table(("Date", "Description", "Amount", "Balance"), tuple(rows)))
    elif layout == "sections":
        for title, sign in (("Deposits and other credits", 1), ("Withdrawals and other debits", -1)):
            part = tuple((f"{d:%m/%d/%Y}", what, amount(abs(c))) for d, what, c in lines if c * sign > 0)
            body += (Heading(title), Table(("Date", "Description", "Amount"), part))
    elif layout == "marked":
        part = tuple((f"{d:%d %b %Y}", what, f"{amount(abs(c))} {'CR' if c > 0 else 'DR'}") for d, what, c in lines)
        body.append(Table(("Posted", "Particulars", "Value"), part))
    else:
        part = tuple((what, f"{d:%b %d, %Y}", amount(c) if c > 0 else f"({amount(-c)})") for d, what, c in lines)
        body.append(Table(("Activity", "Posted on", "In (out)"), part))
    return Page((Heading(f"{business.bank.name}: statement"), Fields(about), *body), look=int(business.last4[role]))


def check_stubs(_: Random, business: SmallBusiness, end: date, checks: Sequence[JournalEntry]) -> Document:
    rows = sorted((c.number, c.date, c.party, c.memo, amount(c.lines[0].cents)) for c in checks)
    title = Heading(f"{business.firm.name}: check stubs, {end:%B %Y}")
    return Page((title, Table(("Check", "Date", "Payee", "For", "Amount"), tuple(rows))))


def reconciliation(
    _: Random,
    business: SmallBusiness,
    end: date,
    signed: tuple[str, date],
    closing: int,
    entries: Sequence[JournalEntry],
    revised: int,
) -> Document:
    """Prints the report from what was ticked, as the program does, so it agrees even if the ticks were dishonest.

    `revised` is what changes to earlier months had added to the register by the day it was signed.
    """
    bank, day = business.chart["bank"], end.isoformat()
    open_items = sorted((e for e in entries if e.date <= day < (e.reconciled or "9999")), key=lambda e: (e.date, e.id))
    amounts = [entry.on(bank.id) for entry in open_items]
    rows = [(e.id, e.date, e.kind, e.number, e.party, c / 100) for e, c in zip(open_items, amounts, strict=True) if c]
    cells: tuple[tuple[Cell, ...], ...] = (
        (f"{business.firm.name}: reconciliation of {bank.id} {bank.name}",),
        ("Statement date", day),
        ("Reconciled by", signed[0]),
        ("Reconciled on", signed[1].isoformat()),
        ("Statement balance", closing / 100),
        ("Uncleared deposits", sum(cents for cents in amounts if cents > 0) / 100),
        ("Uncleared payments", sum(cents for cents in amounts if cents < 0) / 100),
        ("Register balance", (closing + sum(amounts) + revised) / 100),
        ("Difference", 0),
        ("The difference is the statement's movement less the entries ticked this month. It tests no earlier month.",),
        (),
        ("Uncleared entry", "Date", "Type", "Number", "Party", "Amount"),
        *rows,
    )
    return Workbook((Sheet("Reconciliation", cells),))


def voucher_page(_: Random, business: SmallBusiness, voucher: Voucher) -> Document:
    seller, buyer = (business.firm, voucher.party) if voucher.kind == "invoice" else (voucher.party, business.firm)
    about = (("Invoice number", voucher.number), ("Date", str(voucher.date)), ("Bill to", buyer.name))
    blocks = (
        Heading(seller.name),
        Paragraph(seller.address),
        Fields(about),
        Table(("Description", "Amount"), ((voucher.what, amount(voucher.cents)),)),
        Fields((("Total due", dollars(voucher.cents)),)),
        Paragraph(voucher.note or "Payment is due in 30 days."),
    )
    return Page(blocks, look=len(seller.name))


def policy_page(books: Books) -> Page:
    policy = books.business.policy
    slots = {f"{role}_years": str(years) for role, years in policy.lives.items()}
    slots |= {
        "basis": BASES[policy.basis],
        "convention": CONVENTIONS[policy.convention],
        "receipts": books.title("receivable" if policy.basis == "accrual" else "sales"),
        "stale_days": str(policy.stale_days),
        "stale_to": books.title(policy.stale_to),
        "threshold": dollars(policy.capitalise_from),
    }
    return policy_paper(books, "accounting policy", POLICY, slots)


def policy_paper(books: Books, title: str, sections: Mapping[str, str], slots: Mapping[str, object]) -> Page:
    """Lays out a standing paper. The role of any account is also a slot, which stands for its title."""
    slots = {role: books.title(role) for role in books.business.chart} | dict(slots)
    blocks = [block for name in sections for block in (Heading(name), Paragraph(sections[name].format_map(slots)))]
    return Page((Heading(f"{books.business.firm.name}: {title}"), *blocks))


def register(_: Random, business: SmallBusiness, assets: Sequence[Asset], last_year: int) -> Document:
    years, convention = range(2024, last_year + 1), business.policy.convention
    header = ("Tag", "Asset", "Class", "Purchased", "Cost", "Life (years)", "Sold", "Proceeds", "Depreciation to 2023")
    rows: list[tuple[Cell, ...]] = [
        (
            *(a.tag, a.name, business.chart[a.role].name, str(a.bought), a.cost / 100, a.years),
            *(str(a.sold or "-"), a.proceeds / 100, accumulated(a, convention, 2023) / 100),
            *(charge(a, convention, year) / 100 for year in years),
        )
        for a in assets
    ]
    title = (f"{business.firm.name}: fixed asset register",)
    return Workbook((Sheet("Register", (title, (*header, *(f"Depreciation {year}" for year in years)), *rows)),))


def agreement(_: Random, business: SmallBusiness, loan: Loan) -> Document:
    first = loan.instalments[0]
    terms = (
        ("Loan number", loan.number),
        ("Borrower", business.firm.name),
        ("Date", str(loan.made)),
        ("Principal", dollars(loan.principal)),
        ("Yearly rate", f"{loan.rate / 100:.2f}%"),
        ("Payments", f"{len(loan.instalments)} of {dollars(first.interest + first.principal)}, from {first.date}"),
    )
    promises = [
        Paragraph("{0} shall be {1} {limit:.2f}. {0} means {2}.".format(*COVENANTS[kind], limit=limit / 100))
        for kind, limit in loan.covenants
    ]
    title = Heading(f"{loan.lender.name}: {business.chart[loan.role].name.lower()} agreement")
    return Page((title, Fields(terms), Paragraph(REPAYMENT), Heading("Covenants"), Paragraph(TESTING), *promises))


def lender_statement(_: Random, business: SmallBusiness, loan: Loan, end: date, interest_first: bool) -> Document:
    paid = [
        instalment for instalment in loan.instalments if instalment.date.year == end.year and instalment.date <= end
    ]
    order = 1 if interest_first else -1
    rows = tuple(
        (str(day), amount(interest + principal), *(amount(interest), amount(principal))[::order], amount(balance))
        for day, interest, principal, balance in paid
    )
    about = (
        ("Loan number", loan.number),
        ("Borrower", business.firm.name),
        ("Period", f"{end.year}-01-01 to {end}"),
        ("Opening principal", amount(loan.balance(date(end.year - 1, 12, 31)))),
        ("Advanced", amount(loan.principal if loan.made.year == end.year else 0)),
        ("Closing principal", amount(loan.balance(end))),
    )
    table = Table(("Date", "Payment", *("Interest", "Principal")[::order], "Balance"), rows)
    return Page((Heading(f"{loan.lender.name}: loan statement"), Fields(about), table))
