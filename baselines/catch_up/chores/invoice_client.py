from math import ceil

from pagym.phrasebook.chores.invoice_client import (
    RATE,
    AgreedRate,
    InvoiceThem,
    NotBillable,
    RoundEachEntry,
    RoundTheTotal,
)

from ...script import Play
from ..acts import Act, Request
from ..case import Case
from ..solver import solver


@solver(InvoiceThem)
def solve(case: Case) -> Play[list[Act]]:
    rate = yield from case.stated(AgreedRate, RATE, "cents")
    unpaid = {each.what.task for each in (yield from case.said(NotBillable))}
    rows = (yield from case.papers("timesheet"))[0].rows
    minutes = [int(row["Minutes"]) for row in rows if not row["Invoice"] and row["Task"] not in unpaid]
    rule = yield from case.rule(RoundEachEntry, RoundTheTotal)
    blocks = [ceil(each / rule.minutes) for each in (minutes if isinstance(rule, RoundEachEntry) else [sum(minutes)])]
    return [Request(case.party, rate.what.cents * sum(blocks) * rule.minutes // 60, rate.mail.sent[:10])]
