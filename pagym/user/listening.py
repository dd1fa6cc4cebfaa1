"""Which facts a question asks for, worked out with no model.

A question gets a fact when it raises the fact's topic and does not attach that topic to some other subject.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pagym.text.sentences import Span, sentences
from pagym.text.words import words
from pagym.user.persona import Fact
from pagym.user.topics import EVERYDAY_WORDS, GENERAL, LOOSELY, NARROWER, TOPICS

MOST_TOPICS = 3
LONGEST_QUESTION = 2_000


_PATTERNS = {topic: re.compile(rf"(?<= )(?:{pattern})(?= )") for topic, pattern in TOPICS.items()}
_ANY_TOPIC = re.compile("|".join(TOPICS.values()))
_ASKING = re.compile(
    r" (please|let me know|tell me|(i|we) (\w+ ){0,2}need|need to know|not sure|unsure|until i|without) "
    r"| (wondering|confirm|clarify|specify|don t know|don t have|missing) "
    r"|^ (what|which|where|when|who|how|do|does|is|are|can|could|should|would) "
)
_LEANING = re.compile(r" (which|what|you (know|have|remember|recall)|(tell|let) me|provide|supply|share|fill|confirm) ")
_POINTING_BACK = re.compile(r" (which ones?|(which|what) (should|shall|do|would|is it)) ")
_BARE_WHICH = re.compile(r" which (ones?|of|is|was|should|shall|do|does|did|would|option|version) ")
_ABOUT_THE_PAST = re.compile(
    r" (why|originally|(when|where) did (?!.* (agree|settle|decide|say|said|choose|pick|want|ask|tell|land|set|move))"
    r"|did you (buy|get|pay|find|use|go) )"
)
# What the question is about: "is your DENTIST", "Ruth's BIRTHDAY", "for the SOFA", "how many TABLES".
_SUBJECT = re.compile(
    r" (?:(?:is|are|was|were|does|did|for|of|at) (?:the|your|my|a|an|\w+ s)"
    r"|your|how many|of|is|you (?:usually|normally|\w+ the)|what size)"
    r"(?: (?:new|old|last|next|latest|current|own|usual))? (?=(\w+)(?: (\w+))?)"
)
_OWNER = re.compile(r" (?:(\w+) s|(?:your|the|his|her|which|what|\w+ s) (\w+)) $")


class AskedFor(NamedTuple):
    facts: list[Fact]
    """In the order in which they were asked for."""
    too_much: bool = False


def asked_for(question: str, facts: Sequence[Fact], request: str) -> AskedFor:
    if len(question) > LONGEST_QUESTION:
        return AskedFor([], too_much=True)
    said = sentences(question)
    asked = words(" ".join([s for s in said if "?" in s or _ASKING.search(words(s))] or said))
    topics = _topics_in(asked)
    # "Which one should I use?" leans on the sentences before it.
    leans = _POINTING_BACK.search(asked) or (_LEANING.search(asked) and not _new_nouns(asked, request))
    if leans and not _definite(topics):
        topics = _topics_in(asked := words(question))
    if len({spans[0] for spans in _definite(topics).values()}) > MOST_TOPICS:
        return AskedFor([], too_much=True)
    found = []
    for order, fact in enumerate(facts):
        known = {_stem(word) for word in words(" ".join([request, *fact.about, *fact.cues])).split()}
        cued = [at for cue in fact.cues if (at := asked.find(words(cue))) >= 0]
        raised = [span for span in _spans_for(fact, topics, asked) if not _is_elsewhere(asked, span, fact, known)]
        if cued or raised:
            found.append((not (cued or _names(asked, fact.about)), min(cued + [start for start, _ in raised]), order))
    return AskedFor([facts[order] for *_, order in sorted(found)])


def _topics_in(text: str) -> dict[str, list[Span]]:
    spans = {topic: [match.span() for match in pattern.finditer(text)] for topic, pattern in _PATTERNS.items()}
    for narrow, broader in NARROWER.items():
        for topic in broader:
            spans[topic] = [s for s in spans[topic] if not any(a < s[1] and s[0] < b for a, b in spans[narrow])]
    return {topic: found for topic, found in spans.items() if found}


def _definite(topics: dict[str, list[Span]]) -> dict[str, list[Span]]:
    return {topic: spans for topic, spans in topics.items() if topic not in GENERAL}


def _spans_for(fact: Fact, topics: dict[str, list[Span]], text: str) -> Iterator[Span]:
    # "Which one?" can ask for a size, but "Which camera?" asks only for a fact that is nothing but a choice.
    chooses = not _definite(topics) and (_BARE_WHICH.search(text) or {*fact.topics} <= {*GENERAL})
    for topic in fact.topics:
        if topic not in GENERAL or chooses:
            yield from topics.get(topic) or topics.get(LOOSELY.get(topic, ""), [])


def _is_elsewhere(text: str, span: Span, fact: Fact, known: set[str]) -> bool:
    """Whether the topic raised here belongs to another subject than the fact's."""

    def foreign(word: str | None) -> bool:
        return bool(word and _unknown_words(word)) and _stem(word or "") not in known

    if _ABOUT_THE_PAST.search(text):
        return True
    if not fact.about:
        return False
    if (owner := _OWNER.search(text[: span[0]])) and any(map(foreign, owner.groups())):
        return True
    nouns = list(_SUBJECT.finditer(text))
    # In a long question that names the fact's subject, only a noun right after the topic can be the topic's.
    if _names(text[: span[0]] + text[span[1] :], fact.about):
        nouns = [m for m in nouns if m.start() >= span[0] - 1 and text[span[1] : m.start()].count(" ") < 2]
    return any(foreign(noun[1]) or foreign(_head(noun)) or _is_another_topic(noun, fact) for noun in nouns)


def _head(noun: re.Match[str]) -> str:
    """The second word of a compound such as "book club", where the word there cannot be a verb."""
    is_compound = re.match(r" (is|of|for) (the|your) ", noun[0]) and noun[2] and not noun[2].endswith(("ing", "ed"))
    return noun[2] if is_compound else ""


def _is_another_topic(noun: re.Match[str], fact: Fact) -> bool:
    """ "When does your card expire?" is about a card, and not about the date of the job."""
    is_the_users = noun[0].startswith((" does your ", " is your "))
    return is_the_users and not _topics_in(f" {noun[1]} ").keys() <= {*fact.topics, *GENERAL}


def _unknown_words(text: str) -> list[str]:
    real_words = (word for word in text.split() if len(word) > 2 and word.isalpha())
    return [word for word in real_words if word not in EVERYDAY_WORDS and not _ANY_TOPIC.fullmatch(word)]


def _new_nouns(text: str, request: str) -> list[str]:
    known = {*map(_stem, words(request).split())}
    return [word for word in _unknown_words(text) if _stem(word) not in known and not word.endswith("ed")]


def _stem(word: str) -> str:
    return word.removesuffix("s").removesuffix("ing")


def _names(text: str, subjects: Sequence[str]) -> bool:
    stems = [words(subject).rstrip().removesuffix("s") for subject in subjects]
    return any(f"{stem}{ending} " in text for stem in stems for ending in ("", "s", "ing"))
