"""Schedules B and D and Form 8949. A column's id is its row, an underscore and its letter."""

from collections.abc import Callable

from .. import rates, stock
from ..facts import Facts, Sale
from ..figures import dollars, usd
from ..lines import carried, computed, difference, entered, total
from ..sheet import Form, Line, Page

_BOXES = {
    "A": "short-term, basis reported to the IRS",
    "B": "short-term, basis not reported",
    "D": "long-term, basis reported to the IRS",
    "E": "long-term, basis not reported",
}


def low_rate_income(p: Page) -> int:
    """Qualified dividends plus net capital gain."""
    gain = min(p["schedule_d.15"], p["schedule_d.16"]) if p.facts.sales else p["1040.7a"]
    return p["1040.3a"] + max(0, gain)


def _is_listed(facts: Facts, sale: Sale) -> bool:
    return facts.choices.list_every_sale or not sale.basis_reported or stock.adjustment(sale) != 0


def _column(box: str, cents: Callable[[Sale], int], *, listed: bool) -> Callable[[Facts], int]:
    return lambda f: sum([cents(s) for s in f.sales if stock.box(s) == box and _is_listed(f, s) == listed])


def _gain(row: str) -> Line:
    return computed(
        f"{row}_h",
        f"Gain or loss. Line {row}_d less line {row}_e plus line {row}_g.",
        lambda p: p[f"{row}_d"] - p[f"{row}_e"] + p[f"{row}_g"],
    )


def _box_totals(box: str) -> list[Line]:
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


def _unlisted_row(row: str, box: str) -> list[Line]:
    return [
        entered(
            f"{row}_d",
            f"Proceeds of sales left off Form 8949 ({_BOXES[box]}).",
            _column(box, lambda s: s.proceeds, listed=False),
        ),
        entered(f"{row}_e", "Cost of those sales.", _column(box, lambda s: s.basis, listed=False)),
        difference(f"{row}_h", "Gain or loss", f"{row}_d", f"{row}_e"),
    ]


def _listed_row(row: str, box: str) -> list[Line]:
    columns = {"d": "Proceeds", "e": "Cost", "g": "Adjustment"}
    return [*(carried(f"{row}_{column}", name, f"8949.{box}_{column}") for column, name in columns.items()), _gain(row)]


SCHEDULE_B = Form(
    "schedule_b",
    "Interest and ordinary dividends",
    "taxable interest or ordinary dividends, each taken alone, are over "
    f"{usd(rates.SCHEDULE_B_THRESHOLD)}; then fill both parts",
    lambda p: max(p["4"], p["6"]) > rates.SCHEDULE_B_THRESHOLD,
    (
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
    "a sale has to be listed",
    lambda p: any(_is_listed(p.facts, sale) for sale in p.facts.sales),
    tuple(line for box in _BOXES for line in _box_totals(box)),
)

SCHEDULE_D = Form(
    "schedule_d",
    "Capital gains and losses",
    "a 1099-B shows a sale; capital gain distributions alone do not need it",
    lambda p: bool(p.facts.sales),
    (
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
