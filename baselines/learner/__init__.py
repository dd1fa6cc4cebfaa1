"""A linear policy for easy `tax_packet` tasks, trained by policy gradient from observations and rewards alone."""

from .policy import Policy, Recipe, train

__all__ = ["Policy", "Recipe", "train"]
