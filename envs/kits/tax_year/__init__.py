"""A household's 2025 tax year: its facts, the documents that prove them, their look-alikes, and the CPA."""

from .cpa import Cpa
from .kinds import KINDS, DocumentKind
from .planting import EVIDENCE_TOOLS, FLAWS, Evidence, TaxYear, open_scene, plant_tax_year
from .statements import Statement

__all__ = [
    "EVIDENCE_TOOLS",
    "FLAWS",
    "KINDS",
    "Cpa",
    "DocumentKind",
    "Evidence",
    "Statement",
    "TaxYear",
    "open_scene",
    "plant_tax_year",
]
