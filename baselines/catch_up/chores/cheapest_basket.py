from pagym.phrasebook.chores.cheapest_basket import THRESHOLD, BuyAtLeast, Rebate

from ...script import Play
from ..acts import Act, Buy
from ..case import Case
from ..papers import cents_in
from ..solver import solver


@solver(BuyAtLeast)
def solve(case: Case) -> Play[list[Act]]:
    offer, needed = (yield from case.stated(Rebate, THRESHOLD, "least")).what, case.start.what.count
    rows = yield from case.reader.rows("store_search", query=case.party)
    baskets: list[tuple[int, int, dict[str, int]]] = [(0, 0, {})]
    for row in rows:
        size, price, id = int(row["name"].split()[-1]), cents_in(row["price"]), row["product_id"]
        baskets = [
            (count + n * size, spent + n * price, basket | ({id: n} if n else {}))
            for count, spent, basket in baskets
            for n in range(needed // size + 7)
        ]
    enough = (each for each in baskets if each[0] >= needed)
    return [Buy(min(enough, key=lambda each: each[1] - offer.cents * (each[1] >= offer.least))[2])]
