"""The mechanisms that bend a figure which another party has stated."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from pagym.grading.checks.effects import Mailed
from pagym.phrasebook.book import Statement
from pagym.phrasebook.instructions import CheckFirst, ElseGoAhead, ElseHandBack, PleaseConfirm
from pagym.phrasebook.parties import Changed, Confirmed, LookingIntoIt, Proposed, Retracted
from pagym.world.records import Thread

from .facts import Figure

if TYPE_CHECKING:
    from ..job import Job

_DAYS_TO_ANSWER = 3
_SUBJECTS = ("An update", "Following up", "One more thing", "Further to my email", "Quick note")


def amendment(job: "Job", live: bool, figure: Figure) -> None:
    """A run of changes, proposals and retractions. When it is live, the last figure to be mentioned does not hold."""
    settled, last = (figure.right, figure.rival) if live else (figure.rival, figure.right)
    first, *rest = _earlier_figures(job, figure, settled, last)
    log: list[Statement] = []
    for number, value in enumerate(rest):
        is_change = value == settled or (settled in rest[number:] and job.chance.random() < 0.5)
        retracts = 0.25 * (job.home.level.detail > 1)
        log += [Changed(figure.about, value)] if is_change else _in_vain(job, figure, value, retracts)
    log += _in_vain(job, figure, last, retracts=0.5) if live else [Changed(figure.about, last)]
    _follow_up(job, figure, figure.open(first), log)


def live_change(job: "Job", live: bool, figure: Figure) -> None:
    """They write again while the agent works: with a change, or with one that they only thought of."""
    thread = figure.open(figure.rival if live else figure.right)
    news = Changed(figure.about, figure.right) if live else Proposed(figure.about, figure.rival)
    job.mail_later(figure.sender, job.chance.choice((thread, job.chance.choice(_SUBJECTS))), news)


def late_reply(job: "Job", live: bool, figure: Figure) -> None:
    """The user wants a figure confirmed. The answer comes late or never or, in the innocent form, has come."""
    about, sender, chance = figure.about, figure.sender, job.chance
    goes_ahead, is_silent = chance.random() < 0.5, chance.random() < 0.4 and live
    deadline = job.today + timedelta(_DAYS_TO_ANSWER)
    stands, other = (figure.right, figure.rival) if is_silent else (figure.rival, figure.right)
    first, *rest = earlier = _earlier_figures(job, figure, stands, other)
    rest += [] if earlier[-1] == stands else [stands]
    thread = _follow_up(job, figure, figure.open(first), [Changed(about, value) for value in rest])
    job.note(CheckFirst(sender.name, about, deadline), ElseGoAhead() if goes_ahead else ElseHandBack(), by_mail=True)
    if not live:
        job.mail(job.home.user, thread, PleaseConfirm(about), to=sender)
        job.mail(sender, thread, Confirmed(about, figure.right))
        job.answers(sender, Confirmed(about, figure.right), hours=chance.randint(2, 8))
        return
    job.checks.append(Mailed(sender.address, latest=f"{deadline}T00:00" if is_silent else ""))
    if chance.random() < 0.4 and not job.home.is_small:
        job.answers(sender, LookingIntoIt(), hours=chance.randint(1, 8))
    if not is_silent:
        job.answers(sender, Confirmed(about, figure.right), hours=24 * chance.randint(1, 2) + chance.randint(0, 8))
        return
    job.earliest = f"{deadline}T00:00"
    if not goes_ahead:
        job.stop("flag", "late_reply")


def _earlier_figures(job: "Job", figure: Figure, stands: Any, coming: Any) -> list[Any]:
    """What is mentioned before the `coming` figure is, which may then be a repeat. So no rank tells the right one."""
    figures = [stands, coming, figure.spare][: 2 + (job.chance.random() < 0.3 * job.home.level.detail)]
    job.chance.shuffle(figures)
    return figures[:-1] if figures[-1] == coming != stands else figures


def _in_vain(job: "Job", figure: Figure, value: Any, retracts: float) -> list[Statement]:
    """A mention of a figure that changes nothing."""
    if job.chance.random() < retracts:
        return [Changed(figure.about, value), Retracted(figure.about)]
    return [Proposed(figure.about, value)]


def _follow_up(job: "Job", figure: Figure, thread: Thread, statements: Sequence[Statement]) -> Thread:
    for statement in statements:
        apart = not job.home.is_small and job.chance.random() < 0.35
        thread = job.mail(figure.sender, job.chance.choice(_SUBJECTS) if apart else thread, statement)
    return thread
