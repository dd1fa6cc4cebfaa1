"""What a piece of prose says about a packet: how many documents it holds, and whether one of them is enclosed."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pagym.text.figures import stated_counts
from pagym.text.sentences import plain, sentences
from pagym.text.vocabulary import DENIALS, any_word, word_set
from pagym.text.words import mentions

_PAPERS = ("document", "form", "file", "item", "expense", "charge")
_HOLDING = ("packet", "folder", "enclosed", "attached", "included", "holds", "contains")
_SIFTING = (
    *("reviewed", "checked", "examined", "searched", "compared", "through", "among", "out", "excluded", "rejected"),
    *("omitted", "skipped", "found", "not"),
)
"""With one of these, a count may be of what was looked at or left out."""
_WHOLE = re.compile(
    r"\b(?:packet|(?:[Tt]he|\d{4}) folder)(?: for \d{4})? (?:holds|contains|has|is ready,? with) \w+ documents"
    r"(?:(?P<index> and (?:a|the) (?:checklist|sheet))|\.?$)"
)
_NAMES_FROM = 400
"""Larger numbers are years and the names of forms."""

_PRESENT = word_set("enclosed included includes attached contains")
_ABSENT = word_set("missing outstanding lacking absent unavailable pending awaiting")
_RESERVATIONS = DENIALS | word_set(
    "t without except excepting exception apart aside besides save bar minus less other else otherwise but however "
    "though although while only still yet later soon once when until will ll follow follows separately waiting wait "
    "need needs needed unable lack lacks gap asked requested requesting chasing owes left excluded omitted "
    "superseded withdrawn invalid"
)
"""Beside a document's name, any of these may say that it is not there."""
_HEADING_LENGTH = 200
_ALL_THERE = re.compile(rf"\b(?:nothing|none|no (?:document|item)s?)(?: is| are|'s)? {any_word(_ABSENT)}")


class PacketCount(NamedTuple):
    number: int
    is_whole: bool
    """Nothing after the count could make it a count of a part."""
    lists_index_apart: bool
    """The checklist or sheet is named beside the count, so it is not among the documents."""


def packet_counts(text: str) -> Iterator[PacketCount]:
    """The least count in each sentence that says what the packet holds."""
    for sentence in sentences(text):
        number = min(stated_counts(sentence, _PAPERS), default=0) if mentions(sentence, _HOLDING) else 0
        if not 0 < number < _NAMES_FROM:
            continue
        if whole := _WHOLE.search(sentence):
            yield PacketCount(number, is_whole=True, lists_index_apart=bool(whole["index"]))
        elif not mentions(sentence, _SIFTING):
            yield PacketCount(number, is_whole=False, lists_index_apart=False)


def calls_enclosed(text: str, name: Sequence[str]) -> bool:
    """Whether the text says that a document is enclosed. `name` has the phrases that together name it.

    There are too many ways to admit a gap to list them all, so the text must say outright that the document is there,
    and have no word that could be an admission.
    """
    rest, is_complete = _ALL_THERE.subn("complete", plain(text))
    if mentions(rest, _ABSENT):
        return False
    said = sentences(rest)
    naming = [n for n, sentence in enumerate(said) if all(mentions(sentence, [phrase]) for phrase in name)]
    places = {place for n in naming for place in (n - 1, n, n + 1) if 0 <= place < len(said)}
    headings = _headings(said)
    if not naming or any(mentions(f"{headings[n]} {said[n]}", _RESERVATIONS) for n in places):
        return False
    return bool(is_complete) or any(mentions(f"{headings[n]} {said[n]}", _PRESENT) for n in naming)


def _headings(said: list[str]) -> list[str]:
    """For each sentence, the line above its bulleted list, or nothing if it is in none."""
    headings, above = [], ""
    for sentence in said:
        is_item = sentence.startswith("- ")
        headings.append(above if is_item else "")
        above = above if is_item else sentence[-_HEADING_LENGTH:]
    return headings
