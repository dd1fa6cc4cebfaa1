"""Forms 8959 and 8960: the taxes on high earnings and on high earners' investment income."""

from .. import rates
from ..figures import usd
from ..lines import carried, computed, constant, entered, excess, least, optional, part, portion, repeated, total
from ..sheet import Form, Page


def _owes_or_had_withheld(p: Page) -> bool:
    return p["18"] > 0 or any(w.medicare_wages > 100 * rates.ADDITIONAL_MEDICARE_WITHHELD_ABOVE for w in p.facts.w2s)


FORM_8959 = Form(
    "8959",
    "Additional Medicare Tax",
    f"its line 18 is above zero or box 5 of any one W-2 is over {usd(rates.ADDITIONAL_MEDICARE_WITHHELD_ABOVE)}",
    _owes_or_had_withheld,
    (
        entered("1", "Medicare wages: box 5 of every W-2.", lambda f: sum(w.medicare_wages for w in f.w2s)),
        repeated("4", "Total Medicare wages", "1"),
        constant("5", "Threshold", rates.SURTAX_THRESHOLD),
        excess("6", "Wages over the threshold", "4", "5"),
        portion("7", "Tax on wages", "6", rates.ADDITIONAL_MEDICARE_RATE),
        *part(
            "Schedule SE is filed",
            lambda p: p["schedule_se.6"] > 0,
            carried("8", "Self-employment earnings", "schedule_se.6"),
            constant("9", "Threshold", rates.SURTAX_THRESHOLD),
            repeated("10", "Medicare wages", "4"),
            excess("11", "Threshold left", "9", "10"),
            excess("12", "Earnings over the threshold", "8", "11"),
            portion("13", "Tax on self-employment", "12", rates.ADDITIONAL_MEDICARE_RATE),
        ),
        total("18", "Additional Medicare Tax", "7", "13"),
        entered("19", "Medicare tax withheld: box 6 of every W-2.", lambda f: sum(w.medicare_withheld for w in f.w2s)),
        repeated("20", "Medicare wages", "1"),
        portion("21", "Regular Medicare tax", "20", rates.MEDICARE_RATE),
        excess("22", "Additional tax withheld", "19", "21"),
        carried("24", "Total additional tax withheld", "22"),
    ),
)

FORM_8960 = Form(
    "8960",
    "Net investment income tax",
    "its line 16 is above zero",
    lambda p: p["16"] > 0,
    (
        carried("1", "Taxable interest", "1040.2b"),
        carried("2", "Ordinary dividends", "1040.3b"),
        # Preparers differ on whether an active business is entered and then taken out; line 4c is the same either way.
        optional(total("4a", "Rental and business income", "schedule_1.3", "schedule_1.5")),
        optional(
            computed(
                "4b",
                "Business income taken out: Schedule 1 line 3, as a negative number.",
                lambda p: -p["schedule_1.3"],
            )
        ),
        total("4c", "Rental income", "4a", "4b"),
        carried("5a", "Net gain or loss", "1040.7a"),
        repeated("5d", "Total gain or loss", "5a"),
        total("8", "Investment income", "1", "2", "4c", "5d"),
        computed(
            "12",
            "Net investment income. Copy line 8, deducting no state tax or other expense; not below 0.",
            lambda p: max(0, p["8"]),
        ),
        carried("13", "Modified AGI", "1040.11a"),
        constant("14", "Threshold", rates.SURTAX_THRESHOLD),
        excess("15", "Income over the threshold", "13", "14"),
        least("16", "Income taxed", "12", "15"),
        portion("17", "Net investment income tax", "16", rates.NIIT_RATE),
    ),
)
