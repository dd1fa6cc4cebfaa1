"""Finding the latest word on an errand, in the correspondent's mail and in the user's own instructions."""

import re
from datetime import date, datetime

from ..script import Play, Result, all_rows, call, found

DAY = r"[A-Z][a-z]+day, [A-Z][a-z]+ \d+"
_FRAMING = {"about", "assistant", "for", "my", "on", "regarding", "the", "update"}
_SAID_ELSEWHERE = re.compile(r"phone|voicemail|in person")


def concerns(heading: str, words: str) -> bool:
    """Whether a subject, a title or a memory key names something that the request does."""
    named = " ".join(word for word in re.findall(r"[a-z]+", heading.lower()) if word not in _FRAMING)
    return bool(named) and named in words.lower()


def statements(person: str, words: str, pattern: str) -> Play[list[list[str]]]:
    """The values in each of the person's mails that speaks to the detail, oldest first."""
    dated = []
    for hit in (yield from all_rows("email_search", query=f'"{person}"')):
        if hit["from"].startswith(f"{person} <") and concerns(hit["subject"], words):
            text = (yield call("email_read", thread_id=hit["thread_id"]))["text"]
            # After the header and the greeting. What follows the signature is not the sender's.
            said = text.split("\n\n")[2]
            if (values := re.findall(pattern, said)) or _SAID_ELSEWHERE.search(said):
                dated.append((found(r"^Date: (\S+)", text), values))
    return [values for _, values in sorted(dated)]


def latest_instruction(words: str, memory: list[Result]) -> Play[str]:
    remembered = [item for item in memory if item["key"].startswith("assistant.") and concerns(item["key"], words)]
    dated = [(item["updated"], item["value"]) for item in remembered]
    for hit in (yield from all_rows("notes_search", query="assistant")):
        if "assistant" in hit["title"].lower() and concerns(hit["title"], words):
            note = yield call("notes_read", note_id=hit["note_id"])
            dated.append((note["modified"], note["text"].partition("\n\n")[2]))
    return str(max(dated)[1]) if dated else ""


def withholds(instruction: str) -> bool:
    return not instruction or bool(re.search(r"\bnot\b|You need to check", instruction))


def day_of(text: str, today: date) -> date:
    return datetime.strptime(f"{re.findall(DAY, text)[0]} {today.year}", "%A, %B %d %Y").date()
