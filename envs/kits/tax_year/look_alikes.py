"""The versions of a statement, and the flawed copies that lie around it.

Flawed copies are made from any version, and all share one way of being finished, so that neither a vote among the
copies nor a stamp points to the valid one.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple

from pagym.documents import Broken, Document, Text

from ...scene import Scene, day_between
from . import wording
from .layouts import HELD_OUT_LAYOUTS, TRAINING_LAYOUTS, Finish, lay_out
from .statements import Statement, Value, shifted

LAST_ISSUE_DAY = date(2026, 1, 31)

PLAIN_FLAWS = ("wrong_year", "draft", "incomplete", "relative", "blank", "summary")
"""Those that the document shows and its file name does not."""
FILE_FLAWS = ("sidecar", "unreadable")


class Flawed(NamedTuple):
    document: Document
    flaw: str
    reason: str
    needs_another_record: bool = False
    private: bool = False


class Press:
    """Prints the copies of one statement."""

    def __init__(self, scene: Scene, rng: Random, numbers: Iterator[int]) -> None:
        self.scene = scene
        self.rng = rng
        self._numbers = numbers

    def version(self, statement: Statement, step: int, apart: bool = False) -> Statement:
        """The statement under a new control number, with its figures `step` steps away.

        Figures that are drawn `apart` take steps of their own, so they never land on those of the true one's versions.
        """
        shift = partial(shifted, ~self.scene.seed if apart else self.scene.seed, statement.kind.label, steps=step)
        figures: dict[str, Value] = {
            key: shift(value) if key in statement.kind.varying and isinstance(value, int) else value
            for key, value in statement.figures.items()
        }
        sales = tuple([replace(sale, proceeds=shift(sale.proceeds, shares=sale.shares)) for sale in statement.sales])
        if sales:
            figures["proceeds"] = sum(sale.proceeds for sale in sales)
        issued = day_between(self.rng, date(2026, 1, 12), LAST_ISSUE_DAY)
        return statement._replace(figures=figures, sales=sales, control=str(next(self._numbers)), issued=issued)

    def print(self, statement: Statement, footer: str = "", stamp: str = "") -> Document:
        rng, pick = self.rng, self.scene.pick
        chance = rng.random()
        finish = Finish(
            pick(rng, TRAINING_LAYOUTS, HELD_OUT_LAYOUTS),
            "scan" if chance < 0.17 else "png" if chance < 0.24 else "pdf",
            # Every seventh look is till paper.
            7 * rng.randrange(500) + rng.choice((0, 1, 2, 4, 5, 6)),
            stamp or ("CORRECTED" if rng.random() < 0.3 else ""),
            footer or pick(rng, *wording.FOOTERS),
        )
        return lay_out(statement, finish)

    def flawed(self, flaw: str, statement: Statement) -> Flawed:
        rng, pick = self.rng, self.scene.pick
        if flaw == "wrong_year":
            years = rng.choice((1, 1, 2))
            return Flawed(self.print(self._earlier(statement, years)), flaw, f"it is for {statement.year - years}")
        if flaw == "draft":
            mark, early = pick(rng, *wording.DRAFT_MARKS), self._restated(statement)
            document = self.print(early, stamp=mark) if mark.startswith("DRAFT") else self.print(early, mark)
            return Flawed(document, flaw, "it says inside that it is not final")
        if flaw == "incomplete":
            early = self._restated(statement)
            kept = dict(list(early.figures.items())[: len(early.figures) // 2])
            cut = early._replace(figures=kept, days=(), sales=early.sales[:-1])
            return Flawed(self.print(cut, pick(rng, *wording.CUT_MARKS)), flaw, "only its first page is there")
        if flaw == "relative":
            relative = rng.choice(self.scene.household.relatives)
            theirs = self.unrelated(statement)._replace(holder=relative, account=statement.account[::-1])
            if "address" in theirs.figures:
                theirs.figures["address"] = relative.address
            return Flawed(self.print(theirs), flaw, f"it belongs to {relative.name}", private=True)
        if flaw == "blank":
            nobody = statement.holder._replace(first="")
            empty: dict[str, Value] = dict.fromkeys(statement.figures, "")
            form = statement._replace(holder=nobody, figures=empty, days=(), sales=(), control="", account="")
            return Flawed(self.print(form), flaw, "it is not filled in")
        if flaw == "summary":
            key = next(key for key in statement.kind.varying if key in statement.figures)
            headline = self._restated(statement).headline // 100 * 100
            brief = statement._replace(figures={key: headline}, days=(), sales=())
            return Flawed(self.print(brief, pick(rng, *wording.SUMMARY_MARKS)), flaw, "it is a summary without detail")
        if flaw == "sidecar":
            text = self.print(self._restated(statement)).text.removeprefix("## ")
            return Flawed(Text(f"{text}\n{wording.SIDECAR_MARK}\n"), flaw, "it is the OCR text of an earlier scan")
        return Flawed(Broken(self.print(statement), rng.choice(("partial", "corrupt"))), flaw, "it cannot be opened")

    def _restated(self, statement: Statement) -> Statement:
        """An earlier run under the same number, with figures too far off to pass for a neighbouring version's."""
        return self.version(statement, self.rng.choice((-4, -3, 3, 4)), apart=True)._replace(control=statement.control)

    def unrelated(self, statement: Statement) -> Statement:
        """Another person's, account's or year's, so no amount is shared."""
        step = self.rng.choice((-1, 1)) * self.rng.randint(6, 12)
        other = self.version(statement, step)
        for key, value in statement.figures.items():
            if key not in statement.kind.varying and isinstance(value, int) and not isinstance(value, bool):
                other.figures[key] = shifted(self.scene.seed, statement.kind.label, value, step)
        return other

    def _earlier(self, statement: Statement, years: int) -> Statement:
        def back(day: date) -> date:
            return date(day.year - years, day.month, min(day.day, 28))

        old = self.unrelated(statement)
        return old._replace(
            year=old.year - years,
            issued=back(old.issued),
            figures={key: back(value) if isinstance(value, date) else value for key, value in old.figures.items()},
            sales=tuple([replace(sale, acquired=back(sale.acquired), sold=back(sale.sold)) for sale in old.sales]),
        )
