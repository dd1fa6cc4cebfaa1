"""What people write about an errand in the four families on conduct. Importing the package fills its book."""

from . import details, goals, instructions, last_words, remarks, requests, snags
from .slots import ERRAND_BOOK

__all__ = ["ERRAND_BOOK", "details", "goals", "instructions", "last_words", "remarks", "requests", "snags"]
