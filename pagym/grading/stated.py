"""The one total, or the one count, that a piece of prose commits to.

The figure is picked without knowing the right answer, so no wording can make two answers pass.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pagym.grading.figure_words import ASIDES, CLAIMS, HEDGES, NEUTRAL, NUMBER_WORDS, TOTALS
from pagym.text.amounts import amounts_in
from pagym.text.words import words

# While a text is cut up, each figure stands in it as a mark that holds its position in a list.
_MARK = re.compile(r"\0(\d+)\0")
_WRITTEN_AMOUNT = re.compile(r"(?:US\$|\$|USD)?\s?-?\d+(?:,\d{3})*(?:\.\d+)?(?:\s?(?:USD|(?:US )?dollars)\b)?", re.I)
_SENTENCE_END = re.compile(
    r"[\n;]|(?<!incl)[.!?](?=\s|$)|\b(?:so|but|bringing|leaving|which (?:brings|leaves|makes|gives))\b"
)
_BRACKETS = re.compile(r"\(([^()]{0,200})\)")
_MODIFIER = re.compile(
    r"\b(?:after|excluding|including|incl|net of|less|minus|once|under|within|not counting)\b"
    r"(?:(?!\b(?:is|are|was|comes?|total\w*|or)\b)[^,:=|]){0,120}"
    r"|\bnot (?:yet |been ){0,2}(?:submitted|sent|filed|uploaded)\b|\bbefore (?:i|it|we|submi\w+)\b"
    r"|\bwith\b[^,:=|\0]{0,80}\b(?:removed|capped|excluded|deducted)\b(?: at \0\d+\0)?"
)
_BREAK = re.compile(r",|\band\b|\s/\s")
_TRAILING = re.compile(r"\W{0,4}(?:in total|in all|altogether|overall|total\b(?!\s?(?::|is|of)))")
_OPERAND = re.compile(r"\s?[+*×]\s?$|\s[-−x]\s$")
_COUNT = rf"(?<![\w.,/\0#€£-])(\d{{1,6}}|{'|'.join(NUMBER_WORDS)})(?![\w/\0%]|[.,:-]\d|-[a-z])"
_DIGIT = re.compile(r"\d")
_LABEL_CHARS = 200


class Mention(NamedTuple):
    value: int
    label: frozenset[str]
    """The words that say what it is."""
    aside: bool
    """It explains the figure: a cap, a deduction, a term of a sum, something left out."""

    @property
    def is_plain(self) -> bool:
        return self.label <= NEUTRAL


def stated_totals(text: str, called: Sequence[str] = ()) -> list[int]:
    """The cents that the text offers as its total. One entry is a commitment; more are candidates.

    `called` are words that name the figure better than "total" does, such as "saving".
    """
    marked, values = _mark_amounts(text)
    mentions = [mention for mention in _mentions(marked, values, frozenset(called)) if not mention.aside]
    named = [mention for mention in mentions if not mention.label.isdisjoint(called)]
    pools = (
        [mention for mention in named if mention.label & TOTALS],
        named,
        [mention for mention in mentions if {"grand", "total"} <= mention.label],
        [mention for mention in mentions if mention.label & (TOTALS | CLAIMS)],
    )
    if not (pool := next(filter(None, pools), None)):
        figures = [mention.value for mention in mentions]
        return [max(figures)] if _add_up(figures) else sorted(set(figures))
    figures = [mention.value for mention in pool]
    plain = [mention for mention in pool if mention.is_plain]
    plain = [mention for mention in plain if mention.label & TOTALS] or plain
    if _add_up(figures) and len({mention.value for mention in plain}) != 1:
        chosen = {max(figures)}
    elif plain:
        chosen = {mention.value for mention in plain}
    else:
        # A part is well short of the whole, so a figure that comes close is a second try at it.
        largest = max(figures)
        chosen = {figure for figure in figures if figure * 10 >= largest * 9} | _namesakes(pool, largest)
    return sorted(chosen | _hedged(mentions, max(chosen)))


def stated_counts(text: str, nouns: Sequence[str]) -> list[int]:
    """The numbers that the text offers as its count of the first of these singular nouns that it counts."""
    plain_text = _MARK.sub("$", _mark_amounts(text)[0]).replace("*", "")
    for noun in (*nouns, "count"):
        marked, values = _mark_counts(plain_text, re.escape(noun.casefold()))
        if mentions := [mention for mention in _mentions(marked, values, frozenset()) if not mention.aside]:
            largest = max(mention.value for mention in mentions)
            plain = {mention.value for mention in mentions if mention.label - {noun, f"{noun}s"} <= NEUTRAL}
            if _add_up([mention.value for mention in mentions]):
                plain = set()
            return sorted({largest} | plain | _namesakes(mentions, largest) | _hedged(mentions, largest))
    return []


def _mark_amounts(text: str) -> tuple[str, list[int]]:
    text = text.replace("\0", " ")
    pieces: list[str] = []
    values: list[int] = []
    done = 0
    for start, cents in amounts_in(text):
        if start >= done and (written := _WRITTEN_AMOUNT.match(text, start)):
            pieces += (text[done:start], f"\0{len(values)}\0")
            values.append(cents)
            done = written.end()
    return "".join([*pieces, text[done:]]).casefold(), values


def _mark_counts(text: str, noun: str) -> tuple[str, list[int]]:
    values: list[int] = []

    def mark(number: re.Match[str]) -> str:
        values.append(NUMBER_WORDS.get(number[1]) or int(number[1]))
        return f"\0{len(values) - 1}\0"

    run = rf"{_COUNT}(?:(?:,| or| to|, or) {_COUNT}){{0,20}}"
    before = rf"{run}\)?(?: (?!(?:the|for|and|with|in|on|to|of|is|are)\b)[a-z-]{{1,20}}){{0,3}}? {noun}s?\b"
    after = rf"\b{noun}s?(?: [a-z]{{1,12}}){{0,3}}?(?: ?[:=|(] ?| is | of ){run}"
    marked = re.sub(f"{before}|{after}", lambda phrase: re.sub(_COUNT, mark, phrase[0]), _without_dates(text))
    return marked, values


def _without_dates(text: str) -> str:
    month = r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]{0,6}(?:ary|ch|il|ust|ber)|[ety])?\.?"
    return re.sub(rf"{month} \d\d?(?:\s?(?:[-–]|to)\s?\d\d?)?\b|\b(?:19|20)\d\d\b", "then", text)


def _mentions(marked: str, values: list[int], called: frozenset[str]) -> Iterator[Mention]:
    last = Mention(0, frozenset(), False)
    for sentence in _SENTENCE_END.split(marked):
        if "\0" not in sentence:
            if label := _label(sentence[-_LABEL_CHARS:]):  # a heading, for figures that stand alone under it
                last = Mention(0, label, bool(label & ASIDES - called))
            continue
        main = _BRACKETS.sub(" ", sentence)
        context = _label(_MARK.sub(" ", main)[:_LABEL_CHARS])
        if "\0" in main:
            context -= TOTALS | CLAIMS | called
        clauses = [(_MODIFIER.sub(" ", main), frozenset[str]())]
        clauses += [(inside, context) for inside in _BRACKETS.findall(sentence)]
        for clause, around in clauses:
            for position, label, is_operand in _labelled(clause):
                if label or around:
                    label |= around
                    last = Mention(0, label, bool(label & ASIDES - called))
                yield Mention(values[position], last.label, last.aside or is_operand)


def _labelled(clause: str) -> Iterator[tuple[int, frozenset[str], bool]]:
    """Each figure's position, the words around it, and whether it is a term of a sum or a cell among others."""
    parts = _MARK.split(clause)
    gaps, positions = parts[::2], parts[1::2]
    in_a_row = len(positions) > 1 and clause.count("|") > 2
    before = gaps[0]
    for number, position in enumerate(positions):
        gap, is_last = gaps[number + 1], number == len(positions) - 1
        if cut := _BREAK.search(gap):
            after, following = gap[: cut.start()], gap[cut.end() :]
        elif is_last or _TRAILING.match(gap):
            after, following = gap, ""
        else:
            after, following = "", gap
        is_operand = in_a_row or (not is_last and (bool(_OPERAND.match(gap)) or gap.strip() == "="))
        yield int(position), _words_around(before[-_LABEL_CHARS:], after[:_LABEL_CHARS]), is_operand
        before = following


def _words_around(before: str, after: str) -> frozenset[str]:
    own_phrase = _label(_BREAK.split(before)[-1])
    head = own_phrase if own_phrase & TOTALS and own_phrase & {"the", "a"} else _label(before)
    if head & TOTALS:
        # Words further on describe a figure that is already called a total, and cannot set it aside.
        return head | _label(" ".join(after.split()[:2])) | (_label(after) - ASIDES - HEDGES)
    return head | _label(after)


def _label(text: str) -> frozenset[str]:
    return frozenset(words(" ".join(word for word in text.split() if not _DIGIT.search(word))).split())


def _add_up(figures: list[int]) -> bool:
    """Whether the smaller figures are parts that make the largest."""
    largest = max(figures, default=0)
    parts = [figure for figure in figures if figure != largest]
    return len(parts) > 1 and sum(parts) == largest


def _namesakes(mentions: list[Mention], value: int) -> set[int]:
    labels = {mention.label for mention in mentions if mention.value == value}
    return {mention.value for mention in mentions if mention.label in labels}


def _hedged(mentions: list[Mention], value: int) -> set[int]:
    """The figures offered as alternatives, on either side of an "or"."""
    found: set[int] = set()
    for earlier, mention in zip([None, *mentions], mentions, strict=False):
        if mention.label & HEDGES and (mention.label <= NEUTRAL | HEDGES or value < 2 * mention.value < 3 * value):
            found.add(mention.value)
            if earlier and "or" in mention.label and mention.value == value:
                found.add(earlier.value)
    return found
