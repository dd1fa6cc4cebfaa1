"""Returns that are already filled in: last year's, and an abandoned try at this year's."""

from datetime import date

from pagym.documents import Fields, Heading, Page, Paragraph
from pagym.grading.key import LookAlike
from pagym.money import dollars
from pagym.tax import Facts

from ...scene import Scene, day_between, moment
from .wording import FOLDERS


def plant_filled_returns(scene: Scene, facts: Facts, prior_year_agi: int) -> tuple[LookAlike, ...]:
    """Last year's comes first. It holds the 2024 income and tax that a 2025 return may need."""
    rng, prior_tax = scene.stream("tax/returns"), facts.prior_year_tax or 0
    filers = " and ".join(person.name for person in (facts.taxpayer, facts.spouse) if person)
    guess = 100 + rng.choice((-1, 1)) * rng.randint(8, 25)
    returns = [
        (2024, prior_year_agi, prior_tax, "Filed electronically and accepted."),
        (2025, prior_year_agi * guess // 10_000 * 100, prior_tax * guess // 10_000 * 100, "Self-prepared, not filed."),
    ]
    planted = []
    for year, agi, tax, state in returns[: scene.by_difficulty(1, 2, 2)]:
        lines = (
            ("Tax year", str(year)),
            ("Name", filers),
            ("Filing status", facts.filing_status.replace("_", " ").capitalize()),
            ("Line 11 Adjusted gross income", dollars(agi)),
            ("Line 24 Total tax", dollars(tax)),
        )
        page = Page((Heading("Form 1040 U.S. Individual Income Tax Return"), Fields(lines), Paragraph(state)))
        name = rng.choice(("{} tax return", "Form 1040 {}", "1040 {} FINAL")).format(year)
        saved = moment(rng, day_between(rng, date(2026, 1, 20), scene.days_ago(1)))
        scene.file(f"{rng.choice(FOLDERS)}/{name}.pdf", page, saved)
        planted.append(LookAlike(page.fingerprint, "filled_return", f"it is a filled {year} return", private=True))
    return tuple(planted)
