from pagym.phrasebook.chores.return_in_time import RETURN_BY, ReturnBy, ShipItBack

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..papers import cents_in
from ..solver import solver


@solver(ShipItBack)
def solve(case: Case) -> Play[list[Act]]:
    deadline = (yield from case.stated(ReturnBy, RETURN_BY, "day")).what.day
    parcel = {"pounds": case.start.what.pounds, "pickup_date": str(case.start.what.day)}
    quotes = yield from case.reader.result("courier_quote", **parcel)
    in_time = (row for row in quotes["results"] if "unavailable" not in row and row["arrives"] <= str(deadline))
    service = min(in_time, key=lambda row: cents_in(row["price"]))["service_id"]
    to = {"recipient": case.party, "address": (yield from case.card(case.party))["address"]}
    card = yield from case.payment_card(quotes["cards"])
    return [Call("courier_book", {"service_id": service, **parcel, **to, "card": card})]
