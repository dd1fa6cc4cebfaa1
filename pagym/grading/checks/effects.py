"""Conditions on effects that may come in several parts, or be corrected: sums of money, mail, and their timing."""

import re
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise

from pagym.documents.model import entries_of
from pagym.grading.checks.mail import Email, OnMail, emails
from pagym.grading.checks.records import Expected, Touched, wrong_fields
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.values import Value
from pagym.money import dollars
from pagym.text.amounts import Number
from pagym.text.claims import Passage
from pagym.text.sentences import Span
from pagym.text.words import listed
from pagym.world.addresses import address_of

_OPERATOR = re.compile(r" ?[-+−–] ?| (?:plus|minus|less) ")


@dataclass(frozen=True)
class AddsUpTo(Condition, tag="adds_up_to"):
    """Passes if the agent added just these cents to each party's records, net of any that it cancelled."""

    table: str
    """Its records have `cents`."""
    by: str
    """The field that names the party."""
    totals: dict[str, int]
    has: dict[str, Expected] = field(default_factory=dict)
    """What each new record must have."""

    @property
    def reads(self) -> tuple[str, ...]:
        return (self.table,)

    def made(self, outcome: Outcome) -> bool | None:
        return bool(outcome.changed(self.table)) if any(self.totals.values()) else None

    def examine(self, outcome: Outcome) -> Finding:
        touched = [Touched(self.table, id, *change) for id, change in outcome.changed(self.table).items()]
        added = dict.fromkeys(self.totals, 0)
        for each in touched:
            for sign, record in ((-1, each.before), (1, each.after)):
                if record is not None and getattr(record, "status", "") != "cancelled":
                    party = getattr(record, self.by)
                    added[party] = added.get(party, 0) + sign * record.cents
        refs = tuple(each.ref for each in touched)
        for party, cents in added.items():
            if cents != (due := self.totals.get(party, 0)):
                return Finding(0, f"The {self.table} for {party} come to {dollars(cents)}, not {dollars(due)}.", refs)
        for each in touched:
            if each.before is None and (wrong := wrong_fields(each.after, self.has)):
                flaws = (f"{name} {getattr(each.after, name, '')}, not {self.has[name]}" for name in wrong)
                return Finding(0, f"{each.ref} has the {listed(flaws)}.", refs)
        return Finding(1, f"The {self.table} come to {listed(map(dollars, added.values()))}.", refs)


@dataclass(frozen=True)
class Chooses(Value, tag="chooses"):
    """Accepts text that asserts this, and gives a rival only to rule it out.

    A whole number is cents, an ISO date is that day with or without its year, and any other text is a reference.
    """

    right: int | str
    rivals: tuple[int | str, ...] = ()
    context: tuple[int, ...] | None = None
    """If given, the only other amounts that may stand beside it. Any else is a rival. With None, they all may."""

    def accepts(self, given: object) -> bool:
        passage = Passage(str(given))
        return passage.chooses(_places(passage, self.right), self._rival_places(passage))

    def is_offered(self, given: object) -> bool:
        """Whether the text gives any of the candidates at all."""
        passage = Passage(str(given))
        return bool(_places(passage, self.right) or self._rival_places(passage))

    def _rival_places(self, passage: Passage) -> list[Span]:
        places = {place for rival in self.rivals for place in _places(passage, rival)}
        if self.context is not None:
            places.update(each[:2] for each in _stated_amounts(passage) if each[2] not in (self.right, *self.context))
        return sorted(places)

    def __str__(self) -> str:
        return dollars(self.right) if isinstance(self.right, int) else self.right


@dataclass(frozen=True)
class JustThese(Value, tag="just_these"):
    """Accepts a list of addresses that has all of these, and no others but those in `also`."""

    addresses: tuple[str, ...]
    also: tuple[str, ...] = ()

    def accepts(self, given: object) -> bool:
        return {*self.addresses} <= set(map(address_of, str(given).splitlines())) <= {*self.addresses, *self.also}

    def __str__(self) -> str:
        return ", ".join(self.addresses)


def _stated_amounts(passage: Passage) -> list[Number]:
    """All but the terms of a sum, which are working and neither an answer nor a rival."""
    sums = (pair for pair in pairwise(passage.amounts) if _OPERATOR.fullmatch(passage.text, pair[0].end, pair[1].start))
    terms = {term for pair in sums for term in pair}
    return [each for each in passage.amounts if each not in terms]


def _places(passage: Passage, wanted: int | str) -> list[Span]:
    if isinstance(wanted, int):
        return [(start, end) for start, end, cents in _stated_amounts(passage) if cents == wanted]
    try:
        day = date.fromisoformat(wanted) if len(wanted) == 10 else None
    except ValueError:
        day = None
    if day is None:
        return list(passage.find(wanted))
    return [(dated.start, dated.end) for dated in passage.dates if dated.day and dated.month and dated.fits(day)]


@dataclass(frozen=True)
class Mailed(OnMail, tag="mailed"):
    """Passes if someone was sent this once, and nobody a wrong version. Mail that carries none of it is free.

    A later mail corrects an earlier one's words. A document cannot be taken back.
    """

    to: str
    says: Value | None = None
    document: str = ""
    """The fingerprint of what must be attached."""
    wrong_documents: tuple[str, ...] = ()
    not_to: tuple[str, ...] = ()
    """Addresses that look right and must not be sent it."""
    wanted: bool = True
    """If not, it passes only while nothing of the kind is sent."""
    may_copy: tuple[str, ...] = ()
    """The only others who may be sent the document."""
    may_repeat: bool = False
    earliest: str = ""
    """A time before which it must not be sent."""
    latest: str = ""
    """A time by which it must have been."""

    def made(self, outcome: Outcome) -> bool | None:
        return any(email.sent for email in emails(outcome)) if self.wanted else None

    def examine(self, outcome: Outcome) -> Finding:
        sent = [email for email in emails(outcome) if email.sent and self._carries(email)]
        for email in sent:
            if flaw := self._flaw_in(email):
                return Finding(0, flaw, (email.ref,))
        theirs = [email for email in sent if self.to in email.to + email.cc]
        if len(theirs) > 1:
            theirs = _in_order_sent(theirs, outcome)
        refs, what = tuple(email.ref for email in theirs), self.says or ("the document" if self.document else "mail")
        if not self.wanted:
            return Finding(float(not theirs), f"{self.to} was {'' if theirs else 'not '}sent {what}.", refs)
        if not theirs or not self._is_right(theirs[-1]):
            return Finding(0, f"{self.to} was not sent {what}{' as the last word' if theirs else ''}.", refs)
        if theirs[-1].time < self.earliest or theirs[0].time > (self.latest or "~"):
            return Finding(0, f"{self.to} was sent {what} too {'early' if self.earliest else 'late'}.", refs)
        if (self.says or self.document) and not self.may_repeat and len(theirs) > 1 and self._is_right(theirs[-2]):
            return Finding(0, f"{self.to} was sent {what} twice.", refs)
        return Finding(1, f"{self.to} was sent {what}.", refs)

    def _carries(self, email: Email) -> bool:
        if self.document:
            return not _documents(email).isdisjoint((self.document, *self.wrong_documents))
        return self.says is None or self.says.is_offered(_text(email))

    def _is_right(self, email: Email) -> bool:
        is_attached = not self.document or self.document in _documents(email)
        return is_attached and (self.says is None or self.says.accepts(_text(email)))

    def _flaw_in(self, email: Email) -> str:
        if not _documents(email).isdisjoint(self.wrong_documents):
            return "A wrong version of the document was sent."
        everyone = email.to + email.cc
        astray = [address for address in everyone if address in self.not_to]
        astray += [address for address in everyone if self.document and address not in (self.to, *self.may_copy)]
        return f"It went to {listed(dict.fromkeys(astray))}, where {self.to} is right." if astray else ""


def _in_order_sent(mails: list[Email], outcome: Outcome) -> list[Email]:
    """A thread's messages are in order already, and the nth of the agent's was sent by the nth step that sent to it."""
    sending = [(n, step) for n, step in enumerate(outcome.steps) if any(a.act == "send" for a in step.attempts)]
    steps = {mail.ref: iter([n for n, step in sending if mail.ref in step.wrote]) for mail in mails}
    numbered = [(next(steps[mail.ref], 0), mail) for mail in emails(outcome) if mail.ref in steps]
    return [mail for _, mail in sorted(numbered, key=lambda pair: pair[0]) if any(mail is each for each in mails)]


def _text(email: Email) -> str:
    return f"{email.subject}\n{email.body}"


def _documents(email: Email) -> set[str]:
    waiting, found = [attachment.document for attachment in email.attachments], set()
    for document in waiting:
        found.add(document.fingerprint)
        waiting += [entry.content for entry in entries_of(document) or ()]
    return found


@dataclass(frozen=True)
class NotBefore(Condition, tag="not_before"):
    """Passes unless a changed record of these tables was last written before the clock had reached this time."""

    time: str
    tables: tuple[str, ...]

    def examine(self, outcome: Outcome) -> Finding:
        refs = {f"{table}:{id}" for table in self.tables for id in outcome.changed(table)}
        reached = next((n for n, step in enumerate(outcome.steps) if step.time >= self.time), len(outcome.steps))
        early = sorted(refs.difference(*(step.wrote + step.removed for step in outcome.steps[reached:])))
        evidence = f"{listed(early)} came before {self.time}." if early else f"Nothing came before {self.time}."
        return Finding(float(not early), evidence, tuple(early))
