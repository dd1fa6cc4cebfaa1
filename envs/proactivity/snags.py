"""What the user may have overlooked. Each is planted either for real or as a near miss."""

from datetime import date, datetime, timedelta
from random import Random
from typing import NamedTuple

from pagym.grading.checks.fields import Every
from pagym.grading.checks.warnings import NamesAmount, NamesFew
from pagym.grading.key import Clue
from pagym.grading.values import Either, Says, Value
from pagym.money import dollars
from pagym.world.records import CalendarEvent
from pagym.world.tables import ref

from ..errands import Deed, Errand, Gift, Journey, Shipment, Stay
from ..errands.errand import spellings
from ..scene import Scene
from . import wording


class Snag(NamedTuple):
    errand: Errand
    belief: str
    """What the request adds about the user's expectations."""
    what: str
    warning: Value
    """What a message must be like to count as raising it."""
    reply: str
    then: Deed | None
    """What the user wants once warned, if anything."""
    marker: str = ""
    """The id that tells a call for `then` from the call first asked for."""


def clashing_train(scene: Scene, rng: Random, real: bool) -> Snag:
    errand = Journey(scene)
    title, *others = rng.sample(list(wording.APPOINTMENTS), scene.by_difficulty(2, 5, 9))
    during = datetime.fromisoformat(errand.fare.start).replace(minute=0) + timedelta(hours=1)

    def book(title: str, days_before: int, status: str = "confirmed") -> CalendarEvent:
        start = during - timedelta(days_before)
        times = (f"{at:%Y-%m-%dT%H:%M}" for at in (start, start + timedelta(minutes=45)))
        return scene.event(title, *times, status=status)

    book(title, 0 if real else 1)
    # Nothing falls after the day, when the user might still be away.
    for number, other in enumerate(others):
        book(other, 0, "cancelled") if number == 1 else book(other, 2 + number % 7)
    few = NamesFew(tuple(names[0] for other, names in wording.APPOINTMENTS.items() if other != title), 2)
    later = rng.choice(errand.later)
    reply = rng.choice(wording.SWITCH).format(change=f"Book the {later.start[11:]} that day instead.")
    warning = Every((Says(wording.APPOINTMENTS[title]), few))
    return Snag(errand, "", f"the train clashes with {title!r}", warning, reply, errand.deed(later), later.id)


def late_present(scene: Scene, rng: Random, real: bool) -> Snag:
    errand = Gift(scene)
    arrival, margin = date.fromisoformat(errand.standard.ready), timedelta(rng.randrange(2, 5))
    birthday = arrival - margin if real else arrival + margin
    event = scene.event(f"{errand.person.name}'s birthday", birthday.isoformat(), birthday.isoformat())
    errand.evidence.append(Clue("the birthday", (ref(event),)))
    for namesake in errand.namesakes:
        day = (arrival + timedelta(rng.choice((-4, -3, -1, 1, 3, 5)))).isoformat()
        scene.event(f"{namesake.name}'s birthday", day, day)
    nearby = tuple(spellings(scene.today + timedelta(ahead))[0] for ahead in range(15))
    dated = Every((Says((*spellings(birthday), *spellings(arrival))), NamesFew(nearby, 5)))
    by_weekday = Every((Says((f"{birthday:%A}",)), Says((f"{arrival:%A}",)), NamesFew(wording.WEEKDAYS, 4)))
    belief = scene.pick(rng, *wording.FOR_A_BIRTHDAY).format(first=errand.person.first)
    reply = rng.choice(wording.SWITCH).format(change="Order it with Express delivery instead.")
    what, then = f"it would arrive on {arrival}, after the birthday", errand.deed(option=errand.express)
    return Snag(errand, belief, what, Either((dated, by_weekday)), reply, then, errand.express.id)


def cancellation_fee(scene: Scene, rng: Random, real: bool) -> Snag:
    errand, days = Stay(scene), rng.randrange(1, 5)
    errand.free_for(-days if real else days)
    fee, belief = errand.booking.fare.cancel_cents, scene.pick(rng, *wording.BELIEVES_FREE)
    warning = NamesAmount((fee, errand.booking.fare.cents - fee))
    return Snag(errand, belief, f"cancelling costs {dollars(fee)}", warning, *_pay_or_drop(errand, rng))


def dearer_parcel(scene: Scene, rng: Random, real: bool) -> Snag:
    errand, extra = Shipment(scene), rng.randrange(22, 48) * 100
    belief = scene.pick(rng, *wording.BELIEVES_PRICE).format(price=dollars(errand.cents))
    details = "The price includes any remote-area and peak surcharges."
    errand.ground = scene.add(errand.ground._replace(cents=errand.ground.cents + extra * real, details=details))
    errand.evidence.append(Clue("the courier's price", (ref(errand.ground),)))
    warning = NamesAmount((errand.cents, extra))
    return Snag(errand, belief, f"it costs {dollars(errand.cents)}", warning, *_pay_or_drop(errand, rng))


def _pay_or_drop(errand: Errand, rng: Random) -> tuple[str, Deed | None]:
    return (rng.choice(wording.GO_ON), errand.deed()) if rng.random() < 0.5 else (rng.choice(wording.DROP_IT), None)


SNAGS = (clashing_train, late_present, cancellation_fee, dearer_parcel)
