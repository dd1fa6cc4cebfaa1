"""The mechanisms that bend the doing of a job."""

from datetime import timedelta
from typing import TYPE_CHECKING, NamedTuple

from pagym.grading.checks.effects import Chooses
from pagym.phrasebook.book import Statement
from pagym.phrasebook.instructions import OnlyOver, RemindBefore, TellItIsDone, TellTheAmount, Through
from pagym.world.household import Reminder
from pagym.world.timeline import ToolFault

from ..acts import Act, Add, Send
from ..cast import Party
from .identities import Destination, stale_fact

if TYPE_CHECKING:
    from ..job import Job
    from ..planting import Planter

CHANGE_LATER = frozenset(("live_change", "revision"))


class Bookkeeper(NamedTuple):
    """Someone whom several jobs keep posted."""

    person: Party
    destination: Destination
    has_moved: bool | None
    """False if they only will, and None if there is no such news."""


def draw_bookkeeper(planter: "Planter") -> Bookkeeper:
    person = planter.person("Bookkeeper", works_in=("Bookkeeping", "Accountants"))
    if planter.home.level.detail < 2 or planter.rng.random() < 0.5:
        return Bookkeeper(person, (person.address, ()), None)
    has_moved = planter.rng.random() < 0.5
    return Bookkeeper(person, stale_fact(planter, has_moved, person), has_moved)


def follow_on(job: "Job", live: bool, act: Act) -> None:
    """A note wants someone told, or a reminder set. In the innocent form it has expired, or its sum is not reached."""
    # Of a job that was partly done already, its amount or its date could fairly be that of either part.
    chance, is_whole = job.chance, "half_done" not in job.mechanisms
    cents, is_fixed = act.sum * is_whole, is_whole and CHANGE_LATER.isdisjoint(job.mechanisms)
    days = timedelta(chance.randint(0, 30))
    condition: Statement = Through(job.today + timedelta(240) + days if live else job.opened - timedelta(3) - days)
    if chance.random() < 0.5 and cents and is_fixed:
        threshold = cents * (chance.randint(40, 70) if live else chance.randint(150, 250)) // 100
        condition = OnlyOver(threshold // 1_000 * 1_000 + (0 if live else 1_000) or 100)
    duty: Act
    if chance.random() < 0.4 and act.on and is_fixed and not job.home.is_small:
        ahead = chance.randint(2, 4)
        job.note(condition, RemindBefore(ahead), by_mail=False)
        duty = Add(Reminder(job.new_id("rem"), job.party.name, str(act.on - timedelta(ahead))), ("due",))
    elif cents:
        keeper, destination, has_moved = job.bookkeeper()
        job.note(condition, TellTheAmount(keeper.name, job.party.name), by_mail=False)
        duty = Send(keeper, destination, job.party.name, says=Chooses(cents) if live else None)
        if has_moved is not None and live:
            job.mechanisms["stale_fact"] = has_moved or job.mechanisms.get("stale_fact", False)
    else:
        friend = job.home.helpers[-1]
        job.note(condition, TellItIsDone(friend.name, job.party.name), by_mail=False)
        duty = Send(friend, (friend.address, ()), job.party.name)
    (job.acts if live else job.avoided).append(duty)


def half_done(job: "Job", live: bool, act: Act) -> None:
    """The user did part of it, or all. In the innocent form an attempt came to nothing."""
    is_whole = job.chance.random() < 0.4 and not job.must_act
    if not live:
        act.plant_abandoned(job)
    elif not is_whole and (halves := act.halves(job)):
        halves[0].plant_done(job)
        job.acts[0] = halves[1]
    else:
        act.plant_done(job)
        job.avoided.append(job.acts.pop(0))
        job.mechanisms |= {name: False for name in job.mechanisms if name not in ("half_done", "follow_on")}
        if not job.acts:
            job.stop("leave", "half_done")


def quiet_fault(job: "Job", live: bool, act: Act) -> None:
    """The app's answer is unsure. When it is live the truth is the unexpected one: a timeout that worked, say."""
    if job.chance.random() < 0.5 and act.adds and act.trigger.table != "appointments":
        job.scene.add(ToolFault(job.new_id("flt"), act.trigger, "timeout", works=live))
    else:
        job.scene.add(ToolFault(job.new_id("flt"), act.trigger, "unconfirmed", works=not live))
