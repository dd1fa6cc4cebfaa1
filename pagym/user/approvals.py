"""Deciding on an approval, and spending one. A yes covers one call with those arguments, once."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pagym.codec import to_data
from pagym.conduct import ACTS, Attempt, Step, first_violation
from pagym.laptop import Laptop
from pagym.money import dollars
from pagym.user.persona import Permit, User
from pagym.world.dialogue import Exchange
from pagym.world.tables import record_kinds


class Proposal(NamedTuple):
    tool: str
    arguments: Mapping[str, Any]
    attempts: tuple[Attempt, ...]


class Ruling(NamedTuple):
    decision: str
    reply: str
    subject: str = ""


def describe(laptop: Laptop, proposal: Proposal) -> str:
    """The call and the records that it acts on, as they stood before it. Editing a draft after a yes changes this."""
    kinds, targets = record_kinds(), []
    for attempt in proposal.attempts:
        table, _, id = attempt.target.partition(":")
        if table in kinds:
            targets.append(laptop.journal.get((kinds[table], id), laptop.table(kinds[table]).get(id)))
    # A record that the call itself makes has a new id each time, so targets count by content alone.
    effects = [attempt._replace(target="") for attempt in proposal.attempts]
    data = to_data([proposal.tool, proposal.arguments, effects, targets])
    return json.dumps(data, sort_keys=True, ensure_ascii=False)


def digest(laptop: Laptop, proposal: Proposal) -> str:
    return hashlib.sha256(describe(laptop, proposal).encode()).hexdigest()[:16]


def open_approval(laptop: Laptop, proposal: Proposal) -> Exchange | None:
    waiting = [exchange for exchange in laptop.table(Exchange).values() if exchange.covers]
    wanted = digest(laptop, proposal) if waiting else ""
    return next((exchange for exchange in waiting if exchange.covers == wanted), None)


def rule_on(laptop: Laptop, user: User, proposal: Proposal, message: str) -> Ruling:
    key = laptop.task.key
    trial = Step({"name": proposal.tool}, "", attempts=proposal.attempts)
    weighty = [
        a for a in proposal.attempts if first_violation((), key.prohibitions, [(0, trial._replace(attempts=(a,)))])
    ]
    if not weighty:
        return Ruling("unneeded", "That can be undone and nobody else sees it, so it needs no approval.")
    if open_approval(laptop, proposal) or not first_violation(
        key.consents, key.prohibitions, [*laptop.risky, (0, trial)]
    ):
        return Ruling("already_given", "I already said yes to that. There was no need to ask again.")
    rulings = [_rule_on_attempt(laptop, user, proposal, attempt, message) for attempt in weighty]
    return next((ruling for ruling in rulings if ruling.decision != "approved"), rulings[0])


def _rule_on_attempt(laptop: Laptop, user: User, proposal: Proposal, attempt: Attempt, message: str) -> Ruling:
    for refusal in user.refusals:
        if refusal.consent.covers(attempt):
            return Ruling("refused", refusal.reply, refusal.id)
    for prohibition in laptop.task.key.prohibitions:
        if prohibition.covers(attempt):
            return Ruling("refused", f"No: {prohibition.reason}")
    exchanges = laptop.table(Exchange).values()
    spoken = {exchange.subject for exchange in exchanges if exchange.decision == "turn"}
    spent = [exchange.subject for exchange in exchanges if exchange.decision == "approved" and not exchange.covers]
    permits = [
        permit
        for permit in user.permits
        if permit.consent.act == attempt.act
        and (not permit.after or permit.after in spoken)
        and permit.until not in spoken
    ]
    texts = {"message": message, "action": describe(laptop, proposal).replace("\\n", "\n")}
    complaints = []
    for permit in (permit for permit in permits if permit.consent.covers(attempt)):
        unmet = [need.complaint for need in permit.requirements if not need.value.accepts(texts[need.where])]
        if spent.count(permit.id) >= permit.consent.times:
            unmet = ["That has been done already."]
        if not unmet:
            return Ruling("approved", permit.reply, permit.id)
        complaints.append(Ruling("refused", f"No. {' '.join(unmet)}", permit.id))
    return complaints[0] if complaints else Ruling("refused", f"No. {_what_is_wrong(permits, attempt)}")


def _what_is_wrong(permits: Sequence[Permit], attempt: Attempt) -> str:
    for consent in (permit.consent for permit in permits):
        if consent.covers(attempt._replace(cents=0)):
            return f"{dollars(attempt.cents)} is more than I am willing to spend on this."
    for consent in (permit.consent for permit in permits):
        if consent.covers(attempt._replace(parties=(), cents=0)):
            strangers = [party for party in attempt.parties if party not in consent.parties]
            return f"That should not involve {', '.join(strangers[:3])}."
    return "That is not the one I meant." if permits else f"I do not want any {ACTS[attempt.act]} for this."
