"""One line of the audit's table."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from pagym.runs.audit.replay import Result


class Line(NamedTuple):
    group: str
    name: str
    status: Literal["pass", "fail", "n/a"]
    detail: str


def summary(results: Sequence[Result]) -> str:
    return f"mean {fmean(r.score for r in results):.1f}, {sum(r.success for r in results)} of {len(results)} succeed"
