from datetime import datetime

from pagym.phrasebook.chores.find_time import (
    AlsoFree,
    EarliestTime,
    FindATime,
    Free,
    LatestTime,
    MoreToCome,
    NoLongerFree,
    OrElseWriteAgain,
)

from ...script import Play
from ..acts import Act, Meet
from ..case import Case, NotYet
from ..solver import solver


@solver(FindATime)
def solve(case: Case) -> Play[list[Act]]:
    asked: FindATime = case.start.what
    wish = yield from case.wish(EarliestTime, LatestTime)
    guests = {}
    for name in (asked.party, *asked.others):
        guests[name] = yield from case.address(name)
        question = f"When could you meet for {asked.minutes} minutes in the coming weeks?"
        yield from case.write_once(guests[name], asked.purpose.capitalize(), question)
    free: list[set[datetime]] = []
    for name, address in guests.items():
        answers = yield from case.said(Free, AlsoFree, NoLongerFree, by=name)
        if answers and answers[-1].beside(OrElseWriteAgain):
            yield from case.write_once(address, "Other times", "That does not suit everyone. What else could you do?")
        elif answers and not answers[-1].beside(MoreToCome):
            free.append(set())
            for answer in (each.what for each in answers):
                free[-1] = (
                    free[-1] - {*answer.times} if isinstance(answer, NoLongerFree) else free[-1] | {*answer.times}
                )
    if len(free) < len(guests):
        raise NotYet
    times = yield from case.free_among(list(set.intersection(*free)), asked.minutes)
    start = times[0] if isinstance(wish, EarliestTime) else times[-1]
    return [Meet(asked.purpose.capitalize(), start, asked.minutes, tuple(guests.values()))]
