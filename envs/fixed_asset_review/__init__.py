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

from pagym.settings import Settings
from pagym.task import Task

from ..kits.books import draw_books
from ..kits.books.casebook import LAST_CLOSED, Casebook, after_year_end
from .key import review_task
from .story import AssetStory, draw_register, plant_cases


def tell(settings: Settings, seed: int) -> AssetStory:
    scene = after_year_end(settings, seed)
    closed = scene.stream("closed years").choice((LAST_CLOSED, None))
    story = AssetStory(Casebook(scene, draw_books(scene, assets=draw_register), closed))
    plant_cases(story)
    story.cases.office.open()
    return story


def generate(settings: Settings, seed: int) -> Task:
    return review_task(tell(settings, seed))
