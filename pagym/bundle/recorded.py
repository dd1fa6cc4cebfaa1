"""The reference of a bundle whose wordings today's solver no longer reads: the play that was stored with it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pagym.errors import UsageError

SOLVED_FROM_VERSION = dict.fromkeys(("permission", "clarification", "recovery", "proactivity"), 2)
"""For a family, the oldest generator version whose worlds its solver reads."""


@dataclass(frozen=True)
class RecordedReference:
    folder: Path

    def __call__(self, request: str, tools: list[dict[str, Any]]) -> "_Replay":
        path = self.folder / "oracle.json"
        try:
            return _Replay(list(json.loads(path.read_bytes())["evaluation_tool_call_plan"]))
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise UsageError(f"This bundle is too old for the solver, and {path} has no play: {error!r}.") from error


@dataclass
class _Replay:
    calls: list[Any]

    def act(self, observations: list[str]) -> Any:
        return self.calls.pop(0) if self.calls else []
