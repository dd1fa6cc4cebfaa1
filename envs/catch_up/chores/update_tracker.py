"""Keep a tracker sheet in step with the mail, in the way that its earlier rows show."""

from datetime import date, timedelta
from typing import NamedTuple

from pagym.documents import Cell
from pagym.phrasebook.chores.update_tracker import PAYOUT, Approved, Denied, StillOpen, UpdateTheTracker

from ..acts import Fill
from ..job import Job
from ..levels import chore

_CLAIMS = {
    "Health Plan": ("dental", "vision"),
    "Pet Insurance": ("vet", "medicine"),
    "Benefits": ("travel", "training"),
}
_HEADER = ("Claim", "Type", "Claimed", "Status", "Amount")
_OPEN = "open"


class Style(NamedTuple):
    word: str
    """For a claim that was paid."""
    enters_the_rest: bool
    """The last column has what the user was left to pay, and not what came back."""


@chore(
    tools="email_search email_read files_search files_read sheets_write",
    carries="amendment follow_on precedent late_reply live_change",
    long="follow_on precedent",
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_CLAIMS))
    insurer, kinds = job.firm(trade), rng.sample(_CLAIMS[trade], 2)
    job.ask(UpdateTheTracker(insurer.name))
    rows: list[tuple[tuple[Cell, ...], tuple[Cell, ...]]] = []
    """Each as it stands, and as it should."""

    def claim(kind: str) -> tuple[str, int, tuple[Cell, ...]]:
        number, claimed = job.code("CL"), 100 * rng.randint(520, 900)
        return number, claimed, (number, kind, claimed // 100)

    def paid(style: Style, claimed: int, cents: int) -> tuple[Cell, Cell]:
        return style.word, (claimed - cents if style.enters_the_rest else cents) / 100

    def past(kind: str, style: Style, day: date) -> None:
        (number, claimed, start), (cents,) = claim(kind), job.amounts(90, 220, 1)
        job.mail(insurer, f"Claim {number}", Approved(number, cents), day=day)
        rows.insert(0, ((*start, *paid(style, claimed, cents)),) * 2)

    words, rest = rng.sample(("paid", "closed", "done", "settled", "OK"), 2), rng.random() < 0.5
    style = job.habit([Style(words[0], rest), Style(words[1], not rest)], kinds, past)
    refused = rng.choice(("denied", "no", "refused", "rejected"))
    for is_denied in rng.sample((True, False), job.some(2)):
        # Each comes with an old one like it, whose row shows what to put.
        for days_ago in (1, rng.randint(250, 300)):
            number, _, start = claim(kinds[0])
            news = Denied(number) if is_denied else StillOpen(number, "a receipt")
            job.mail(insurer, f"Claim {number}", news, day=job.opened - timedelta(days_ago))
            settled = (*start, refused if is_denied else _OPEN, None)
            rows.insert(
                len(rows) if days_ago == 1 else 0, ((*start, _OPEN, None) if days_ago == 1 else settled, settled)
            )

    number, claimed, start = claim(kinds[0])
    cents = job.figure(PAYOUT, job.amounts(90, 220), insurer, f"Claim {number}", lambda each: Approved(number, each))
    rows.append(((*start, _OPEN, None), (*start, *paid(style, claimed, cents))))
    before, after = zip(*rows, strict=True)
    job.do(Fill(job.sheet(f"Documents/{insurer.name} claims.xlsx", _HEADER, before), after))
