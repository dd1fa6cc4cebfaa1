from pagym.phrasebook.chores.order_a_gift import GivingIt, NotGivingIt, OrderAGift, SpendUpTo, WishList

from ...script import Play
from ..acts import Act, Buy
from ..case import Case, HandBack
from ..papers import cents_in
from ..solver import solver


@solver(OrderAGift)
def solve(case: Case) -> Play[list[Act]]:
    wishes, budget = (yield from case.said(WishList))[-1].what.items, (yield from case.wish(SpendUpTo)).cents
    last_words = {each.what.item: each.what for each in (yield from case.said(GivingIt, NotGivingIt))}
    catalog = {row["name"]: row for row in (yield from case.reader.rows("store_search", query=wishes[0].split()[0]))}
    for row in (catalog[name] for name in wishes if not isinstance(last_words.get(name), GivingIt)):
        page = yield from case.reader.result("store_product", product_id=row["product_id"])
        if page["stock"] and cents_in(page["price"]) <= budget:
            return [Buy({row["product_id"]: 1})]
    raise HandBack("Nothing on the list will do.")
