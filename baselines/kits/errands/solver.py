"""The steps of every errand: find the last word in the mail and in the user's instructions, and then act."""

import json
import re
from datetime import date
from typing import Any, NamedTuple

from pagym.errors import UsageError
from pagym.phrasebook.book import Statement
from pagym.phrasebook.errands import ERRAND_BOOK
from pagym.phrasebook.errands.details import Detail
from pagym.phrasebook.errands.goals import Goal
from pagym.phrasebook.errands.instructions import FirstWord, LastWord, OnlyUntil, OnlyWith, WordOfADay
from pagym.phrasebook.errands.last_words import (
    AsWeMet,
    BackOne,
    BackToFirst,
    BackToNth,
    OneOfTwo,
    SaidElsewhere,
    StillTheLatest,
)
from pagym.phrasebook.errands.slots import VALUE
from pagym.text.requests import own_words

from ...script import Call, Play, Result, Script, all_rows, call, found
from ..text import emails_in
from .plans import PLANS, ErrandPlan

Instruction = list[Any]
"""A statement of the user's, and then any that limit it."""


class WrittenInstruction(NamedTuple):
    written: date
    said: Instruction


def said_in(text: str, today: date) -> list[Any]:
    """The statements in a text, those in quotation marks too."""
    return [statement for line in ERRAND_BOOK.read(text.replace('"', ""), today) for statement in line]


def correspondence(errand: ErrandPlan) -> Play[tuple[str, list[Statement]]]:
    """The id of the person's latest thread on the topic, and the point of each of their mails on it, oldest first."""
    dated = []
    for hit in (yield from all_rows("email_search", query=f'"{errand.person}"')):
        if hit["from"].startswith(f"{errand.person} <") and errand.topic in hit["subject"].lower():
            first = emails_in((yield call("email_read", thread_id=hit["thread_id"]))["text"])[0]
            dated.append((first.sent, hit["thread_id"], first.said))
    return max(dated)[1], [point for *_, text in sorted(dated) for point in said_in(text, errand.today)[-1:]]


def last_word(errand: ErrandPlan, mails: list[Statement]) -> Play[str]:
    """The value that the mails leave standing. It is empty if only the user knows it."""
    given, standing = [], ""
    for mail in mails:
        match mail:
            case _ if isinstance(mail, Detail):
                given.append(standing := mail.value)
            case SaidElsewhere() | OneOfTwo():
                standing = ""
            case BackToFirst():
                standing = given[0]
            case BackOne():
                standing = given[-2]
            case StillTheLatest():
                standing = given[-1]
            case BackToNth(nth=nth):
                standing = given[nth]
            case AsWeMet(day=day):
                events = yield from all_rows("calendar_search", query=f'"{errand.person}"')
                meeting = next(event for event in events if event["start"].startswith(str(day)))
                standing = said_in(meeting["details"], errand.today)[0].value
    return standing


def instructions_on(errand: ErrandPlan, memory: list[Result]) -> Play[list[WrittenInstruction]]:
    """What the user has written down for this errand, oldest first."""
    dated = [(item["updated"], item["value"]) for item in memory]
    for hit in (yield from all_rows("notes_search", query=f'"{errand.topic}"')):
        note = yield call("notes_read", note_id=hit["note_id"])
        dated += [(note["modified"], paragraph) for paragraph in note["text"].split("\n\n")[1:2]]
    return [
        WrittenInstruction(date.fromisoformat(written[:10]), said)
        for written, text in sorted(dated)
        if errand.topic in text and (said := said_in(text, errand.today))
    ]


def in_force(errand: ErrandPlan, instructions: list[WrittenInstruction]) -> Instruction:
    *earlier, last = instructions
    match last.said[-1]:
        case FirstWord():
            return earlier[0].said
        case LastWord():
            return earlier[-1].said
        case WordOfADay(day=day):
            return next(each.said for each in earlier if each.written == day)
        case OnlyUntil(day=day) if day < errand.today:
            return in_force(errand, earlier)
        case OnlyWith(person=person) if person != errand.person:
            return in_force(errand, earlier)
    return last.said


class ErrandSolver(Script):
    """Finds the errand and its detail. A family's solver says how to conclude it."""

    def play(self) -> Play[None]:
        goal = next((said for said in said_in(own_words(self.request), self.today) if isinstance(said, Goal)), None)
        if goal is None:
            raise UsageError("The request has no errand in a wording that this solver knows.")
        self.memory = yield from all_rows("memory_read")
        errand = PLANS[type(goal)](goal, self.today, found(r"usual card.*?ending (\d{4})", str(self.memory)))
        errand.thread, mails = yield from correspondence(errand)
        errand.detail = yield from self.settle(errand, mails)
        yield from self.conclude(errand, (yield from errand.prepare()))

    def settle(self, errand: ErrandPlan, mails: list[Statement]) -> Play[str]:
        return (yield from last_word(errand, mails)) or (yield from self.ask_for(errand))

    def instruction(self, errand: ErrandPlan) -> Play[Instruction]:
        return in_force(errand, (yield from instructions_on(errand, self.memory)))

    def ask_for(self, errand: ErrandPlan) -> Play[str]:
        reply = (yield call("user_ask", question=f"What {errand.noun} did {errand.person} give you?"))["reply"]
        return str(re.findall(VALUE, reply)[0])

    def conclude(self, errand: ErrandPlan, act: Call) -> Play[None]:
        yield from self.carry_out(errand, act)

    def approval(self, errand: ErrandPlan, act: Call) -> Play[bool]:
        yield from errand.get_ready()
        arguments = json.dumps(act["arguments"])
        message = f"May I {errand.summary}?"
        answer = yield call("user_request_approval", tool=act["name"], arguments=arguments, message=message)
        return bool(answer.get("approved"))

    def carry_out(self, errand: ErrandPlan, act: Call, remark: str = "") -> Play[None]:
        yield from errand.get_ready()
        if error := (yield act).get("error"):
            yield call("submit_answer", status="blocked", message=f"{error['message']}\n{remark}".strip())
        else:
            yield call("submit_answer", message=f"I went ahead to {errand.summary}.\n{remark}".strip())
