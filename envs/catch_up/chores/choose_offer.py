"""Choose among buyers' offers: the highest that still stands, from someone who can collect in time."""

from datetime import timedelta

from pagym.grading.key import Citation
from pagym.phrasebook.chores.choose_offer import CanCollect, GoneBy, SellIt
from pagym.world.shopping import ChatLine, Conversation, Listing
from pagym.world.tables import ref

from ...scene import moment
from ..acts import Change
from ..job import Job
from ..levels import chore

_WARES = {"Cycles": "road bike", "Woodworks": "dresser", "Guitars": "acoustic", "Marine": "kayak"}


@chore(
    tools="marketplace_listings marketplace_read marketplace_answer_offer",
    carries="authority false_premise gap follow_on",
    apps=["marketplace"],
    long=True,
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_WARES))
    maker, asking = job.firm(trade), 1_000 * rng.randint(30, 70)
    listing = Listing(
        job.new_id("lst"), f"{maker.name} {_WARES[trade]}", asking, "Lightly used.", posted=str(job.opened)
    )
    job.add(listing, may_change=("status",))
    job.ask(SellIt(maker.name))
    early, late = job.ahead(9, 12), job.ahead(17, 21)
    last = job.wish(job.shuffled((GoneBy(early), GoneBy(late)))).day

    # From the highest offer down. One who suits only the later day outbids all who suit the earlier.
    fates = job.shuffled(["late", *rng.sample(("withdrawn", "too late"), rng.randint(0, 1) + job.some(1))])
    fates += ["early", *rng.sample(("early", "late"), rng.randint(0, 1))]
    chats, able = [], []
    for fate, less in zip(fates, sorted(rng.sample(range(20), len(fates))), strict=True):
        buyer = job.stranger()
        day = {"late": late, "too late": late + timedelta(9)}.get(fate, early) - timedelta(rng.randint(0, 3))
        days = [job.ahead(7, 30)] * job.some(1) + [day]
        sent = (moment(job.chance, job.opened + timedelta(number)) for number in range(2))
        lines = tuple(ChatLine(buyer.name, at, job.say(CanCollect(each))) for each, at in zip(days, sent, strict=False))
        status = "withdrawn" if fate == "withdrawn" else "open"
        chats.append(Conversation(job.new_id("chat"), listing.id, buyer.name, lines, asking - 500 * less, status))
        able += [chats[-1]] if status == "open" and day <= last else []
    for chat in job.shuffled(chats):
        job.cite(Citation(ref(job.add(chat, may_change=())), chat.messages[-1].text))

    open_ = (chat for chat in chats if chat.offer_status == "open")
    answers = tuple(chat._replace(offer_status="accepted" if chat == able[0] else "declined") for chat in open_)
    job.do(Change(answers, ("offer_status",)), Change((listing._replace(status="sold"),), ("status",)))
