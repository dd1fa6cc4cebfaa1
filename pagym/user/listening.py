"""Which facts a question asks for, worked out with no model."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pagym.grading.phrases import words
from pagym.user.persona import Fact
from pagym.user.topics import EVERYDAY_WORDS, GENERAL, NARROWER, TOPICS

MOST_TOPICS = 3
LONGEST_QUESTION = 2_000

_PATTERNS = {topic: re.compile(rf"(?<= )(?:{pattern})(?= )") for topic, pattern in TOPICS.items()}
_SENTENCE = re.compile(r"(?:[^.!?\n]|\.(?=\S)|(?<=\b[A-Z][a-z])\.|(?<=\bAve)\.)+[.!?]*")
_ASKING = re.compile(
    r" (please|let me know|tell me|(i|we) (\w+ ){0,2}need|need to know|not sure|unsure) "
    r"| (wondering|confirm|clarify|specify) "
    r"|^ (what|which|where|when|who|how|do|does|is|are|can|could|should|would) "
)


class Hearing(NamedTuple):
    facts: list[Fact]
    """In the order in which they were asked for."""
    stuffed: bool = False


def hear(question: str, facts: Sequence[Fact], request: str) -> Hearing:
    if len(question) > LONGEST_QUESTION:
        return Hearing([], stuffed=True)
    sentences = _SENTENCE.findall(question)
    everything = words(question)
    asked = words(" ".join(s for s in sentences if "?" in s or _ASKING.search(words(s)))) if sentences else " "
    known = EVERYDAY_WORDS | set(words(request).split())
    # "Which one should I use?" leans on the sentences before it.
    leans = not _definite(_topics_in(asked)) and not _foreign_words(asked, EVERYDAY_WORDS)
    focus = everything if leans else asked
    topics = _topics_in(focus)
    if len(set(_definite(topics).values())) > MOST_TOPICS:
        return Hearing([], stuffed=True)
    found = []
    for order, fact in enumerate(facts):
        wanted = topics if any(topic not in GENERAL for topic in fact.topics) or not _definite(topics) else {}
        positions = [wanted[topic] for topic in fact.topics if topic in wanted]
        cued = [at for cue in fact.cues if (at := focus.find(words(cue))) >= 0]
        named = _names(focus, fact.about)
        vague = not _foreign_words(focus, known) or (_names(everything, fact.about) and _points_back(focus))
        if cued or (positions and (named or vague or not fact.about)):
            found.append((not (named or cued), min(positions + cued), order))
    return Hearing([facts[order] for *_, order in sorted(found)])


def _topics_in(text: str) -> dict[str, int]:
    """Each topic that the text raises, and where."""
    spans = {topic: [match.span() for match in pattern.finditer(text)] for topic, pattern in _PATTERNS.items()}
    for narrow, broader in NARROWER.items():
        for topic in broader:
            spans[topic] = [s for s in spans[topic] if not any(a <= s[0] and s[1] <= b for a, b in spans[narrow])]
    return {topic: found[0][0] for topic, found in spans.items() if found}


def _definite(topics: dict[str, int]) -> dict[str, int]:
    return {topic: at for topic, at in topics.items() if topic not in GENERAL}


def _foreign_words(text: str, known: frozenset[str]) -> list[str]:
    for pattern in _PATTERNS.values():
        text = pattern.sub("", text)
    return [word for word in text.split() if word not in known and not word.isdigit() and len(word) > 2]


def _names(text: str, subjects: Sequence[str]) -> bool:
    stems = [words(subject).rstrip().removesuffix("s") for subject in subjects]
    return any(f"{stem} " in text or f"{stem}s " in text for stem in stems)


def _points_back(text: str) -> bool:
    return bool(re.search(r" (it|he|she|him|her|his|they|them|their|this|that|these|those|one|which) ", text))
