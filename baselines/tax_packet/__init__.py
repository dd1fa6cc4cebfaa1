"""The reference solver for tax_packet, and the cheats that must lose to it."""

from .cheats import CHEATS
from .reference import Reference

__all__ = ["CHEATS", "Reference"]
