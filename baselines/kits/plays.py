"""Combining plays. A play is a generator of calls, as `script` describes."""

from collections.abc import Iterable

from ..script import Play, T


def in_turn(plays: Iterable[Play[T]]) -> Play[list[T]]:
    """Runs each play and collects the results. A comprehension cannot, because it may not yield."""
    results = []
    for play in plays:
        results.append((yield from play))
    return results
