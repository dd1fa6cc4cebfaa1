from collections import Counter
from datetime import date, timedelta

import pytest

from pagym.baselines.kits.bookkeeping.reading import parse_statement, sheet_rows
from pagym.baselines.kits.text import cents
from pagym.documents.model import opened
from pagym.envs.kits.books import Office, draw_books
from pagym.envs.kits.books.assets import Asset, accumulated, charge
from pagym.envs.kits.books.ledger import month_ends
from pagym.envs.scene import Scene
from pagym.grading.checks.entries import net
from pagym.settings import Settings
from pagym.world.books import DriveFile, balances

END = date(2026, 12, 31)
CASES = [
    ("easy", 0),
    ("easy", 1),
    ("easy", 950_000_000),
    ("easy", 950_000_003),
    ("medium", 2),
    ("medium", 5),
    ("hard", 3),
]


def opened_office(difficulty, seed):
    scene = Scene(Settings(difficulty), seed, date(2027, 2, 15))
    office = Office(scene, draw_books(scene))
    office.open()
    return office, office.books, scene.planted(DriveFile)


@pytest.mark.parametrize(("difficulty", "seed"), CASES)
def test_clean_books_balance_and_tie_to_every_statement(difficulty, seed):
    office, books, drive = opened_office(difficulty, seed)
    assert books.kept == books.correct
    assert all(len(e.lines) > 1 and not sum(cents for _, cents in e.lines) for e in books.kept.values())
    running = books.statement_balance("bank", date(2023, 12, 31))
    for end in month_ends(date(2024, 1, 1), END):
        statement = parse_statement(drive[office.statement_path("bank", end)].document.text)
        running += sum(line.cents for line in statement.lines)
        rows = sheet_rows(drive[office.reconciliation_path(end)].document.text)
        uncleared = sum(cents(row[-1]) for row in rows if len(row) == 6)
        assert 0 < running == statement.closing == books.balance("bank", end) - uncleared
        assert parse_statement(drive[office.statement_path("card", end)].document.text).closing == books.balance(
            "card", end
        )


@pytest.mark.parametrize(("difficulty", "seed"), CASES)
def test_the_ledger_ties_to_the_register_the_lenders_and_the_open_invoices(difficulty, seed):
    office, books, drive = opened_office(difficulty, seed)
    held, policy = [asset for asset in books.register if not asset.sold], books.business.policy
    assert sum(books.balance(role, END) for role in policy.lives) == sum(asset.cost for asset in held)
    assert -books.balance("accumulated", END) == sum(accumulated(asset, policy.convention, 2026) for asset in held)
    for loan in books.loans:
        text = drive[office.lender_statement_path(loan, 2026)].document.text
        assert f"Closing principal: {-books.balance(loan.role, END) / 100:,.2f}" in text
    unpaid = sum(v.cents for v in books.vouchers if v.kind == "invoice" and not v.payment)
    assert books.balance("receivable", books.today) == (unpaid if policy.basis == "accrual" else 0)


@pytest.mark.parametrize(("difficulty", "seed"), CASES[:5])
def test_a_statement_reads_the_same_from_its_real_bytes(difficulty, seed):
    office, _, drive = opened_office(difficulty, seed)
    document = drive[office.statement_path("bank", END)].document
    assert parse_statement(opened(document, True).text) == parse_statement(document.text)


@pytest.mark.parametrize(
    ("convention", "charges"),
    [("full_month", [900, 1200, 100]), ("next_month", [800, 1200, 200]), ("half_year", [600, 1200, 600])],
)
def test_depreciation_follows_the_convention(convention, charges):
    asset = Asset("FA-1", "Saw", "equipment", date(2024, 4, 10), 6000, 5, date(2026, 2, 3))
    assert [charge(asset, convention, year) for year in range(2023, 2028)] == [0, *charges, 0]


def test_correcting_entries_restore_the_books_and_closed_years_go_to_retained_earnings():
    _, books, _ = opened_office("easy", 4)
    old, omitted, late, *_ = books.untouched(date(2025, 12, 1), END, "card")[::2]
    books.misstate("late", "cut-off", [late], [late._replace(date=str(END + timedelta(3)))])
    books.misstate("omitted", "omission", [omitted])
    doubled = tuple(line._replace(cents=line.cents * 2) for line in old.lines)
    error = books.misstate("old", "amount", [old], [old._replace(lines=doubled)])
    kept, correct = (balances(entries.values(), end=str(END)) for entries in (books.kept, books.correct))
    assert kept != correct == net([kept, *(books.effect(each, END) for each in books.errors)])
    size = old.lines[0].cents
    assert books.effect(error, END, date(2025, 12, 31)) == {books.number("card"): size, books.number("retained"): -size}
    with pytest.raises(ValueError, match="not a correct one"):
        books.misstate("again", "omission", [omitted])


def test_the_number_of_purchases_by_either_card_varies_by_month():
    _, books, _ = opened_office("medium", 2)
    debits = [line for line in books.statements["bank"].values() if line.description.startswith("DEBIT CARD")]
    credits = [line for id, line in books.statements["card"].items() if books.kept[id].kind == "card"]
    for lines in (debits, credits):
        months = Counter((line.date.year, line.date.month) for line in lines)
        assert len(set(months.values())) >= 4
