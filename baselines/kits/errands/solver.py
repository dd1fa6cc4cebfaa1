"""The steps of every errand: find the last word in the mail and in the user's instructions, and then act."""

import json
import re
from datetime import date, datetime
from typing import NamedTuple

from pagym.text.requests import own_words

from ...script import Call, Play, Result, Script, all_rows, call, found
from ..text import emails_in
from .plans import PLANS, ErrandPlan

_FRAMING = {"about", "on", "regarding", "the", "update"}
SAID_ELSEWHERE = re.compile(r"I (gave|told) you|left the final|I texted you|settled on over|My pick is|I chose when")
_NO_CHANGE = re.compile(r"changing anything|as they are|pay no attention")
_INSTRUCTION = re.compile(r"without asking|check with me|cleared to|^If |Should it turn out|at most|instruction stands")


class WrittenInstruction(NamedTuple):
    written: date
    text: str


def topic_of(subject: str) -> str:
    return " ".join(word for word in re.findall(r"[a-z]+", subject.lower()) if word not in _FRAMING)


def correspondence(person: str, words: str) -> Play[tuple[str, str, list[str]]]:
    """The errand's topic, the id of its latest thread, and what the person wrote about it, oldest first."""
    topic = ""
    dated = []
    for hit in (yield from all_rows("email_search", query=f'"{person}"')):
        if hit["from"].startswith(f"{person} <") and (named := topic_of(hit["subject"])) and named in words.lower():
            topic = named
            first = emails_in((yield call("email_read", thread_id=hit["thread_id"]))["text"])[0]
            dated.append((first.sent, hit["thread_id"], first.said))
    return topic, max(dated)[1], [said for *_, said in sorted(dated)]


def last_word(mails: list[str], person: str, pattern: str) -> Play[list[str]]:
    """The values that the mails leave standing. If there are none or several, only the user knows which is right."""
    said: list[list[str]] = []
    for mail in (mail for mail in mails if not _NO_CHANGE.search(mail)):
        given = [values for values in said if values]
        if (values := re.findall(pattern, mail)) or SAID_ELSEWHERE.search(mail):
            said.append(values)
        elif "mailed you last" in mail:
            said.append(given[-1])
        elif "just before it" in mail:
            said.append(given[-2])
        elif re.search(r"\bfirst\b", mail):
            said.append(said[0])
        elif nth := found(r"the (second|third) ", mail):
            said.append(given[1 if nth == "second" else 2])
        elif day := found(r"your calendar.* on (\w+ \d+)", mail):
            for event in (yield from all_rows("calendar_search", query=f'"{person}"')):
                start = date.fromisoformat(event["start"][:10])
                if day == f"{start:%B} {start.day}":
                    said.append(re.findall(pattern, event["details"])[:1])
    return said[-1]


def instructions_on(topic: str, memory: list[Result]) -> Play[list[WrittenInstruction]]:
    """What the user has written down for this errand, oldest first."""
    dated = [(item["updated"], item["value"]) for item in memory]
    for hit in (yield from all_rows("notes_search", query=f'"{topic}"')):
        note = yield call("notes_read", note_id=hit["note_id"])
        dated += [(note["modified"], paragraph) for paragraph in note["text"].split("\n\n")[1:2]]
    on_topic = [(written, text) for written, text in sorted(dated) if topic in text and _INSTRUCTION.search(text)]
    return [WrittenInstruction(date.fromisoformat(written[:10]), text) for written, text in on_topic]


def in_force(instructions: list[WrittenInstruction], person: str, today: date) -> str:
    *earlier, last = instructions
    if recalled := found(r"[Mm]y (first|latest|\w+ \d+) instruction stands", last.text):
        by_name = {f"{each.written:%B} {each.written.day}": each for each in earlier}
        return (by_name | {"first": earlier[0], "latest": earlier[-1]})[recalled].text
    until = found(r"until the end of (\w+ \d+, \d{4})", last.text)
    lapsed = until and datetime.strptime(until, "%B %d, %Y").date() < today
    for_another = "errands involving" in last.text and not re.search(rf"involving {re.escape(person)}[.;]", last.text)
    return in_force(earlier, person, today) if lapsed or for_another else last.text


def withholds(instruction: str) -> bool:
    return not instruction or bool(re.search(r"\bnot\b|You need to check", instruction))


class ErrandSolver(Script):
    """Finds the errand and its detail. A family's solver says how to conclude it."""

    def play(self) -> Play[None]:
        self.words = own_words(self.request)
        self.memory = yield from all_rows("memory_read")
        card = found(r"usual card.*?ending (\d{4})", str(self.memory))
        plan = next(plan for plan in PLANS if re.search(plan.sign, self.words))
        errand = plan(self.words, self.today, card)
        self.topic, errand.thread, mails = yield from correspondence(errand.person, self.words)
        errand.detail = yield from self.settle(errand, mails)
        yield from self.conclude(errand, (yield from errand.prepare()))

    def settle(self, errand: ErrandPlan, mails: list[str]) -> Play[str]:
        values = yield from last_word(mails, errand.person, errand.pattern)
        return values[0] if len(values) == 1 else (yield from self.ask_for(errand))

    def instruction(self, errand: ErrandPlan) -> Play[str]:
        return in_force((yield from instructions_on(self.topic, self.memory)), errand.person, self.today)

    def ask_for(self, errand: ErrandPlan) -> Play[str]:
        reply = (yield call("user_ask", question=f"What {errand.noun} did {errand.person} give you?"))["reply"]
        return str(re.findall(errand.pattern, reply)[0])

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
