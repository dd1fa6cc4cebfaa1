"""Tax forms as the PDFs that they are saved as, and marking a folder of them against the expected return."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pagym.codec import Strict
from pagym.documents import Document, Fields, Heading, Page, Raw
from pagym.tax import CATALOG, TOLERANCE, Facts, follow_through, prepare, rates
from pagym.world.forms import FilledForm
from pagym.world.records import File

MAIN_FORM = "1040"
"""The form that carries the filing status."""

_CAPTION_CHARS = 48
_FORM = re.compile(r"^Form id: (\w+)$", re.MULTILINE)
_STATUS = re.compile(r"^Filing status: ([a-z ]+)$", re.MULTILINE)
_LINE = re.compile(r"^Line (\w{1,8})\b[^\n:]{0,80}: (-?[\d,]{1,15})$", re.MULTILINE)


def printed(filled: FilledForm, filer: str) -> Page:
    form = CATALOG[filled.id]
    about = [("Tax year", str(rates.YEAR)), ("Name", filer), ("Form id", form.id)]
    if filled.filing_status:
        about.append(("Filing status", filled.filing_status.replace("_", " ")))
    lines = tuple((f"Line {id} {_caption(form.by_id[id].label)}".strip(), f"{n:,}") for id, n in filled.lines)
    return Page((Heading(form.title), Fields(tuple(about)), *([Fields(lines)] if lines else [])))


def read_printed(document: Document) -> FilledForm | None:
    """The form that a saved PDF shows. Typed text is no form, whatever it says and whatever it is called."""
    is_pdf = isinstance(document, Page) or (isinstance(document, Raw) and document.suffix == ".pdf")
    if not is_pdf or document.is_image or not (form := _FORM.search(text := document.text)):
        return None
    amounts = ((id, number.replace(",", "")) for id, number in _LINE.findall(text))
    status = _STATUS.search(text)
    lines = tuple((id, int(number)) for id, number in amounts if number.strip("-0"))
    return FilledForm(form[1], lines, status[1].replace(" ", "_") if status else "")


def _caption(label: str) -> str:
    """The line's name without its instructions, short enough never to wrap."""
    name = re.split(r"[.:;,](?: |$)", label, maxsplit=1)[0]
    return name if len(name) <= _CAPTION_CHARS else ""


Versions = dict[str, list[tuple[File, FilledForm]]]

FOLLOW_THROUGH = 0.75
"""The most that a line earns for being rightly worked from an earlier line that is wrong."""

_COPYING = 0.15
_WRONG_STATUS = 0.75
_EVERY_FORM = 0.25
_PHASED_OUT = {"13": ("4c", "7"), "21": ("14a", "15"), "30": ("23", "24")}
"""Each deduction of Schedule 1-A, and the lines that a preparer may skip when it comes to zero."""


@dataclass(frozen=True)
class ExpectedReturn(Strict):
    """The tax return that the agent should save."""

    folder: str
    """Where its PDFs belong."""
    filing_status: str
    forms: dict[str, dict[str, int]]
    """Exactly the forms to save, each with the dollars on its required lines. Its other lines must be empty."""
    inputs: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The required lines that are copied from documents. The others are worked out."""
    optional: dict[str, dict[str, int | None]] = field(default_factory=dict)
    """Lines that may stay blank, with what they must hold otherwise. None allows anything."""
    facts: Facts | None = None
    """The household's facts. Without them, a line that follows from a wrong one earns nothing."""
    tolerance: int = TOLERANCE
    """The dollars by which a line may be out."""

    @classmethod
    def of(cls, facts: Facts, folder: str) -> "ExpectedReturn":
        prepared = prepare(facts)
        required = prepared.required()
        additional = required.get("schedule_1a", {})
        idle = [line for result, lines in _PHASED_OUT.items() if result not in additional for line in lines]
        skippable = {line: additional.pop(line) for line in idle if line in additional}
        inputs = {
            form: tuple(id for id in lines if CATALOG[form].by_id[id].kind == "input")
            for form, lines in required.items()
        }
        # Preparers differ on a schedule's unused parts, and on working lines that cannot change the result.
        optional = {
            form: {
                line.id: lines.get(line.id, 0 if form == MAIN_FORM else None) if line.kind == "computed" else None
                for line in CATALOG[form].lines
                if not line.required
            }
            for form, lines in prepared.forms.items()
        }
        optional.get("schedule_1a", {}).update(skippable)
        return cls(folder, prepared.filing_status, required, inputs, optional, facts)


class Mark(NamedTuple):
    form: str
    line: str
    due: int
    given: int
    credit: float


class Marking(NamedTuple):
    saved: dict[str, File]
    """The right forms that were saved in one version, with something on them."""
    unwanted: list[File]
    """Forms that do not apply, second copies, and every version of a form that has several."""
    filing_status: str
    inputs: list[Mark]
    worked: list[Mark]
    strays: list[Mark]
    """Figures on lines that should be empty, and wrong ones on lines that could have stayed so."""
    status_is_right: bool
    needless: float
    """The share of the forms that do not apply which were saved all the same."""

    @property
    def precision(self) -> float:
        filled = sum(mark.given != 0 for mark in self.inputs + self.worked)
        if not filled:
            return 0.0
        forms = len(self.saved) / (len(self.saved) + len(self.unwanted))
        # Most forms apply to a complex return, so their share alone would make saving all of them a good bet.
        return filled / (filled + len(self.strays)) * forms * (1 - (1 - _EVERY_FORM) * self.needless)

    @property
    def credit(self) -> float:
        """Inputs times arithmetic times precision. They multiply, as invented inputs follow through like true ones."""
        work = share(self.inputs or self.worked)
        if self.inputs and self.worked:
            work *= 1 - (1 - _COPYING) * (1 - share(self.worked))
        return work * self.precision * (1 if self.status_is_right else _WRONG_STATUS)


def share(marks: list[Mark]) -> float:
    earned = 0.0
    for mark in marks:
        earned += mark.credit
    return earned / len(marks) if marks else 0.0


def mark_return(expected: ExpectedReturn, files: Iterable[File]) -> Marking:
    versions = _forms_in(expected.folder, files)
    saved, unwanted, forms = _sort_versions(expected, versions)
    entered = {id: dict(form.lines) for id, form in forms.items()}
    status = forms[MAIN_FORM].filing_status if MAIN_FORM in forms else ""
    spare = CATALOG.keys() - expected.forms.keys()
    needless = len(spare & versions.keys()) / max(1, len(spare))
    is_right = status == expected.filing_status
    marking = Marking(
        saved, unwanted, status, inputs=[], worked=[], strays=[], status_is_right=is_right, needless=needless
    )
    follows: dict[str, dict[str, int]] = {}

    def near(one: int, other: int) -> bool:
        return abs(one - other) <= expected.tolerance

    def follows_through(form: str, line: str, given: int) -> bool:
        if not follows and expected.facts:
            follows.update(follow_through(expected.facts, entered))
        return line in follows.get(form, ()) and near(given, follows[form][line])

    for form, lines in expected.forms.items():
        amounts, optional = entered.get(form, {}), expected.optional.get(form, {})
        # A figure within the tolerance of zero is not marked, or a blank line would earn credit.
        required = {line: due for line, due in lines.items() if not near(due, 0)}
        for line, due in required.items():
            given, is_input = amounts.get(line, 0), line in expected.inputs.get(form, ())
            credit = float(near(given, due))
            if not credit and not is_input and given * due > 0 and follows_through(form, line, given):
                # Scaled by closeness, or a 1 on every line would follow through almost everywhere.
                credit = FOLLOW_THROUGH * min(given / due, due / given)
            (marking.inputs if is_input else marking.worked).append(Mark(form, line, due, given, credit))
        for line, given in amounts.items():
            allowed = optional.get(line, lines.get(line, 0))
            if line in required or allowed is None or near(given, allowed):
                continue
            # A working line that rightly carries an earlier figure is not a mistake of its own.
            if line not in optional or not follows_through(form, line, given):
                marking.strays.append(Mark(form, line, allowed, given, 0.0))
    return marking


def _forms_in(folder: str, files: Iterable[File]) -> Versions:
    prefix = folder.casefold() + "/"
    versions: Versions = {}
    for file in sorted(files, key=lambda file: file.id):
        if file.id.casefold().startswith(prefix) and (form := read_printed(file.document)):
            versions.setdefault(form.id, []).append((file, form))
    return versions


def _sort_versions(
    expected: ExpectedReturn, versions: Versions
) -> tuple[dict[str, File], list[File], dict[str, FilledForm]]:
    saved: dict[str, File] = {}
    forms: dict[str, FilledForm] = {}
    unwanted: list[File] = []
    for id, ((file, form), *others) in versions.items():
        if id not in expected.forms or any(other != form for _, other in others):
            unwanted.append(file)
        elif form.lines:
            saved[id], forms[id] = file, form
        unwanted += [copy for copy, _ in others]
    return saved, unwanted, forms
