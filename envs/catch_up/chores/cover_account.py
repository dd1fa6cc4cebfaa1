"""Move just enough money to keep an account above its cushion on its lowest day."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import accumulate
from random import Random

from pagym.phrasebook.book import Statement
from pagym.phrasebook.chores.cover_account import DEBIT, Cushion, TopUp, WillDraw, WillPayIn
from pagym.world.arrangements import Autopay
from pagym.world.records import Account

from ..acts import Transfer
from ..job import Job
from ..levels import chore


def cushion_to_keep(rng: Random) -> Sequence[Statement]:
    return [Cushion(5_000 * each) for each in rng.sample(range(2, 9), 2)]


@chore(
    tools="notes_search notes_read email_search email_read finance_accounts finance_transfer",
    carries="amendment exception false_premise follow_on late_reply live_change",
    at_most=1,
    long="follow_on live_change",
)
def plant(job: Job) -> None:
    rng, household = job.rng, job.scene.household
    bank, balance = job.firm("Credit Union", "Savings Bank"), rng.randint(12_000, 45_000)
    name, last4 = f"{bank.name} Checking", job.code(digits=4)
    account = job.add(Account(job.new_id("acct"), name, "checking", bank.name, last4, household.owner.name, balance))
    job.marks += (f"Transfer {way} checking {last4}" for way in ("to", "from"))  # as Savings shows it
    first, *days = (job.today + timedelta(ahead) for ahead in sorted(rng.sample(range(8, 26), 4)))
    last = job.today + timedelta(27)
    job.ask(TopUp(bank.name, last))

    # Money that comes in later cannot help on an earlier day, so the lowest balance need not be the last.
    moves = {}
    for day, sign in job.shuffled(zip([*days[:2], last + timedelta(4)], (1, -1, -1), strict=True))[: 1 + job.some(2)]:
        firm, (cents,) = job.firm("Energy", "Leasing", "Mutual", "Telecom"), job.amounts(150, 420, 1)
        job.mail(firm, ["Advance notice", "Coming up"], (WillPayIn if sign > 0 else WillDraw)(bank.name, cents, day))
        moves[day] = sign * cents
    if job.some(1) and days[2].day <= 28 and not 0 <= days[2].day - job.today.day <= 6:
        payee, (cents,) = job.home.cast.firm(rng, "Storage").name, job.amounts(40, 120, 1)
        job.add(Autopay(payee.casefold(), payee, account.id, cents, days[2].day))
        moves[days[2]] = -cents
    lender, amounts = job.firm("Auto Finance", "Student Loans"), job.amounts(600, 900)
    moves[first] = -job.figure(DEBIT, amounts, lender, "Advance notice", lambda c: WillDraw(bank.name, c, first))

    lowest = balance + min(accumulate(cents for day, cents in sorted(moves.items()) if day <= last))
    job.do(Transfer(household.savings, account, job.rule(cushion_to_keep).cents - lowest))
