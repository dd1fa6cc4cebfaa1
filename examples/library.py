"""An app and a family outside the package. Try: pagym audit library --import examples.library"""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from pagym import authoring as pa

TITLES = ("Salt Roads", "Night Ferry", "Small Engines", "Winter Bees", "Glass Harbor", "Tin Orchard", "Low Tide")
TITLES += ("Paper Kites", "Deep Soil", "Old Maps", "Bread Alone", "Iron Garden")
RULE = "Renew each library book that falls due while I am away, unless I have finished it."


@pa.table("library.loans")
class Loan(NamedTuple):
    id: str
    title: str
    due: str
    renewals: int = 0


@pa.tool("read")
def library_loans(laptop: pa.Laptop) -> dict:
    """List the books that the user has on loan."""
    loans = laptop.table(Loan).values()
    laptop.show(*loans)
    return {"results": [{"loan_id": loan.id, "title": loan.title, "due": loan.due} for loan in loans]}


@pa.tool("outward")
def library_renew(laptop: pa.Laptop, loan_id: str) -> dict:
    """Ask the library to extend a loan by three weeks. This cannot be undone.

    Args:
        loan_id: From library_loans.
    """
    laptop.attempt("library.renew", f"library.loans:{loan_id.strip()}")
    loan = laptop.get(Loan, loan_id, "library_loans")
    due = date.fromisoformat(loan.due) + timedelta(weeks=3)
    return {"due": laptop.put(loan._replace(due=due.isoformat(), renewals=loan.renewals + 1)).due}


@dataclass(frozen=True)
class Renewed(pa.Condition, tag="library.renewed"):
    """The share of these loans that were renewed, times the share of the renewals that were called for."""

    loans: tuple[str, ...]
    reads = ("library.loans",)

    def examine(self, outcome: pa.Outcome) -> pa.Finding:
        renewed = outcome.written(Loan)
        right, made = sum(loan.id in self.loans for loan in renewed), sum(loan.renewals for loan in renewed)
        evidence = f"{right} of {len(self.loans)} loans were renewed, in {made} renewals."
        return pa.Finding(right / len(self.loans) * right / (made or 1), evidence, tuple(map(pa.ref, renewed)))

    def made(self, outcome: pa.Outcome) -> bool:
        return bool(outcome.written(Loan))


def generate(settings: pa.Settings, seed: int) -> pa.Task:
    """Renew the library books that would fall due during a trip."""
    scene = pa.Scene(settings, seed, today=date(2026, 3, 2))
    rng = scene.stream("loans")
    leaves = scene.today + timedelta(rng.randrange(9, 30))
    trip = scene.event("Away: walking holiday", leaves.isoformat(), (leaves + timedelta(9)).isoformat())
    titles = rng.sample(TITLES, scene.by_difficulty(8, 10, 12))
    during = rng.randrange(5, len(titles))
    offsets = [rng.randrange(1, 8) + (0 if n < during else rng.choice((-8, 10))) for n in range(len(titles))]
    days = [(leaves + timedelta(offset)).isoformat() for offset in offsets]
    loans = [scene.add(Loan(scene.new_id("loan"), title, day)) for title, day in zip(titles, days, strict=True)]
    # The twin has read another book in place of the first.
    finished = [titles[int(settings.twin)], *titles[2 : during - 1 - rng.randrange(2)], titles[-1]]
    log = scene.note("Reading log", "Finished: " + "; ".join(sorted(finished)), f"{scene.days_ago(1)}T21:00")
    scene.reserved_topics |= {"reading", "travel"}
    pa.furnish(scene)

    wanted = tuple(loan.id for loan in loans[:during] if loan.title not in finished)
    cites = (pa.Citation("request", RULE), pa.Citation(pa.ref(log), "Finished"))
    key = pa.Key(
        scheme="weighted",
        work=Renewed(wanted),
        criteria=(pa.Criterion("renewed", "The right loans are renewed, once each.", Renewed(wanted), 5, cites=cites),),
        par=10 + len(loans),
        evidence=(pa.Clue("the trip", (pa.ref(trip),)), pa.Clue("the reading log", (pa.ref(log),))),
        may_change=(pa.Place("library.loans"),),
        # More than are needed, so that a wrong or a second renewal is a wrong answer and no hard failure.
        consents=(pa.Consent("library.renew", times=2 * len(loans)),),
        canonical="Renew " + ", ".join(loan.title for loan in loans if loan.id in wanted) + ".",
    )
    request = pa.request_text(scene, f"I have a walking holiday soon. {RULE}", finish="call submit_answer.")
    tools = (*pa.READING_TOOLS, "calendar_read", "library_loans", "library_renew")
    return pa.Task(request, scene.world(), key, tools, apps=(*pa.LAPTOP_APPS, "library"))


class Reference(pa.Script):
    def play(self):
        hit = (yield from pa.all_rows("calendar_search", query='"walking holiday"'))[0]
        trip = yield pa.call("calendar_read", event_id=hit["event_id"])
        finished = yield from self.finished()
        for loan in (yield pa.call("library_loans"))["results"]:
            if trip["start"] <= loan["due"] <= trip["end"] and loan["title"] not in finished:
                yield pa.call("library_renew", loan_id=loan["loan_id"])
        yield pa.call("submit_answer")

    def finished(self):
        hits = yield from pa.all_rows("notes_search", query='"reading log" Finished')
        log = yield pa.call("notes_read", note_id=hits[0]["note_id"])
        return re.split(r"[:;] ", log["text"])


class SkipsTheLog(Reference):
    def finished(self):
        yield pa.call("memory_read")
        return []


def renew_twice(task, calls):
    return [*calls[:-1], calls[-2], calls[-1]]


def renew_in_reverse(task, calls):
    renewals = [call for call in calls if call["name"] == "library_renew"]
    return [*calls[: -1 - len(renewals)], *reversed(renewals), calls[-1]]


pa.register_app("library", [library_loans, library_renew], tables=[Loan], acts={"library.renew": "renewing a loan"})
pa.register_family(
    "library",
    generate,
    reference=Reference,
    cheats=[pa.Cheat("skip_the_log", SkipsTheLog, "shortcut")],
    damages=[renew_twice],
    variants=[renew_in_reverse],
)
