from datetime import datetime

from pagym.phrasebook.chores.book_slot import FIRST_DAY, AfternoonsOnly, BookIt, MorningsOnly, TimeToBook, WithStaff

from ...script import Play
from ..acts import Act, Book
from ..case import Case, HandBack
from ..solver import solver


@solver(BookIt, TimeToBook)
def solve(case: Case) -> Play[list[Act]]:
    notice = (yield from case.said(TimeToBook))[-1]
    first_day = yield from case.figure(FIRST_DAY, notice, notice.what.day)
    rows = yield from case.reader.rows("appointments_list", provider=case.party)

    def past() -> Play[list[tuple[str, WithStaff]]]:
        yield from ()
        return [(row["for"], WithStaff(row["with"])) for row in reversed(rows) if row.get("status") == "booked"]

    staff = (yield from case.wish(WithStaff, kind=notice.what.visit, past=past)).staff
    in_the_morning = isinstance((yield from case.rule(MorningsOnly, AfternoonsOnly)), MorningsOnly)
    slots = {
        datetime.fromisoformat(row["start"]): row["id"] for row in rows if "status" not in row and row["with"] == staff
    }
    suitable = [start for start in slots if start.date() >= first_day and (start.hour < 12) == in_the_morning]
    if not (free := (yield from case.free_among(suitable, 60))):
        raise HandBack("No slot fits.")
    return [Book(case.party, slots[free[0]], free[0].date())]
