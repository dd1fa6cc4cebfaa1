"""The one figure that a piece of prose commits to: a total, a figure with a name of its own, or a count.

The figure is picked without knowing the right answer, so no wording can make two answers pass. Every reader gives a
list. One entry is a commitment, more are candidates, and none means that nothing is asserted.
"""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from pagym.money import to_cents
from pagym.text.amounts import Number
from pagym.text.claims import Passage, Stance
from pagym.text.dates import without_dates
from pagym.text.labels import LabelledFigure, Words, figures
from pagym.text.vocabulary import ASIDES, CLAIMS, DENIALS, HEDGES, NEUTRAL, NUMBER_WORDS, TOTALS, word_set
from pagym.text.words import words

_BARE = re.compile(
    r"(?<![\w.,$€£/-])(?:\d{1,3}(?:,\d{3}){1,4}(?![\w%]|[.,]\d)"
    r"|(?:(?<=[:=|] )|(?<=[:=|])|(?<= is )|(?<= of )|(?<= was ))(?!20\d\d\b)\d{1,12}(?= ?(?:[|;(}\n]|[.,](?!\d)|$)))"
)
_COUNT = rf"(?<![\w.,/$#€£-])(\d{{1,6}}|{'|'.join(NUMBER_WORDS)})(?![\w/%]|[.,:-]\d|-[a-z])"
_NOT_A_COUNT = re.compile(r"\b(?:19|20)\d\d\b|(?<=  )[-–] ?\d\d?\b|(?<=  )to \d\d?\b")
_COMES_TO = word_set("amount due owed come comes came adds")
_TURNED_DOWN = (Stance.DENIED, Stance.SUPPOSED)
_PLAIN, _BESIDE, _NEARBY = range(3)


class Name(NamedTuple):
    """A name for a figure. A label has it if the label has one of `phrases`, and one of `along_with` if any."""

    phrases: Collection[str]
    along_with: frozenset[str] = frozenset()

    def is_in(self, label: Words) -> bool:
        said = f" {' '.join(label)} "
        has_phrase = any(f" {phrase} " in said and f" no {phrase} " not in said for phrase in self.phrases)
        return has_phrase and (not self.along_with or not self.along_with.isdisjoint(label))


class NamedFigure(NamedTuple):
    """A figure that goes by one of the names asked for."""

    figure: LabelledFigure
    fit: int
    """Whether its label is just the name, has the name right beside the figure, or has it somewhere."""
    name: int
    is_qualified: bool
    """Whether a date, a bracket or a later word may narrow the figure down."""

    @property
    def value(self) -> int:
        return self.figure.number.value

    @property
    def is_headline(self) -> bool:
        figure = self.figure
        return self.fit == _PLAIN and not figure.is_detail and (figure.is_labelled or figure.opens)

    @property
    def rank(self) -> tuple[int, ...]:
        if self.is_headline:
            return -1, not self.figure.is_labelled, self.name, self.is_qualified
        return min(self.fit, _BESIDE), self.name, self.fit, self.figure.is_detail, not self.figure.is_labelled


class Candidates:
    """The figures of a text that could go by these names. The best name comes first."""

    def __init__(self, passage: Passage, found: list[LabelledFigure], names: Sequence[Name]) -> None:
        self.passage = passage
        self.own = frozenset(word for name in names for phrase in name.phrases for word in phrase.split())
        self.neutral, self.asides = NEUTRAL | self.own, ASIDES - (self.own - TOTALS)
        self.all = found
        self.standing = [f for f in self.all if not self._is_aside(f) and self.stance(f) not in _TURNED_DOWN]
        self.named = [named for figure in self.standing if (named := self._named(figure, names))]

    def stance(self, figure: LabelledFigure) -> Stance:
        return self.passage.stance(figure.number.start, figure.number.end, self.own)

    def best(self) -> list[NamedFigure]:
        """The figures that are stated most firmly, and any that flatly contradict them."""
        if not self.named:
            return []
        rank = min(named.rank for named in self.named)
        best = [named for named in self.named if named.rank == rank]
        latest = max(named.figure.year for named in best)
        best = [named for named in best if named.figure.year in (0, latest)]
        name = best[0].name
        return best + [n for n in self.named if n.is_headline and n.name == name and _is_stated_outright(n)]

    def committed(self, chosen: Collection[int]) -> list[int]:
        """These values with the alternatives that are offered to them, or none if the text takes one back."""
        if len(chosen) != 1:
            return sorted(chosen)
        (value,) = chosen
        others, is_open = set(), False
        for figure in self.all:
            if is_open and not figure.is_working and self._is_alternative(figure, value):
                others.add(figure.number.value)
            is_open = figure.number.value == value
        if others - {value}:
            return sorted(others | {value})
        mentions = [f for f in self.standing if f.number.value == value]
        # The same amount may come up again as something else, which takes nothing back.
        mentions = [named.figure for named in self.named if named.value == value] or mentions
        later = (f for f in self.all if f.number.value == value and f.number > mentions[-1].number)
        if any(self._takes_back(figure) for figure in later):
            return []
        stances = [self.stance(figure) for figure in mentions]
        return [value] if stances[-1] is Stance.ASSERTED and Stance.RETRACTED not in stances else []

    def _takes_back(self, figure: LabelledFigure) -> bool:
        """Whether a later mention denies the figure: "The total is not $5", but not "The ledger shows $4, not $5"."""
        is_about_it = figure.opens and (self.neutral | DENIALS | HEDGES | {"isn", "t"}).issuperset(figure.head)
        return is_about_it and self.stance(figure) not in (Stance.ASSERTED, Stance.SUPPOSED)

    def _is_alternative(self, figure: LabelledFigure, value: int) -> bool:
        """Whether a figure that follows the value is another try at it. "Or $68 a month" is too far off to be one."""
        if HEDGES.isdisjoint(figure.head) or not (self.neutral | HEDGES).issuperset(figure.head):
            return False
        is_close = HEDGES.issuperset(figure.head) and value < 2 * figure.number.value < 3 * value
        return is_close or self.neutral.issuperset(figure.tail)

    def _is_aside(self, figure: LabelledFigure) -> bool:
        # Words further on describe a figure that is already named, and cannot set it aside.
        tail = figure.tail
        if not self.own.isdisjoint(figure.head):
            tail = () if figure.is_labelled else tuple(word for word in tail if word not in ("is", "was", "were"))[:1]
        return figure.is_working or not self.asides.isdisjoint((*_last_phrase(figure.head, self.own), *tail))

    def _named(self, figure: LabelledFigure, names: Sequence[Name]) -> NamedFigure | None:
        if self.own.isdisjoint(figure.head) and self.own.isdisjoint(figure.tail):
            return None
        near_head, near_tail = _run(figure.head[::-1], self.neutral)[::-1], _run(figure.tail, self.neutral)
        is_qualified = not self.neutral.issuperset((*figure.notes, *figure.tail))
        is_plain = near_head == figure.head and (figure.is_labelled or near_tail == figure.tail)
        labels = ((*near_head, *near_tail), (*figure.head, *figure.tail[:4]))
        for fit, label in zip((_PLAIN if is_plain else _BESIDE, _NEARBY), labels, strict=True):
            for n, name in enumerate(names):
                if name.is_in(label):
                    return NamedFigure(figure, fit, n, is_qualified)
        return None


def stated_totals(text: str, called: Sequence[str] = ()) -> list[int]:
    """The cents that the text offers as its total. `called` are words that name it better, such as "saving"."""
    passage, sums = Passage(text), TOTALS - ASIDES
    found = figures(passage, passage.amounts)
    candidates = Candidates(passage, found, (Name(called, sums), Name(called))) if called else None
    if candidates is None or not candidates.named:
        names = (Name(("grand total",)), Name(CLAIMS, sums), Name(CLAIMS), Name(sums), Name(_COMES_TO))
        candidates = Candidates(passage, found, names)
        candidates.named = _without_small_claims(candidates.named, names.index(Name(sums)))
    return candidates.committed(_whole(candidates))


def stated_figures(text: str, names: Sequence[str], opposites: Sequence[str] = ()) -> tuple[list[int], list[int]]:
    """The cents that the text gives under these names, least ambiguous first, and under names that say the reverse."""
    passage = Passage(_without_both(text, names, opposites))
    numbers = sorted([*passage.amounts, *_bare_numbers(passage)])
    found = figures(passage, numbers)
    ours, theirs = (Candidates(passage, found, _as_names(side)) for side in (names, opposites))
    marked = set(passage.amounts)
    for side in (ours, theirs):
        side.named = [named for named in side.named if named.figure.number in marked or _is_amount(named, passage)]
    # A label with both kinds of name, such as "refund due", goes by the less ambiguous.
    ours.named, theirs.named = _clearer(ours.named, theirs.named), _clearer(theirs.named, ours.named)
    best = ours.best()
    stated = ours.committed(_without_parts(best))
    reverse = [named.value for named in theirs.named if best and named.value and _contradicts(named, best[0])]
    return stated, reverse


def stated_counts(text: str, nouns: Sequence[str]) -> list[int]:
    """The numbers that the text offers as its count of the first of these singular nouns that it counts."""
    passage = Passage(text)
    prose = _blanked(_NOT_A_COUNT.sub(lambda found: " " * len(found[0]), without_dates(passage.text)), passage.amounts)
    for noun in (*nouns, "count"):
        if noun.casefold() not in prose:
            continue
        forms = (noun.casefold(), f"{noun.casefold()}s")
        found = figures(passage, _counts(prose, re.escape(forms[0])))
        candidates = Candidates(passage, found, (Name(CLAIMS | {"included"}), Name(forms)))
        if candidates.standing:
            return candidates.committed(_whole_count(candidates))
    return []


def _without_small_claims(found: list[NamedFigure], total: int) -> list[NamedFigure]:
    """Drops claims far below the total: "I claimed $60" is an item, but "I am claiming $390" corrects $400."""
    totals = [named for named in found if named.name == total]
    if not any(named.is_headline for named in totals):
        totals = [] if any(named.is_headline and named.figure.is_labelled for named in found) else totals
    largest = max((named.value for named in totals), default=0)
    return [named for named in found if not TOTALS.isdisjoint(named.figure.head) or 4 * named.value > 3 * largest]


def _as_names(phrases: Sequence[str]) -> list[Name]:
    return [Name((words(phrase).strip(),)) for phrase in phrases]


def _whole(candidates: Candidates) -> set[int]:
    """The values that the text offers as its total. Where none is called so, the one that the others are parts of."""
    best = candidates.best()
    if best and best[0].is_headline and not any(_corrects(named, best[0]) for named in candidates.named):
        return _without_parts(best)
    pool = [named.figure for named in candidates.named]
    values = [figure.number.value for figure in pool or candidates.standing]
    if _add_up(values):
        return {max(values)}
    if not pool:
        return set(values)
    # A part is well short of the whole, so a figure that comes close is a second try at it, unless its name is worse.
    largest = max(values)
    close = [named for named in candidates.named if _is_close(named.value, largest)]
    best_name = min(named.name for named in close)
    close = [named for named in close if named.name == best_name]
    return {named.value for named in close} | _namesakes(pool, max(named.value for named in close))


def _corrects(named: NamedFigure, first: NamedFigure) -> bool:
    """Whether a close figure under a better name outdoes a sentence: "It comes to $400, but the claim is $390"."""
    is_better = named.name < first.name and named.fit != _NEARBY and not named.figure.is_detail
    return is_better and not first.figure.is_labelled and _is_close(named.value, first.value)


def _is_close(value: int, largest: int) -> bool:
    return value * 10 >= largest * 9


def _whole_count(candidates: Candidates) -> set[int]:
    values = [figure.number.value for figure in candidates.standing]
    if _add_up(values):
        return {max(values)}
    plain = [named for named in candidates.named if named.fit == _PLAIN and not named.figure.is_detail]
    picked = [named for named in candidates.named if named.figure.tail[:1] == ("of",)]
    if claimed := [n for n in plain + picked if n.name == 0 and (n.value * 4 > max(values) or n.figure.is_labelled)]:
        return {named.value for named in claimed}
    plain = [named for named in plain if not named.is_qualified]
    if labelled := [named for named in plain if named.figure.is_labelled]:
        return {named.value for named in labelled}
    unlabelled = {figure.number.value for figure in candidates.standing if not figure.head and not figure.tail}
    return {max(values), *unlabelled, *(n.value for n in plain)} | _namesakes(candidates.standing, max(values))


def _counts(prose: str, noun: str) -> list[Number]:
    run = rf"{_COUNT}(?:(?:,| or| to|, or) {_COUNT}){{0,20}}"
    before = rf"{run}\)?(?: (?!(?:the|for|and|with|in|on|to|of|is|are)\b)[a-z-]{{1,20}}){{0,3}}? {noun}s?\b"
    wrapped = rf"{run}\n{noun}s?\b(?=[,.]| (?:and|for|in|that)\b)"
    after = rf"\b{noun}s?(?: [a-z]{{1,12}}){{0,3}}?(?: ?[:=|—–] ?| - | is | of ){run}"
    bracketed = rf"\b{noun}s?(?: for \S{{1,20}} ?)? \({run}(?=\)|, [a-z])"
    kept = r"(?:are|were) (?:being )?(?:claim|reimburs|included)"
    part = rf"{run}(?= of (?:them|these|those|which|the \d{{1,6}} )| {kept})|(?<=claiming ){run}(?=[.,;])"
    whole = rf"{run}(?= in all(?:[.,;)]|$))"
    counts: list[Number] = []
    for phrase in re.finditer(f"{before}|{wrapped}|{after}|{bracketed}|{part}|{whole}", prose):
        for number in re.finditer(_COUNT, phrase[0]):
            start, end = (phrase.start() + at for at in number.span())
            if not prose.endswith((" of the ", " out of "), 0, start) or not counts:
                counts.append(Number(start, end, NUMBER_WORDS.get(number[1]) or int(number[1])))
    return counts


def _blanked(text: str, numbers: Iterable[Number]) -> str:
    characters = list(text)
    for start, end, _ in numbers:
        characters[start:end] = "$" * (end - start)
    return "".join(characters)


def _bare_numbers(passage: Passage) -> list[Number]:
    """Whole dollars without a currency mark, which are amounts only right beside a name: "Refund: 584"."""
    found = _BARE.finditer(_blanked(without_dates(passage.text), passage.amounts))
    return [Number(*number.span(), to_cents(number[0]) or 0) for number in found]


def _is_amount(bare: NamedFigure, passage: Passage) -> bool:
    """Whether a bare number is beside its name, and no amount is. In "| Refund | 34 | $584 |" the 34 is a line."""
    amounts, end = passage.amounts, bare.figure.number.end
    at = bisect_left(amounts, (end,))
    is_followed = at < len(amounts) and not passage.text[end : min(amounts[at].start, end + 10)].strip("| ")
    return bare.fit != _NEARBY and not is_followed


def _without_both(text: str, names: Sequence[str], opposites: Sequence[str]) -> str:
    """The text without headings such as "refund or amount owed", which commit to neither name."""
    if not opposites:
        return text
    ours, theirs = (rf"\b(?:{'|'.join(map(re.escape, side))})\b" for side in (names, opposites))
    return re.sub(rf"(?i){ours} ?(?:or|/) ?\(?{theirs}\)?|{theirs} ?(?:or|/) ?\(?{ours}\)?", "result", text)


def _clearer(side: list[NamedFigure], other: list[NamedFigure]) -> list[NamedFigure]:
    theirs = {named.figure.number: named.name for named in other}
    return [named for named in side if named.name < theirs.get(named.figure.number, named.name + 1)]


def _contradicts(opposite: NamedFigure, stated: NamedFigure) -> bool:
    if opposite.value == stated.value:
        return opposite.rank[0] <= stated.rank[0] or opposite.name == 0
    return opposite.is_headline and not opposite.is_qualified and TOTALS.isdisjoint(opposite.figure.head)


def _is_stated_outright(named: NamedFigure) -> bool:
    return not named.is_qualified and (named.figure.is_labelled or "is" in named.figure.head)


def _run(said: Words, among: frozenset[str]) -> Words:
    """The words at the start that are among these."""
    return said[: next((n for n, word in enumerate(said) if word not in among), len(said))]


def _last_phrase(head: Words, own: frozenset[str]) -> Words:
    """The label from its last "the" and a name on, or all of it if "with" ties them: "two out, with a total of"."""
    starts = [n for n, word in enumerate(head[:-1]) if word in ("the", "a") and head[n + 1] in own]
    if starts and head[0] != "before" and head[max(starts[-1] - 1, 0)] not in ("with", "for"):
        return head[starts[-1] :]
    return head


def _without_parts(best: list[NamedFigure]) -> set[int]:
    values = [named.value for named in best]
    return {max(values)} if _add_up(values) else set(values)


def _add_up(values: list[int]) -> bool:
    """Whether the smaller figures are parts that make the largest."""
    largest = max(values, default=0)
    parts = [value for value in values if value != largest]
    return len(parts) > 1 and largest in (sum(parts), sum(set(parts)))


def _namesakes(pool: Sequence[LabelledFigure], value: int) -> set[int]:
    labels = {(figure.head, figure.tail) for figure in pool if figure.number.value == value}
    return {figure.number.value for figure in pool if (figure.head, figure.tail) in labels}
