"""Enter a child's days off from the school's calendar, leaving out other grades' and those that are there."""

from datetime import date, timedelta

from pagym.phrasebook.chores.enter_term_dates import EXTRA_DAY, EnterDaysOff, TermCalendar
from pagym.world.records import CalendarEvent, Thread

from ..households import schoolchild
from ..job import Job
from ..levels import chore

_CLOSED = ("Staff training", "Conferences", "Records day", "Mid-term break")
_OPEN = ("Picture day", "Book fair", "Spirit day", "Science night")


@chore(
    tools="email_search email_read email_read_attachment calendar_search calendar_create",
    undo="calendar_delete",
    carries="amendment false_premise follow_on late_reply live_change",
    needs="children",
    at_most=2,
    long="follow_on",
)
def plant(job: Job) -> None:
    rng, child = job.rng, schoolchild(job.scene)
    assert child
    school, grade = job.firm("Year-Round Academy", "Year-Round School"), job.today.year - child.born.year - 6
    job.ask(EnterDaysOff(school.name, grade))
    monday = job.today + timedelta(21 - job.today.weekday())
    mondays = job.shuffled(monday + timedelta(7 * week) for week in range(10))
    ours = ("All", f"{grade - rng.randint(0, 1)}-{grade + rng.randint(1, 2)}")
    theirs = f"{grade + 1}-{grade + 2}" if grade < 4 or rng.random() < 0.5 else f"{grade - 3}-{grade - 1}"

    rows, missing = [], []
    for fate in ["off", "others off", *rng.sample(("off", "open", "entered", "several days"), job.some(3))]:
        first = mondays.pop() + timedelta(rng.randrange(3))
        days = [first + timedelta(each) for each in range(rng.randint(2, 3) if fate == "several days" else 1)]
        what, classes = (rng.choice(_OPEN), "As usual") if fate == "open" else (rng.choice(_CLOSED), "None")
        rows.append((first, days[-1], what, theirs if fate == "others off" else rng.choice(ours), classes))
        if fate == "entered":
            job.whole_day(f"{school.name}: no school", first)
        missing += days if fate in ("off", "several days") else []
    paper = job.paper(school, "Term calendar", {}, ("From", "Through", "Occasion", "Grades", "Classes"), sorted(rows))

    def opening(day: date) -> Thread:
        return job.attach(school, ["Term dates", "News for families"], "Calendar.pdf", paper, TermCalendar(day))

    missing.append(job.figure_in(EXTRA_DAY, [day + timedelta(4) for day in mondays[:3]], school, opening))
    title = f"{school.name}: no school"
    job.do(job.gain(*(CalendarEvent(job.new_id("evt"), title, str(day), str(day)) for day in missing)))
