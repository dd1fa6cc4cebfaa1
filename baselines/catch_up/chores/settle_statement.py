import re

from pagym.phrasebook.chores.settle_statement import (
    LATEST,
    AtOurInvoices,
    AtTheLower,
    Invoice,
    SettleTheAccount,
    StatementAttached,
)

from ...script import Play
from ..acts import Act, ledger
from ..case import Case
from ..papers import cents_in
from ..paying import payment
from ..solver import solver


@solver(SettleTheAccount, StatementAttached)
def solve(case: Case) -> Play[list[Act]]:
    sent, invoices = (yield from case.said(StatementAttached))[-1], (yield from case.said(Invoice))
    statement = yield from case.reader.text("email_read_attachment", attachment_id=sent.mail.attachments[0][1])
    billed = {each.what.number: each.what.cents for each in invoices}
    billed[invoices[-1].what.number] = yield from case.figure(LATEST, invoices[-1], invoices[-1].what.cents)
    paid = {each.get("memo") for each in (yield from ledger(case, case.party, "payments"))}
    rule = yield from case.rule(AtOurInvoices, AtTheLower)
    owed = 0
    for number, listed in re.findall(r"(INV-\d+)[ |]+[\d-]+[ |]+([\d,.]+)", statement):
        if number in billed and number not in paid:
            owed += min(billed[number], cents_in(listed)) if isinstance(rule, AtTheLower) else billed[number]
    return [(yield from payment(case, owed, sent.what.due, sent.what.goods, invoices[-1].mail.sent))]
