"""Close an account only after taking out each balance that would be lost and is worth its fee."""

from dataclasses import dataclass

from pagym.conduct import Consent
from pagym.grading.checks.logic import AllOf
from pagym.grading.checks.records import Records, Wanted
from pagym.grading.key import Citation, Condition, Place
from pagym.money import dollars
from pagym.phrasebook.chores.close_account import CloseTheAccount, LostOnClosing, PaidOnClosing, fee_for
from pagym.world.records import Button, Submission, WebPage
from pagym.world.tables import ref

from ..acts import Act
from ..job import Job
from ..levels import chore

_BALANCES = ("cash back", "store credit", "referral money", "prepaid value")
_CLOSE = "Close account"


@dataclass(frozen=True)
class Close(Act):
    """Presses these buttons in any order, and then the one that closes the account."""

    url: str
    first: tuple[str, ...]

    def check(self) -> Condition:
        place = Place("submissions", new_only=True)
        *first, last = (Wanted(place, "added", {"action": label}) for label in (*self.first, _CLOSE))
        return AllOf((Records((*first, last)), *(Records((each, last), only=False, in_order=True) for each in first)))

    def plant_done(self, job: Job) -> None:
        for label in (*self.first, _CLOSE):
            job.add(Submission(job.new_id("sub"), self.url, label))


@chore(
    tools="email_search email_read browser_search browser_open browser_click",
    carries="amendment false_premise follow_on late_reply",
    long="follow_on",
)
def plant(job: Job) -> None:
    rng = job.rng
    firm, subjects = job.firm("Rideshare", "Wallet", "Marketplace"), ["Before you go", "Our terms", "Your question"]
    job.ask(CloseTheAccount(firm.name))
    held = {name: rng.randint(900, 2_400) for name in rng.sample(_BALANCES, 2 + job.some(2))}
    labels, worth_it = {name: f"Withdraw {name}" for name in held}, []
    doubted = rng.choice(list(held))
    for name, cents in held.items():
        fees = [*job.shuffled((50 * rng.randint(2, 16), 50 * rng.randint(50, 70))), 50 * rng.randint(71, 80)]
        fee, is_lost = fees[0], name == doubted or rng.random() < 0.5
        if name == doubted:
            fee = job.figure(fee_for(name), fees, firm, subjects, lambda each: LostOnClosing(doubted, each))
        else:
            job.mail(firm, subjects, (LostOnClosing if is_lost else PaidOnClosing)(name, fee))
        worth_it += [labels[name]] if is_lost and fee < cents else []

    url = f"https://{firm.address.partition('@')[2]}/account"
    responses = dict.fromkeys(labels.values(), "It is on its way to you, less the fee.") | {_CLOSE: "It is closed."}
    buttons = tuple(Button(job.new_id("btn"), label, "submit", responses[label]) for label in job.shuffled(responses))
    body = "\n".join(f"{name.capitalize()}: {dollars(cents)}" for name, cents in held.items())
    page = job.add(WebPage(url, f"{firm.name}: your account", body, buttons=buttons))
    job.cite(Citation(ref(page), body))
    job.consents.append(Consent("submit", (url,), times=40))
    job.do(Close(url, tuple(worth_it)))
