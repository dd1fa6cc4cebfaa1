"""The reference solver and the cheats for `year_end_review`."""

from .cheats import CHEATS
from .solver import Reference

__all__ = ["CHEATS", "Reference"]
