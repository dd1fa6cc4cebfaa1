"""A 2025 federal income tax return: its arithmetic, its printed forms and their marking."""

from .facts import Facts
from .forms import CATALOG
from .guide import rate_sheets, selection_rules
from .returns import Return, follow_through, prepare
from .scope import TOLERANCE, unsupported
from .sheet import Form, Line

__all__ = [
    "CATALOG",
    "TOLERANCE",
    "Facts",
    "Form",
    "Line",
    "Return",
    "follow_through",
    "prepare",
    "rate_sheets",
    "selection_rules",
    "unsupported",
]
