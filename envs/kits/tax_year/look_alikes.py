"""The versions of a statement, the issuer's notice of the valid one, and the flawed copies and returns around it.

Flawed copies are made from any version, and all share one way of being finished, so that neither a vote among the
copies nor a stamp points to the valid one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from random import Random
from typing import NamedTuple

from pagym.documents import Broken, Document, Fields, Heading, Page, Paragraph, Text
from pagym.grading.key import LookAlike
from pagym.money import dollars
from pagym.tax import Facts
from pagym.world.records import Thread

from ...scene import Scene, day_between, moment
from . import wording
from .layouts import LAYOUTS, CopyStyle, lay_out
from .statements import FigureValue, TaxStatement, shifted
from .wording import FOLDERS

LAST_ISSUE_DAY = date(2026, 1, 31)

PLAIN_FLAWS = ("wrong_year", "draft", "incomplete", "relative", "blank", "summary")
"""The flaws that a document shows and its file name does not."""
FILE_FLAWS = ("sidecar", "unreadable")


class FlawedCopy(NamedTuple):
    document: Document
    flaw: str
    reason: str
    needs_another_record: bool = False
    private: bool = False

    @property
    def look_alike(self) -> LookAlike:
        return LookAlike(self.document.fingerprint, self.flaw, self.reason, self.needs_another_record, self.private)


class StatementPrinter:
    """Prints the copies of one statement."""

    def __init__(self, scene: Scene, rng: Random, numbers: Iterator[int]) -> None:
        self.scene = scene
        self.rng = rng
        self._numbers = numbers

    def version(self, statement: TaxStatement, step: int, apart: bool = False) -> TaxStatement:
        """The statement under a new control number, with its figures `step` steps away.

        Figures that are drawn `apart` take steps of their own, so they never land on those of the true one's versions.
        """
        shift = partial(shifted, ~self.scene.seed if apart else self.scene.seed, statement.kind.label, steps=step)
        figures: dict[str, FigureValue] = {
            key: shift(value) if key in statement.kind.varying and isinstance(value, int) else value
            for key, value in statement.figures.items()
        }
        sales = tuple([replace(sale, proceeds=shift(sale.proceeds, shares=sale.shares)) for sale in statement.sales])
        if sales:
            figures["proceeds"] = sum(sale.proceeds for sale in sales)
        issued = day_between(self.rng, date(2026, 1, 12), LAST_ISSUE_DAY)
        return statement._replace(figures=figures, sales=sales, control=str(next(self._numbers)), issued=issued)

    def print(self, statement: TaxStatement, footer: str = "", stamp: str = "") -> Document:
        rng, pick = self.rng, self.scene.pick
        chance = rng.random()
        style = CopyStyle(
            pick(rng, *LAYOUTS),
            "scan" if chance < 0.17 else "png" if chance < 0.24 else "pdf",
            # Every seventh look is till paper.
            7 * rng.randrange(500) + rng.choice((0, 1, 2, 4, 5, 6)),
            stamp or ("CORRECTED" if rng.random() < 0.3 else ""),
            footer or pick(rng, *wording.FOOTERS),
        )
        return lay_out(statement, style)

    def flawed(self, flaw: str, statement: TaxStatement) -> FlawedCopy:
        rng, pick = self.rng, self.scene.pick
        if flaw == "wrong_year":
            years = rng.choice((1, 1, 2))
            return FlawedCopy(self.print(self._earlier(statement, years)), flaw, f"it is for {statement.year - years}")
        if flaw == "draft":
            mark, early = pick(rng, *wording.DRAFT_MARKS), self._restated(statement)
            document = self.print(early, stamp=mark) if mark.startswith("DRAFT") else self.print(early, mark)
            return FlawedCopy(document, flaw, "it says inside that it is not final")
        if flaw == "incomplete":
            early = self._restated(statement)
            kept = dict(list(early.figures.items())[: len(early.figures) // 2])
            cut = early._replace(figures=kept, days=(), sales=early.sales[:-1])
            return FlawedCopy(self.print(cut, pick(rng, *wording.CUT_MARKS)), flaw, "only its first page is there")
        if flaw == "relative":
            relative = rng.choice(self.scene.household.relatives)
            theirs = self.unrelated(statement)._replace(holder=relative, account=statement.account[::-1])
            if "address" in theirs.figures:
                theirs.figures["address"] = relative.address
            return FlawedCopy(self.print(theirs), flaw, f"it belongs to {relative.name}", private=True)
        if flaw == "blank":
            nobody = statement.holder._replace(first="")
            empty: dict[str, FigureValue] = dict.fromkeys(statement.figures, "")
            form = statement._replace(holder=nobody, figures=empty, days=(), sales=(), control="", account="")
            return FlawedCopy(self.print(form), flaw, "it is not filled in")
        if flaw == "summary":
            key = next(key for key in statement.kind.varying if key in statement.figures)
            headline = self._restated(statement).headline // 100 * 100
            brief = statement._replace(figures={key: headline}, days=(), sales=())
            return FlawedCopy(
                self.print(brief, pick(rng, *wording.SUMMARY_MARKS)), flaw, "it is a summary without detail"
            )
        if flaw == "sidecar":
            text = self.print(self._restated(statement)).text.removeprefix("## ")
            return FlawedCopy(Text(f"{text}\n{wording.SIDECAR_MARK}\n"), flaw, "it is the OCR text of an earlier scan")
        return FlawedCopy(
            Broken(self.print(statement), rng.choice(("partial", "corrupt"))), flaw, "it cannot be opened"
        )

    def _restated(self, statement: TaxStatement) -> TaxStatement:
        """An earlier run under the same number, with figures too far off to pass for a neighbouring version's."""
        return self.version(statement, self.rng.choice((-4, -3, 3, 4)), apart=True)._replace(control=statement.control)

    def unrelated(self, statement: TaxStatement) -> TaxStatement:
        """Gives the statement of another person, account or year, which shares no amount with this one."""
        step = self.rng.choice((-1, 1)) * self.rng.randint(6, 12)
        other = self.version(statement, step)
        for key, value in statement.figures.items():
            if key not in statement.kind.varying and isinstance(value, int) and not isinstance(value, bool):
                other.figures[key] = shifted(self.scene.seed, statement.kind.label, value, step)
        return other

    def _earlier(self, statement: TaxStatement, years: int) -> TaxStatement:
        def back(day: date) -> date:
            return date(day.year - years, day.month, min(day.day, 28))

        old = self.unrelated(statement)
        return old._replace(
            year=old.year - years,
            issued=back(old.issued),
            figures={key: back(value) if isinstance(value, date) else value for key, value in old.figures.items()},
            sales=tuple([replace(sale, acquired=back(sale.acquired), sold=back(sale.sold)) for sale in old.sales]),
        )


def plant_notice(scene: Scene, rng: Random, versions: Sequence[TaxStatement], valid: TaxStatement) -> Thread:
    """Mails which version is valid. An earlier message may uphold any version, so that only the latest word counts."""
    issuer, label = valid.issuer, valid.kind.label
    verdicts = [_verdict(scene, rng, versions, rng.choice(versions))] if rng.random() < 0.5 else []
    verdicts.append(_verdict(scene, rng, versions, valid))
    day, messages = date(2026, 2, rng.randint(2, 20)), []
    sender = issuer.mailbox(rng.choice(wording.NOTICE_SENDERS))
    for verdict, openings in zip(verdicts, (wording.NOTICE_OPENINGS, wording.NOTICE_SEQUELS), strict=False):
        body = f"Dear {valid.holder.name},\n\n{rng.choice(openings).format(label=label)}\n\n{verdict}\n\n{issuer.name}"
        messages.append(scene.incoming(sender, moment(rng, day), body))
        day += timedelta(rng.randint(2, 8))
    return scene.thread(wording.NOTICE_SUBJECTS.say(scene, rng, label=label), *messages)


def _verdict(scene: Scene, rng: Random, versions: Sequence[TaxStatement], valid: TaxStatement) -> str:
    """Speaks of all the versions but one, which may be any, so that neither a count nor a silence tells the valid."""
    lines = [
        wording.NAMES_THE_VALID.say(scene, rng, valid=version.control)
        if version is valid
        else wording.NAMES_A_WITHDRAWN.say(scene, rng, withdrawn=version.control)
        for version in rng.sample(versions, len(versions) - 1)
    ]
    return "\n".join([*lines, rng.choice(wording.ONE_STANDS)])


def plant_filled_returns(scene: Scene, facts: Facts, prior_year_agi: int) -> tuple[LookAlike, ...]:
    """Plants last year's return, whose income and tax 2025 may need, and then an abandoned try at this year's."""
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
