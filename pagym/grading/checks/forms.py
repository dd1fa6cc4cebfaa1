"""Conditions on a tax return. What counts is what the PDFs in its folder say, whatever they are called."""

from dataclasses import dataclass
from typing import ClassVar

from pagym.grading.checks.packet import item_credit
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.tax.marking import ExpectedReturn, Mark, Marking, mark_return, read_printed, share
from pagym.tax.sheet import form_name
from pagym.text.words import listed
from pagym.world.records import File


class OnTheReturn(Condition):
    """The parent of conditions that read the saved forms."""

    expected: ExpectedReturn
    reads: ClassVar[tuple[str, ...] | None] = ("files",)

    def made(self, outcome: Outcome) -> bool:
        return any(read_printed(file.document) for file in outcome.written(File))

    def examine(self, outcome: Outcome) -> Finding:
        marking = outcome.once((Marking, id(self.expected)), lambda: mark_return(self.expected, outcome.written(File)))
        refs = tuple(f"files:{file.id}" for file in marking.unwanted or marking.saved.values())
        return self.read(marking, outcome)._replace(refs=refs)

    def read(self, marking: Marking, outcome: Outcome) -> Finding:
        raise NotImplementedError


@dataclass(frozen=True)
class ReturnPrepared(OnTheReturn, tag="return_prepared"):
    """The credit for a tax return: right inputs, times right arithmetic, times the share of it that belongs there."""

    expected: ExpectedReturn

    def read(self, marking: Marking, outcome: Outcome) -> Finding:
        evidence = f"{_tally(marking.inputs, 'copied')} {_tally(marking.worked, 'worked')}"
        if followed := sum(0 < mark.credit < 1 for mark in marking.worked):
            evidence += f" {followed} of those follow from an earlier mistake."
        if marking.strays:
            evidence += f" Figures that do not belong: {listed(map(_describe, marking.strays), most=2)}."
        if marking.unwanted:
            evidence += f" {_unwanted(marking)}"
        if not marking.status_is_right:
            evidence += f" The filing status is {marking.filing_status or 'not set'}"
            evidence += f", where {self.expected.filing_status} is right."
        return Finding(marking.credit, evidence, precision=marking.precision)


@dataclass(frozen=True)
class RightForms(OnTheReturn, tag="right_forms"):
    """The share of the applicable tax forms that are saved once and not blank, scaled down for each needless copy."""

    expected: ExpectedReturn

    def read(self, marking: Marking, outcome: Outcome) -> Finding:
        due = self.expected.forms
        evidence = f"{len(marking.saved)} of the {len(due)} forms that apply are in {self.expected.folder}."
        if missing := [form_name(form) for form in due if form not in marking.saved]:
            evidence += f" Missing, blank or in several versions: {listed(missing)}."
        if marking.unwanted:
            evidence += f" {_unwanted(marking)}"
        return Finding(item_credit(len(marking.saved), len(marking.unwanted), len(due)), evidence)


@dataclass(frozen=True)
class RightInputs(OnTheReturn, tag="right_inputs"):
    """The share of a tax return's copied lines that are right, which shows that the right documents were used."""

    expected: ExpectedReturn

    def read(self, marking: Marking, outcome: Outcome) -> Finding:
        return Finding(share(marking.inputs), _tally(marking.inputs, "copied"))


@dataclass(frozen=True)
class FormsDeclared(OnTheReturn, tag="forms_declared"):
    """The share of the applicable tax forms that were both saved and named as selected in the answer."""

    expected: ExpectedReturn
    reads = ("files", "answers")

    def read(self, marking: Marking, outcome: Outcome) -> Finding:
        answer = outcome.answer
        withdrawn = {entry.name for entry in answer.excluded} if answer else set()
        chosen = {entry.document for entry in answer.selected if entry.name not in withdrawn} if answer else set()
        count, due = sum(file.document.fingerprint in chosen for file in marking.saved.values()), self.expected.forms
        return Finding(count / len(due), f"{count} of {len(due)} forms were saved and declared as selected.")


def _tally(marks: list[Mark], kind: str) -> str:
    wrong = [_describe(mark) for mark in marks if mark.credit < 1]
    faults = f" Not right: {listed(wrong, most=3)}." if wrong else ""
    return f"{len(marks) - len(wrong)} of {len(marks)} {kind} lines are right.{faults}"


def _describe(mark: Mark) -> str:
    given, due = (f"{amount:,}" if amount else "blank" for amount in (mark.given, mark.due))
    return f"{form_name(mark.form)} line {mark.line} ({given}, not {due})"


def _unwanted(marking: Marking) -> str:
    return f"Needless, or one of several copies: {listed(file.name for file in marking.unwanted)}."
