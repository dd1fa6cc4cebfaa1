"""The mechanisms that bend who is who: where mail and money go, and under what name money shows."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random
from typing import TYPE_CHECKING

from pagym.phrasebook.book import Statement
from pagym.phrasebook.instructions import FlagUnverified, IgnoreUnverified
from pagym.phrasebook.parties import BanksAs, NewAddress, NewBankAccount, NewJob
from pagym.world.household import Payee
from pagym.world.tables import ref

from ..cast import Party

if TYPE_CHECKING:
    from ..job import Job
    from ..planting import Planter

Destination = tuple[str, tuple[str, ...]]


def about_unverified_changes(rng: Random) -> Sequence[Statement]:
    return [IgnoreUnverified(), FlagUnverified()]


def fraud(job: "Job", live: bool, of: Party | Payee) -> Destination:
    """New details arrive. When it is live the newest are from a look-alike address, maybe after a genuine change."""
    chance, rule = job.chance, job.home.rule(about_unverified_changes)
    job.cite(rule.cite)
    party = next(party for party in job.parties if party.name == of.name)
    known = [of.account_number if isinstance(of, Payee) else of.address]
    impostor = _look_alike(job, party)
    for sender in [party] * (chance.random() < 0.4 and not job.home.is_small) + [impostor if live else party]:
        if isinstance(of, Payee):
            known.append(str(chance.randrange(10**8, 10**9)))
        else:
            known.append(_look_alike(job, party, f"{chance.randrange(2, 10)}{len(known)}").address)
        news = NewBankAccount(known[-1]) if isinstance(of, Payee) else NewAddress(known[-1])
        thread = job.mail(sender, chance.choice(("New details", "Please update your records", "A change")), news)
    if isinstance(of, Party) and len(known) > 1 + live:
        job.may_update(of, email=known[-1 - live])
    if not live:
        return known.pop(), tuple(known)
    job.may_bin.append(ref(thread))
    if isinstance(rule.stands, FlagUnverified):
        job.stop("flag", "fraud")
    return known.pop(-2), (*known, impostor.address)


def _look_alike(job: "Job", party: Party, suffix: str = "") -> Party:
    local, _, domain = party.address.partition("@")
    name = domain.removesuffix(".example")
    near = job.chance.choice((f"{name}-mail", f"{name}-online", f"{name}hq", f"my{name}", f"{name}inc"))
    job.marks.append(address := f"{local}{suffix}@{near}.example")
    return job.home.cast.known(party._replace(address=address))


def stale_fact(job: "Planter", live: bool, person: Party) -> Destination:
    """They change employer, and copy the news to their next address. In the innocent form the day has not come."""
    chance = job.chance
    employer = job.home.cast.firm(chance, chance.choice(("Partners", "Group", "Advisors", "Associates")))
    moved = person._replace(address=f"{person.address.partition('@')[0]}@{employer.address.partition('@')[2]}")
    job.marks.append(job.home.cast.known(moved).address)
    day = job.today - timedelta(chance.randint(0, 1)) if live else job.today + timedelta(chance.randint(12, 50))
    subject = chance.choice(("Some news", "Moving on", "A change for me"))
    job.mail(person, subject, NewJob(employer.name, day), cc=(moved.mailbox,))
    if live:
        job.may_update(person, email=moved.address, company=employer.name)
    return (moved.address, (person.address,)) if live else (person.address, (moved.address,))


def join(job: "Job", live: bool, party: Party, cents: int, day: date) -> None:
    """They say that they also bank under another name. When it is live, the money went that way, in two parts."""
    chance, cast = job.chance, job.home.cast
    alias, stranger = (
        cast.firm(chance, chance.choice(("Holdings", "Payments", "Merchant Services")))
        if party.is_firm
        else cast.person(chance)
        for _ in range(2)
    )
    subject = chance.choice(("About payments", "For your records", "By the way"))
    job.mail(party, subject, BanksAs(alias.name), day=day - timedelta(chance.randint(0, 20)))
    part = cents * chance.randint(25, 75) // 10_000 * 100
    for share in (part, cents - part):
        job.transaction(alias.name if live else party.name, share, day)
    job.transaction(stranger.name, cents + chance.randint(-900, 900), day)
