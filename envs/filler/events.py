"""The calendar."""

from pagym.world.records import CalendarEvent

from .catalogue import APPOINTMENTS
from .ids import free_id
from .kinds import Appointment
from .life import CLOCK, Life, Occasion, iso
from .wording import fill

_DAYS_AHEAD = 42


def on_fitting_day(life: Life, appointment: Appointment, occasion: Occasion) -> Occasion:
    day = occasion.day
    if "schedule" in life.scene.reserved_topics and day >= life.today - 7:
        day -= _DAYS_AHEAD + 14
    # An ordinal divides by 7 on Sundays.
    if appointment.days == "weekend":
        day -= (day % 7 + occasion.seed % 2) % 7 if day % 7 not in (0, 6) else 0
    elif appointment.days == "weekday" and day % 7 in (0, 6):
        day -= 2 + occasion.seed % 4
    return Occasion(occasion.pools, day, occasion.seed, occasion.basket)


def book(life: Life, appointment: Appointment, occasion: Occasion) -> None:
    events = life.scene.planted(CalendarEvent)
    first, last = appointment.hours
    start = first * 60 + occasion.seed // 59 % ((last - first) * 2 + 1) * 30
    id, day = free_id("evt", occasion.seed, events), iso(occasion.day)
    events[id] = CalendarEvent(
        id,
        fill(appointment.title, occasion),
        day + CLOCK[start],
        day + CLOCK[start + appointment.minutes],
        calendar="Work" if appointment.topic in ("work", "meetings") else "Personal",
        location=fill(appointment.location, occasion),
        attendees=(fill(appointment.guest, occasion),) if appointment.guest else (),
        details=fill(appointment.details, occasion),
    )


def top_up_events(life: Life) -> None:
    scene = life.scene
    events = scene.planted(CalendarEvent)
    for dealt, (appointment, occasion) in enumerate(life.deal(scene.stream("filler/events"), APPOINTMENTS)):
        if len(events) >= scene.scale.events:
            return
        if dealt % 7 == 0 and "schedule" not in scene.reserved_topics:
            occasion = occasion._replace(day=life.today + 7 + occasion.day % (_DAYS_AHEAD - 7))
        book(life, appointment, on_fitting_day(life, appointment, occasion))
