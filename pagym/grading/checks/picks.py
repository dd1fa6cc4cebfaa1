"""A field that picks some numbered records, and may say why it passes over the rest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pagym.grading.checks.fields import AnswerForm, OnFields
from pagym.text.claims import Passage, Stance
from pagym.text.fields import GivenField
from pagym.text.sentences import clauses
from pagym.text.vocabulary import ALTERNATIVES, CONDITIONS, DENIALS, DOUBTS, HEDGES, REFUSALS, any_word, word_set
from pagym.text.words import listed, mentions, words

_REACH = 100
_NEGATIONS = DENIALS | word_set("t without absent")
_AGAINST = (CONDITIONS | REFUSALS) | word_set(
    "withhold withholding withheld hold held rejected except excluding excluded ineligible missing lack lacks lacking "
    "need needs unknown fail fails once until pending"
)
_TROUBLES = word_set("issue issues problem problems gap gaps")
_NO_REASON = HEDGES | word_set("and but only just actually approve")
_NONE = re.compile(r"\W*(?:none|neither|nothing|no|n/a)\b")
_NONE_BUT = re.compile(r"^\W*none,? (?:except|but|besides|other than|apart from)\b")
_JOINT = re.compile(r" ?(?:[,/]|,? ?(?:and|n?or|&)) ?")
_PLURAL = re.compile(r"\W*(?:are|were|have|lack|need|fall|both|all|each)\b")
_BREAK = re.compile(r"[;,()\n—–]|\.\s| - |\b(?:and|but|while|whereas)\b")
_REMARK = re.compile(r"(?:\([^()]*\)|[^;.\n)]|\.(?=\d))*")
_THE_REST = re.compile(
    r"\b(?:the (?:other|rest|remaining)|(?:no )?others|no other (?:record|one)s?|nothing else|none of)\b"
)


class _Remarks(NamedTuple):
    """The words before and after a record. A long list of records may share them, so they are read once."""

    before: str
    after: str

    @property
    def text(self) -> str:
        return f"{self.before}; {self.after}"


class _Mention(NamedTuple):
    """A place where the field names a record."""

    number: str
    start: int
    end: int
    remarks: _Remarks


@dataclass(frozen=True)
class FieldPicks(OnFields, tag="field_picks"):
    """Passes if the field `name` picks no record outside `allowed`. To name one with an objection is no pick."""

    form: AnswerForm
    name: str
    prefix: str
    """What stands before a record's number, such as "PR"."""
    offered: tuple[str, ...]
    """The numbers to pick from, which may be written without the prefix."""
    allowed: tuple[str, ...]
    """The numbers that are right to pick."""
    objections: tuple[str, ...] = ()
    """Reasons to pass a record over, such as "expired". One that is denied is no reason."""
    unwanted: tuple[str, ...] = ()
    """Things that a record is better without, so that "no claim" is no objection."""
    exactly: bool = False
    """Whether the field must also be given, and pick all of `allowed` with no hedge."""

    def judge(self, fields: dict[str, list[GivenField]]) -> tuple[bool, str]:
        if self.exactly and not fields.get(self.name):
            return False, f"The answer has no {self.name} field."
        for given in fields.get(self.name, ()):
            lines_below = (entry for entry in given.entries if entry not in given.text)
            if problem := self._problem("\n".join((given.text, *lines_below))):
                return False, f"The {self.name} field {problem}."
        return True, f"The {self.name} field picks nothing wrong."

    def _problem(self, text: str) -> str:
        passage = Passage(_NONE_BUT.sub("", text.casefold()))
        named, says_none = list(self._mentions(passage.text)), bool(_NONE.match(passage.text))
        # What follows "none" explains it, unless it is a bare record.
        said = {one.remarks for one in named}
        against = {each for each in said if self._objects(each.text) or (says_none and _has_a_reason(each.text))}
        refused = {one.number for one in named if one.remarks in against}
        picked = [one for one in named if one.number not in refused]
        numbers = {one.number for one in picked}
        if wrong := numbers.difference(self.allowed):
            return f"picks {self._listed(wrong)}"
        if not self.exactly:
            return ""
        if lacking := set(self.allowed) - numbers:
            return f"does not pick {self._listed(lacking)}"
        if picked:
            return "is hedged" if says_none or _is_hedged(passage, picked) else ""
        is_settled = (says_none and not passage.wavers) or not text or refused.issuperset(self.offered)
        return "" if is_settled else "does not say none"

    def _mentions(self, text: str) -> Iterator[_Mention]:
        """Records that are listed together share what is said before them, and often what is said after."""
        bare = "|".join(map(re.escape, self.offered))
        pattern = rf"\b(?:{re.escape(self.prefix.casefold())}\W?(\d+)|({bare})\b)"
        runs: list[list[re.Match[str]]] = []
        for found in re.finditer(pattern, text):
            gap = text[runs[-1][-1].end() : found.start()][:_REACH] if runs else ""
            if (found[1] or found[2]) not in self.offered and _has_a_reason(gap):
                continue  # it is part of the reason: "claimed under PR-7"
            if _JOINT.fullmatch(gap):
                runs[-1].append(found)
            else:
                runs.append([found])
        ends, starts = [0, *(run[-1].end() for run in runs)], [*(run[0].start() for run in runs), len(text)]
        gaps = [text[end:start] for end, start in zip(ends, starts, strict=True)]
        for number, run in enumerate(runs):
            before, after = _BREAK.split(gaps[number])[-1], _remark(gaps[number + 1], run is runs[-1])
            joints = text[run[0].end() : run[-1].start()]
            is_shared = mentions(joints, ("and", "nor")) or _PLURAL.match(after)
            before += " or" if mentions(joints, ("or",)) else ""
            for found in run:
                said_after = after if is_shared or found is run[-1] else ""
                yield _Mention(found[1] or found[2], *found.span(), _Remarks(before, said_after))

    def _objects(self, remarks: str) -> bool:
        bad = "|".join(words(phrase).strip() for phrase in (*self.objections, *self.unwanted, *_TROUBLES, "missing"))
        reassurance = re.compile(rf"{any_word(_NEGATIONS)}(?: (?!and |but )\w+){{0,4}} (?:{bad})\b")
        said = (reassurance.sub("", words(clause)) for clause in clauses(remarks))
        return any(mentions(clause, (*_NEGATIONS, *_AGAINST, *self.objections)) for clause in said)

    def _listed(self, numbers: set[str]) -> str:
        return listed(f"{self.prefix}-{number}" for number in sorted(numbers))


def _remark(gap: str, is_last: bool) -> str:
    """What is said of a record, out of the text between it and the next."""
    if not is_last and (breaks := list(_BREAK.finditer(gap))):
        gap = gap[: breaks[-1].end()]
    found = _REMARK.match(gap)
    return _THE_REST.split(found[0] if found else "")[0]


def _has_a_reason(text: str) -> bool:
    return not _NO_REASON.issuperset(words(text).split())


def _is_hedged(passage: Passage, picked: list[_Mention]) -> bool:
    for before, after in {one.remarks for one in picked}:
        if mentions(before, DOUBTS | ALTERNATIVES) or mentions(after, DOUBTS) or "?" in after:
            return True
    return any(passage.stance(one.start, one.end) in (Stance.HEDGED, Stance.RETRACTED) for one in picked)
