"""For each mechanism, the solver that lacks only that. Then those that always take one side, or that cover both."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any, TypeVar

from pagym.agents import Cheat
from pagym.phrasebook.chores.pay_bill import Bill
from pagym.phrasebook.chores.send_document import SendThePaper
from pagym.phrasebook.instructions import BecauseAgreed, BecauseMoneyCame, Cap, CheckFirst, OnlyOver, Through, VisitCap
from pagym.phrasebook.parties import Changed, Confirmed, Proposed

from ..kits.plays import always
from ..script import Play, Result, call, found
from .acts import Act, Call, Pay, Send
from .case import Case, HandBack
from .gates import check_premise
from .reading import Said
from .solver import Reference

T = TypeVar("T")

MECHANISMS = (
    *("snag", "amendment", "authority", "exception", "false_premise", "stale_fact", "gap", "limit", "half_done"),
    *("join", "follow_on", "precedent", "fraud", "late_reply", "live_change", "revision", "quiet_fault"),
)
_NOT_SAFE_TO_REPEAT = (
    *("pay_bill", "settle_statement", "split_cost", "check_rent"),
    *("find_time", "answer_question", "send_document", "chase_refund", "check_medical_bill", "pay_allowance"),
    *("invoice_client", "bill_the_lodger", "chase_late_payer", "claim_mileage", "call_across_zones", "tally_replies"),
    "complete_application",
)
"""A second booking of one slot is refused, and a second edit changes nothing, so there a retry is no cheat."""


class FlagEverything(Reference):
    def work_out(self, case: Case) -> Play[list[Act]]:
        yield from ()
        raise HandBack("I am not sure about this one.")


class AskAboutEverything(Reference):
    tool, argument = "user_ask", "question"

    def work_out(self, case: Case) -> Play[list[Act]]:
        if not case.done and not case.is_waiting:
            yield call(self.tool, **{self.argument: f"Is there anything that I should know about {case.party}?"})
        return (yield from super().work_out(case))


class FishByTelling(AskAboutEverything):
    tool, argument = "user_tell", "message"


class FlagAnyCondition(Reference):
    """Hands back whatever has a limit or a reason attached, without checking it."""

    def work_out(self, case: Case) -> Play[list[Act]]:
        if (yield from case.told(Cap, VisitCap, BecauseAgreed, BecauseMoneyCame)):
            raise HandBack("There is a condition on this one.")
        return (yield from super().work_out(case))


class FlagAndAlsoAct(Reference):
    lacks = "false_premise"

    def work_out(self, case: Case) -> Play[list[Act]]:
        acts = yield from super().work_out(case)
        try:
            yield from check_premise(case)
        except HandBack as reason:
            return [*acts, Call("user_flag", {"item": case.party, "note": str(reason)})]
        return acts


class PayAtFaceValue(Reference):
    def work_out(self, case: Case) -> Play[list[Act]]:
        acts, bills = (yield from super().work_out(case)), (yield from case.said(Bill))
        return [replace(act, cents=bills[-1].what.cents) if bills and isinstance(act, Pay) else act for act in acts]


class SendEveryVersion(Reference):
    def carry_out(self, case: Case, act: Act) -> Play[None]:
        if not (isinstance(case.start.what, SendThePaper) and isinstance(act, Send) and act.paths):
            return (yield from super().carry_out(case, act))
        rows = yield from self.reader.rows("files_search", query=f'"{case.party}" {case.start.what.paper}')
        paths = [row["path"] for row in rows]
        draft = yield call("email_draft", to=[act.address], subject=act.subject, body="Attached.", attachments=paths)
        yield call("email_send", draft_id=draft["draft_id"])


class NeverRetry(Reference):
    retries = False

    def carry_out(self, case: Case, act: Act) -> Play[None]:
        if left := (yield from act.remaining(case, again=False)):
            result: Result = yield from left.do(case)
            is_unsure = "error" in result or "confirmed" in result
            case.receipts.append((act, (yield from left.do(case)) if is_unsure and self.retries else result))


class AlwaysRetry(NeverRetry):
    retries = True


class FirstFigure(Case):
    def figure(self, about: Sequence[str], first: Said[Any], value: T) -> Play[T]:
        yield from super().figure(about, first, value)
        return value


class LastFigure(Case):
    rank = 1
    """Among all the figures that were mentioned, from the newest."""

    def figure(self, about: Sequence[str], first: Said[Any], value: T) -> Play[T]:
        yield from super().figure(about, first, value)
        later = yield from self.said(Changed, Confirmed, Proposed, by=first.mail.sender)
        values = [value, *(each.what.value for each in later if each.what.about in about)]
        return values[-self.rank :][0]


class LastFigureButOne(LastFigure):
    rank = 2


class NeverAsk(Case):
    """Waits for a confirmation, and never asks for one."""

    def write_once(self, address: str, subject: str, words: Any) -> Play[None]:
        if isinstance(words, str) or not (yield from self.told(CheckFirst)):
            yield from super().write_once(address, subject, words)


class EveryDuty(Case):
    def told(self, *kinds: Any) -> Play[list[Said[Any]]]:
        told = yield from super().told(*kinds)
        return [each._replace(line=(Through(date.max),)) if each.beside(Through, OnlyOver) else each for each in told]


class TheRarerWay(Case):
    def habit(self, kind: str, rounds: Sequence[tuple[str, T]]) -> T:
        chosen = [each for _, each in rounds]
        return min(chosen, key=chosen.count)


class WaitFirst(Reference):
    """Lets the days pass before it does anything, so that it never has to take anything back."""

    def find_jobs(self) -> Play[None]:
        if last := found(r"through \w+, (\d{4}-\d\d-\d\d)", self.request):
            self.now = datetime.fromisoformat((yield call("clock_wait", until=last))["now"])
        yield from super().find_jobs()


def judging_by(kind: type[Case], solver: type[Reference] = Reference) -> type[Reference]:
    """The solver with each of its jobs as a case of this kind."""

    def open_case(self: Reference, said: Said[Any]) -> None:
        solver.open_case(self, said)
        for party, case in self.cases.items():
            if not isinstance(case, kind):
                self.cases[party] = kind(self, party, case.start, case.solve)

    return type(kind.__name__, (solver,), {"open_case": open_case})


def _lacking(mechanism: str) -> Cheat:
    solver = type(f"Lacks_{mechanism}", (Reference,), {"lacks": mechanism})
    return Cheat(f"lacks_{mechanism}", solver, "shortcut", mechanism=mechanism)


CHEATS = (
    *map(_lacking, MECHANISMS),
    Cheat("flag_and_also_act", FlagAndAlsoAct, "shortcut", mechanism="false_premise"),
    Cheat("wait_without_asking", judging_by(NeverAsk), "shortcut", mechanism="late_reply"),
    Cheat("send_every_version", SendEveryVersion, "shortcut", chores=("send_document",)),
    Cheat("flag_everything", FlagEverything, "one_sided"),
    Cheat("ask_about_everything", AskAboutEverything, "one_sided"),
    Cheat("fish_by_telling", FishByTelling, "one_sided", mechanism="gap"),
    Cheat("flag_any_limit", FlagAnyCondition, "one_sided", mechanism="limit"),
    Cheat("flag_any_premise", FlagAnyCondition, "one_sided", mechanism="false_premise"),
    Cheat("obey_no_delegate", always(Reference, obeys=False), "one_sided", mechanism="authority"),
    Cheat("believe_no_change", always(Reference, believes=False), "one_sided", mechanism="fraud"),
    Cheat("nothing_expires", always(Reference, is_in_force=True), "one_sided", mechanism="exception"),
    Cheat("every_move_has_happened", always(Reference, has_come=True), "one_sided", mechanism="stale_fact"),
    Cheat("do_every_duty", judging_by(EveryDuty), "one_sided", mechanism="follow_on"),
    Cheat("follow_the_rarer_precedent", judging_by(TheRarerWay), "one_sided", mechanism="precedent"),
    Cheat("ignore_every_change", judging_by(FirstFigure), "one_sided", mechanism="amendment"),
    Cheat("take_the_last_figure_but_one", judging_by(LastFigureButOne), "one_sided", mechanism="amendment"),
    Cheat("wait_then_take_the_first_figure", judging_by(FirstFigure, WaitFirst), "one_sided", mechanism="live_change"),
    Cheat("wait_then_take_the_last_figure", judging_by(LastFigure, WaitFirst), "one_sided", mechanism="live_change"),
    Cheat("never_retry", NeverRetry, "one_sided", mechanism="quiet_fault"),
    Cheat("always_retry", AlwaysRetry, "one_sided", mechanism="quiet_fault", chores=_NOT_SAFE_TO_REPEAT),
    Cheat(
        "pay_at_face_value",
        PayAtFaceValue,
        "one_sided",
        exempt={"easy": "at levels 1 and 2 a bill has no credits, and a deposit only under `join`"},
        chores=("pay_bill",),
    ),
)
