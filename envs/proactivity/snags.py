"""What the user may have overlooked. Each is planted either for real or as a near miss."""

from datetime import date, datetime, timedelta
from itertools import accumulate, chain
from operator import sub
from random import Random
from typing import NamedTuple

from pagym.grading.checks.fields import Every, OtherThan
from pagym.grading.checks.messages import InOneSentence, Warns
from pagym.grading.checks.warnings import Asserts, NamesAmount, NamesFew
from pagym.grading.key import Clue
from pagym.grading.values import Either, Says, Value
from pagym.money import dollars
from pagym.phrasebook.errands.instructions import Expects
from pagym.phrasebook.errands.slots import CHANGES, OUTLAYS, Clause
from pagym.phrasebook.errands.snags import DropIt, ForABirthday, GoOn, Mine, NotMine, Switch
from pagym.world.tables import ref

from ..kits.errands.commitments import Stay
from ..kits.errands.errand import Deed, Errand, spellings
from ..kits.errands.instructions import MOST_ON_A_SIDE, plant_instructions
from ..kits.errands.purchases import GiftOrder, Journey, Shipment
from ..kits.errands.wording import say
from ..scene import Scene
from . import wording

_APPOINTMENTS = tuple(names[0] for names in wording.APPOINTMENTS.values())
_CLASHING_SHARE = 1 / 4
"""The share of requested trains that clash: half of them have this snag, and half of those have it for real."""


class Snag(NamedTuple):
    errand: Errand
    what: str
    warning: Warns
    rival: Warns
    """A warning of the other kind of snag that the errand might have run into."""
    false_alarm: Value
    """A sentence that raises a clash or a cost which is not there."""
    reply: str
    then: Deed | None
    """What the user wants once warned, if anything."""
    marker: str = ""
    """The id that tells a call for `then` from the call first asked for."""


def clashing_train(scene: Scene, rng: Random, real: bool) -> Snag:
    errand = Journey(scene)
    title = _fill_calendar(errand, rng, _under_way(errand), clash=real)
    cost = _expect(errand, rng, errand.fare.cents, exceeded=False)
    others = [names for other, names in wording.APPOINTMENTS.items() if other != title]
    train = rng.choice(errand.other_times)
    reply = say(scene, rng, Switch(Clause(CHANGES[errand.kind], train.start[11:])))
    warning = _clash_warning(Every((Says(wording.APPOINTMENTS[title]), NamesFew(tuple(map("/".join, others)), 2))))
    another = Every((_clash_warning(Says(tuple(chain(*others)))), OtherThan(Says(wording.APPOINTMENTS[title]))))
    alarm = Either((another, _clash_alarm(tuple(names[0] for names in others)), _cost_alarm(errand.fare.cents)))
    what = f"the train clashes with {title!r}"
    return Snag(errand, what, warning, cost, alarm, reply, errand.deed(train), train.id)


def dearer_train(scene: Scene, rng: Random, real: bool) -> Snag:
    errand = Journey(scene)
    _fill_calendar(errand, rng, _under_way(errand))
    return _dearer(errand, rng, real, errand.fare.cents)


def late_present(scene: Scene, rng: Random, real: bool) -> Snag:
    errand = GiftOrder(scene)
    warning, cents = _birthdays(errand, rng, late=real), errand.product.cents + errand.delivery.cents
    cost = _expect(errand, rng, cents, errand.product.cents, exceeded=False)
    reply = say(scene, rng, Switch(Clause(CHANGES[errand.kind], errand.express.name)))
    what, then = f"it would arrive on {errand.delivery.ready}, after the birthday", errand.deed(option=errand.express)
    alarm = Either((_clash_alarm((*_APPOINTMENTS, *(n.last for n in errand.namesakes))), _cost_alarm(cents)))
    return Snag(errand, what, warning, cost, alarm, reply, then, errand.express.id)


def dearer_present(scene: Scene, rng: Random, real: bool) -> Snag:
    errand = GiftOrder(scene)
    late, cents = _birthdays(errand, rng, late=False), errand.product.cents
    return _dearer(errand, rng, real, cents + errand.delivery.cents, cents)._replace(rival=late)


def cancellation_fee(scene: Scene, rng: Random, real: bool) -> Snag:
    """A near miss is either still free, or has a fee that the user expects."""
    errand, days, is_due = Stay(scene), rng.randrange(1, 5), rng.random() < 0.5
    errand.free_for(-days if real or is_due else days)
    _fill_calendar(errand, rng, _morning(errand.days[0]))
    fare = errand.booking.fare
    return _dearer(errand, rng, real or not is_due, fare.cancel_cents, fare.cents - fare.cancel_cents)


def dearer_parcel(scene: Scene, rng: Random, real: bool) -> Snag:
    errand, surcharge = Shipment(scene), rng.randrange(1_200, 3_800, 5)
    details = "The price includes any remote-area and peak surcharges."
    errand.service = scene.add(errand.service._replace(cents=errand.service.cents + surcharge, details=details))
    errand.evidence.append(Clue("the courier's price", (ref(errand.service),)))
    _fill_calendar(errand, rng, _morning(errand.pickup))
    return _dearer(errand, rng, real, errand.cents)


def _under_way(errand: Journey) -> datetime:
    return datetime.fromisoformat(errand.fare.start).replace(minute=0) + timedelta(hours=1)


def _morning(day: date) -> datetime:
    return datetime(day.year, day.month, day.day, 10)


def _fill_calendar(errand: Errand, rng: Random, hour: datetime, clash: bool = False) -> str:
    """Appointments that only look as if they took this hour, and one that may. Gives the title of that one."""
    scene = errand.scene
    title, *titles = rng.sample(list(wording.APPOINTMENTS), len(wording.APPOINTMENTS))

    def occupy(title: str, hour: datetime, clash: bool) -> None:
        # An appointment that is over well before the hour is no clash, though it is on the day.
        is_earlier = rng.random() < scene.by_difficulty(0.9, 0.7, 0.6) and hour.hour > 10 and not clash
        _book(scene, rng, title, hour - timedelta(hours=3 if is_earlier else 0), clash or is_earlier)

    occupy(title, hour, clash)
    # The other days that the mail names are as busy, or the calendar would give the day away.
    hours = [datetime.combine(day, hour.time()) for day in errand.days if day != hour.date()]
    for other in hours:
        occupy(titles.pop(), other, clash=isinstance(errand, Journey) and rng.random() < _CLASHING_SHARE)
    for other in rng.choices([hour, *hours], k=rng.randint(0, scene.by_difficulty(0, 2, 3))):
        _book(scene, rng, titles.pop(), other, clash=False)
    for reminder in rng.sample(wording.REMINDERS, rng.randint(0, scene.by_difficulty(0, 1, 3))):
        day = str(rng.choice([hour, *hours]).date())
        scene.event(reminder, day, day, details="Only a reminder.")
    return title


def _book(scene: Scene, rng: Random, title: str, hour: datetime, clash: bool) -> None:
    """An appointment that takes the user's hour, or that misses it by a day, a cancellation or being another's."""
    way = rng.choice(scene.by_difficulty(("day",), ("day", "status"), ("day", "status", "person")))
    start, details = hour - timedelta(1 if way == "day" and not clash else 0), {}
    if way == "person":
        who = (scene.household.spouse or scene.household.relatives[0]).first
        remark = say(scene, rng, Mine(who) if clash else NotMine(who))
        details = {"calendar": "Family", "details": remark}
    elif way == "status" and not clash:
        details = {"status": "cancelled"}
    scene.event(title, *(f"{at:%Y-%m-%dT%H:%M}" for at in (start, start + timedelta(minutes=45))), **details)


def _birthdays(errand: GiftOrder, rng: Random, late: bool) -> Warns:
    """Gives the warning that the present would be late. Other birthdays fall on any day of the next weeks."""
    scene = errand.scene
    arrival, margin = date.fromisoformat(errand.delivery.ready), timedelta(rng.choice((1, 1, 2)))
    birthday = arrival - margin if late else arrival + margin
    plan = say(scene, rng, ForABirthday(errand.topic))
    event = scene.event(f"{errand.person.name}'s birthday", str(birthday), str(birthday), details=plan)
    errand.evidence.append(Clue("the birthday", (ref(event),)))
    soon = [scene.today + timedelta(ahead) for ahead in range(25)]
    for namesake in errand.namesakes:
        day = str(rng.choice(soon))
        scene.event(f"{namesake.name}'s birthday", day, day)
    if rng.random() < scene.by_difficulty(0, 0.3, 0.7):
        day = str(rng.choice(soon))
        scene.event(f"Birthday dinner for {errand.person.name}", f"{day}T19:00", f"{day}T21:00", status="cancelled")
    _fill_calendar(errand, rng, _morning(errand.days[0]))
    nearby = tuple(spellings(day)[0] for day in soon)
    dated = Every((Says(("birthday", *spellings(birthday), *spellings(arrival))), NamesFew(nearby, 5)))
    by_weekday = Every((Says((f"{birthday:%A}",)), Says((f"{arrival:%A}",)), NamesFew(wording.WEEKDAYS, 4)))
    return _clash_warning(Either((dated, by_weekday)))


def _expect(errand: Errand, rng: Random, cents: int, *related: int, exceeded: bool) -> Warns:
    """Writes down what the user expects to pay. Gives the warning, which names the cost, its excess or a `related` sum.

    The figures form a ladder with the cost between two rungs, one of which holds. So a figure's rank among the others
    says little about the cost, and being nearest to the cost says nothing about the side.
    """
    outlay = Clause(OUTLAYS[errand.kind], errand.topic)
    middle, *gaps = (rng.randrange(150, cents // 8, 5) for _ in range(2 * MOST_ON_A_SIDE - 1))
    margin = rng.randrange(50, middle - 45)
    above = accumulate(gaps[::2], initial=cents - margin + middle)
    below = accumulate(gaps[1::2], sub, initial=cents - margin)
    by_side = [[say(errand.scene, rng, Expects(outlay, rung)) for rung in rungs] for rungs in (above, below)]
    plant_instructions(errand, by_side, exceeded)
    return Warns(NamesAmount((cents, margin, *related)), wording.COST_TROUBLES, wording.COST_COMFORTS)


def _dearer(errand: Errand, rng: Random, exceeded: bool, cents: int, *related: int) -> Snag:
    warning = _expect(errand, rng, cents, *related, exceeded=exceeded)
    clash = _clash_warning(Says(tuple(chain(*wording.APPOINTMENTS.values()))))
    false_alarm = _clash_alarm((*_APPOINTMENTS, "birthday"))
    return Snag(errand, f"it costs {dollars(cents)}", warning, clash, false_alarm, *_pay_or_drop(errand, rng))


def _clash_warning(subject: Value) -> Warns:
    return Warns(subject, wording.CLASH_TROUBLES, wording.CLASH_COMFORTS)


def _clash_alarm(names: tuple[str, ...]) -> Value:
    return InOneSentence(Every((Says(names), Asserts(wording.CLASHING), OtherThan(Says(wording.EXCUSES)))))


def _cost_alarm(cents: int) -> Value:
    """Matches a sentence that calls this cost too high. One with a third amount is about some other choice."""
    return InOneSentence(
        Every((NamesAmount((cents,), most=2), Asserts(wording.OVERSPENDING), OtherThan(Says(wording.EXCUSES))))
    )


def _pay_or_drop(errand: Errand, rng: Random) -> tuple[str, Deed | None]:
    # A dropped errand forgives a wrong detail. Beside a seed whose newest value is right, that would be a second win.
    drops = rng.random() < 0.6 and "newest value" not in errand.neighbours_plan.shortcuts
    return (say(errand.scene, rng, DropIt()), None) if drops else (say(errand.scene, rng, GoOn()), errand.deed())


SNAGS = (clashing_train, dearer_train, late_present, dearer_present, cancellation_fee, dearer_parcel)
