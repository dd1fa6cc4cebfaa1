from pagym.phrasebook.chores.pay_allowance import DidTask, PayAllowance, count_of

from ...script import Play
from ..acts import Act
from ..case import Case
from ..papers import cents_in
from ..paying import payment_on
from ..solver import solver


@solver(PayAllowance)
def solve(case: Case) -> Play[list[Act]]:
    chart = {row["Task"]: row for row in (yield from case.papers("chore chart"))[0].rows}
    owed, reports = 0, (yield from case.said(DidTask))
    for said in reports:
        times, row = (
            (yield from case.updated(said, count_of(said.what.task), "times")).what.times,
            chart[said.what.task],
        )
        owed += cents_in(row["Dollars each time"]) * min(times, int(row["Most times paid"]))
    lines = yield from case.bank_lines([case.party])
    owed += sum(line.cents for line in lines if (case.today - line.day).days <= 30)
    return [(yield from payment_on(case, owed, case.start.what.day, "", reports[0].mail.sent))]
