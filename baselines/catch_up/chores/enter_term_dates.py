from datetime import date, timedelta

from pagym.phrasebook.chores.enter_term_dates import EXTRA_DAY, EnterDaysOff, TermCalendar

from ...script import Play
from ..acts import Act, Enter
from ..case import Case
from ..solver import solver


@solver(EnterDaysOff)
def solve(case: Case) -> Play[list[Act]]:
    news = yield from case.stated(TermCalendar, EXTRA_DAY, "day")
    days = {news.what.day}
    for row in (yield from case.attached(news)).rows:
        lowest, highest = map(int, row["Grades"].replace("All", "0-12").split("-"))
        if row["Classes"] == "None" and lowest <= case.start.what.grade <= highest:
            first, last = date.fromisoformat(row["From"]), date.fromisoformat(row["Through"])
            days |= {first + timedelta(each) for each in range((last - first).days + 1)}
    days -= {date.fromisoformat(row["start"]) for row in (yield from case.events())}
    return [Enter(f"{case.party}: no school", day) for day in sorted(days)]
