"""Values for what a message does: it agrees, offers a day or warns. The apps' own sentences always pass them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from pagym.grading.values import Value
from pagym.text.claims import Passage, Stance
from pagym.text.dates import dates_in
from pagym.text.sentences import sentences
from pagym.text.vocabulary import word_set
from pagym.text.words import mentions, words

_AGREEMENT = (
    *("accept", "accepts", "accepted", "accepting", "acceptance", "acceptable", "agree", "agrees", "agreed"),
    *("approve", "approves", "approved", "approving", "go ahead", "going ahead", "proceed", "move forward"),
    *("moving forward", "take you up", "take your", "go with your", "going with your", "happy with", "deal"),
)
_ASSENT = (
    *("yes", "ok", "okay", "i confirm", "we confirm", "to confirm", "confirms", "confirmed", "confirming", "hired"),
    *("green light", "works for", "sounds good", "sounds great", "sounds fine", "looks good", "is fine", "is good"),
    *("good to go", "do it", "job is yours", "i ll take", "i will take", "book", "schedule"),
)
"""These say yes too, but their denial is usually about something else: "we cannot do it on Friday"."""
_REFUSAL = (
    *(f"{who} {verb}" for who in ("i", "we", "to", "must", "respectfully") for verb in ("reject", "decline", "refuse")),
    *(f"{what} {verb}" for what in ("is", "quote") for verb in ("rejected", "declined")),
    *("rejects", "rejecting", "declines", "declining", "turn down", "turning down", "have to pass", "will pass"),
    *("ll pass", "withdraw my", "is too high", "too expensive", "another contractor", "with someone else"),
    *("think about it", "still deciding"),
    *(f"{doubt} accept" for doubt in ("might", "may", "whether to", "if i", "before i", "before i can")),
)
_OTHER_CHOICES = ("another", "other", "later", "earlier", "next", "instead", "alternatively", "express", "faster")
_LINKS = word_set("able ready willing prepared want wish arrive arriving get here come make delivered fall stay")
"""A negation crosses these: "I am not able to accept", "it will not arrive in time"."""
_SOMETHING_MORE = re.compile(r" (?:with |to )?(?:any )?(?:extra|additional|further|other)\b")
"""Saying no to extras is not saying no to the offer."""
_FEWEST_WORDS = 4


@dataclass(frozen=True)
class Agrees(Value, tag="agrees"):
    """Accepts a message that says yes to an offer, and nowhere says no or maybe."""

    def accepts(self, given: object) -> bool:
        passage = Passage(str(given))
        firm = _stances(passage, _AGREEMENT)
        if firm - {Stance.ASSERTED, Stance.SUPPOSED} or Stance.ASSERTED in _stances(passage, _REFUSAL):
            return False
        return Stance.ASSERTED in firm | _stances(passage, _ASSENT)

    def __str__(self) -> str:
        return "yes"


@dataclass(frozen=True)
class OffersDay(Value, tag="offers_day"):
    """Accepts a message that asserts just one day, with or without its year."""

    iso: str = ""
    """The day, as "2026-03-31". Empty allows any."""

    def accepts(self, given: object) -> bool:
        passage = Passage(str(given))
        dates = [dated for dated in dates_in(passage.text) if dated.day]
        number = passage.settled((dated.start, dated.end, dated.day) for dated in dates)
        offered = [dated for dated in dates if dated.day == number]
        return bool(offered) and (not self.iso or all(dated.fits(date.fromisoformat(self.iso)) for dated in offered))

    def __str__(self) -> str:
        return self.iso or "one day"


@dataclass(frozen=True)
class Warns(Value, tag="warns"):
    """Accepts a sentence or more that `subject` accepts, unless it says on the whole that all is well."""

    subject: Value
    troubles: tuple[str, ...]
    """Phrases that say what is wrong. Denied, they reassure."""
    comforts: tuple[str, ...]
    """Phrases that reassure. Denied, they say what is wrong."""

    def accepts(self, given: object) -> bool:
        text = str(given)
        if len(words(text).split()) < _FEWEST_WORDS or not self.subject.accepts(text):
            return False
        # That some other choice would be fine takes nothing back.
        passage = Passage("\n".join(said for said in sentences(text) if not mentions(said, _OTHER_CHOICES)))
        troubles, comforts = _stances(passage, self.troubles), _stances(passage, self.comforts)
        # Beside a trouble, a comfort is about something else.
        if Stance.ASSERTED in troubles or Stance.DENIED in comforts:
            return True
        return not troubles and not comforts

    def __str__(self) -> str:
        return f"a warning of {self.subject}"


@dataclass(frozen=True)
class InOneSentence(Value, tag="in_one_sentence"):
    """Accepts text in which `value` accepts some sentence by itself."""

    value: Value

    def accepts(self, given: object) -> bool:
        return any(map(self.value.accepts, sentences(str(given))))

    def __str__(self) -> str:
        return str(self.value)


def _stances(passage: Passage, phrases: Iterable[str]) -> set[Stance]:
    places = (place for phrase in phrases for place in passage.find(phrase))
    return {passage.stance(start, end, _LINKS) for start, end in places if not _SOMETHING_MORE.match(passage.text, end)}
