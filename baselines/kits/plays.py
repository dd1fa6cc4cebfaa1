"""Combining plays, and making a cheat out of a solver by changing one of its judgements.

A play is a generator of calls, as `script` describes. A judgement is a method.
"""

from collections.abc import Callable, Iterable
from copy import deepcopy
from inspect import isgeneratorfunction
from typing import TypeVar, cast

from ..script import Play, Script, T


def in_turn(plays: Iterable[Play[T]]) -> Play[list[T]]:
    """Runs each play and collects the results. A comprehension cannot, because it may not yield."""
    results = []
    for play in plays:
        results.append((yield from play))
    return results


Solver = TypeVar("Solver", bound=type[Script])


def mixed(change: type[Script], solver: Solver) -> Solver:
    """The solver with the methods of `change` in front of its own, so that several families can share one cheat."""
    return cast(Solver, type(change.__name__, (change, solver), {}))


def always(solver: Solver, **answers: object) -> Solver:
    """The solver with each named method giving a fixed answer, and making none of its calls."""
    methods = {name: _fixed(getattr(solver, name), answer) for name, answer in answers.items()}
    return cast(Solver, type("_".join([solver.__name__, *answers]), (solver,), methods))


def _fixed(method: object, answer: object) -> Callable[..., object]:
    def give(*args: object, **keywords: object) -> object:
        return deepcopy(answer)  # An episode may change the list that it is given.

    def play(*args: object, **keywords: object) -> Play[object]:
        yield from ()
        return give()

    # A method that may make calls is a generator, and its callers use `yield from`.
    return play if isgeneratorfunction(method) else give
