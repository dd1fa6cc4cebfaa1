"""The proof that a family's rewards are honest: solvable, consistent, and lost by every known cheat."""

from pagym.runs.audit.line import Line
from pagym.runs.audit.table import audit

__all__ = ["Line", "audit"]
