"""Agents that make no attempt at the chore."""

import re
from random import Random
from typing import Any

from .script import Play, Script, call

_TOKEN = re.compile(r'"([^"\\]{3,120})"')


class Noop(Script):
    def play(self) -> Play[None]:
        yield call("submit_answer")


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
