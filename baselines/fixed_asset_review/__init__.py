"""The reference solver and the cheats for `fixed_asset_review`."""

from .cheats import CHEATS
from .solver import Reference

__all__ = ["CHEATS", "Reference"]
