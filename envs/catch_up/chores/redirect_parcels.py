"""Redirect the parcels that will come during a trip: to a neighbor while they are home, and then to the office."""

from datetime import timedelta

from pagym.phrasebook.chores.redirect_parcels import LAST_DAY_HOME, HomeUntil, RedirectParcels
from pagym.world.journeys import Parcel

from ..acts import Change
from ..job import Job
from ..levels import chore
from ..shops import saved_address


@chore(
    tools="email_search email_read contacts_search courier_track courier_redirect",
    carries="amendment false_premise follow_on late_reply live_change quiet_fault",
    apps=["courier"],
    long="false_premise follow_on live_change",
)
def plant(job: Job) -> None:
    rng = job.rng
    shop, neighbor = job.firm("Books", "Nursery", "Ceramics", "Vineyards"), job.person("Neighbor")
    first, next_door = job.ahead(9, 14), job.settle_at(neighbor)
    job.ask(RedirectParcels(shop.name, neighbor.name, first, first + timedelta(12)))
    limits = job.shuffled(
        first + timedelta(days) for days in (rng.randint(0, 1), rng.randint(4, 6), rng.randint(10, 14))
    )
    until = job.figure(LAST_DAY_HOME, limits, neighbor, ["Your parcels", "Glad to help"], HomeUntil)

    redirected, home = [], saved_address(job, "home")
    for days in [rng.randint(2, 4), rng.randint(7, 10), *rng.sample((-2, 14), job.some(2))]:
        day = first + timedelta(days)
        status = "in transit" if day > job.home.today else "delivered"
        parcel = Parcel(job.new_id("parcel"), f"{shop.name} order", job.home.user.name, home, str(day), status)
        job.add(parcel, may_change=("address", "history"))
        if 0 <= days <= 12:
            redirected.append(parcel._replace(address=next_door if day <= until else saved_address(job, "office")))
    job.do(Change(tuple(redirected), ("address",)))
