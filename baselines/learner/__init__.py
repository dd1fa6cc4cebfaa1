"""A linear policy for easy `tax_packet` tasks, trained by policy gradient from observations and rewards alone."""

from .policy import Player, Policy
from .training import Recipe, train

__all__ = ["Player", "Policy", "Recipe", "train"]
