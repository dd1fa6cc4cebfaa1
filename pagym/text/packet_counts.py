"""What a piece of prose says about the number of documents in a packet."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pagym.text.figures import stated_counts
from pagym.text.sentences import sentences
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


class PacketCount(NamedTuple):
    number: int
    is_whole: bool
    """Nothing after it could make it a count of a part."""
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
