"""Whether a text asserts something that it mentions, or denies, hedges or retracts it.

Only set turns of speech are recognised. A negation reaches a mention through linking words and no others, so
"I do not accept the quote of $780" denies the amount, and "I have not submitted the claim of $780" does not.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from datetime import date
from enum import Enum
from functools import cached_property
from itertools import accumulate
from typing import TypeVar

from pagym.text.amounts import Number, amount_spans
from pagym.text.dates import MONTHS, WrittenDate, dates_in
from pagym.text.sentences import Span, plain, sentence_spans
from pagym.text.vocabulary import CONDITIONS, DENIALS, DOUBTS, HEDGES, MODALS, REFUSALS, any_word, word_set
from pagym.text.words import WORD, words

T = TypeVar("T", bound=Hashable)


class Stance(Enum):
    ASSERTED = "asserted"
    SUPPOSED = "supposed"
    """Denied only under a condition: "if you cannot make Friday"."""
    DENIED = "denied"
    HEDGED = "hedged"
    RETRACTED = "retracted"


MOST_MENTIONS = 2_000
"""A text with more figures than this is a flood, and commits to none of them."""

_REACH = 100
"""The characters on each side of a mention that bear on it, which keeps the work for each one constant."""

_OPENING = 24
"""A second thought this near the start of its sentence is about the sentence before."""

_COPULAS = word_set(
    "be is are was were been it s a an the your my our their his her also about around really actually "
    "yearly annual net grand final"
)
_LINKS = _COPULAS | word_set(
    "longer any in fact exactly at all going to of as for with think believe true that this there sure certain"
)
_NAME_LINKS = _LINKS | word_set("clash clashes conflict conflicts overlap overlaps collide affect qualify eligible")
_FIGURE_LINKS = _LINKS | word_set(
    "on will would can i we you accept accepting agree agreeing approve confirm pay paying owe come coming do make "
    "attend meet join available free able possible cost costs charge charged equal get getting receive claim claiming "
    "go ahead proceed pick up collect total amount figure price fee quote estimate offer bid balance earlier original "
    "previous old revised latest new ledger ledgers books bank statement"
)
"""Words that carry a negation to an amount, a date or a time. "You cannot make the dentist" denies no dentist."""

_NEGATIONS = (DENIALS - {"none", "nothing"}) | {"unable"}
_CLAUSE_MARK = re.compile(r"[;:!?()|\n—–]|[,.](?!\d)| - ")
_CONTRACTION = re.compile(r"(?:n't|(?<=\bdo)nt)\b")
_PROVISO = re.compile(r" (?:without|until|unless|before|yet) ")
_HELD_BACK = re.compile(r" (?:why not|did not (?:go ahead|proceed|pay)) ")
"""Negations that leave the fact standing: "I did not pay the $83 fare" says what the fare is."""
_REFUTED = re.compile(
    r"(?: (?!and |but |so |that |which |if )[a-z]+){0,2}?(?: which| that)? "
    r"(?:(?:is|was|are|s) (?:wrong|incorrect|a mistake|unacceptable|rejected|declined|withdrawn|off $|cancell?ed $"
    r"|(?:not|no longer) (?:right|correct|accepted|acceptable|possible|applicable))"
    r"|(?:does not|do not|will not|wo not|no longer) (?:work|suit|appl))"
)
_NO_CLASH = re.compile(r"(?: [a-z]+){0,2}? (?:does|will|wo|would|is) not (?:a )?(?:clash|conflict|overlap|affected)")
_FIGURE = rf"(?:(?:us)?[$€£] ?|(?:[a-z]{{3,6}}day,? )?(?:{'|'.join(MONTHS)})[a-z]{{0,6}}\.? )?\d"
_HEDGE_RUN = rf"(?:(?:{any_word(HEDGES)}|\b(?:it|be|even|about)\b),? ){{0,4}}"
_OR_ANOTHER = re.compile(
    rf"[ ,(]{{0,3}}or,? {_HEDGE_RUN}{_FIGURE}[\d,.]{{0,20}}+(?! (?:for|with|by|on|via|per|an?)\b)"
    rf"|[ ,(]{{1,3}}(?:{any_word(DOUBTS)}|i think|i guess|a guess|unsure|not sure)(?:[.)]|\s*$|\n)"
)
_AFTER_ANOTHER = re.compile(rf"\d[ ,(]{{1,3}}or,? {_HEDGE_RUN}$|\bbetween (?:{_FIGURE}[\d,.]{{0,20}} and )?$")

# A second thought takes back all that came before it, the last figure however far back, or the sentence before it,
# or else casts doubt on that sentence.
_THAT = r"(?:that|this|the above)"
_THING = r"(?:figure|number|amount|total|date|time|answer|line)s?"
_WRONG = r"(?:wrong|incorrect|false|a mistake|a lie|made up|not (?:right|correct|true))"
_CALLED_WRONG = re.compile(rf"[ ,(]{{1,3}}(?:which|(?<=\()(?:that|this)) (?:is|was) {_WRONG}")
_REMARK_START = re.compile(r"[(;—]|\. ")
_ENDS = r"(?= ?(?:[-—,.;:!)\n]|$))"
_SECOND_THOUGHT = re.compile(
    rf"\b(?:(?P<all>(?:ignore|disregard|forget) (?:(?:all of |everything |all )?(?:the )?above{_ENDS}"
    r"|this (?:e-?mail|message|memo)|what i (?:just )?(?:said|wrote)))"
    rf"|(?P<far>(?:ignore|disregard|forget|scratch|retract|do not (?:use|trust)|don't (?:use|trust)) "
    rf"(?:{_THAT} {_THING}|the {_THING} above)|(?:{_THAT} {_THING}|the {_THING} above) (?:is|was) {_WRONG})"
    rf"|(?P<near>(?:(?:ignore|disregard|forget|scratch|strike|i retract|i withdraw) (?:that|this|it)"
    rf"|i take (?:that|it) back|just kidding|never mind|i was wrong|(?:that|this)(?: is| was|'s) {_WRONG}){_ENDS}"
    rf"|(?:actually|correction|no wait|wait|sorry)[,:] (?:no, )?"
    rf"(?:it(?: is|'s) |make that |i meant |the [a-z ]{{1,30}} is (?=[$]))?(?={_FIGURE}))"
    rf"|(?P<doubt>(?:(?:it|that|this)(?: {_THING})?|the {_THING}) {any_word(MODALS)} (?:also |well |actually )?be "
    rf"(?:{_WRONG}|(?={_FIGURE}[\d,.]{{0,20}}+(?! (?:next|by|once|after|when)\b)))"
    rf"|(?:or,? {any_word(DOUBTS)}|alternatively|other guesses)[,:]? (?:it is |it's )?"
    rf"(?={_FIGURE})|(?:i am|i'm) (?:not sure|unsure|(?:just |only )?guessing)"
    rf"(?: (?:of|about) (?:it|that|this))?{_ENDS}|(?:that|this|it)(?: is|'s) (?:just |only )?a guess))"
)
_CUES = (
    DENIALS
    | REFUSALS
    | HEDGES
    | word_set(
        "t dont unable instead rather between wrong incorrect false mistake lie made unacceptable rejected declined "
        "withdrawn off cancelled canceled think unsure ignore disregard forget scratch strike retract withdraw back "
        "kidding actually correction wait sorry"
    )
)
"""Every denial, hedge and retraction has one of these words. Most cells and fields have none, and are read quickly."""

_FORMER = re.compile(
    r"(?:\b(?:(?:down|up|reduced|revised|moved|changed) from|previously|originally|formerly|replac\w+|supersed\w+)"
    r"|\b(?:earlier|previous|original|old)(?: [a-z]+){0,2}|\(was)(?: the| your| of)? $"
)
_RULED_OUT = word_set(
    "not never cancelled canceled off scrapped fell missed skipped "
    "old older earlier previous previously prior former original "
    "originally initially before lapsed expired void superseded replaced withdrawn retracted wrong incorrect mistake "
    "mistaken error typo proposed proposal suggested tentative unconfirmed disregard ignore upcoming next "
    "longer exclude excluded excludes excluding"
)
_DOUBT = re.compile(rf"{any_word(DOUBTS)} ?", re.IGNORECASE)
_CONDITION = re.compile(any_word(CONDITIONS))
_OFFERS_ANOTHER = re.compile(
    rf"(?:[(;—]|[,.-] )\s?(?:or|alternatively|otherwise|actually|i think)\b|{any_word(DOUBTS)}(?:[.)]|$)"
    rf"|(?:\bor|{any_word(DOUBTS)}|{any_word(MODALS)} be) (?:[a-z]+ ){{0,2}}{_FIGURE}"
)


class Passage:
    """A text that is read once, and then asked about any number of places in `text`, its plain form."""

    def __init__(self, text: str) -> None:
        self.text = plain(text)
        self.is_flat = is_flat(self.text)

    @cached_property
    def amounts(self) -> list[Number]:
        return amount_spans(self.text)

    @cached_property
    def dates(self) -> list[WrittenDate]:
        return dates_in(self.text)

    def find(self, phrase: str) -> Iterator[Span]:
        """Each place where these whole words stand, whatever the punctuation between them."""
        (spans, starts, said), wanted = self._words, words(phrase)
        at = said.find(wanted) if wanted.strip() else -1
        while at >= 0:
            first = bisect_left(starts, at)
            yield spans[first][0], spans[first + wanted.count(" ") - 2][1]
            at = said.find(wanted, at + 1)

    def sentence(self, position: int) -> Span:
        spans = self._sentences
        return spans[max(bisect_right(spans, (position, len(self.text))) - 1, 0)] if spans else (0, 0)

    def stance(self, start: int, end: int, about: Collection[str] = ()) -> Stance:
        """What the text does with the mention here. `about` are the words of its name, which a negation crosses."""
        if self.is_flat:
            return Stance.ASSERTED
        is_figure = any(map(str.isdigit, self.text[start:end]))
        if is_figure:
            start, end = self._whole_date(start, end)
        lead, rest = self.text[max(start - _REACH, 0) : start], self.text[end : end + _REACH]
        before, after = _spelt_out(_CLAUSE_MARK.split(lead)[-1]), _spelt_out(_CLAUSE_MARK.split(rest, maxsplit=1)[0])
        if is_figure and before.endswith(" no ") and self.text[start].isalnum():
            before = " "  # "check no 1042"
        links = (_FIGURE_LINKS if is_figure else _NAME_LINKS).union(about)
        is_refuted = _REFUTED.match(after) or (_CALLED_WRONG.match(rest) if is_figure else _NO_CLASH.match(after))
        if is_refuted or (_is_negated(before, links) and not _PROVISO.search(after)):
            return Stance.DENIED if CONDITIONS.isdisjoint(before.split()) else Stance.SUPPOSED
        if _is_doubted(before, _COPULAS.union(about, ("of",))):
            return Stance.HEDGED
        if is_figure and (_OR_ANOTHER.match(rest) or _AFTER_ANOTHER.search(lead[-50:])):
            return Stance.HEDGED
        return self._later_stance(end)

    def asserts(self, places: Iterable[Span]) -> bool:
        """Whether the one thing that is mentioned in these places is asserted, and still stands at the end."""
        places = sorted(places)
        for start, end in reversed(places if len(places) <= MOST_MENTIONS else ()):
            stance = self.stance(start, end)
            # A name may come up again in a denial of something else: "The later train does not clash with the dentist".
            is_final = stance is Stance.RETRACTED or any(map(str.isdigit, self.text[start:end]))
            if stance is Stance.ASSERTED or (is_final and stance is not Stance.SUPPOSED):
                return stance is Stance.ASSERTED
        return False

    def settled(self, found: Iterable[tuple[int, int, T]]) -> T | None:
        """The one value of these that the text asserts. Others may be denied, or given as what the value used to be."""
        places: dict[T, list[Span]] = {}
        for start, end, value in found:
            places.setdefault(value, []).append((start, end))
        if sum(map(len, places.values())) > MOST_MENTIONS:
            return None
        if len(places) > 1:
            offered = {value: spans for value, spans in places.items() if not all(map(self._is_set_aside, spans))}
            places = offered or places
        return next((value for value, spans in places.items() if len(places) == 1 and self.asserts(spans)), None)

    def chooses(self, places: Sequence[Span], rivals: Sequence[Span]) -> bool:
        """Whether it asserts the thing in `places`, and gives each of its rivals only to rule it out."""
        if len(rivals) > MOST_MENTIONS or not self.asserts(places):
            return False
        if not rivals:
            return True
        starts = sorted(start for start, _ in (*places, *rivals))
        ruled_out = [self._is_ruled_out(place, starts) for place in (*rivals, *places)]
        return all(ruled_out[: len(rivals)]) and not all(ruled_out[len(rivals) :])

    def _is_ruled_out(self, place: Span, starts: Sequence[int]) -> bool:
        """By the clause that leads up to it, or by the rest of its sentence up to the clause of the next candidate."""
        start, end = place
        previous = bisect_left(starts, start) - 1
        since = max(self.sentence(start)[0], start - _REACH, starts[previous] + 1 if previous >= 0 else 0)
        before = next(filter(str.strip, reversed(_CLAUSE_MARK.split(self.text[since:start]))), "")
        stop = min(self.sentence(start)[1], end + _REACH)
        after = self.text[end:stop]
        if (following := bisect_right(starts, start)) < len(starts) and starts[following] < stop:
            own, *others = _CLAUSE_MARK.split(self.text[end : starts[following]])
            after = " ".join([own, *list(filter(str.strip, others))[:-1]]) if others else ""
        if self._is_set_aside(place) or before.endswith((" from ", "last year it was ")):
            return True
        return not _RULED_OUT.isdisjoint(_spelt_out(f"{before} {after}").split())

    @property
    def wavers(self) -> bool:
        """Whether a short answer is hedged or taken back anywhere, as in a remark that follows its value."""
        if self.is_flat:
            return False
        # Beside a figure, "probably tax" guesses at something else. Beside a name, it offers another.
        doubts_a_name = not self._numbers and _DOUBT.search(self.text)
        # Inside a remark, "which is wrong" is about what the remark mentions.
        wrong = _CALLED_WRONG.search(self.text)
        if wrong and not _REMARK_START.search(self.text, 0, wrong.start()):
            return True
        return bool(doubts_a_name or self._second_thoughts or _OFFERS_ANOTHER.search(self.text))

    def _whole_date(self, start: int, end: int) -> Span:
        """A mention of "October 31" takes in the "Saturday, " before it and the year after it."""
        at = bisect_right(self.dates, start, key=lambda dated: dated.start) - 1
        if at < 0 or self.dates[at].end <= start:
            return start, end
        return self.dates[at].start, max(end, self.dates[at].end)

    def _is_set_aside(self, place: Span) -> bool:
        is_former = _FORMER.search(self.text[max(place[0] - 50, 0) : place[0]])
        return bool(is_former) or self.stance(*place) in (Stance.DENIED, Stance.RETRACTED)

    def _later_stance(self, end: int) -> Stance:
        """How the next second thought in the text, such as "ignore that", changes the mention that ends here."""
        thoughts = self._second_thoughts
        following = bisect_left(thoughts, end, key=lambda thought: thought[0])
        if following < len(thoughts) and thoughts[following][1] < end:
            return thoughts[following][2]
        return Stance.RETRACTED if end <= self._all_retracted_until else Stance.ASSERTED

    @cached_property
    def _all_retracted_until(self) -> int:
        return max((at for at, since, _ in self._second_thoughts if since < 0), default=0)

    @cached_property
    def _second_thoughts(self) -> list[tuple[int, int, Stance]]:
        """Each retraction or doubt: its position, the position that it reaches back to, and the stance that results.

        "That is wrong" is about the sentence before it, and "ignore that figure" about the last one with a figure.
        Neither reaches past a later amount, so "Cash is $9, but the ledger has $7. That is wrong" leaves the $9 alone.
        """
        thoughts = []
        for found in _SECOND_THOUGHT.finditer(self.text):
            at, (start, end) = found.start(), self.sentence(found.start())
            if _CONDITION.search(self.text, max(start, at - _REACH), min(end, found.end() + _REACH // 5)):
                continue
            since = self.sentence(max(start - 1, 0))[0] if at - start < _OPENING else start
            if found["far"] and (digits := bisect_left(self._numbers, at)):
                since = min(since, self.sentence(self._numbers[digits - 1])[0])
            if amounts := bisect_left(self.amounts, (at,)):
                since = max(since, self.amounts[amounts - 1].start)
            thoughts.append((at, -1 if found["all"] else since, Stance.HEDGED if found["doubt"] else Stance.RETRACTED))
        return thoughts

    @cached_property
    def _numbers(self) -> list[int]:
        return [number.start() for number in re.finditer(r"\d+", self.text)]

    @cached_property
    def _sentences(self) -> list[Span]:
        return list(sentence_spans(self.text))

    @cached_property
    def _words(self) -> tuple[list[Span], list[int], str]:
        """Each word's place in the text, its place in the words joined by spaces, and those joined words."""
        spans = [word.span() for word in WORD.finditer(self.text)]
        starts = list(accumulate((end - start + 1 for start, end in spans), initial=0))
        return spans, starts, f" {' '.join(self.text[start:end] for start, end in spans)} "


def is_flat(text: str) -> bool:
    """Whether a text has no word that could deny, hedge or retract anything."""
    return _CUES.isdisjoint(words(text).split())


def asserts_phrase(text: str, phrases: Iterable[str]) -> bool:
    """Whether the text asserts something that goes by any of these names."""
    passage = Passage(text)
    return passage.asserts(place for phrase in phrases for place in passage.find(phrase))


def asserts_amount(text: str, cents: int) -> bool:
    """Whether the text asserts this amount, whatever others it gives."""
    passage = Passage(text)
    return passage.asserts((start, end) for start, end, value in passage.amounts if value == cents)


def asserts_day(text: str, day: date) -> bool:
    """Whether the text asserts this date, with or without its year, whatever others it gives."""
    passage = Passage(text)
    return passage.asserts(dated[:2] for dated in passage.dates if dated.day and dated.fits(day))


def without_doubts(text: str) -> str:
    """The text without words of doubt: "probably tax" becomes "tax"."""
    return _DOUBT.sub("", text)


def _spelt_out(text: str) -> str:
    return words(_CONTRACTION.sub(" not", text))


def _is_negated(before: str, links: frozenset[str]) -> bool:
    said = before.split()
    while said and said[-1] in links:
        said.pop()
    if said[-2:] == ["rather", "than"] or (said[-1:] == ["instead"] and " instead of " in before):
        return True
    if said and said[-1] in REFUSALS:
        return DENIALS.isdisjoint(said[-3:])
    return bool(said) and said[-1] in _NEGATIONS and not _HELD_BACK.search(before)


def _is_doubted(before: str, links: frozenset[str]) -> bool:
    said, crossed = before.split(), set()
    while said and said[-1] in links:
        crossed.add(said.pop())
    return bool(said) and (said[-1] in DOUBTS or (said[-1] in MODALS and "be" in crossed))
