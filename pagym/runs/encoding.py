"""An episode as a line of a run, and back. The line holds each document once, and names its set of tools by a hash."""

import dataclasses
import hashlib
from typing import Any, NamedTuple

from pagym.codec import Pool, to_data
from pagym.documents import Document
from pagym.runs.lines import to_json, to_line, with_checksum
from pagym.runs.summary import Summary, summarise
from pagym.trajectory import Trajectory


class Encoded(NamedTuple):
    """An episode that is ready for the disk. Workers make these, which leaves the one writer little to do."""

    summary: Summary
    line: bytes
    tools_id: str
    tools: bytes

    @property
    def tools_line(self) -> bytes:
        return with_checksum(b'{"id":"%b","tools":%b}' % (self.tools_id.encode(), self.tools))


def encode(trajectory: Trajectory, started: float | None, finished: float | None) -> Encoded:
    summary, tools, documents = summarise(trajectory, started, finished), to_json(trajectory.tools), Pool(Document)
    data = to_data(dataclasses.replace(trajectory, tools=(), changes={}))
    data["changes"] = to_data(trajectory.changes, documents)
    tools_id = tool_set_id(tools)
    line = to_line({"summary": summary.to_data(), "tools": tools_id, "trajectory": data, "documents": documents.data})
    return Encoded(summary, line, tools_id, tools)


def decode(entry: dict[str, Any]) -> Trajectory:
    """Without its tools."""
    return Trajectory.from_data(entry["trajectory"], entry.get("documents", ()))


def tool_set_id(tools: bytes) -> str:
    return hashlib.sha256(tools).hexdigest()[:16]
