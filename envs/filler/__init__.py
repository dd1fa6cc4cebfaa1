"""The rest of a life, around what a family planted."""

from .furnish import furnish
from .kinds import TOPICS

__all__ = ["TOPICS", "furnish"]
