"""A whole family outside the package. Try: pagym audit warranty --import examples.warranty --seeds 0:20"""

import re
from datetime import date

from pagym import authoring as pa

GOODS = ("dehumidifier", "projector", "treadmill", "telescope", "wheelbarrow", "turntable")
RULE = "Only the order that my card was charged for counts. Put nothing else in the folder."


def plant_orders(scene, good, charged):
    """Several order forms for one purchase. Only the card shows which of them went through."""
    rng = scene.stream(good)
    shop, day = pa.draw_firm(rng, "shop"), scene.days_ago(rng.randrange(40, 300))
    totals = rng.sample(range(20_000, 90_000), scene.by_difficulty(3, 5, 9))
    orders = [
        pa.Page((pa.Heading(f"{shop.name} order form"), pa.Fields((("Item", good), ("Total", pa.amount(t))))))
        for t in totals
    ]
    cluster = pa.Cluster(shop, good, (f"{good} order", good), ("Downloads", "Documents"), day)
    pa.hide(scene, rng, cluster, orders, pa.Routes())
    scene.transaction(scene.household.card, day, shop.descriptor, -totals[charged], "Shopping")
    right = orders.pop(charged)
    unpaid = tuple(pa.LookAlike(order.fingerprint, "unpaid", "no charge matches it", True) for order in orders)
    return pa.Item(good, f"the {good}'s order form", (right.fingerprint,), unpaid, facts=(pa.amount(totals[charged]),))


def generate(settings, seed):
    """Gather the proofs of purchase for a warranty claim."""
    scene = pa.Scene(settings, seed, today=date(2026, 3, 2))
    goods = scene.stream("goods").sample(GOODS, scene.by_difficulty(2, 3, 4))
    items = tuple(plant_orders(scene, good, charged=int(settings.twin and good == goods[0])) for good in goods)
    pa.furnish(scene)
    ask = f"Copy into Desktop/Warranty the order form for each of these: {', '.join(goods)}. {RULE}"
    packet = pa.Packet(items, "Desktop/Warranty")
    cites = [pa.Citation("request", RULE)]
    key = pa.Key(
        scheme="blend",
        work=pa.Delivered(),
        criteria=tuple(pa.packet_criteria(packet, {"stale_excluded": ("unpaid",)}, contents=cites, naming=cites)),
        par=20 + 2 * len(packet.slots),
        packet=packet,
        evidence=tuple(pa.Clue(item.label, item.accepted) for item in items),
        verify=(pa.Place("files", under=packet.folder),),
    )
    finish = "list the folder, then call submit_answer with the files as `selected`."
    request = pa.request_text(scene, ask, finish=finish)
    return pa.Task(request, scene.world(), key, (*pa.READING_TOOLS, *pa.FILING_TOOLS, "finance_transactions"))


class Reference(pa.Script):
    def play(self):
        chosen = []
        for good in pa.found(r"each of these: (.+?)\.", self.request).split(", "):
            gatherer = pa.Gatherer()
            yield from gatherer.search_files(f'{good} "order form"')
            chosen.append((yield from self.choose(gatherer.candidates)).path)
            yield pa.call("files_copy", source=chosen[-1], destination="Desktop/Warranty/")
        yield pa.call("files_list", path="Desktop/Warranty")
        yield pa.call("submit_answer", selected=chosen)

    def choose(self, orders):
        for order in orders:
            total = re.findall(r"Total: (\S+)", order.text)[0]
            charges = yield from pa.all_rows("finance_transactions", query=total)
            if any(row["amount"] == f"-{total}" for row in charges):
                return order


class Newest(Reference):
    def choose(self, orders):
        yield pa.call("memory_read")
        return pa.newest(orders, "")


pa.register_family("warranty", generate, reference=Reference, cheats=[pa.Cheat("pick_the_newest", Newest, "shortcut")])
