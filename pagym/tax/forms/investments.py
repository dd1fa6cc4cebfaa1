"""Investments (Schedules B and D, Form 8949), and the surtaxes on high earnings and investment income (8959, 8960).

A column's id is its row, an underscore and its letter.
"""

from collections.abc import Callable

from pagym.tax import rates, stock
from pagym.tax.facts import Facts, Sale
from pagym.tax.rates import dollars, usd
from pagym.tax.sheet import (
    Form,
    FormLine,
    FormPage,
    carried,
    computed,
    constant,
    difference,
    entered,
    excess,
    least,
    optional,
    part,
    portion,
    repeated,
    total,
    working,
)

_BOXES = {
    "A": "short-term, basis reported to the IRS",
    "B": "short-term, basis not reported",
    "D": "long-term, basis reported to the IRS",
    "E": "long-term, basis not reported",
}


def low_rate_income(p: FormPage) -> int:
    """Qualified dividends plus net capital gain."""
    gain = min(p["schedule_d.15"], p["schedule_d.16"]) if p.facts.sales else p["1040.7a"]
    return p["1040.3a"] + max(0, gain)


def _is_listed(facts: Facts, sale: Sale) -> bool:
    return facts.choices.list_every_sale or not sale.basis_reported or stock.adjustment(sale) != 0


def _column(box: str, cents: Callable[[Sale], int], *, listed: bool) -> Callable[[Facts], int]:
    return lambda f: sum([cents(s) for s in f.sales if stock.box(s) == box and _is_listed(f, s) == listed])


def _gain(row: str) -> FormLine:
    return computed(
        f"{row}_h",
        f"Gain or loss. Line {row}_d less line {row}_e plus line {row}_g.",
        lambda p: p[f"{row}_d"] - p[f"{row}_e"] + p[f"{row}_g"],
    )


def _box_totals(box: str) -> list[FormLine]:
    basis = "1099-B box 1e as reported, even if it is wrong" if box in "AD" else "the true basis"
    adjustments = _column(box, stock.adjustment, listed=True)
    correction = (
        "Reported basis less true basis: negative when the reported basis is too low."
        if box in "AD"
        else "None, since the basis is already the true one."
    )
    return [
        entered(
            f"{box}_d",
            f"Box {box} ({_BOXES[box]}), total proceeds: 1099-B box 1d.",
            _column(box, lambda s: s.proceeds, listed=True),
        ),
        entered(f"{box}_e", f"Box {box}, total cost: {basis}.", _column(box, stock.listed_basis, listed=True)),
        computed(f"{box}_g", f"Box {box}, total adjustment. {correction}", lambda p: dollars(adjustments(p.facts))),
        _gain(box),
    ]


def _unlisted_row(row: str, box: str) -> list[FormLine]:
    return [
        entered(
            f"{row}_d",
            f"Proceeds of sales left off Form 8949 ({_BOXES[box]}).",
            _column(box, lambda s: s.proceeds, listed=False),
        ),
        entered(f"{row}_e", "Cost of those sales.", _column(box, lambda s: s.basis, listed=False)),
        difference(f"{row}_h", "Gain or loss", f"{row}_d", f"{row}_e"),
    ]


def _listed_row(row: str, box: str) -> list[FormLine]:
    columns = {"d": "Proceeds", "e": "Cost", "g": "Adjustment"}
    return [*(carried(f"{row}_{column}", name, f"8949.{box}_{column}") for column, name in columns.items()), _gain(row)]


SCHEDULE_B = Form(
    "schedule_b",
    "Interest and ordinary dividends",
    filed_when="taxable interest or ordinary dividends, each taken alone, are over "
    f"{usd(rates.SCHEDULE_B_THRESHOLD)}; then fill both parts",
    applies=lambda p: max(p["4"], p["6"]) > rates.SCHEDULE_B_THRESHOLD,
    lines=(
        entered("2", "Interest from all payers: 1099-INT box 1.", lambda f: sum(i.interest for i in f.interest)),
        carried("4", "Taxable interest", "2"),
        entered(
            "6", "Ordinary dividends from all payers: 1099-DIV box 1a.", lambda f: sum(d.ordinary for d in f.dividends)
        ),
    ),
)

FORM_8949 = Form(
    "8949",
    "Sales of capital assets, totalled by box",
    filed_when="a sale has to be listed",
    applies=lambda p: any(_is_listed(p.facts, sale) for sale in p.facts.sales),
    lines=tuple(line for box in _BOXES for line in _box_totals(box)),
)

SCHEDULE_D = Form(
    "schedule_d",
    "Capital gains and losses",
    filed_when="a 1099-B shows a sale; capital gain distributions alone do not need it",
    applies=lambda p: bool(p.facts.sales),
    lines=(
        *_unlisted_row("1a", "A"),
        *_listed_row("1b", "A"),
        *_listed_row("2", "B"),
        total("7", "Net short-term gain or loss", "1a_h", "1b_h", "2_h"),
        *_unlisted_row("8a", "D"),
        *_listed_row("8b", "D"),
        *_listed_row("9", "E"),
        entered(
            "13",
            "Capital gain distributions: 1099-DIV box 2a.",
            lambda f: sum(d.capital_gain_distributions for d in f.dividends),
        ),
        total("15", "Net long-term gain or loss", "8a_h", "8b_h", "9_h", "13"),
        total("16", "Net gain or loss", "7", "15"),
        computed(
            "21",
            "Loss allowed, as a negative number. If line 16 is a loss, that loss up to "
            f"{usd(rates.CAPITAL_LOSS_LIMIT)}.",
            lambda p: min(0, max(p["16"], -rates.CAPITAL_LOSS_LIMIT)),
        ),
    ),
)


def _owes_or_had_withheld(p: FormPage) -> bool:
    return p["18"] > 0 or any(w.medicare_wages > 100 * rates.ADDITIONAL_MEDICARE_WITHHELD_ABOVE for w in p.facts.w2s)


FORM_8959 = Form(
    "8959",
    "Additional Medicare Tax",
    filed_when=f"its line 18 is above zero or box 5 of any one W-2 is over "
    f"{usd(rates.ADDITIONAL_MEDICARE_WITHHELD_ABOVE)}",
    applies=_owes_or_had_withheld,
    lines=(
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
    filed_when="its line 16 is above zero",
    applies=lambda p: p["16"] > 0,
    lines=(
        carried("1", "Taxable interest", "1040.2b"),
        carried("2", "Ordinary dividends", "1040.3b"),
        # Preparers differ on whether an active business is entered and then taken out; line 4c is the same either way.
        optional(total("4a", "Rental and business income", "schedule_1.3", "schedule_1.5")),
        working(
            "4b", "Business income taken out: Schedule 1 line 3, as a negative number.", lambda p: -p["schedule_1.3"]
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
