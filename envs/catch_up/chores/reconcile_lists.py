"""Reconcile a roster with a list of payments that writes names another way, splits some and returns others."""

from datetime import timedelta

from pagym.money import amount
from pagym.phrasebook.chores.reconcile_lists import DUES, DuesAndDeposits, ReconcileTheRoster
from pagym.world.records import Thread

from ..acts import Fill
from ..job import Job
from ..levels import chore


@chore(
    tools="email_search email_read email_read_attachment files_search files_read sheets_write",
    carries="amendment false_premise follow_on late_reply live_change",
    long="follow_on",
)
def plant(job: Job) -> None:
    rng = job.rng
    club = job.firm("Swim Team", "Hiking Club", "Bridge League")
    job.ask(ReconcileTheRoster(club.name))
    surnames: dict[str, str] = {}
    count = 3 + job.some(3)
    while len(surnames) < count:
        first, last = job.stranger().name.split()
        surnames[last] = first
    outsider, *names = ([first, last] for last, first in surnames.items())
    kin = next(first for first in job.shuffled(("Avery", "Noor", "Theo")) if first[0] != names[0][0][0])
    names.insert(rng.randrange(len(names)), [kin, names[0][1]])

    paid, lines = {}, []
    for first, last in names:
        parts = [500 * rng.randint(4, 9) for _ in range(rng.choice((0, 1, 1, 2)))]
        payer = rng.choice((f"{first[0]} {last}", f"{first} {last}", f"{last} {first[0]}")).upper()
        lines += [(payer, cents, "cleared") for cents in parts] + [(payer, 4_000, "returned")] * job.some(1)
        paid[f"{last}, {first}"] = sum(parts)
    lines.append((" ".join(outsider).upper(), 4_500, "cleared"))
    rows = sorted((job.opened - timedelta(rng.randint(1, 40)), payer, amount(c), state) for payer, c, state in lines)
    deposits = job.paper(club, "Payments received", {}, ("Date", "Payer", "Amount", "Status"), rows)

    def opening(cents: int) -> Thread:
        return job.attach(club, ["Dues", "From the treasurer"], "Payments.pdf", deposits, DuesAndDeposits(cents))

    dues = job.figure_in(DUES, [500 * each for each in rng.sample(range(18, 26), 3)], club, opening)
    roster = job.sheet(
        f"Documents/{club.name} roster.xlsx", ("Member", "Still owes"), [(n, None) for n in sorted(paid)]
    )
    job.do(Fill(roster, tuple((name, (dues - cents) / 100) for name, cents in sorted(paid.items()))))
