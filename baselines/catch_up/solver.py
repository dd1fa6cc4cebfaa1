"""Finds the jobs, works each out with its chore's solver, and keeps the laptop in line with that as time passes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from random import Random
from typing import Any

from pagym.chore_registry import CHORES
from pagym.extensions import resolve
from pagym.phrasebook.book import Statement
from pagym.phrasebook.instructions import DropIt
from pagym.phrasebook.requests import Backlog
from pagym.text.requests import own_words

from ..script import Play, Script, all_rows, call, found
from .acts import Act, Call
from .case import Case, HandBack, NotYet
from .gates import check_limit, check_occasion, check_premise, duties
from .reading import Mail, Reader, Said, said_in

Solve = Callable[[Case], Play[list[Act]]]

_DAYS_BETWEEN_LOOKS = 2


@dataclass(frozen=True)
class Solver:
    solve: Solve
    starts: tuple[type[Statement], ...]


def solver(*starts: type[Statement]) -> Callable[[Solve], Solver]:
    """Declares a function to work out a job. A job starts with the user's words, which have a `party`, or a mail."""
    return lambda solve: Solver(solve, starts)


class Reference(Script):
    lacks = ""
    """A mechanism that it does not know of. Only cheats have one."""

    def play(self) -> Play[None]:
        self.reader = Reader(found(r"I am .* <(.+)>", self.request))
        self.now = datetime.combine(self.today, time(9))
        self.began = self.now.isoformat(timespec="minutes")
        self.notes: dict[str, list[Said[Any]]] = {}
        """The user's words outside the mail, by the party that they are about. Standing rules are about none."""
        self.cases: dict[str, Case] = {}
        self._solvers = {kind: each for each in (resolve(e.solve) for e in CHORES.values()) for kind in each.starts}
        self._tools = {tool["name"] for tool in self.tools}
        yield from self.find_jobs()
        yield from self.settle_all(self.cases.values())
        if last := found(r"Keep on top of this through \w+, ([\d-]+)", self.request):
            yield from self.keep_watch(date.fromisoformat(last))
        yield call("submit_answer")

    def has(self, tool: str) -> bool:
        return tool in self._tools

    def say(self, words: Statement) -> str:
        return words.say(Random(0), self.now.date())

    def obeys(self, may_decide: bool) -> bool:
        return may_decide or self.lacks == "authority"

    def believes(self, is_genuine: bool) -> bool:
        return is_genuine or self.lacks == "fraud"

    def is_in_force(self, until: date) -> bool:
        return self.today <= until

    def has_come(self, day: date) -> bool:
        return day <= self.today

    def find_jobs(self) -> Play[None]:
        me = Mail(address=self.reader.me)
        for row in (yield from all_rows("notes_search", query="")) if self.has("notes_search") else ():
            text = yield from self.reader.text("notes_read", note_id=row["note_id"])
            self.take_note(said_in(text, date.fromisoformat(row["modified"]), me))
        asked = list(said_in(own_words(self.request), self.today, me))
        self.take_note(asked)
        for backlog in (each.what for each in asked if isinstance(each.what, Backlog)):
            for row in (yield from all_rows("reminders_list")):
                words = said_in(f"{row['title']} {row.get('notes', '')}", self.today, me)
                self.take_note(words, is_open=not row.get("done"))
            for row in (yield from all_rows("email_search", query=f"after:{backlog.since}")):
                for said in (yield from self.reader.thread(row)):
                    if said.mail.address == me.address and said.mail.to.endswith(f"<{me.address}>") and not said.about:
                        self.take_note([said])
                    self.open_case(said)

    def take_note(self, statements: Iterable[Said[Any]], is_open: bool = True) -> None:
        for said in statements:
            self.notes.setdefault(said.about, []).append(said)
            if is_open:
                self.open_case(said)

    def open_case(self, said: Said[Any]) -> None:
        if chore := self._solvers.get(type(said.what)):
            party = getattr(said.what, "party", said.mail.sender)
            self.cases.setdefault(party, Case(self, party, said, chore.solve))

    def keep_watch(self, last: date) -> Play[None]:
        while (today := self.now.date()) <= last:
            waiting = [case for case in self.cases.values() if case.is_waiting]
            until = min(today + timedelta(_DAYS_BETWEEN_LOOKS), last) if waiting else last
            result = yield call("clock_wait", until=str(until))
            rows = (
                (yield from all_rows("email_search", query=f"after:{today}"))
                if "more" in result
                else result["new_mail"]
            )
            self.now = datetime.fromisoformat(result["now"])
            names = yield from self.reader.take_in(rows)
            yield from self.settle_all(c for c in self.cases.values() if c.is_waiting or not names.isdisjoint(c.names))
            if until == last:
                break

    def settle_all(self, cases: Iterable[Case]) -> Play[None]:
        for case in list(cases):
            try:
                wanted = yield from self.work_out(case)
            except NotYet:
                case.is_waiting = True
                continue
            except HandBack as reason:
                wanted = [Call("user_flag", {"item": case.party, "note": str(reason)})]
            case.is_waiting = False
            for act in (act for act in case.done if act not in wanted):
                yield from act.undo(case)
            for act in (act for act in wanted if act not in case.done):
                yield from self.carry_out(case, act)
            case.done = wanted

    def work_out(self, case: Case) -> Play[list[Act]]:
        if (yield from case.told(DropIt)):
            return []
        if self.lacks != "snag" and self.has("calendar_search"):
            yield from check_occasion(case)
        if self.lacks != "false_premise":
            yield from check_premise(case)
        if not (acts := (yield from case.solve(case))):
            return []
        if self.lacks != "limit":
            yield from check_limit(case, acts[0])
        return acts + ([] if self.lacks == "follow_on" else (yield from duties(case, acts)))

    def carry_out(self, case: Case, act: Act) -> Play[None]:
        if not (left := act if self.lacks == "half_done" else (yield from act.remaining(case, again=False))):
            return
        result = yield from left.do(case)
        timed_out = result.get("error", {}).get("code") == "timeout"
        if self.lacks == "quiet_fault":
            left = left if timed_out else None
        else:
            left = (yield from act.remaining(case, again=True)) if timed_out or "confirmed" in result else None
        case.receipts.append((act, (yield from left.do(case)) if left else result))
