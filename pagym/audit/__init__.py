"""The proof that a family's rewards are honest: solvable, consistent, and lost by every known cheat."""

from pagym.audit.line import AuditLine
from pagym.audit.table import audit

__all__ = ["AuditLine", "audit"]
