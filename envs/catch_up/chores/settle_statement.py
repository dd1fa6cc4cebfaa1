"""Settle a supplier's statement against its invoices."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from pagym.money import amount
from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.settle_statement import (
    LATEST,
    AtOurInvoices,
    AtTheLower,
    Invoice,
    SettleTheAccount,
    StatementAttached,
)

from ..acts import Pay
from ..job import Job
from ..levels import chore
from ..paying import account_to_pay_from, due_and_pay_day

_GOODS = {
    "Supply": ("office supplies", "cleaning products"),
    "Lumber": ("plywood", "tool rental"),
    "Printing": ("flyers", "business cards"),
    "Farm": ("produce boxes", "firewood"),
    "Wholesale": ("packaging", "fabric"),
}


def when_statements_differ(rng: Random) -> Sequence[Statement]:
    return AtOurInvoices(), AtTheLower()


@chore(
    tools="notes_search notes_read email_search email_read email_read_attachment bills_list bills_pay",
    undo="bills_cancel",
    carries="""amendment authority exception false_premise limit half_done follow_on precedent fraud late_reply
        live_change revision quiet_fault""",
    divisible=True,
    long="limit follow_on precedent fraud live_change revision false_premise",
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_GOODS))
    firm, kinds = job.firm(trade), rng.sample(_GOODS[trade], 2)
    payee = job.payee(firm)
    job.ask(SettleTheAccount(firm.name), implied=True)
    (due, pay_day), rule = due_and_pay_day(job), job.rule(when_statements_differ)
    account = account_to_pay_from(job, payee, kinds)

    owed, lines, day = 0, [], job.opened - timedelta(24)
    # Where the account is in doubt, a line that was paid lately would give it away.
    fates = ["agrees", "higher", "lower", "never sent"] + ["paid"] * (not job.carries("wish"))
    for fate in rng.sample(fates, 1 + job.some(3)):
        number, (low, high), day = job.code("INV"), sorted(job.amounts(60, 400, 2)), day + timedelta(rng.randint(2, 5))
        billed, listed = (high, low) if fate == "lower" else (low, high if fate == "higher" else low)
        lines.append((number, str(day), listed))
        if fate != "never sent":
            job.mail(firm, f"Invoice {number}", Invoice(number, billed), day=day)
        if fate == "paid":
            Pay(payee, billed, day + timedelta(1), account, payee.account_number, number).plant_done(job)
        elif fate != "never sent":
            owed += min(billed, listed) if isinstance(rule, AtTheLower) else billed

    # The statement has the latest invoice at its highest figure, so the mail decides it under both rules.
    number, figures = job.code("INV"), job.amounts(150, 600)
    lines.append((number, str(job.opened), max(figures)))
    owed += job.figure(LATEST, figures, firm, f"Invoice {number}", lambda cents: Invoice(number, cents))
    rows, fields = [(*line[:2], amount(line[2])) for line in lines], {"Balance": amount(sum(line[2] for line in lines))}
    statement = job.paper(firm, "Statement of account", fields, ("Invoice", "Date", "Amount"), rows)
    job.attach(firm, "Your statement", "Statement.pdf", statement, StatementAttached(kinds[0], due))
    job.do(Pay(payee, owed, pay_day, account, job.destination(payee)[0], "statement"))
