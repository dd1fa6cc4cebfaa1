from datetime import date, timedelta

from pagym.phrasebook.chores.set_reminders import (
    START_DATE,
    ContractStarts,
    RemindMeOfDuties,
    WeekendsGoBack,
    WeekendsStay,
)

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..solver import solver


@solver(RemindMeOfDuties)
def solve(case: Case) -> Play[list[Act]]:
    start = (yield from case.stated(ContractStarts, START_DATE, "day")).what.day
    contract = (yield from case.papers("contract"))[0]
    goes_back = isinstance((yield from case.rule(WeekendsGoBack, WeekendsStay)), WeekendsGoBack)
    reminders: list[Act] = []
    for row in (row for row in contract.rows if row["Who"] == "Customer"):
        days = timedelta(int(row["Deadline"].split()[0]))
        day = start + days if "after" in row["Deadline"] else date.fromisoformat(contract.fields["End date"]) - days
        while goes_back and day.isoweekday() > 5:
            day -= timedelta(1)
        reminders.append(Call("reminders_add", {"title": f"{case.party}: {row['Duty']}", "due": str(day)}))
    return reminders
