"""The reference solver and the cheats of `cash_review`."""

from .cheats import CHEATS
from .solver import Reference

__all__ = ["CHEATS", "Reference"]
