"""The reference solver of dinner planning, and the cheats that must lose to it."""

from .cheats import CHEATS
from .solver import Reference

__all__ = ["CHEATS", "Reference"]
