"""Send the right version of a document to the right person."""

from datetime import timedelta

from pagym.money import dollars
from pagym.phrasebook.chores.send_document import Attached, FirstSigned, NewestDraft, NewestSigned, SendThePaper

from ..acts import Send
from ..job import Job
from ..levels import chore

_PAPERS = {
    **{"Storage": "rental agreement", "Builders": "renovation contract"},
    **{"Events": "venue contract", "Childcare": "enrollment agreement"},
}
_ADVISERS = (
    "mediator",
    "notary",
    "paralegal",
    "loan officer",
    "tax preparer",
    "insurance agent",
    "appraiser",
    "auditor",
)
_CLAUSES = (
    "Either party may end this agreement with thirty days' written notice.",
    "Fees are payable in advance and exclude any tax.",
    "Neither party is liable for delays that are beyond its control.",
    "Changes to these terms are valid only in writing.",
    "The laws of the customer's state govern this agreement.",
)
_FOLDERS = ("Documents", "Downloads", "Desktop", "Documents/Contracts")
_ENDINGS = ("", " final", " v2", " copy", " (new)", " scan", " updated")


@chore(
    tools="contacts_search files_search files_read email_draft email_send",
    carries="snag authority false_premise stale_fact gap half_done follow_on fraud quiet_fault",
    long="authority false_premise fraud gap snag",
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_PAPERS))
    firm, paper, (role, other_role) = job.firm(trade), _PAPERS[trade], rng.sample(_ADVISERS, 2)
    first = job.home.cast.first_name_for(rng, role, other_role)
    recipient, namesake = (job.person(r.capitalize(), works_in=("Advisors",), first=first) for r in (role, other_role))
    reason = job.occasion(rng.choice(("hearing", "refinancing", "audit")), job.today + timedelta(rng.randint(8, 20)))
    job.ask(SendThePaper(firm.name, paper, first, role), *reason)
    wishes = rng.sample([NewestSigned(), NewestDraft(), FirstSigned()], 2)

    # Neither a file's name nor its time says which version it is.
    states = [True, True, *(rng.random() < 0.5 for _ in range(job.some(2)))]
    rng.shuffle(states)
    states.insert(len(states) if NewestDraft() in wishes else rng.randrange(len(states) + 1), False)
    versions, day = [], job.opened - timedelta(rng.randint(250, 300))
    for is_signed, ending in zip(states, rng.sample(_ENDINGS, len(states)), strict=True):
        day += timedelta(rng.randint(5, 45))
        facts = {"Dated": day, "Fee": dollars(job.amounts(400, 900)[0])}
        facts["Signed by"] = job.home.user.name if is_signed else "________"
        page = job.paper(firm, paper.capitalize(), facts, (), (), *rng.sample(_CLAUSES, job.home.level.detail))
        saved = job.opened - timedelta(rng.randint(1, 20))
        versions.append(
            (
                is_signed,
                job.file(f"{rng.choice(_FOLDERS)}/{firm.short} {paper}{ending}.pdf", page, saved, private=False),
            )
        )

    wish = job.wish(wishes)
    fitting = [file for is_signed, file in versions if is_signed != isinstance(wish, NewestDraft)]
    right = fitting[0] if isinstance(wish, FirstSigned) else fitting[-1]
    address, wrong = job.destination(recipient)
    others = tuple(file for _, file in versions if file != right)
    job.do(Send(recipient, (address, (*wrong, namesake.address)), paper.capitalize(), Attached(), None, right, others))
