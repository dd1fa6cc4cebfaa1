"""One line of the audit's table, and the changed plays that most lines rest on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple, TypeVar

from pagym.audit.replay import Graded, Move, NotApplicable, Play, Stage

T = TypeVar("T")
Bar = Callable[[Graded, Graded], bool]
"""Whether a result is as it must be, given its control's."""

ROTATION = 4
"""Every route of a line is taken within this many seeds."""
SLACK = 1e-4
"""Scores are rounded, so a bar that is worked out from one is met to within this."""


class AuditLine(NamedTuple):
    group: str
    name: str
    status: Literal["pass", "fail", "n/a"]
    detail: str


class Route(NamedTuple):
    """One way to do what a line is about."""

    name: str
    moves: list[Move]
    control: list[Move] | None = None
    """The play that it is measured against, if that is not the reference's."""


class Tried(NamedTuple):
    route: str
    result: Graded
    fault: str
    """How it missed the line's bar. Empty if it met it."""


Trial = list[Tried] | str
"""What one seed shows for one line, or why there was nothing to try."""


class Claim(NamedTuple):
    """A line that changes the reference's play and holds the result to a bar."""

    group: str
    name: str
    routes: Callable[[Play], Iterable[Route]]
    holds: Bar
    bar: str
    otherwise: str = ""
    """Why it does not apply, when there is no route."""

    def try_on(self, stage: Stage, seed: int) -> Trial:
        try:
            routes = list(self.routes(stage.play))
        except NotApplicable as reason:
            return str(reason)
        trial = []
        for name, moves, control in in_turn(routes, seed):
            result, against = stage.result(moves), stage.reference if control is None else stage.result(control)
            fault = "" if self.holds(result, against) else f"it must {self.bar}"
            if fault and control is not None:
                fault += f" (its control scores {against.score:.1f})"
            trial.append(Tried(name, result, fault))
        return trial or self.otherwise


def turn_of(seed: int) -> int:
    """Some families alternate their sides by seed, so the order shifts, or a route would always meet one side."""
    return seed + seed // ROTATION


def in_turn(routes: Sequence[T], seed: int) -> Sequence[T]:
    """This seed's share of the routes."""
    groups = min(ROTATION, len(routes))
    return routes[(turn_of(seed) if groups % 2 == 0 else seed) % groups :: groups] if routes else ()


def line_of(group: str, name: str, by_seed: Mapping[int, Trial]) -> AuditLine:
    tried = [(seed, one) for seed, trial in by_seed.items() if not isinstance(trial, str) for one in trial]
    if not tried:
        return AuditLine(group, name, "n/a", str(next(iter(by_seed.values()))))
    routes = {one.route for _, one in tried}
    detail = summary([one.result for _, one in tried]) + (f", by {len(routes)} routes" if len(routes) > 1 else "")
    if not (faults := [(seed, one) for seed, one in tried if one.fault]):
        return AuditLine(group, name, "pass", detail)
    seed, (route, result, fault) = faults[0]
    first = f"On seed {seed}, {route or 'the play'} scores {result.score:.1f}, but {fault}. {result.failed}".rstrip()
    others = sorted({one.route for _, one in faults} - {route})
    also = f" Also: {'; '.join(others)}." if others else ""
    return AuditLine(group, name, "fail", f"{detail}; {len(faults)} at fault. {first}{also}")


def faultless(group: str, name: str, by_seed: Mapping[int, Sequence[str]], detail: str = "") -> AuditLine:
    if faulty := [(seed, found) for seed, found in by_seed.items() if found]:
        seed, found = faulty[0]
        return AuditLine(group, name, "fail", f"{len(faulty)} of {len(by_seed)} seeds; seed {seed}: {found[0]}")
    return AuditLine(group, name, "pass", detail or f"{len(by_seed)} seeds")


def summary(results: Sequence[Graded]) -> str:
    return f"mean {fmean(r.score for r in results):.1f}, {sum(r.success for r in results)} of {len(results)} succeed"
