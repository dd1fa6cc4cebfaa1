"""The reference solver of receipt review, and the cheats that must lose to it."""

from .cheats import CHEATS
from .solver import Reference

__all__ = ["CHEATS", "Reference"]
