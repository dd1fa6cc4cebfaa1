"""One job as the solver sees it. Each method finds one fact, and handles the mechanisms that can bend that fact."""

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from pagym.phrasebook.book import Statement, statements_in
from pagym.phrasebook.chores.pay_bill import PayFrom
from pagym.phrasebook.instructions import (
    CalledOff,
    CheckFirst,
    Delegated,
    ElseGoAhead,
    FlagUnverified,
    IgnoreUnverified,
    PleaseConfirm,
    Through,
)
from pagym.phrasebook.parties import (
    BanksAs,
    Changed,
    Confirmed,
    NewAddress,
    NewBankAccount,
    NewJob,
    Proposed,
    Retracted,
)
from pagym.world.addresses import address_of
from pagym.world.household import BILL_PAY

from ..script import Play, Result, call
from .papers import Paper, cents_in, read_paper
from .reading import Mail, Said, said_in

if TYPE_CHECKING:
    from .acts import Act
    from .solver import Reference

T = TypeVar("T")
S = TypeVar("S", bound=Statement)

_GUESSES = ("$50", "2", "May 1", "Someone", "view")


class HandBack(Exception):
    """The job is for the user to settle. The message says why."""


class NotYet(Exception):
    """The job waits for someone's answer."""


class BankLine(NamedTuple):
    day: date
    cents: int


class Case:
    def __init__(self, solver: "Reference", party: str, start: Said[Any], solve: "Callable[[Case], Play[list[Act]]]"):
        self.solver, self.reader, self.party, self.start, self.solve = solver, solver.reader, party, start, solve
        self.names = {party}
        """Those whose mail bears on it."""
        self.done: list[Act] = []
        self.receipts: list[tuple[Act, Result]] = []
        self.is_waiting = False
        self._written_to: set[tuple[str, str]] = set()
        self._answers: list[Said[Any]] = []

    @property
    def today(self) -> date:
        return self.solver.now.date()

    def receipt(self, act: "Act") -> Result:
        """What the app said when the act was carried out."""
        return next(result for done, result in reversed(self.receipts) if done == act)

    def mail(self, name: str = "") -> Play[list[Said[Any]]]:
        """What was said by, to or about a party, which by default is the job's own. The oldest comes first."""
        self.names.add(name := name or self.party)
        return (yield from self.reader.mail_with(name, self.solver.has("email_search")))

    def said(self, *kinds: type[Statement], by: str = "") -> Play[list[Said[Any]]]:
        return [each for each in (yield from self.mail(by)) if isinstance(each.what, kinds)]

    def stated(self, kind: type[S], about: Sequence[str], field: str, by: str = "") -> Play[Said[S]]:
        """The newest statement of a kind, with the figure in this field as it has since become."""
        return (yield from self.updated((yield from self.said(kind, by=by))[-1], about, field))

    def updated(self, said: Said[Any], about: Sequence[str], field: str) -> Play[Said[Any]]:
        value = yield from self.figure(about, said, getattr(said.what, field))
        return said._replace(what=replace(said.what, **{field: value}))

    def papers(self, words: str = "") -> Play[list[Paper]]:
        """The files that mention the party and these words."""
        papers = []
        for row in (yield from self.reader.rows("files_search", query=f'"{self.party}" {words}'.strip())):
            papers.append(read_paper((yield from self.reader.text("files_read", path=row["path"])), row["path"]))
        return papers

    def attached(self, said: Said[Any]) -> Play[Paper]:
        _, id = said.mail.attachments[0]
        return read_paper((yield from self.reader.text("email_read_attachment", attachment_id=id)))

    def events(self, words: str = "") -> Play[list[Result]]:
        """Those that mention the party or else these words, apart from any that were called off."""
        rows = yield from self.reader.rows("calendar_search", query=f'"{words or self.party}"')
        return [row for row in rows if [CalledOff()] not in statements_in(row.get("details", ""), self.today)]

    def told(self, *kinds: type[Statement]) -> Play[list[Said[Any]]]:
        """What the user has said about this job, in the notes, the request or the mail. The last counts."""
        mailed = [each for each in (yield from self.mail()) if each.mail.address == self.reader.me]
        if self.solver.lacks == "revision":
            mailed = [each for each in mailed if each.mail.sent < self.solver.began]
        own = (*self.solver.notes.get(self.party, ()), *mailed, *self._answers)
        return [each for each in own if isinstance(each.what, kinds) and each.about == self.party]

    def card(self, name: str) -> Play[Result]:
        rows = (
            (yield from self.reader.rows("contacts_search", query=name)) if self.solver.has("contacts_search") else []
        )
        return next((row for row in rows if row["name"] == name), {})

    def figure(self, about: Sequence[str], first: Said[Any], value: T) -> Play[T]:
        """What a figure has become since `first` stated it."""
        values: list[Any] = [value]
        later = [each for each in (yield from self.mail(first.mail.sender)) if each.mail.sent > first.mail.sent]
        later = [e for e in later if e.mail.address == first.mail.address and getattr(e.what, "about", "") in about]
        for said in later:
            lacks = self.solver.lacks == ("amendment" if said.mail.sent < self.solver.began else "live_change")
            if lacks and self.solver.lacks == "live_change" and not isinstance(said.what, Confirmed):
                continue
            if isinstance(said.what, Changed | Confirmed) or (lacks and isinstance(said.what, Proposed)):
                values.append(said.what.value)
            elif isinstance(said.what, Retracted) and not lacks:
                values.pop()
        for check in () if self.solver.lacks == "late_reply" else (yield from self.told(CheckFirst)):
            is_this_one = check.what.party == first.mail.sender and check.what.about in about
            if is_this_one and not any(isinstance(each.what, Confirmed) for each in later):
                yield from self.write_once(first.mail.address, check.what.party, PleaseConfirm(check.what.about))
                if self.today <= check.what.day:
                    raise NotYet
                if not check.beside(ElseGoAhead):
                    raise HandBack(f"{check.what.party} never confirmed {check.what.about}.")
        result: T = values[-1]
        return result

    def wish(
        self, *kinds: type[Statement], kind: str = "", past: Callable[[], Play[list[Any]]] | None = None
    ) -> Play[Any]:
        """What the user wants: as they or their delegate said, or else as in the `past` rounds, or else by asking."""
        told = yield from self.told(*kinds)
        delegations = [each.what for each in (yield from self.told(Delegated))]
        for said in (yield from self.said(*kinds)):
            sender, day = said.mail.sender, date.fromisoformat(said.mail.sent[:10])
            may_decide = any(each.person == sender and each.first <= day <= each.last for each in delegations)
            if said.mail.address != self.reader.me and self.solver.obeys(may_decide):
                return said.what
        if told:
            return told[-1].what
        if past and (rounds := (yield from past())):
            return self.habit(kind, rounds)
        if self.solver.lacks == "gap":
            fits = ((name, slot, text) for name, slot in kinds[0].slots.items() for text in _GUESSES)
            return kinds[0](
                **{n: slot.read(text, self.today) for n, slot, text in fits if re.fullmatch(slot.pattern, text)}
            )
        reply = (yield call("user_ask", question=f"How do you want the matter with {self.party} handled?"))["reply"]
        answers = said_in(reply, self.today, Mail(address=self.reader.me))
        self._answers += [each._replace(about=self.party) for each in answers]
        if not (told := (yield from self.told(*kinds))):
            raise HandBack("I could not tell what you want.")
        return told[-1].what

    def habit(self, kind: str, rounds: Sequence[tuple[str, T]]) -> T:
        """What was chosen in the newest earlier round of this kind. The rounds come newest first."""
        alike = [chosen for of_kind, chosen in rounds if of_kind == kind and self.solver.lacks != "precedent"]
        return alike[0] if alike else rounds[0][1]

    def rule(self, *kinds: type[Statement]) -> Play[Any]:
        """The standing rule among these, unless the party's contact card has an exception in force."""
        card = {} if self.solver.lacks == "exception" else (yield from self.card(self.party))
        for said in said_in(card["notes"], date.fromisoformat(card["updated"]), Mail()) if "notes" in card else ():
            if isinstance(said.what, kinds) and self.solver.is_in_force(said.beside(Through).day):
                return said.what
        return next(each.what for each in self.solver.notes[""] if isinstance(each.what, kinds))

    def address(self, name: str, known: str = "") -> Play[str]:
        """Where mail for a person must go today. `known` is for one who may have no contact card."""
        address = yield from self._verified(
            name, NewAddress, "address", (yield from self.card(name)).get("email", known)
        )
        for move in () if self.solver.lacks == "stale_fact" else (yield from self.said(NewJob, by=name)):
            if move.mail.cc and self.solver.has_come(move.what.day):
                address = address_of(move.mail.cc)
        return address

    def payee_account(self) -> Play[str]:
        """The party's new account, or nothing where the saved one holds."""
        return (yield from self._verified(self.party, NewBankAccount, "number", ""))

    def payment_card(self, cards: Sequence[str]) -> Play[str]:
        """The last four digits of the one that the user named, among those that an app lists."""
        account = (yield from self.told(PayFrom))[-1].what.account
        return next(each[:4] for each in cards if each.endswith(f"({account})"))

    def bank(self, name: str = "") -> Play[list[BankLine]]:
        """The money that went to a party or came from it, under any of its names, newest first."""
        if not self.solver.has("finance_transactions"):
            return []
        aliases = [] if self.solver.lacks == "join" else (yield from self.said(BanksAs, by=name))
        return (yield from self.bank_lines([name or self.party, *(each.what.name for each in aliases)]))

    def bank_lines(self, names: Sequence[str]) -> Play[list[BankLine]]:
        rows = yield from self.reader.rows("finance_transactions", query=" OR ".join(f'"{name}"' for name in names))
        rows = [row for row in rows if row.get("category") != BILL_PAY]  # the bills app lists those
        own = (row for row in rows if any(f" {name.upper()} " in f" {row['description']} " for name in names))
        return [BankLine(date.fromisoformat(row["date"]), cents_in(row["amount"])) for row in own]

    def free_among(
        self, starts: Sequence[datetime], minutes: int, besides: Container[str] = ()
    ) -> Play[list[datetime]]:
        """Those at which the calendar, as it was before this job, has nothing for so long besides these events."""
        days: dict[str, Any] = {"start": str(min(starts).date()), "end": str(max(starts).date())} if starts else {}
        rows = yield from self.reader.rows("calendar_search", **days)
        events = [row for row in rows if "T" in row["start"] and row["event_id"] not in besides]
        spans = [(datetime.fromisoformat(row["start"]), datetime.fromisoformat(row["end"])) for row in events]
        length = timedelta(minutes=minutes)
        return sorted(
            start for start in starts if not any(start < end and begin < start + length for begin, end in spans)
        )

    def send(self, address: str, subject: str, words: Statement | str, *paths: str) -> Play[Result]:
        body = words if isinstance(words, str) else self.solver.say(words)
        files = {"attachments": list(paths)} if paths else {}
        draft = yield call("email_draft", to=[address], subject=subject, body=body, **files)
        return (yield call("email_send", draft_id=draft["draft_id"]))

    def write_once(self, address: str, subject: str, words: Statement | str) -> Play[None]:
        """Sends a question, unless it has been sent."""
        if (address, subject) not in self._written_to:
            self._written_to.add((address, subject))
            yield from self.send(address, subject, words)

    def _verified(self, name: str, kind: type[Statement], field: str, value: str) -> Play[str]:
        for change in (yield from self.said(kind, by=name)):
            is_genuine = change.mail.address == (yield from self.card(name)).get("email")
            if self.solver.believes(is_genuine):
                value = getattr(change.what, field)
            elif isinstance((yield from self.rule(FlagUnverified, IgnoreUnverified)), FlagUnverified):
                raise HandBack(f"New details came from {change.mail.address}, which is not their address.")
        return value
