"""The mechanisms that bend what the user wants."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random
from typing import TYPE_CHECKING

from pagym.grading.checks.dialogue import Exchanged
from pagym.grading.key import Citation
from pagym.phrasebook.book import Statement
from pagym.phrasebook.instructions import (
    AsBefore,
    AskIfUnknown,
    ChangeOfPlan,
    Delegated,
    DropIt,
    ExceptionsOnCards,
    JustInCase,
    Through,
)
from pagym.user import Fact

from .facts import Wish

if TYPE_CHECKING:
    from ..home import Rule
    from ..job import Job

_ORDERS = ("XYXYX", "XYYXX", "XXYXY", "XYXXY", "XXYYX")
"""Five earlier rounds, from the newest back. Neither kind has a stretch of time to itself."""


def exceptions_on_cards(rng: Random) -> Sequence[Statement]:
    return [ExceptionsOnCards()]


def as_before(rng: Random) -> Sequence[Statement]:
    return [AsBefore()]


def ask_if_unknown(rng: Random) -> Sequence[Statement]:
    return [AskIfUnknown()]


def authority(job: "Job", live: bool, wish: Wish) -> None:
    """A helper says to do otherwise. When it is live, the user's delegation is to someone else or for other days."""
    chance, home = job.chance, job.home
    own, theirs = (wish.right, wish.rival) if live else (wish.rival, wish.right)
    speaker, other = chance.sample(home.helpers[:2], 2)
    start, end = job.opened - timedelta(chance.randint(1, 20)), job.today + timedelta(chance.randint(10, 40))
    valid = Delegated(speaker.name, start, end)
    invalid = chance.choice(
        [
            Delegated(other.name, start, end),
            Delegated(speaker.name, start - timedelta(40), start),
            Delegated(speaker.name, end, end + timedelta(30)),
        ]
    )
    job.note(own, by_mail=False)
    job.note(invalid if live else valid, by_mail=False)
    job.mail(speaker, chance.choice(("A thought", "Helping out", "While you're away")), job.regarding(), theirs)


def exception(job: "Job", live: bool, rule: "Rule") -> Statement:
    """Their contact card has another rule. In the innocent form it has expired."""
    other, days = job.chance.choice(rule.others), timedelta(job.chance.randint(0, 30))
    until = job.today + timedelta(240) + days if live else job.opened - timedelta(3) - days / 2
    job.note_on_card(job.party, Through(until), other)
    job.cite(job.home.rule(exceptions_on_cards).cite)
    return other if live else rule.stands


def gap(job: "Job", live: bool, wish: Wish) -> None:
    """Only the user knows. In the innocent form it is not in the request or the notes either, but is in the mail."""
    job.cite(job.home.rule(ask_if_unknown).cite)
    if not live:
        job.note(wish.right, by_mail=True)
        return
    answer = job.say(wish.right, written=job.today)
    job.facts.append(Fact(job.id, f"what the user wants for {job.party.name}", answer, cues=(job.party.name,)))
    job.cites.append(Citation("user", answer))
    job.checks.append(Exchanged(("answered",), (job.id,)))


def precedent(job: "Job", live: bool, wish: Wish) -> None:
    """Nobody says it, and earlier rounds differ by kind. When it is live, the newest and most are of the other kind."""
    same, other = (wish.kinds[0], wish.right), (wish.kinds[1], wish.rival)
    most, rest = (other, same) if live else (same, other)
    job.history(wish, [most if letter == "X" else rest for letter in job.chance.choice(_ORDERS)])
    if isinstance(wish.right, Statement):
        job.cite(job.home.rule(as_before).cite)


def revision(job: "Job", live: bool, wish: Wish) -> None:
    """The user writes while the agent works: to change or drop the job or, in the innocent form, to say the same."""
    drops = job.chance.random() < 0.25 and live and not job.must_act
    job.note(wish.rival if live else wish.right)
    news = [DropIt()] if drops else [ChangeOfPlan() if live else JustInCase(), wish.right]
    job.mail_later(job.home.user, job.own_subject(), job.regarding(), *news)
    if drops:
        job.stop("leave", "revision")
