"""Dispute the charge for which there was no sale, among several of one amount."""

from datetime import date, timedelta

from pagym.phrasebook.chores.dispute_charge import SALE_DAY, DisputeStrays, Receipt
from pagym.world.arrangements import Dispute
from pagym.world.records import Transaction

from ..acts import Change
from ..job import Job
from ..levels import chore


@chore(
    tools="email_search email_read finance_transactions finance_dispute",
    carries="amendment false_premise follow_on late_reply",
)
def plant(job: Job) -> None:
    rng = job.rng
    shop, card = job.firm("Parking", "Car Wash", "Climbing Gym", "Ferries", "Dry Cleaners"), job.scene.household.card
    job.ask(DisputeStrays(shop.name))
    usual, other = job.amounts(14, 60, 2)
    days = job.shuffled(job.opened - timedelta(3 + 6 * week) for week in range(6))

    def charge(cents: int, day: date) -> Transaction:
        """It reaches the bank up to two days after the sale."""
        return job.transaction(shop.name, -cents, day + timedelta(rng.randrange(3)), "Services", card.id)

    doubted = {day: charge(usual, day) for day in days[:2]}
    for day in days[3 : 3 + job.some(2)]:
        charge(cents := rng.choice((usual, other)), day)
        job.mail(shop, ["Your receipt", "Thanks for coming"], Receipt(cents, day), day=day)
    if job.some(1):
        charge(reversed_ := max(usual, other) + 175, days[5])
        job.transaction(shop.name, reversed_, days[5] + timedelta(3), "Refund", card.id)

    sold = job.figure(SALE_DAY, days[:3], shop, "Your receipt", lambda day: Receipt(usual, day))
    job.do(Change(tuple(Dispute(line.id, "No such sale.") for day, line in doubted.items() if day != sold), ()))
