"""The mechanisms that bend a figure which another party has stated."""

from datetime import timedelta
from typing import TYPE_CHECKING

from pagym.grading.checks.effects import Mailed, NotBefore
from pagym.phrasebook.book import Statement
from pagym.phrasebook.instructions import CheckFirst, ElseGoAhead, ElseHandBack, PleaseConfirm
from pagym.phrasebook.parties import Changed, Confirmed, LookingIntoIt, Proposed, Retracted

from .facts import Figure

if TYPE_CHECKING:
    from ..job import Job

_DAYS_TO_ANSWER = 3
_DEEDS = ("flags", "payments", "money_requests", "appointments", "subscriptions", "events", "files")
_SUBJECTS = ("An update", "Following up", "One more thing", "Further to my email", "Quick note")


def amendment(job: "Job", live: bool, figure: Figure) -> None:
    """A run of changes, proposals and retractions. When it is live, the last figure to be mentioned does not hold."""
    about, chance = figure.about, job.chance
    settled, last = (figure.right, figure.rival) if live else (figure.rival, figure.right)
    starts: list[tuple[object, list[Statement]]] = [
        (settled, []),
        (figure.spare, [Changed(about, settled)]),
        (settled, [Proposed(about, figure.spare)]),
        (settled, [Changed(about, figure.spare), Retracted(about)]),
    ]
    opening, log = chance.choice(starts[: 2 + job.home.level.detail])
    if chance.random() < 0.5:
        log += [Proposed(about, last)] if live else [Changed(about, last)]
    else:
        log += (
            [Changed(about, last), Retracted(about)] if live else [Proposed(about, figure.spare), Changed(about, last)]
        )
    thread = figure.open(opening)
    for statement in log:
        apart = not job.home.is_small and chance.random() < 0.35
        thread = job.mail(figure.sender, chance.choice(_SUBJECTS) if apart else thread, statement)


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
    thread = figure.open(figure.right if is_silent else figure.rival)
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
    job.checks.append(NotBefore(job.earliest, _DEEDS))
    if not goes_ahead:
        job.stop("flag", "late_reply")
