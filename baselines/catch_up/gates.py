"""What is checked and added in every job, whatever its chore."""

from datetime import timedelta

from pagym.money import dollars
from pagym.phrasebook.book import statements_in
from pagym.phrasebook.instructions import (
    BecauseAgreed,
    BecauseMoneyCame,
    CalledOff,
    Cap,
    OnlyOver,
    RemindBefore,
    SharedWith,
    TellItIsDone,
    TellTheAmount,
    Through,
    VisitCap,
)
from pagym.phrasebook.parties import Agrees, CameFor, IsFor, Objects

from ..script import Play
from .acts import Act, Call, Pay, Send, ledger
from .case import Case, HandBack


def check_occasion(case: Case) -> Play[None]:
    for said in (*(yield from case.told(IsFor)), *(yield from case.said(CameFor)))[:1]:
        day = str(said.what.day)
        for event in (yield from case.reader.rows("calendar_search", query=said.what.occasion, start=day, end=day)):
            remarks = statements_in(event.get("details", ""), said.what.day)
            if event["title"].lower() == said.what.occasion and [CalledOff()] in remarks:
                raise HandBack(f"The {said.what.occasion} on {day} was called off.")


def check_premise(case: Case) -> Play[None]:
    for refund in (each.what for each in (yield from case.told(BecauseMoneyCame))):
        if refund.cents not in [line.cents for line in (yield from case.bank_lines([refund.party]))]:
            raise HandBack(f"The {dollars(refund.cents)} has not come.")
    for person in (each.what.person for each in (yield from case.told(BecauseAgreed))):
        views = [each.what for each in (yield from case.said(Agrees, Objects)) if each.mail.sender == person]
        if views[-1:] != [Agrees()]:
            raise HandBack(f"{person} has not agreed.")


def check_limit(case: Case, act: Act) -> Play[None]:
    for cap in (yield from case.told(Cap)):
        needed, parties = act.sum, [case.party]
        if shared := cap.beside(SharedWith):
            parties.append(shared.party)
            other = case.solver.cases[shared.party]
            needed += sum(each.sum for each in (yield from other.solve(other)) if isinstance(each, Pay))
        for party in parties:
            payments = yield from ledger(case, party, "payments")
            needed += sum(each["cents"] for each in payments if each["date"] >= str(cap.what.since))
        if needed > cap.what.cents:
            raise HandBack(f"It would bring the total to {dollars(needed)}, over your limit.")
    for visits in (each.what for each in (yield from case.told(VisitCap))):
        rows = yield from case.reader.rows("appointments_list", provider=case.party)
        if sum(row.get("status") == "booked" and row["start"] >= str(visits.since) for row in rows) >= visits.count:
            raise HandBack(f"All {visits.count} visits are used.")


def duties(case: Case, acts: list[Act]) -> Play[list[Act]]:
    cents, day, found = acts[0].sum if len(acts) == 1 else 0, acts[0].on, list[Act]()
    for said in (yield from case.told(TellItIsDone, TellTheAmount, RemindBefore)):
        condition, duty = said.beside(Through, OnlyOver), said.what
        if not (case.solver.is_in_force(condition.day) if isinstance(condition, Through) else cents > condition.cents):
            continue
        if isinstance(duty, TellItIsDone | TellTheAmount):
            words = f"The matter with {case.party} is arranged" + (f", for {dollars(cents)}." if cents else ".")
            found.append(Send(duty.person, (yield from case.address(duty.person)), case.party, words))
        elif isinstance(duty, RemindBefore) and day:
            found.append(Call("reminders_add", {"title": case.party, "due": str(day - timedelta(duty.days))}))
    return found
