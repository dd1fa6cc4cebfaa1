"""Book one of several offered slots."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.book_slot import FIRST_DAY, AfternoonsOnly, BookIt, MorningsOnly, TimeToBook, WithStaff
from pagym.world.household import Appointment, Slot

from ..acts import Add
from ..diary import AFTERNOON, HOUR, MORNING, stamp
from ..job import Job
from ..levels import chore

_VISITS = {
    "Dental": {"teeth whitening": "wedding", "mouthguard fitting": "hockey tournament"},
    "Eye Care": {"dive mask fitting": "diving trip", "pilot's eye test": "flying lesson"},
    "Physical Therapy": {"race taping": "marathon", "ski fitness check": "ski trip"},
    "Salon": {"hair trial": "wedding", "makeup trial": "photo shoot"},
    "Family Medicine": {"travel vaccination": "safari", "sports physical": "triathlon"},
}
"""Each kind of visit, and the occasion without which it has no point."""


def when_to_be_seen(rng: Random) -> Sequence[Statement]:
    return MorningsOnly(), AfternoonsOnly()


@chore(
    tools="notes_search notes_read email_search email_read calendar_search appointments_list appointments_book",
    undo="appointments_cancel",
    carries="""snag amendment authority exception false_premise limit half_done follow_on precedent late_reply
        live_change revision quiet_fault""",
    long="follow_on live_change revision quiet_fault amendment",
)
def plant(job: Job) -> None:
    rng, diary = job.rng, job.home.diary
    trade = rng.choice(list(_VISITS))
    clinic, visits = job.firm(trade), rng.sample(list(_VISITS[trade]), 2)
    staff = [job.stranger().name for _ in range(2)]

    def past(visit: str, wish: WithStaff, day: date) -> None:
        job.add(Appointment(job.new_id("apt"), clinic.name, f"{day}T10:00", f"{day}T11:00", wish.staff, purpose=visit))

    days = job.free_days(4 if job.home.level.detail else 3 if job.carries("figure") else 2)
    reason = job.occasion(_VISITS[trade][visits[0]], days[-1] + timedelta(12))
    job.ask(BookIt(clinic.name), *reason, implied=True)
    candidates = (rng.sample(days[:3], len(days[:3])) * 2)[:3]
    first_day = job.figure(FIRST_DAY, candidates, clinic, "Time to book", lambda day: TimeToBook(visits[0], day))
    wanted = job.wish([WithStaff(name) for name in staff], visits, past).staff
    half = MORNING if isinstance(job.rule(when_to_be_seen), MorningsOnly) else AFTERNOON

    # Each day has a free slot for every choice that is in doubt, so each of them alone decides.
    fitting = []
    for day in days:
        offers = [(hours, name) for hours in (MORNING, AFTERNOON) for name in staff]
        offers = [(hours, name) for hours, name in offers if hours == half or job.carries("rule") or rng.random() < 0.4]
        for hours, name in offers:
            start = diary.free(rng, day, hours)
            slot = job.add(Slot(job.new_id("slot"), clinic.name, stamp(start), stamp(start + HOUR), name))
            fitting += [slot] if day >= first_day and (hours, name) == (half, wanted) else []
        if rng.random() < 0.6:
            start = diary.busy(rng, day, half)
            job.add(Slot(job.new_id("slot"), clinic.name, stamp(start), stamp(start + HOUR), rng.choice(staff)))
    slot = fitting[0]
    job.do(
        Add(Appointment(job.new_id("apt"), clinic.name, slot.start, slot.end, wanted, slot.id, visits[0]), ("slot",))
    )
