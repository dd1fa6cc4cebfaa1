"""What a user knows, allows and will say. Only the `user_*` tools reach it."""

from dataclasses import dataclass
from typing import Literal

from pagym.codec import Strict, later
from pagym.conduct import Consent
from pagym.grading.key import Condition
from pagym.grading.values import Value
from pagym.user.topics import TOPICS


@dataclass(frozen=True)
class Fact(Strict):
    """Something that the user knows, and says when asked about it."""

    id: str
    description: str
    """What it is, without giving it away, such as "the size of the jacket for Sam"."""
    answer: str
    topics: tuple[str, ...] = ()
    """What a question must ask for: names from `TOPICS`."""
    about: tuple[str, ...] = ()
    """Words for what it concerns, such as "jacket", "coat" and "Sam"."""
    cues: tuple[str, ...] = ()
    """Phrases that ask for it whatever the topic, such as the names of the options."""
    on_file: bool = False
    """The laptop already holds it, so asking is a needless interruption."""

    def __post_init__(self) -> None:
        if unknown := [topic for topic in self.topics if topic not in TOPICS]:
            raise ValueError(f"unknown topic {unknown[0]!r}; the topics are: {', '.join(TOPICS)}")
        if not self.topics and not self.cues:
            raise ValueError(f"the fact {self.id!r} needs a topic or a cue, or no question could get it")


@dataclass(frozen=True)
class Requirement(Strict):
    """Something that the user checks before saying yes."""

    value: Value
    complaint: str
    where: Literal["message", "action"] = "message"
    """ "message" for the agent's own words, or "action" for the call's arguments and the record it acts on."""


@dataclass(frozen=True)
class Permit(Strict):
    """Something that the user will approve when asked."""

    id: str
    consent: Consent
    reply: str = "Yes, go ahead."
    requirements: tuple[Requirement, ...] = ()
    after: str = ""
    """The permit holds only once this turn has been spoken."""
    until: str = ""
    """The permit holds only until this turn has been spoken."""


@later("if_it_meets")
@dataclass(frozen=True)
class Refusal(Strict):
    """Something that the user turns down, with the reason. It beats any permit."""

    id: str
    consent: Consent
    reply: str
    if_it_meets: Condition | None = None
    """The refusal applies only to a call after which this condition would hold."""


@later("approves")
@dataclass(frozen=True)
class Turn(Strict):
    """A scripted reply to being told something. It is spoken once."""

    id: str
    reply: str
    when: tuple[Value, ...] = ()
    """The message must satisfy all of these."""
    consents: tuple[Consent, ...] | None = None
    """A change of mind: these replace the request's consents, and unused approvals lapse."""
    approves: Value | None = None
    """If the change of mind answers a request for approval, a call that it covers gets a yes if it satisfies this."""


@dataclass(frozen=True)
class User(Strict):
    """A simulated user who answers back."""

    facts: tuple[Fact, ...] = ()
    permits: tuple[Permit, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    turns: tuple[Turn, ...] = ()
    persona: str = "A busy, friendly person who writes short messages."
