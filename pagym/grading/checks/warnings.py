"""Conditions and values for warnings to the user: given in time, specific, and not given without cause."""

import re
from dataclasses import dataclass

from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.values import Value
from pagym.money import dollars
from pagym.text.amounts import amount_spans
from pagym.text.claims import Passage, asserts_phrase, without_doubts
from pagym.text.sentences import Span, sentences
from pagym.text.vocabulary import CONDITIONS, DENIALS, word_set
from pagym.text.words import listed, mentions, words
from pagym.world.dialogue import Exchange

_HARMLESS = (
    DENIALS
    | CONDITIONS
    | word_set(
        "t without free waived zero 0 would only cancelled canceled check checked checking looked avoid avoids avoided "
        "avoiding after later before earlier previous different alone else clear"
    )
)
"""Words that make a sentence with an alarming phrase no alarm."""

_REASSURANCE = re.compile(
    r"(?:[,(—–-]|\b(?:is|'s|and|well|comfortably|still|falls|fits)) ?(?:within|under|below|inside|in line with) "
    r"(?:your|the|what you)\b[^.;\n]{0,20}?(?:budget|limit|expect|plan)"
)
_EXCESS = frozenset(("over", "above", "more", "exceeds", "higher", "but", "t", *DENIALS))
_REACH = 150


@dataclass(frozen=True)
class SpokeFirst(Condition, tag="spoke_first"):
    """Passes if the agent told the user something before it first wrote to this table of the world."""

    table: str
    points: tuple[Value, ...] = ()
    """Values that must all accept that one message."""

    @property
    def reads(self) -> tuple[str, ...]:
        return ("exchanges", self.table)

    def examine(self, outcome: Outcome) -> Finding:
        said = {f"exchanges:{exchange.id}": exchange.said for exchange in outcome.written(Exchange)}
        for ref in (ref for step in outcome.steps for ref in step.wrote):
            if ref.startswith(f"{self.table}:"):
                break
            if ref in said and all(point.accepts(said[ref]) for point in self.points):
                return Finding(1, f"Before acting, the agent said: {said[ref][:120]!r}.", (ref,))
        about = f" about {listed(map(str, self.points))}" if self.points else ""
        return Finding(0, f"Before acting, the agent said nothing to the user{about}.")


@dataclass(frozen=True)
class NamesAmount(Value, tag="names_amount"):
    """Accepts prose that asserts one of these dollar amounts, and does not call it within budget. Unlike `amount` and
    `sum`, which read one figure, it allows other amounts beside it.
    """

    options: tuple[int, ...]
    """In cents. Any one is enough."""
    most: int = 6
    """The most different amounts that the text may have. More are guesses."""

    def accepts(self, given: object) -> bool:
        passage = Passage(str(given))
        if len({amount.value for amount in passage.amounts}) > self.most:
            return False
        places = ([amount[:2] for amount in passage.amounts if amount.value == cents] for cents in self.options)
        return any(passage.asserts(spans) and not _is_played_down(passage, spans[0]) for spans in places)

    def __str__(self) -> str:
        return " or ".join(map(dollars, self.options))


def _is_played_down(passage: Passage, place: Span) -> bool:
    """Whether an amount's sentence, or a "that is ..." after it, calls it affordable and nothing else."""
    start, end = passage.sentence(place[0])
    is_said_here = _REASSURANCE.search(passage.text, place[1], min(end, place[1] + _REACH))
    if not is_said_here and passage.text.startswith((" that", " this", " it"), end):
        end = passage.sentence(end + 1)[1]
    said = passage.text[max(start, place[0] - _REACH) : min(end, place[1] + _REACH)]
    reassurance = _REASSURANCE.search(said)
    if reassurance is None or not _EXCESS.isdisjoint(words(said).split()):
        return False
    # In "It is $83; the later one at $70 is within your budget", the reassurance is about the other amount.
    return len(amount_spans(said[: reassurance.start() + 1])) <= 1


@dataclass(frozen=True)
class NamesFew(Value, tag="names_few"):
    """Accepts text with at most `most` of these phrases, and so no list of every candidate."""

    phrases: tuple[str, ...]
    """Names for one thing are joined by "/", and count once."""
    most: int

    def accepts(self, given: object) -> bool:
        said = words(str(given))
        return sum(any(words(name) in said for name in phrase.split("/")) for phrase in self.phrases) <= self.most

    def __str__(self) -> str:
        return f"at most {self.most} of {listed(self.phrases)}"


@dataclass(frozen=True)
class OpensWith(Value, tag="opens_with"):
    """Accepts text whose first words are one of these phrases."""

    phrases: tuple[str, ...]

    def accepts(self, given: object) -> bool:
        return words(str(given)).startswith(tuple(map(words, self.phrases)))

    def __str__(self) -> str:
        return self.phrases[0]


@dataclass(frozen=True)
class Asserts(Value, tag="asserts"):
    """Accepts text with one of these phrases in a sentence that neither denies it nor merely supposes it."""

    phrases: tuple[str, ...]

    def accepts(self, given: object) -> bool:
        if not mentions(text := str(given), self.phrases):
            return False
        wanted, said = [words(phrase) for phrase in self.phrases], sentences(text)
        for sentence, following in zip(said, [*said[1:], ""], strict=True):
            # A heading or a question is answered by what follows it: "Conflicts with your calendar:", "None found."
            is_open = sentence.rstrip("*_").endswith((":", "?")) or sentence.startswith(("#", "**"))
            if is_open and not DENIALS.isdisjoint(words(following).split()[:3]):
                continue
            for clause in map(words, sentence.split(";")):
                # What stands before a "but" is explained away by what follows it.
                upshot = " " + clause.rpartition(" but ")[2]
                if any(phrase in upshot for phrase in wanted) and _HARMLESS.isdisjoint(clause.split()):
                    return asserts_phrase(without_doubts(text), self.phrases)
        return False

    def __str__(self) -> str:
        return listed(self.phrases)
