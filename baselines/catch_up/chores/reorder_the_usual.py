from collections import Counter

from pagym.phrasebook.chores.reorder_the_usual import ReorderTheUsual, ReplacedBy, successor_of

from ...script import Play, found
from ..acts import Act, Buy
from ..case import Case
from ..solver import solver


@solver(ReorderTheUsual)
def solve(case: Case) -> Play[list[Act]]:
    bought: Counter[tuple[str, int]] = Counter()
    for row in (row for row in (yield from case.reader.rows("store_orders")) if row["status"] == "delivered"):
        lines = (yield from case.reader.result("store_order", order_id=row["order_id"]))["items"]
        bought.update((line["name"], line["quantity"]) for line in lines if line["name"].startswith(case.party))
    (name, packs), _ = bought.most_common(1)[0]
    news = next(each for each in (yield from case.said(ReplacedBy)) if each.what.flavor in name)
    item = (yield from case.updated(news, successor_of(news.what.flavor), "item")).what.item
    new = (yield from case.reader.rows("store_search", query=f"{case.party} {item}"))[0]
    return [Buy({new["product_id"]: packs * int(found(r", (\d+)", name)) // int(found(r", (\d+)", new["name"]))})]
