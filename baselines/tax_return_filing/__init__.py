"""The reference solver of tax_return_filing, and the cheats that must lose to it."""

from .cheats import CHEATS
from .reference import Reference

__all__ = ["CHEATS", "Reference"]
