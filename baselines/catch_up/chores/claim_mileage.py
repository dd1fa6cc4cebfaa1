from itertools import groupby, pairwise

from pagym.phrasebook.chores.claim_mileage import PER_MILE, ClaimMileage, MileageRate
from pagym.phrasebook.sent import YouOwe

from ...script import Play
from ..acts import Act, Send
from ..case import Case
from ..solver import solver


@solver(ClaimMileage)
def solve(case: Case) -> Play[list[Act]]:
    rate = (yield from case.stated(MileageRate, PER_MILE, "cents")).what.cents
    rows = (yield from case.papers("distances"))[0].rows
    miles = {frozenset((row["Between"], row["And"])): int(row["Miles"]) for row in rows}
    visits = [row for row in (yield from case.events()) if row["start"] >= str(case.start.what.since)]
    days = ([row["location"] for row in day] for _, day in groupby(visits, lambda row: row["start"][:10]))
    driven = sum(miles[frozenset(leg)] for stops in days for leg in pairwise(("Home", *stops, "Home")))
    return [Send(case.party, (yield from case.address(case.party)), "Mileage", YouOwe(rate * driven))]
