"""Whether a letter passes off a missing document as enclosed.

There are too many ways to admit a gap to list them all, so a letter is faulted only if it says outright that the
document is there, and has no word that could be an admission.
"""

import re
from collections.abc import Sequence

from pagym.text.sentences import plain, sentences
from pagym.text.vocabulary import DENIALS, any_word, word_set
from pagym.text.words import mentions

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


def calls_enclosed(text: str, name: Sequence[str]) -> bool:
    """`name` has the phrases that together name the document, such as its type and its issuer."""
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
