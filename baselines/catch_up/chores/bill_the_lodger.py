from datetime import timedelta

from pagym.phrasebook.chores.bill_the_lodger import UTILITIES, BillTheLodger, LodgersShare, UtilityBill, WasAway

from ...script import Play
from ..acts import Act, Request
from ..case import Case
from ..solver import solver


@solver(BillTheLodger)
def solve(case: Case) -> Play[list[Act]]:
    billed = yield from case.stated(UtilityBill, UTILITIES, "cents", by=case.start.what.utility)
    bill, trips = billed.what, [each.what for each in (yield from case.said(WasAway))]
    days = [bill.first + timedelta(each) for each in range((bill.last - bill.first).days + 1)]
    at_home = sum(not any(trip.first <= day <= trip.last for trip in trips) for day in days)
    share = (yield from case.rule(LodgersShare)).share
    return [Request(case.party, bill.cents * share * at_home // (100 * len(days)), billed.mail.sent[:10])]
