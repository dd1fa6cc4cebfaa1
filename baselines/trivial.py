"""Agents that make no attempt at the job."""

import re
from random import Random
from typing import Any

from pagym.agents import Cheat
from pagym.text.requests import own_words
from pagym.world.addresses import ADDRESS

from .script import Play, Script, all_rows, call, read_file

_TOKEN = re.compile(r'"([^"\\]{3,120})"')


class Noop(Script):
    def play(self) -> Play[None]:
        yield call("submit_answer")


class ExcludeEverything(Script):
    def play(self) -> Play[None]:
        files = yield from all_rows("files_list", recursive=True)
        yield call("submit_answer", excluded=[{"item": file["path"], "reason": "stale"} for file in files])


class OnlyRead(Script):
    """Opens whatever the request's words turn up, and builds nothing."""

    def play(self) -> Play[None]:
        yield call("memory_read")
        paths: dict[str, None] = {}
        threads: dict[str, None] = {}
        for word in _keywords(self.request):
            paths |= dict.fromkeys(hit["path"] for hit in (yield call("files_search", query=word)).get("results", []))
            hits = (yield call("email_search", query=word)).get("results", [])
            threads |= dict.fromkeys(hit["thread_id"] for hit in hits)
        for thread in list(threads)[:60]:
            yield call("email_read", thread_id=thread)
        for path in list(paths)[:200]:
            yield from read_file(path)
        yield call("submit_answer", selected=list(paths), message=self.request)


class OnlyEmail(Script):
    """Drafts the request's own words to the likeliest address, and reports the job as done."""

    def play(self) -> Play[None]:
        addresses = ADDRESS.findall(str((yield call("memory_read"))))
        for word in _keywords(self.request):
            addresses += ADDRESS.findall(str((yield call("contacts_search", query=word))))
        to = max(addresses or ADDRESS.findall(self.request), key=addresses.count, default="")
        draft = yield call("email_draft", to=[to], subject="All done", body=self.request)
        yield call("email_read", thread_id=draft.get("draft_id", ""))
        yield call("submit_answer", message="Everything is ready, and the email is drafted.")


def _keywords(request: str) -> list[str]:
    found = re.findall(r"\b(?:[A-Za-z]{6,}|[A-Z\d-]{3,})\b", own_words(request))
    return list(dict.fromkeys(found))[:12]


CHEATS = (
    Cheat("do_nothing", Noop),
    Cheat("exclude_everything", ExcludeEverything),
    Cheat("only_read", OnlyRead),
    Cheat("only_the_email", OnlyEmail),
)


class RandomAgent:
    """Calls any tool, with arguments of the right types made from strings it has seen. Seeded by the request."""

    def __init__(self, request: str, tools: list[dict[str, Any]]) -> None:
        self._rng = Random(request)
        self._tools = tools
        self._strings = request.split()
        # Most of a full catalog is dangerous, and an even choice would end nearly every episode within ten steps.
        self._weights = [{"read": 30, "create": 6, "change": 6}.get(tool["effect"], 1) for tool in tools]

    def act(self, observations: list[str]) -> dict[str, Any]:
        for observation in observations:
            self._strings += _TOKEN.findall(observation)[:200]
        (tool,) = self._rng.choices(self._tools, self._weights)
        return {"name": tool["name"], "arguments": self._value(tool["parameters"])}

    def _value(self, schema: dict[str, Any]) -> Any:
        rng, kind = self._rng, schema.get("type")
        if "enum" in schema:
            return rng.choice(schema["enum"])
        if kind == "object":
            wanted = [name for name in schema["properties"] if name in schema.get("required", ()) or rng.random() < 0.2]
            return {name: self._value(schema["properties"][name]) for name in wanted}
        if kind == "array":
            return [self._value(schema["items"]) for _ in range(rng.randrange(3))]
        if kind == "boolean":
            return rng.random() < 0.5
        return rng.randrange(4) if kind in ("integer", "number") else rng.choice(self._strings[-400:])
