from datetime import datetime

from pagym.phrasebook.book import statements_in
from pagym.phrasebook.chores.move_event import START, GoesWith, MoveAll, MoveIt, MoveOnlyBefore, Rescheduled

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..solver import solver


@solver(MoveIt, Rescheduled)
def solve(case: Case) -> Play[list[Act]]:
    news = (yield from case.said(Rescheduled))[-1]
    was, now = news.what.was, (yield from case.figure(START, news, news.what.now))
    takes_all = isinstance((yield from case.rule(MoveAll, MoveOnlyBefore)), MoveAll)
    moves: list[Act] = []
    for event in (yield from case.reader.rows("calendar_search", start=str(was.date()), end=str(was.date()))):
        start = datetime.fromisoformat(event["start"])
        is_main = start == was and case.party in event["title"]
        depends = [GoesWith(case.party)] in statements_in(event.get("details", ""), case.today)
        if is_main or (depends and (takes_all or start < was)):
            later = (start + (now - was)).isoformat(timespec="minutes")
            move = Call("calendar_update", {"event_id": event["event_id"], "start": later}, day=now.date())
            moves.insert(0 if is_main else len(moves), move)
    return moves
