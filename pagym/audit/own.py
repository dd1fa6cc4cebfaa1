"""The damages and variants that a family adds to the audit's."""

import copy
from collections.abc import Iterator
from functools import partial

from pagym.audit.context import succeeds
from pagym.audit.damage import LOSES
from pagym.audit.line import Claim, Route
from pagym.audit.replay import Move, Play
from pagym.errors import UsageError
from pagym.extensions import resolve
from pagym.registry import Family, Rewrite


def own_claims(family: Family) -> Iterator[Claim]:
    for group, rewrites, bar in (
        ("damage", family.damages, LOSES),
        ("variants", family.variants, (succeeds, "succeed")),
    ):
        for number, rewrite in enumerate(map(resolve, rewrites), 1):
            name = f"own {number}: {getattr(rewrite, '__name__', '').replace('_', ' ')}"
            yield Claim(group, name, partial(_routes, rewrite), *bar, otherwise="it changes nothing on these seeds")


def _routes(rewrite: Rewrite, play: Play) -> Iterator[Route]:
    calls = [{"name": m.tool, "arguments": m.arguments, "observation": m.observation} for m in play.moves]
    changed = rewrite(play.task, copy.deepcopy(calls))
    if changed is None or changed == calls:
        return
    if not isinstance(changed, list) or not all(isinstance(call, dict) and "name" in call for call in changed):
        raise UsageError(f"{rewrite!r} must return a list of calls, each a dict with a name and arguments, or None.")
    yield Route("", [Move(call["name"], call.get("arguments", {}), call.get("observation", "")) for call in changed])
