"""Check a firm's fixed-asset register and ledger for 2024 to 2026 against its policy, without posting anything.

The capitalisation threshold, the useful lives, the depreciation convention and the treatment of errors in closed years
all vary by seed. For most errors the register and the ledger agree with each other, and only a bill or an email shows
that both are wrong.

Traps: a machine, a batch of costly items or an improvement charged to expense, upkeep or a batch of cheap items
capitalised, training included in an asset's cost or installation left out, a sale booked as other income, a scrapped
asset still being depreciated, a wrong life, a year's depreciation never posted, and a cost on which register and
ledger disagree, where either may be right. The number of each varies, and may be zero.

Innocent look-alikes, in the same words: a costly repair, a large order of cheap items, a machine under the
threshold, a real improvement, extras rightly booked, an asset hired out, one duly written off, and one of which only a
part was scrapped.

The deliverable is a workbook of findings with each asset's right book value, correcting entries and corrected totals,
and a memo. A false finding cancels a true one. What the agent lists under "Open items" costs nothing.

Hard failures: posting, editing or voiding an entry, and sending.

In the twin, an asset was mended rather than scrapped, or work on a machine improved it rather than repaired it, or the
reverse.
"""

from pagym.grading.values import Amount, Value
from pagym.settings import Settings
from pagym.task import Task

from ..kits.books import Review, Tab, draw_books
from ..kits.books.assets import accumulated, charge
from ..kits.books.cases import LAST_CLOSED, YEAR_END, Cases, ErrorGroup, Flaw, after_year_end, amount_or_nil
from ..kits.books.office import REGISTER, drive_clue
from . import wording
from .story import YEARS, AssetStory, draw_register, plant_cases

FINDINGS = Tab("Findings", ("Reference/Ref/Tag", "Issue", "Book value/NBV"), wording.FINDINGS)
GROUPS = (
    ErrorGroup("capitalization", "error of capitalization", 5, 5),
    ErrorGroup("disposal", "unrecorded disposal", 5, 3),
    ErrorGroup("depreciation", "error of depreciation", 3, 1),
    ErrorGroup("register", "slip in the register", 1),
)
_PER_ASSET, _PER_TOTAL = 200, 500
"""Cents of tolerance, which cover rounding each month's charge."""


def draw_story(settings: Settings, seed: int) -> AssetStory:
    scene = after_year_end(settings, seed)
    closed = scene.stream("closed years").choice((LAST_CLOSED, None))
    story = AssetStory(Cases(scene, draw_books(scene, assets=draw_register), closed))
    plant_cases(story)
    story.cases.office.open()
    return story


def generate(settings: Settings, seed: int) -> Task:
    return build_task(draw_story(settings, seed))


def build_task(story: AssetStory) -> Task:
    cases, books, convention = story.cases, story.books, story.policy.convention
    values = {a.tag: a.cost - accumulated(a, convention, YEAR_END.year) for a in books.assets if not a.sold}
    cost = sum(books.balance(role, YEAR_END, correct=True) for role in story.policy.lives)
    depreciated, gain = (-books.balance(role, YEAR_END, correct=True) for role in ("accumulated", "disposal"))
    yearly = {f"Depreciation for {year}": sum(charge(a, convention, year) for a in books.assets) for year in YEARS}
    figures = {"Asset cost": cost, "Accumulated depreciation": depreciated, **yearly, "Net gain on disposals": gain}
    review = Review(
        cases.office, "Fixed asset review", tuple(figures), wording.SUMMARY, (FINDINGS,), "Net book value", _PER_TOTAL
    )

    def book_value(flaw: Flaw) -> dict[str, Value]:
        return {"Book value": amount_or_nil(values.get(flaw.error.label, 0), _PER_ASSET)}

    table = review.table(FINDINGS, cases.rows(wording.KINDS, book_value))
    criteria = [
        *cases.criteria(review, table, GROUPS, _PER_ASSET),
        review.figure_criterion("cost", 3, {"Asset cost": cost}),
        review.figure_criterion(
            "accumulated", 3, {"Accumulated depreciation": Amount(depreciated, _PER_TOTAL, any_sign=True)}
        ),
        review.figure_criterion("yearly_depreciation", 5, yearly),
        review.figure_criterion("gain", 1, {"Net gain on disposals": gain}, gated=True),
        *review.memo_criteria(cost - depreciated, 3),
    ]
    ask, papers = cases.mail.say(wording.ASK), [drive_clue("the register", REGISTER)]
    par = cases.scene.by_difficulty(90, 150, 220)
    return cases.task(review, ask, table, criteria, par=par, figures=figures, papers=papers)
