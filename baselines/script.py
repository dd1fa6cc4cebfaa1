"""Agents written as generators: `result = yield call(...)` makes a call and gives back its parsed result."""

import json
import re
from collections.abc import Generator
from datetime import date
from typing import Any, TypeVar

T = TypeVar("T")

Call = dict[str, Any]
Result = dict[str, Any]
Play = Generator[Call, Result, T]


def call(name: str, /, **arguments: object) -> Call:
    """One call, for a `Script` to yield."""
    return {"name": name, "arguments": arguments}


class Script:
    """An agent factory and its agent in one. It is given what a model is given, and nothing else."""

    def __init__(self, request: str, tools: list[dict[str, Any]]) -> None:
        self.request = request
        self.tools = tools
        self._play = self.play()

    def play(self) -> Play[None]:
        raise NotImplementedError

    def act(self, observations: list[str]) -> Call | list[Call | str]:
        try:
            return self._play.send(json.loads(observations[0])) if observations else next(self._play)
        except StopIteration:
            return []

    @property
    def today(self) -> date:
        return date.fromisoformat(found(r"Today is \w+, (\d{4}-\d\d-\d\d)", self.request))


def found(pattern: str, text: str, default: str = "") -> str:
    """The first group of the first match, in any letter case."""
    match = re.search(pattern, text, re.IGNORECASE | re.MULTILINE)
    return match[1] if match else default


def all_rows(name: str, /, **arguments: object) -> Play[list[Result]]:
    """Every page of a listing or search."""
    result = yield call(name, **arguments)
    rows: list[Result] = result.get("results", [])
    while "next_offset" in result:
        result = yield call(name, **arguments, offset=result["next_offset"])
        rows += result["results"]
    return rows


def whole(name: str, /, **arguments: object) -> Play[Result]:
    """A result whose `text` has all its parts joined."""
    first = result = yield call(name, **arguments)
    while "next_offset" in result and "text" in result:
        result = yield call(name, **arguments, offset=result["next_offset"])
        first["text"] += result["text"]
    return first


def read_file(path: str) -> Play[str]:
    """A file's text, by OCR where it needs that. Empty for one that cannot be opened."""
    result = yield from whole("files_ocr" if path.lower().endswith(".png") else "files_read", path=path)
    if result.get("error", {}).get("code") == "needs_ocr":
        result = yield from whole("files_ocr", path=path)
    return str(result.get("text", ""))


def read_memory() -> Play[dict[str, str]]:
    """The household memory, by key."""
    return {item["key"]: item.get("value", "") for item in (yield from all_rows("memory_read"))}
