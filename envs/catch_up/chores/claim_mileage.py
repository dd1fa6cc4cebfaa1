"""Claim mileage for the visits in the calendar, driving one loop a day."""

from datetime import timedelta
from itertools import combinations, pairwise

from pagym.grading.checks.effects import Chooses
from pagym.phrasebook.chores.claim_mileage import PER_MILE, ClaimMileage, MileageRate
from pagym.phrasebook.instructions import CalledOff
from pagym.phrasebook.sent import YouOwe

from ..acts import Send
from ..diary import AFTERNOON, MORNING
from ..job import Job
from ..levels import chore

_SITES = ("Depot", "Warehouse", "Annex", "Showroom", "Plant", "North Office")


@chore(
    tools="email_search email_read calendar_search files_search files_read contacts_search email_draft email_send",
    carries="amendment false_premise half_done follow_on fraud live_change quiet_fault",
    needs="business",
    long="false_premise follow_on fraud live_change",
)
def plant(job: Job) -> None:
    rng = job.rng
    client, sites = job.firm("Logistics", "Foods", "Manufacturing"), rng.sample(_SITES, 2 + job.some(1))
    since = job.opened - timedelta(rng.randint(25, 35))
    job.ask(ClaimMileage(client.name, since))
    rate = job.figure(PER_MILE, rng.sample(range(48, 72), 3), client, ["Expenses", "Travel policy"], MileageRate)
    miles = {frozenset(pair): rng.randint(14, 27) for pair in combinations(("Home", *sites), 2)}
    rows = [(min(pair), max(pair), distance) for pair, distance in miles.items()]
    job.sheet(f"Documents/{client.name} distances.xlsx", ("Between", "And", "Miles"), rows, editable=False)

    legs = []
    fates = ["two stops", *rng.sample(("one stop", "two stops", "called off", "too old"), 1 + job.some(3))]
    for fate, days in zip(fates, rng.sample(range(1, 24), len(fates)), strict=True):
        day = since + timedelta(-days if fate == "too old" else days)
        stops = rng.sample(sites, 2 if fate == "two stops" else 1)
        for hours, site in zip((MORNING, AFTERNOON), stops, strict=False):
            details = job.say(CalledOff()) if fate == "called off" else ""
            start = job.home.diary.free(rng, day, hours)
            job.event(f"{client.name} visit", start, location=site, details=details)
        if fate.endswith(("stop", "stops")):
            legs.append([miles[frozenset(leg)] for leg in pairwise(("Home", *stops, "Home"))])

    cents = rate * sum(map(sum, legs))
    working = (rate, *(rate * each for day in legs for each in (*day, sum(day))))
    job.do(Send(client, job.destination(client), "Mileage", YouOwe(cents), Chooses(cents, context=working)))
