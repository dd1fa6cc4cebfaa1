"""Invoice a client from a timesheet, at their rate and with the user's way of rounding."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.invoice_client import (
    RATE,
    AgreedRate,
    InvoiceThem,
    NotBillable,
    RoundEachEntry,
    RoundTheTotal,
)

from ..acts import Fill, Request
from ..job import Job
from ..levels import chore

_TASKS = ("design", "editing", "research", "meetings", "travel", "revisions")


def how_to_round_time(rng: Random) -> Sequence[Statement]:
    minutes = rng.choice((15, 30))
    return RoundEachEntry(minutes), RoundTheTotal(minutes)


@chore(
    tools="notes_search notes_read email_search email_read files_search files_read bills_list bills_request",
    undo="bills_cancel",
    carries="amendment exception false_premise half_done follow_on late_reply live_change quiet_fault",
    needs="business",
    long="follow_on",
)
def plant(job: Job) -> None:
    rng = job.rng
    client, (unpaid, *tasks) = job.firm("Publishing", "Ventures", "Labs", "Foundation"), job.shuffled(_TASKS)
    payee, rule = job.payee(client), job.rule(how_to_round_time)
    job.ask(InvoiceThem(client.name))
    rates = [500 * each for each in rng.sample(range(12, 26), 3)]
    rate = job.figure(RATE, rates, client, ["Our terms", "Your rate", "Going forward"], AgreedRate)

    # Each entry runs a little over a block, so the two ways of rounding always differ.
    minutes = [30 * rng.randint(1, 6) + rng.randint(1, 6) for _ in range(2 + job.some(3))]
    entries = [(rng.choice(tasks), each, "") for each in minutes]
    if job.some(1):
        job.mail(client, ["Billing", "From our accounts team"], NotBillable(unpaid))
        entries += [(unpaid, rng.randint(35, 110), "")] * (rng.random() < 0.7)
    rows = [(rng.choice(tasks), rng.randint(35, 200), job.code("INV", 4)), *job.shuffled(entries)]
    dated = [(str(job.opened - timedelta(3 * (len(rows) - n))), *row) for n, row in enumerate(rows)]
    sheet = job.sheet(f"Documents/{client.name} timesheet.xlsx", ("Date", "Task", "Minutes", "Invoice"), dated)
    job.checks.append(
        Fill(sheet, tuple(row if row[3] else row[:3] for row in dated)).check_if_edited()
    )  # it may be marked as invoiced

    parts = minutes if isinstance(rule, RoundEachEntry) else [sum(minutes)]
    billed = sum(-(-part // rule.minutes) * rule.minutes for part in parts)
    job.do(Request(((payee, rate * billed // 60),), "time worked"))
