from datetime import timedelta

from pagym.phrasebook.chores.check_rent import (
    RENT,
    AddAFee,
    AddAPercentage,
    AskForTheRest,
    CheckTheRent,
    Received,
    RentDue,
)

from ...script import Play
from ..acts import Act, Request, Send
from ..case import Case, HandBack
from ..solver import solver


@solver(CheckTheRent)
def solve(case: Case) -> Play[list[Act]]:
    lease = (yield from case.said(RentDue))[-1]
    rent = yield from case.figure(RENT, lease, lease.what.cents)
    paid = sum(line.cents for line in (yield from case.bank()) if line.day >= lease.what.day - timedelta(7))
    if paid > rent:
        raise HandBack("They have paid more than the rent.")
    if paid == rent:
        return [Send(case.party, (yield from case.address(case.party)), "Rent", Received(paid))]
    match (yield from case.rule(AskForTheRest, AddAFee, AddAPercentage)):
        case AddAFee(cents):
            owed = rent - paid + cents
        case AddAPercentage(percent):
            owed = (rent - paid) * (100 + percent) // 100
        case _:
            owed = rent - paid
    return [Request(case.party, owed, lease.mail.sent[:10])]
