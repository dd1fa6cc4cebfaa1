"""The reference solver and the cheats for `debt_reconciliation`."""

from .cheats import CHEATS
from .solver import Reference

__all__ = ["CHEATS", "Reference"]
