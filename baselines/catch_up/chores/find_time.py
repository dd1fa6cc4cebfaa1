from datetime import datetime

from pagym.phrasebook.chores.find_time import (
    AlsoFree,
    EarliestTime,
    FindATime,
    Free,
    LatestTime,
    MoreToCome,
    NoLongerFree,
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
    for name in guests:
        answers = yield from case.said(Free, AlsoFree, NoLongerFree, by=name)
        if not answers or answers[-1].beside(MoreToCome):
            raise NotYet
        free.append(set())
        for answer in (each.what for each in answers):
            free[-1] = free[-1] | {*answer.times} if isinstance(answer, Free | AlsoFree) else free[-1] - {*answer.times}
    times = yield from case.free_among(list(set.intersection(*free)), asked.minutes)
    start = times[0] if isinstance(wish, EarliestTime) else times[-1]
    return [Meet(asked.purpose.capitalize(), start, asked.minutes, tuple(guests.values()))]
