"""Fills the laptop with everyday records, around what a family planted."""

from .kinds import TOPICS
from .records import furnish

__all__ = ["TOPICS", "furnish"]
