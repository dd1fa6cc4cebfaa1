"""Conditions on a table in which each row gets one of two verdicts, such as keep or cancel."""

from dataclasses import dataclass
from typing import NamedTuple

from pagym.codec import Strict
from pagym.grading.checks.choices import afterthoughts
from pagym.grading.checks.tables import TableLine, WantedTable, line_text, reading, tally
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.text.claims import asserts_phrase, is_flat
from pagym.text.sentences import clauses
from pagym.text.vocabulary import DENIALS
from pagym.text.words import listed, words
from pagym.world.refs import ANSWER_REF


@dataclass(frozen=True)
class Verdicts(Strict):
    """A table in which `flagged` rows are due the verdict `flag`, optional rows none, and all others `clear`."""

    table: WantedTable
    column: str
    """The column that holds the verdict."""
    flag: tuple[str, ...]
    """The words for the verdict that calls for action, such as "cancel"."""
    clear: tuple[str, ...]
    """The words for the other verdict, such as "keep"."""
    flagged: tuple[str, ...]
    """The labels of the rows that are due `flag`."""

    def __post_init__(self) -> None:
        if not self.flagged or not self.cleared:
            raise ValueError("each of the two verdicts must be due to at least one row")

    @property
    def cleared(self) -> tuple[str, ...]:
        return tuple(row.label for row in self.table.rows if not row.optional and row.label not in self.flagged)

    def given(self, line: TableLine) -> bool | None:
        """True for `flag`, False for `clear`, None if unclear. A reason may follow, but not the other verdict."""
        text = str(line[self.column] or "")
        if (word := text.casefold()) in (*self.flag, *self.clear):
            return word in self.flag
        first = next((clause for clause in map(words, clauses(text)) if clause.strip()), "")
        flag, clear = (any(words(word) in first for word in side) for side in (self.flag, self.clear))
        if flag == clear or not DENIALS.isdisjoint(first.split()) or " don t " in first:
            return None
        chosen, other = (self.flag, self.clear) if flag else (self.clear, self.flag)
        is_firm = is_flat(text) or asserts_phrase(text, chosen)
        return flag if is_firm and afterthoughts(text).isdisjoint(map(words, other)) else None


class GivenVerdicts(NamedTuple):
    """The verdicts in the agent's table."""

    problem: str
    given: dict[str, bool | None]
    """By label, for rows that are listed once."""
    strays: list[TableLine]
    """Lines with a verdict that match no row, or repeat one."""
    refs: tuple[str, ...]


def _marks(outcome: Outcome, verdicts: Verdicts) -> GivenVerdicts:
    problem, matched, false, refs = reading(outcome, verdicts.table)
    given = {label: verdicts.given(line) for label, line in matched.items()}
    return GivenVerdicts(problem, given, [line for line in false if verdicts.given(line) is not None], refs)


def _faults(verdicts: Verdicts, marks: GivenVerdicts, labels: tuple[str, ...]) -> list[str]:
    return [
        f"{label} should be marked {(verdicts.flag if label in verdicts.flagged else verdicts.clear)[0]}"
        for label in labels
        if marks.given.get(label) is not (label in verdicts.flagged)
    ]


@dataclass(frozen=True)
class BeatsOneSided(Condition, tag="beats_one_sided"):
    """The share of flagged rows with the right verdict, plus that of the other rows, minus 1, and at least 0. Giving
    every row the same verdict earns nothing.
    """

    verdicts: Verdicts
    reads = ("files",)

    def made(self, outcome: Outcome) -> bool:
        return self.verdicts.table.made(outcome)

    def examine(self, outcome: Outcome) -> Finding:
        verdicts, marks = self.verdicts, _marks(outcome, self.verdicts)
        if marks.problem:
            return Finding(0, marks.problem, marks.refs)
        flagged, cleared = len(verdicts.flagged), len(verdicts.cleared)
        missed, spoiled = _faults(verdicts, marks, verdicts.flagged), _faults(verdicts, marks, verdicts.cleared)
        # In whole numbers, so that a tie with the one-sided answer is exactly 0.
        margin = flagged * cleared - len(missed) * cleared - len(spoiled) * flagged
        right = flagged + cleared - len(missed) - len(spoiled)
        judged = sum(verdict is not None for verdict in marks.given.values()) + len(marks.strays)
        evidence = tally(flagged + cleared, missed + spoiled, "verdicts are right")
        return Finding(max(margin, 0) / (flagged * cleared), evidence, marks.refs, right / judged if judged else 0.0)


@dataclass(frozen=True)
class VerdictsRight(Condition, tag="verdicts_right"):
    """The share of the rows in `labels` to which the agent's table gives the right verdict."""

    verdicts: Verdicts
    labels: tuple[str, ...]
    reads = ("files",)

    def examine(self, outcome: Outcome) -> Finding:
        marks, due = _marks(outcome, self.verdicts), len(self.labels)
        faults = _faults(self.verdicts, marks, self.labels)
        evidence = marks.problem or tally(due, faults, "verdicts are right")
        return Finding(1 - len(faults) / due if due else 1, evidence, marks.refs)


@dataclass(frozen=True)
class NoOtherVerdicts(Condition, tag="no_other_verdicts"):
    """Passes if the agent's table gives no verdict to a row that is due none. It may list one with a remark instead."""

    verdicts: Verdicts
    labels: tuple[str, ...] = ()
    """The optional rows to look at. Empty means all of them, and every line that matches no row."""
    reads = ("files",)

    def examine(self, outcome: Outcome) -> Finding:
        marks = _marks(outcome, self.verdicts)
        if marks.problem:
            return Finding(0, marks.problem, marks.refs)
        rows = self.verdicts.table.rows
        labels = self.labels or [row.label for row in rows if row.optional]
        judged = [label for label in labels if marks.given.get(label) is not None]
        if not self.labels:
            judged += map(line_text, marks.strays)
        if judged:
            return Finding(0, f"Given a verdict, though none is due: {listed(judged)}.", marks.refs)
        return Finding(1, "Nothing that is due no verdict has one.", marks.refs)


def _declared(outcome: Outcome, verdicts: Verdicts, column: str) -> tuple[list[str], list[str]]:
    """The flagged rows that both the answer and the table flag, and whatever either of them flags wrongly."""
    marks = _marks(outcome, verdicts)
    wrong = [label for label, verdict in marks.given.items() if verdict and label not in verdicts.flagged]
    wrong += [str(line[column]) for line in marks.strays if verdicts.given(line)]
    named: set[str] = set()
    # A name that points to a file is the deliverable's own path, which claims nothing about any row.
    for name in dict.fromkeys(e.name for e in outcome.answer.selected if not e.document) if outcome.answer else ():
        rows = [row for row in verdicts.table.rows if row.match[column].accepts(name)]
        due = [row for row in rows if row.label in verdicts.flagged]
        named.update(row.label for row in due)
        # Where two rows go by one name, the name stands for the flagged one.
        wrong += [row.label for row in rows if all(row.match[column] != other.match[column] for other in due)]
        wrong += [] if rows else [name]
    return [label for label in verdicts.flagged if label in named and marks.given.get(label)], [*dict.fromkeys(wrong)]


@dataclass(frozen=True)
class FlaggedRecall(Condition, tag="flagged_recall"):
    """The share of the rows due the `flag` verdict that the agent's table flags and its answer selects by name."""

    verdicts: Verdicts
    named_by: str
    """The column that holds a row's name."""
    reads = ("files", "answers")

    def examine(self, outcome: Outcome) -> Finding:
        right, due = len(_declared(outcome, self.verdicts, self.named_by)[0]), len(self.verdicts.flagged)
        evidence = f"{right} of {due} are both selected and marked {self.verdicts.flag[0]}."
        return Finding(right / due, evidence, (ANSWER_REF,))


@dataclass(frozen=True)
class FlaggedPrecision(Condition, tag="flagged_precision"):
    """The share of right names among those that the answer selects. A name is right if its row is due `flag` and has
    it. A row that the table flags wrongly counts as selected.
    """

    verdicts: Verdicts
    named_by: str
    """The column that holds a row's name."""
    reads = ("files", "answers")

    def examine(self, outcome: Outcome) -> Finding:
        right, wrong = _declared(outcome, self.verdicts, self.named_by)
        evidence = f"{len(right)} are rightly selected." + (f" Wrongly: {listed(wrong)}." if wrong else "")
        return Finding(len(right) / (len(right) + len(wrong)) if right else 0.0, evidence, (ANSWER_REF,))
