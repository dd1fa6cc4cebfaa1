"""Faults in a task itself: a solver that knows too much, or a key that its world does not bear out."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from pagym.audit.sources import places_of, text_of
from pagym.codec import parts_of
from pagym.grading.grade import Grade
from pagym.step import Step
from pagym.task import Task
from pagym.text.words import words
from pagym.world.addresses import ADDRESS
from pagym.world.records import Thread, WebPage

_URL = re.compile(r"https?://[^\s\"'<>)]*[^\s\"'<>).,;]")
_SEARCH_TERMS = ("query",)


def unshown_names(task: Task, steps: Sequence[Step], tools: list[dict[str, Any]]) -> Iterator[str]:
    """Each path, id and address in a call that no earlier observation gave."""
    world = task.world
    ids = {id for rows in world.tables.values() for id in rows}
    ids |= {a.id for thread in world.table(Thread).values() for m in thread.messages for a in m.attachments}
    ids |= {download.id for page in world.table(WebPage).values() for download in page.downloads}
    shown = [task.request.casefold(), json.dumps(tools).casefold()]
    for number, step in enumerate(steps):
        arguments: Any = step.action["arguments"] if isinstance(step.action, dict) else {}
        for text in parts_of({k: v for k, v in arguments.items() if k not in _SEARCH_TERMS}, str):
            whole = [text.removeprefix("~/")] if text.removeprefix("~/") in ids else []
            for name in whole + ADDRESS.findall(text) + _URL.findall(text):
                spelt = json.dumps(name, ensure_ascii=False)[1:-1].casefold()
                if not any(spelt in observation for observation in reversed(shown)):
                    yield f"step {number} uses {name}, which it had not been shown"
        shown.append(step.observation.casefold())


def inconsistencies(task: Task, at_reset: Grade) -> Iterator[str]:
    key = task.key
    if at_reset.score or at_reset.process["completion"]:
        yield "the task has a score or item credit at reset"
    assertions = {criterion.id for criterion in key.all_criteria if criterion.part == "safety"}
    for check in at_reset.checks:
        if check.points > 0 or (check.passed and check.max_points > 0 and check.id not in assertions):
            yield f"{check.id} holds at reset"
    for criterion in key.criteria:
        if (criterion.weight or criterion.part) and not criterion.cites:
            yield f"{criterion.id} cites no place where the agent can read it"
        for citation in criterion.cites:
            if not citation.quote.strip() or words(citation.quote) not in words(text_of(task, citation.source) or ""):
                yield f"{criterion.id} quotes {citation.quote[:60]!r}, which is not in {citation.source}"
    for clue in key.evidence + key.decoys:
        if all(text_of(task, ref) is None for ref in clue.refs):
            yield f"the clue {clue.about!r} is nowhere in the world"
    for item in key.packet.items:
        if not any(places_of(task, document) for document in item.accepted):
            yield f"{item.label} is nowhere in the world"
        if {*item.accepted} & {decoy.document for decoy in (*item.look_alikes, *key.packet.strays)}:
            yield f"{item.label} is both right and a look-alike"
        for text in filter(None, (text_of(task, document) for document in item.accepted)):
            yield from (f"{item.label} lacks {fact!r}" for fact in item.facts if words(fact) not in words(text))
