"""The words that say what each figure in a text is, in sentences, lists, sums and Markdown tables."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pagym.text.amounts import Number
from pagym.text.claims import MOST_MENTIONS, Passage
from pagym.text.sentences import brackets, sentences, without_brackets
from pagym.text.vocabulary import ASIDES, HEDGES, NEUTRAL, is_aside_title, word_set
from pagym.text.words import words

Words = tuple[str, ...]

# While a text is cut up, a figure stands in it as its position in a list, and a date as its year.
_MARK = re.compile(r"\0(\d+)\0")
_DATED = re.compile(r"\bdated(\d{0,4})\b|\b(20\d\d)\b")
_REFERENCE = re.compile(r"\b(?:form|lines?|box|schedule) \d{1,4}[a-z]?\b(?:(?:/| and )\d{1,2}[a-z]?\b)?")
_BULLET = re.compile(r"( *+)(?:[-+]|\d{1,3}[.)]) ")
_RULE = re.compile(r"[-=|:+ ]*")
_CLAUSE_END = re.compile(
    r";| / |\b(?:so|but|while|whereas|because|since)\b|(?=\b(?:bringing|leaving|which (?:brings|leaves|makes|gives))\b)"
    r"|(?:,? and|,) (?=(?:the|i|am|we|you|it|your|my|our|there)\b)"
)
_MODIFIER = re.compile(
    r"\b(?:after|excluding|including|incl|net of|less|minus|once|under|within|not counting|not including)\b"
    r"(?: (?:an?|the)\b)?(?: \0\d+\0)?"
    r"(?: (?!(?:is|are|was|comes?|total\w*|claim\w*|or|i|we|you|the (?:[a-z]{1,20} ){1,3}is)\b)"
    r"(?:(?:of|at) \0\d+\0|[^\s,:=|\0]{1,30})){0,12}"
    r"|\bnot (?:yet |been ){0,2}(?:submitted|sent|filed|uploaded|posted)\b|\bbefore (?:i|it|we|submi\w+)\b"
    r"|\bwith\b[^,:=|\0]{0,80}\b(?:removed|capped|excluded|deducted)\b(?: at \0\d+\0)?"
)
_NEXT_LABEL = re.compile(r",|\b(?:and|against|versus|vs|than|not)\b|(?<=[a-z] )(?:on|with|from)\b| [-–—] |—")
_TRAILING = re.compile(r"\W{0,4}(?:in total|in all|altogether|overall|total\b(?!\s?(?::|is|of)))")
_OPERATOR = re.compile(r"[+*×]| [-–x] |\b(?:plus|minus|less)\b")
_SIGN_OF_A_SUM = re.compile(r"\+")
"""Outside brackets, a dash or a "less" may be no more than punctuation or a remark."""
_RESULT = re.compile(r"=|→|\b(?:equals|leaves|gives)\b")
_LABEL_END = re.compile(r"(?:[:=–—-]|\.\.)[ (\"-]{0,4}(?:(?:about|approximately|exactly) |~)?$")
_NOT_MONEY = word_set("line lines form no ref reference count qty quantity year account page")
_COMPARISONS = word_set("more less higher lower above below short lesser greater too")
_LEAVING_OUT = word_set("excluded omitted left removed skipped dropped ignored not")
_FILLERS = word_set("amount value figure result is and to the a it be also other")
_LABEL_CHARS = 200


class LabelledFigure(NamedTuple):
    number: Number
    head: Words = ()
    """The words before it in its clause, or those of its row and column."""
    tail: Words = ()
    """The words after it that belong to no later figure."""
    notes: Words = ()
    """The words in brackets, and "dated" if its label has a date."""
    year: int = 0
    is_labelled: bool = False
    """The figure stands after a colon, under a heading or in a cell, and not in the run of a sentence."""
    opens: bool = False
    """The figure is the first figure in the first clause of a sentence."""
    is_detail: bool = False
    """The figure is in brackets, in a list item about something else, or in a section of things left out."""
    is_working: bool = False
    """The figure is a term of a sum, or a difference."""


def figures(passage: Passage, numbers: Sequence[Number]) -> list[LabelledFigure]:
    """Each of these numbers with its label, but for those in a phrase such as "excluding the $45 charge"."""
    if len(numbers) > MOST_MENTIONS:
        return []
    reader = _Reader(numbers)
    for line in _marked(passage, numbers).split("\n"):
        reader.read(line)
    return reader.found


def _marked(passage: Passage, numbers: Sequence[Number]) -> str:
    marks = [(number.start, number.end, f"\0{n}\0") for n, number in enumerate(numbers)]
    marks += [(dated.start, dated.end, f" dated{dated.year or ''} ") for dated in passage.dates]
    pieces: list[str] = []
    done = 0
    for start, end, mark in sorted(marks):
        if start >= done:
            pieces += (passage.text[done:start], mark)
            done = end
    return _REFERENCE.sub("", "".join([*pieces, passage.text[done:]])).replace("  ", " ")


class _Reader:
    """Reads line by line, and remembers the heading, the table header and the figure that came last."""

    def __init__(self, numbers: Sequence[Number]) -> None:
        self.numbers = numbers
        self.found: list[LabelledFigure] = []
        self.last = LabelledFigure(Number(0, 0, 0))
        self.is_under_heading = False
        self.header: list[str] = []
        self.left_out = False
        self.left_out_has_begun = False

    def read(self, line: str) -> None:
        if _RULE.fullmatch(line):
            self.left_out &= "|" in line or not self.left_out_has_begun
            self.header = self.header if "|" in line else []
            return
        if "\0" not in line and (line.startswith("#") or line.rstrip().endswith(":") or len(line) < 30):
            self.left_out, self.left_out_has_begun = is_aside_title(line), False
        else:
            self.left_out_has_begun = True
        if line.count("|") > 1 or (self.header and "|" in line):
            self._row(line.strip().strip("|").split("|"))
            return
        self.header = []
        bullet = _BULLET.match(line)
        for n, sentence in enumerate(sentences(line[bullet.end() if bullet else 0 :].replace("|", ":"))):
            is_detail = self.left_out or (bullet is not None and bool(bullet[1] or n))
            self._sentence(sentence, is_detail, is_item=bullet is not None)

    def _row(self, cells: list[str]) -> None:
        if not self.header and not any("\0" in cell for cell in cells):
            self.header = [cell[:_LABEL_CHARS] for cell in cells]
            return
        label = ""
        for n, cell in enumerate(cells):
            column = self.header[n] if n < len(self.header) else ""
            if "\0" not in cell:
                label = f"{label} {cell}"[-_LABEL_CHARS:]
            elif _NOT_MONEY.isdisjoint(_words(column)) or not NEUTRAL.isdisjoint({*_words(column)} - _NOT_MONEY):
                is_note = len(_words(without_brackets(cell))) > 3
                text = cell if is_note or ":" in cell else f"{label} {column}: {cell.strip()}"
                self._sentence(text, self.left_out or is_note, is_item=False)

    def _sentence(self, sentence: str, is_detail: bool, is_item: bool) -> None:
        if "\0" not in sentence:
            if _words(sentence):
                self.last = _described(self.last.number, sentence, "")._replace(is_labelled=True, is_detail=is_detail)
                self.is_under_heading = True
            return
        main, inner = _taken_apart(sentence)
        for n, clause in enumerate(_CLAUSE_END.split(main)):
            for m, figure in enumerate(self._clause(clause, _SIGN_OF_A_SUM)):
                is_first = not n and not m
                figure = figure._replace(opens=is_first, is_detail=is_detail or (is_item and not is_first))
                self._keep(figure, opens_item=is_item and is_first)
        for text in inner:
            for figure in self._clause(text, _OPERATOR):
                self._keep(figure._replace(is_detail=True), opens_item=False)

    def _clause(self, clause: str, sign_of_a_sum: re.Pattern[str]) -> Iterator[LabelledFigure]:
        if "\0" not in clause:
            return
        parts = _MARK.split(clause)
        is_sum = any(_RESULT.search(gap) or sign_of_a_sum.search(gap) for gap in parts[2:-1:2])
        if not is_sum:
            parts = _MARK.split(_MODIFIER.sub(" then ", clause))
        gaps, positions = parts[::2], parts[1::2]
        before, subject = gaps[0], gaps[0].rpartition(":")[0] or gaps[0]
        for n, position in enumerate(positions):
            gap, is_last = gaps[n + 1], n == len(positions) - 1
            after, following = _parted(gap, is_last)
            figure = _described(self.numbers[int(position)], before, after)
            if is_sum:
                is_result = n > 0 and bool(_RESULT.search(gaps[n]))
                is_term = bool(not is_last and _OPERATOR.search(gap)) or bool(n and _OPERATOR.search(gaps[n]))
                if is_result and not is_term and _FILLERS.issuperset(_words(_RESULT.split(gaps[n])[-1])):
                    figure = _described(figure.number, f"{subject}:", after)
                figure = figure._replace(is_working=is_term)
            yield figure
            before = _RESULT.split(following)[-1] if is_sum else following
            if gap.endswith(" and "):  # "I excluded $5 and $6"
                before = " ".join(word for word in figure.head if word in _LEAVING_OUT)

    def _keep(self, figure: LabelledFigure, opens_item: bool) -> None:
        """A figure with no words of its own, as in "$5, $6" or under a heading, takes the label that came last.

        A list under a figure gives its parts, so there an item takes no label.
        """
        is_bare = (_FILLERS | HEDGES).issuperset(figure.head) and _FILLERS.issuperset(figure.tail)
        if is_bare and (self.is_under_heading or not opens_item):
            head = (*self.last.head[-40:], *figure.head)
            figure = self.last._replace(number=figure.number, head=head, is_working=figure.is_working)
        else:
            self.is_under_heading = False
        self.last = figure
        self.found.append(figure)


def _taken_apart(sentence: str) -> tuple[str, list[str]]:
    """The sentence without the brackets that hold figures, and what those hold, after any words that lead to them.

    A figure that is alone in brackets after its name stays, as in "the refund ($584) is on its way".
    """
    pieces: list[str] = []
    inner, done = [], 0
    for found in brackets(sentence):
        if "\0" not in found[1]:
            continue
        lead = sentence[done : found.start()]
        stays = _MARK.fullmatch(found[1].strip("- ")) and "\0" not in lead
        pieces += (lead, found[1] if stays else f"({_MARK.sub('', found[1])})")
        if not stays:
            inner.append(lead.rpartition("\0")[2][-_LABEL_CHARS:].rstrip() + " " + found[1])
        done = found.end()
    return "".join([*pieces, sentence[done:]]), inner


def _parted(gap: str, is_last: bool) -> tuple[str, str]:
    """The words between two figures, as those that belong to the first and those that belong to the second."""
    if cut := _NEXT_LABEL.search(gap):
        return gap[: cut.start()], gap[cut.end() if cut[0] in (",", "and") else cut.start() :]
    return (gap, "") if is_last or _TRAILING.match(gap) else ("", gap)


def _described(number: Number, before: str, after: str) -> LabelledFigure:
    before, after = before[-_LABEL_CHARS:], after[:_LABEL_CHARS]
    notes = [_words(found[1]) for found in brackets(before)]
    dates = [int(first or second or 0) for first, second in _DATED.findall(before)]
    tail = _words(after if len(_words(after)) < 3 else without_brackets(after))
    head = _words(without_brackets(before))
    # "Total (before caps)" is no total, but "Total (meals capped)" is.
    asides = (note[0] for note in notes if note and note[0] in ASIDES and note[0] not in ("excluded", "capped"))
    return LabelledFigure(
        number,
        head=(*head, *asides),
        tail=tail,
        notes=(*(word for note in notes for word in note), *(("dated",) if dates else ())),
        year=max(dates, default=0),
        is_labelled=bool(_LABEL_END.search(before)),
        is_working=not _COMPARISONS.isdisjoint(tail[:1]),
    )


def _words(text: str) -> Words:
    """Its words, without figures, dates and references."""
    return tuple(words(" ".join(word for word in text.split() if not any(map(str.isdigit, word)))).split())
