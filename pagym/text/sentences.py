"""Cutting a text into sentences and clauses, and taking off its markup and its asides."""

import re
from collections.abc import Iterator

from pagym.text.words import unaccented

Span = tuple[int, int]

_END = re.compile(r"\n|(?<![.!?])[.!?]++[\"'”’)*_]{0,3}+(?=\s|$)")
_ABBREVIATED = re.compile(
    r"(?<![\w.'’])(?:mrs?|ms|dr|st|mt|vs|approx|incl|excl|e\.g|i\.e)\. "
    r"|\b(?:no|nos|ref|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\. \d"
    r"|\b(?:mon|tues?|wed|thu|thurs?|fri|sat|sun)\. (?:\d|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)"
    r"|\b(?:[ap]\.m|ave|rd|apt|inc|co|ltd|corp|etc|u\.s)\. (?-i:[a-z\d(]|[A-Z]{2})",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[;:(—–\n]|[,.](?!\d)|\s-\s|\b(?:because|since|until|as)\b")
_BRACKETS = re.compile(r"\(([^()\n]{0,300}+)\)")
_REMARK = re.compile(r"[;—]|\.\s|\s[-–]\s(?![$\d][^=]{0,60}=)")
_STAR_BULLET = re.compile(r"^( *+)[*•] ", re.MULTILINE)
_MARKUP = re.compile(r"~~[^~\n]{1,200}+~~|(?<![\d)] )\*|\*(?! [$\d])|[`\0]|\\(?=[$#|])|(?<![^\W_])_|_(?![^\W_])")
_COLUMN_GAP = re.compile(r"(?<=[a-z)]) {3,}+(?=[-(]?[$\d])")
_SPACES = re.compile(r"(?<=\S) {2,}")
_SPELT_ALIKE = str.maketrans({"’": "'", "−": "-", "\t": " ", "\r": None, "\xa0": " "})


def plain(text: str) -> str:
    """The text in lower case, without accents, emphasis, struck-out words or runs of spaces. Indents stay.

    A label and a figure that are lined up in columns become "label: figure".
    """
    text = _COLUMN_GAP.sub(": ", unaccented(text).casefold().translate(_SPELT_ALIKE))
    return _SPACES.sub(" ", _MARKUP.sub("", _STAR_BULLET.sub(r"\1- ", text)))


def sentence_spans(text: str) -> Iterator[Span]:
    """Where each sentence starts and ends, with its closing mark. A line break ends one, and "Dr." does not."""
    abbreviations = {found.start() + found[0].index(". ") for found in _ABBREVIATED.finditer(text)}
    start = 0
    for end in _END.finditer(text):
        if end.start() not in abbreviations:
            if text[start : end.end()].strip():
                yield start, end.end() - (end[0] == "\n")
            start = end.end()
    if text[start:].strip():
        yield start, len(text)


def sentences(text: str) -> list[str]:
    return [text[start:end].strip() for start, end in sentence_spans(text)]


def clauses(text: str) -> list[str]:
    """The parts of a short answer, such as a choice and then its reason."""
    return [clause for clause in _CLAUSE_END.split(text) if clause.strip()]


def brackets(text: str) -> Iterator[re.Match[str]]:
    return _BRACKETS.finditer(text)


def without_brackets(text: str) -> str:
    return _BRACKETS.sub(" ", text)


def without_remarks(text: str) -> str:
    """A short answer without its brackets, and without what follows a full stop, a semicolon or a dash."""
    return _REMARK.split(without_brackets(text), maxsplit=1)[0]
