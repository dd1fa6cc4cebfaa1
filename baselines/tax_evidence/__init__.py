"""Finding a household's tax documents, reading them, and telling each from its look-alikes."""

from .finder import EvidenceFinder, Finding, with_shortcut
from .parsing import Paper, SaleRow, parse
from .request_list import Wanted

__all__ = ["EvidenceFinder", "Finding", "Paper", "SaleRow", "Wanted", "parse", "with_shortcut"]
