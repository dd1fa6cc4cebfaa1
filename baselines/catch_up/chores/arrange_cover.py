from pagym.phrasebook.chores.arrange_cover import (
    EARLY_DAY,
    AskWhoDidItLongestAgo,
    AskWhoDidLeast,
    ClosesEarly,
    CouldYouCover,
    FindCover,
    NeverOn,
)

from ...script import Play
from ..acts import Act, Send
from ..case import Case
from ..solver import solver


@solver(FindCover)
def solve(case: Case) -> Play[list[Act]]:
    day = (yield from case.stated(ClosesEarly, EARLY_DAY, "day")).what.day
    fewest = isinstance((yield from case.rule(AskWhoDidLeast, AskWhoDidItLongestAgo)), AskWhoDidLeast)
    turns = []
    for parent in case.start.what.parents:
        said = (yield from case.said(NeverOn, by=parent))[-1]
        pickups = [row["start"] for row in (yield from case.events()) if parent in row["title"]]
        if said.what.weekday != day.weekday():
            turns.append((len(pickups) if fewest else 0, pickups[-1], parent, said.mail.address))
    *_, parent, address = min(turns)
    return [Send(parent, address, "A favor", CouldYouCover(day))]
