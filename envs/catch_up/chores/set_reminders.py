"""Set reminders for the deadlines that a contract gives the user, counted from its start and its end."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.set_reminders import (
    START_DATE,
    ContractStarts,
    RemindMeOfDuties,
    WeekendsGoBack,
    WeekendsStay,
)
from pagym.world.household import Reminder

from ..job import Job
from ..levels import chore

_DUTIES = {
    "Storage": ("Show proof of insurance", "Return the inventory", "Give notice to vacate", "Inspect the unit"),
    "Solar": ("Supply the permit", "Approve the layout", "Request any extension", "Read the meter"),
    "Auto Leasing": ("Register the vehicle", "Report any defects", "Book the return", "Send the mileage record"),
}


def deadlines_on_weekends(rng: Random) -> Sequence[Statement]:
    return WeekendsGoBack(), WeekendsStay()


@chore(
    tools="notes_search notes_read email_search email_read files_search files_read reminders_add",
    carries="amendment exception false_premise follow_on late_reply",
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_DUTIES))
    firm, soonest, end = job.firm(trade), job.ahead(8, 14), job.ahead(370, 400)
    job.ask(RemindMeOfDuties(firm.name))
    starts = job.shuffled(soonest + timedelta(7 * week) for week in range(3))
    start = job.figure(START_DATE, starts, firm, ["Welcome", "You're all set"], ContractStarts)
    goes_back = isinstance(job.rule(deadlines_on_weekends), WeekendsGoBack)

    # Whichever day it starts, the first of the user's deadlines is on a weekend.
    terms = [("Customer", 7 * rng.randint(1, 4) + rng.choice((5, 6)) - soonest.weekday())]
    others = (("Customer", -rng.choice((30, 45, 60, 90))), (firm.short, rng.choice((10, 45))), ("Customer", 60))
    terms += rng.sample(others, 1 + job.some(2))
    rows, reminders = [], []
    for duty, (who, days) in zip(job.shuffled(_DUTIES[trade]), job.shuffled(terms), strict=False):
        rows.append(
            (duty, who, f"{days} days after the start date" if days > 0 else f"{-days} days before the end date")
        )
        day = (start if days > 0 else end) + timedelta(days)
        day -= timedelta(max(day.weekday() - 4, 0) * goes_back)
        title, is_past = f"{firm.name}: {duty.lower()}", day < job.home.today
        reminders += [Reminder(job.new_id("rem"), title, str(day), done=is_past)] if who == "Customer" else []
    fields = {"Agreement": job.code("AG"), "Start date": "as notified by email", "End date": end}
    contract = job.paper(firm, "Service contract", fields, ("Duty", "Who", "Deadline"), rows)
    job.file(f"Documents/Contracts/{firm.short} contract.pdf", contract, job.opened)
    job.do(job.gain(*reminders))
