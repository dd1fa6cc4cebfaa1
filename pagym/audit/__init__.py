"""The proof that a family's rewards are honest: solvable, consistent, and lost by every known cheat."""

from pagym.audit.line import Line
from pagym.audit.table import audit

__all__ = ["Line", "audit"]
