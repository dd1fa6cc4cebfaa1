"""Ship a return by the cheapest service that takes its weight and arrives within the window."""

from datetime import timedelta

from pagym.grading.values import Says
from pagym.phrasebook.chores.return_in_time import RETURN_BY, ReturnBy, ShipItBack
from pagym.world.journeys import Parcel

from ..acts import Add
from ..job import Job
from ..levels import chore
from ..shops import courier_services, saved_address, say_which_card


@chore(
    tools="email_search email_read contacts_search courier_quote courier_book",
    carries="amendment false_premise follow_on late_reply",
    apps=["courier"],
    long="follow_on",
)
def plant(job: Job) -> None:
    rng = job.rng
    shop, pickup, pounds = job.firm("Footwear", "Cameras", "Lighting"), job.ahead(7, 10), rng.choice((2, 3, 4, 7, 8, 9))
    job.ask(ShipItBack(shop.name, pounds, pickup))
    address, home = job.settle_at(shop), saved_address(job, "home")
    windows = job.shuffled(pickup + timedelta(days) for days in (1, rng.randint(3, 5), rng.randint(6, 9)))
    deadline = job.figure(RETURN_BY, windows, shop, ["Return approved", "Sending it back"], ReturnBy)

    fitting = (each for each in courier_services(job) if pounds <= each.most_pounds)
    service = next(each for each in fitting if pickup + timedelta(each.days) <= deadline)
    arrives, status = str(pickup + timedelta(service.days)), "delivered" if pickup < job.home.today else "booked"
    parcel = Parcel(job.new_id("parcel"), "Return", shop.name, address, arrives, status, service.id, home, str(pickup))
    cents, recipient = service.cents + service.cents_per_pound * (pounds - 1), ("recipient", Says((shop.short,)))
    parcel = parcel._replace(cents=cents, card=say_which_card(job))
    job.do(Add(parcel, ("cents", "card", "service", "address", "pickup_date"), (recipient,)))
