from pagym.phrasebook.book import statements_in
from pagym.phrasebook.chores.choose_offer import GoneBy, SellIt

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..papers import cents_in
from ..solver import solver


@solver(SellIt)
def solve(case: Case) -> Play[list[Act]]:
    listing = next(row for row in (yield from case.reader.rows("marketplace_listings")) if case.party in row["title"])
    last, offers, able = (yield from case.wish(GoneBy)).day, {}, []
    for id in (each["conversation_id"] for each in listing["conversations"]):
        chat = yield from case.reader.result("marketplace_read", conversation_id=id)
        if chat["offer_status"] == "open":
            offers[id] = cents_in(chat["offer"])
            able += [id] if statements_in(chat["text"], case.today)[-1][-1].day <= last else []
    best = max(able, key=offers.__getitem__, default="")
    decisions = {id: "accept" if id == best else "decline" for id in offers}
    return [
        Call("marketplace_answer_offer", {"conversation_id": id, "decision": each}) for id, each in decisions.items()
    ]
