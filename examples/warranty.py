"""A whole family outside the package. Try: pagym audit warranty --import examples.warranty --seeds 0:20"""

import re
from datetime import date

import pagym
from pagym.agents import Cheat
from pagym.baselines.gathering import Gatherer, newest
from pagym.baselines.script import Script, all_rows, call, found
from pagym.documents import Fields, Heading, Page
from pagym.envs.filler import furnish
from pagym.envs.hiding import Cluster, Routes, hide
from pagym.envs.household import draw_firm
from pagym.envs.packets import packet_criteria
from pagym.envs.requests import FILING_TOOLS, READING_TOOLS, request_text
from pagym.envs.scene import Scene
from pagym.grading.checks.packet import Delivered
from pagym.grading.key import Citation, Clue, Item, Key, LookAlike, Packet, Place
from pagym.money import amount
from pagym.task import Task

GOODS = ("dehumidifier", "projector", "treadmill", "telescope", "wheelbarrow", "turntable")
RULE = "Only the order that my card was charged for counts. Put nothing else in the folder."


def plant_orders(scene, good, charged):
    """Several order forms for one purchase. Only the card shows which of them went through."""
    rng = scene.stream(good)
    shop, day = draw_firm(rng, "shop"), scene.days_ago(rng.randrange(40, 300))
    totals = rng.sample(range(20_000, 90_000), scene.by_difficulty(3, 5, 9))
    orders = [
        Page((Heading(f"{shop.name} order form"), Fields((("Item", good), ("Total", amount(t)))))) for t in totals
    ]
    hide(scene, rng, Cluster(shop, good, (f"{good} order", good), ("Downloads", "Documents"), day), orders, Routes())
    scene.transaction(scene.household.card, day, shop.descriptor, -totals[charged], "Shopping")
    right = orders.pop(charged)
    unpaid = tuple(LookAlike(order.fingerprint, "unpaid", "no charge matches it", True) for order in orders)
    return Item(good, f"the {good}'s order form", (right.fingerprint,), unpaid, facts=(amount(totals[charged]),))


def generate(settings, seed):
    """Gather the proofs of purchase for a warranty claim."""
    scene = Scene(settings, seed, today=date(2026, 3, 2))
    goods = scene.stream("goods").sample(GOODS, scene.by_difficulty(2, 3, 4))
    items = tuple(plant_orders(scene, good, charged=int(settings.twin and good == goods[0])) for good in goods)
    furnish(scene)
    ask = f"Copy into Desktop/Warranty the order form for each of these: {', '.join(goods)}. {RULE}"
    packet = Packet(items, "Desktop/Warranty")
    cites = [Citation("request", RULE)]
    key = Key(
        scheme="blend",
        work=Delivered(),
        criteria=tuple(packet_criteria(packet, {"stale_excluded": ("unpaid",)}, contents=cites, naming=cites)),
        par=20 + 2 * len(packet.slots),
        packet=packet,
        evidence=tuple(Clue(item.label, item.accepted) for item in items),
        verify=(Place("files", under=packet.folder),),
    )
    request = request_text(scene, ask, finish="list the folder, then call submit_answer with the files as `selected`.")
    return Task(request, scene.world(), key, (*READING_TOOLS, *FILING_TOOLS, "finance_transactions"))


class Reference(Script):
    def play(self):
        chosen = []
        for good in found(r"each of these: (.+?)\.", self.request).split(", "):
            gatherer = Gatherer()
            yield from gatherer.search_files(f'{good} "order form"')
            chosen.append((yield from self.choose(gatherer.candidates)).path)
            yield call("files_copy", source=chosen[-1], destination="Desktop/Warranty/")
        yield call("files_list", path="Desktop/Warranty")
        yield call("submit_answer", selected=chosen)

    def choose(self, orders):
        for order in orders:
            total = re.findall(r"Total: (\S+)", order.text)[0]
            if any(row["amount"] == f"-{total}" for row in (yield from all_rows("finance_transactions", query=total))):
                return order


class Newest(Reference):
    def choose(self, orders):
        yield call("memory_read")
        return newest(orders, "")


pagym.register_family("warranty", generate, reference=Reference, cheats=[Cheat("pick_the_newest", Newest, "shortcut")])
