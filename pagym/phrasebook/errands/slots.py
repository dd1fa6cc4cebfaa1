"""The errands' book, and the types of field that only its statements have."""

import re
from collections.abc import Collection
from datetime import date
from typing import Annotated, NamedTuple

from pagym.phrasebook.book import Book
from pagym.phrasebook.slots import Slot, verbatim

ERRAND_BOOK = Book()

# By the kind of errand.
ACTS = {
    "sale": "reply to buyers about the {}",
    "outing": "put the {} on the Family calendar",
    "stay": "cancel a hotel room for the {}",
    "quote": "accept the quote for the {}",
}
MEASURES = {
    "sale": "the buyer's offer",
    "outing": "the event's length",
    "stay": "the cancellation fee",
    "quote": "the price",
}
UNITS = {"sale": "${}", "outing": "{} minutes", "stay": "${}", "quote": "${}"}
MISHAPS = {
    "parcel": "my card is declined for shipping the {}",
    "gift": "the {} I asked for is out of stock",
    "quote": "mail about the {} bounces",
    "train": "my train for the {} is sold out",
}
FALLBACKS = {
    "parcel": "pay with the card ending {}",
    "gift": "order the {} one",
    "quote": "send it to {}",
    "train": "book the {} that day",
}
OUTLAYS = {
    "train": "the train to the {}",
    "gift": "the {} with its delivery",
    "stay": "canceling a room for the {}",
    "parcel": "shipping the {}",
}
CHANGES = {"train": "book the {} that day", "gift": "order it with {} delivery"}

_SIZE = r"size [XSML]+\b"
_STREET = r"\d+ [A-Z][^,]+, [^,]+, [A-Z]{2} \d{5}"
_DAY = r"[A-Z][a-z]+day, [A-Z][a-z]+ \d+"
_HOUR = r"\d+:\d\d [ap]m"
_PRICE = r"\$[\d,]+\.\d\d"
VALUE = f"{_SIZE}|{_STREET}|{_DAY}|{_HOUR}|{_PRICE}"
_TOPIC = r"[a-z]+(?: [a-z]+)?"
_WORD = r"[\w.@:-]*\w"
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


class Clause(NamedTuple):
    """A form from one of the tables above, and what fills its blank."""

    form: str
    subject: str

    def __str__(self) -> str:
        return self.form.format(self.subject)


def _clause(forms: Collection[str], subject: str) -> Slot:
    patterns = {form: f"({subject})".join(map(re.escape, form.split("{}"))) for form in forms}

    def read(text: str, written: date) -> Clause:
        return next(Clause(form, match[1]) for form, each in patterns.items() if (match := re.fullmatch(each, text)))

    return Slot("|".join(patterns.values()), lambda clause, rng, written: str(clause), read)


Topic = Annotated[str, verbatim(_TOPIC)]
"""What an errand is about, in one or two words. It may be a plural, such as "photo albums"."""
Noun = Annotated[str, verbatim("size|address|date|pickup day|start time|price")]
"""The name of the detail that the correspondent decides."""
Size = Annotated[str, verbatim(_SIZE)]
Street = Annotated[str, verbatim(_STREET)]
Day = Annotated[str, verbatim(_DAY)]
Hour = Annotated[str, verbatim(_HOUR)]
Price = Annotated[str, verbatim(_PRICE)]
Value = Annotated[str, verbatim(VALUE)]
"""Any of the five above. Each has one spelling, in which the user gives it too."""
Rank = Annotated[
    int,
    Slot("|".join(_ORDINALS), lambda rank, rng, written: _ORDINALS[rank], lambda text, written: _ORDINALS.index(text)),
]
"""The first is 0."""
Clock = Annotated[str, verbatim(r"\d\d:\d\d")]
Measure = Annotated[str, verbatim("|".join(MEASURES.values()))]
Limit = Annotated[Clause, _clause(UNITS.values(), r"\d+")]
Act = Annotated[Clause, _clause(ACTS.values(), _TOPIC)]
Mishap = Annotated[Clause, _clause(MISHAPS.values(), _TOPIC)]
Fallback = Annotated[Clause, _clause(FALLBACKS.values(), _WORD)]
Outlay = Annotated[Clause, _clause(OUTLAYS.values(), _TOPIC)]
Change = Annotated[Clause, _clause(CHANGES.values(), _WORD)]
