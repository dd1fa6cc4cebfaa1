"""What a chore hands to a mechanism."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, NamedTuple

from pagym.world.records import Thread

from ..cast import Party


class Figure(NamedTuple):
    """Something that another party states, such as a total or a date."""

    about: str
    right: Any
    rival: Any
    """Whoever lacks a live mechanism ends up with this."""
    spare: Any
    sender: Party
    open: Callable[[Any], Thread]
    """Plants the first mail, stating this value."""


class Wish(NamedTuple):
    """A choice that is the user's to make."""

    right: Any
    rival: Any
    kinds: Sequence[str]
    """This job's, and another."""
    past: Callable[[str, Any, date], object] | None
