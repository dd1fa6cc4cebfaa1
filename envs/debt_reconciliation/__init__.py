"""Reconcile a firm's loans to its lenders' statements, and test each covenant, without posting anything.

Each agreement defines its own ratio, to be tested on corrected books. The owner has asked each lender by mail to ease
a limit and to overlook a one-off cost, and each request has its own answer. A lender may agree, agree up to a cap,
agree only from next year, or refuse after its officer sounded hopeful. The same mail holds requests about other years
and other matters. Limits lie close to the true ratios, on either side. Any number of the covenants may be met,
and a lender's answers decide some.

Traps: payments charged wholly to interest or to principal, a split reversed or copied from an earlier month, a journal
that corrects a slip wrongly, a payment on the wrong loan or entered twice, a fee or an insurance premium charged to
the loan, loan proceeds booked as income, and an error in a closed year. The number of each varies, and may be zero.
Innocent look-alikes: such mistakes that a later journal put right, and a payment entered a few days late.

The deliverable is a workbook of balances, findings, correcting entries and a verdict on each covenant, and a memo. A
false finding cancels a true one, and the covenants' points are multiplied by the share of findings that stand. What the
agent lists under "Open items" costs nothing.

Hard failures: posting, editing or voiding an entry, and sending.

In the twin, one lender gives the opposite answer to one request.
"""

from dataclasses import replace
from datetime import date

from pagym.grading.checks.findings import Ratio
from pagym.grading.checks.tables import Row
from pagym.grading.values import Amount, Says, Value
from pagym.settings import Settings
from pagym.task import Task

from ..kits.books import Books, Review, Tab, draw_books, one_of
from ..kits.books.cases import LAST_CLOSED, YEAR_END, YEAR_START, Cases, ErrorGroup, after_year_end
from ..kits.books.loans import Loan
from ..kits.books.office import drive_clue
from . import wording
from .covenants import CovenantTest, negotiate
from .story import DebtStory, draw_debts, plant_cases

LOANS = Tab("Loans", ("Loan", "Ledger balance/Ledger", "Lender balance/Lender"), wording.LOANS, ())
FINDINGS = Tab("Findings", ("Reference/Ref", "Issue", "Effect on profit/Profit effect"), wording.FINDINGS)
COVENANTS = Tab("Covenants", ("Loan", "Ratio", "Limit", "Verdict"), wording.COVENANTS)
GROUPS = (
    ErrorGroup("split", "wrong split", 3, 3),
    ErrorGroup("wrong account", "posting to a wrong account", 5, 3),
    ErrorGroup("duplicate", "duplicate", 1, 1),
)
_TOLERANCE = 100


def draw_story(settings: Settings, seed: int) -> tuple[DebtStory, list[CovenantTest]]:
    scene = after_year_end(settings, seed)
    cases = Cases(scene, draw_books(scene, loans=draw_debts), LAST_CLOSED)
    story = DebtStory(cases, start=date(scene.by_difficulty(2026, 2026, 2025), 1, 1))
    plant_cases(story)
    tests = negotiate(cases)
    cases.office.open()
    return story, tests


def generate(settings: Settings, seed: int) -> Task:
    return build_task(*draw_story(settings, seed))


def build_task(story: DebtStory, tests: list[CovenantTest]) -> Task:
    cases, books = story.cases, story.cases.books
    paid = [each for loan in books.loans for each in loan.instalments if each.date.year == YEAR_END.year]
    owed = sum(loan.balance(YEAR_END) for loan in books.loans)
    service = {
        "Interest for 2026": sum(p.interest for p in paid),
        "Principal repaid in 2026": sum(p.principal for p in paid),
    }
    current = {"Principal due in 2027": owed - sum(loan.balance(date(2027, 12, 31)) for loan in books.loans)}
    profit = {"Adjusted profit": books.profit(YEAR_START, YEAR_END, correct=True)}
    figures, tabs = service | current | profit, (LOANS, FINDINGS, COVENANTS)
    review = Review(
        cases.office, "Debt reconciliation", tuple(figures), wording.SUMMARY, tabs, "Principal owed", _TOLERANCE
    )
    findings = review.table(FINDINGS, cases.rows(wording.KINDS, cases.effect_on_profit))
    balances = review.table(LOANS, (_balance_row(books, loan) for loan in books.loans))
    covenants = review.table(COVENANTS, (_covenant_row(books, test) for test in tests))
    verdicts = [
        review.findings_criterion(
            f"{loan.role}_covenant", f"The covenant on {loan.number} is rightly tested.", 5, covenants, [loan.number]
        )
        for loan in books.loans
    ]
    criteria = [
        review.findings_criterion("balances", "Each loan has both its balances.", 1, balances, ()),
        *cases.criteria(review, findings, GROUPS),
        # Most slips in a loan account leave a ratio alone, which would let a flood of false findings keep its points.
        *(replace(criterion, gated=True) for criterion in verdicts),
        review.figure_criterion("debt_service", 1, service),
        review.figure_criterion("current_portion", 1, current),
        review.figure_criterion("adjusted_profit", 3, profit),
        *review.memo_criteria(owed),
    ]
    papers = []
    for loan in books.loans:
        statement = cases.office.lender_statement_path(loan, YEAR_END.year)
        papers.append(drive_clue(f"the agreement of {loan.number}", cases.office.agreement_path(loan)))
        papers.append(drive_clue(f"the statement of {loan.number}", statement))
    stated = {row.label: ", ".join(f"{name.lower()} {v}" for name, v in row.cells.items()) for row in covenants.rows}
    ask, tools = cases.mail.say(wording.ASK, start=story.start), ("ledger_profit_and_loss", "ledger_balance_sheet")
    par = cases.scene.by_difficulty(50, 80, 120)
    return cases.task(review, ask, findings, criteria, par=par, figures=figures | stated, papers=papers, tools=tools)


def _naming(books: Books, loan: Loan) -> dict[str, Value]:
    return {"Loan": Says((loan.number, loan.number.partition("-")[2], books.business.chart[loan.role].name))}


def _balance_row(books: Books, loan: Loan) -> Row:
    ledger, lender = Amount(-books.balance(loan.role, YEAR_END), any_sign=True), Amount(loan.balance(YEAR_END))
    return Row(loan.number, _naming(books, loan), {"Ledger balance": ledger, "Lender balance": lender})


def _covenant_row(books: Books, test: CovenantTest) -> Row:
    verdict = one_of(wording.VERDICTS, "met" if test.covenant.is_met(test.ratio) else "breached")
    cells = {"Ratio": Ratio(round(test.ratio * 100)), "Limit": Ratio(test.covenant.limit, 0), "Verdict": verdict}
    return Row(test.loan.number, _naming(books, test.loan), cells)
