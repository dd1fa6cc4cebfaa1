from datetime import datetime, timedelta

from pagym.phrasebook.chores.change_one_lesson import DAY_OFF, FixTheLessons, LessonOff

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..solver import solver


@solver(FixTheLessons)
def solve(case: Case) -> Play[list[Act]]:
    day, lessons = (yield from case.stated(LessonOff, DAY_OFF, "day")).what.day, (yield from case.events())
    dropped = next(row for row in lessons if row["start"].startswith(str(day)))
    start = datetime.fromisoformat(lessons[-1]["start"]) + timedelta(7)
    while not (yield from case.free_among([start], 30)):
        start += timedelta(7)
    back = Call("calendar_update", {"event_id": dropped["event_id"], "start": dropped["start"]})
    return [Call("calendar_update", back.arguments | {"start": start.isoformat(timespec="minutes")}, back)]
