"""A household's 2025 tax year: its facts, the documents that prove them, their look-alikes, and the CPA."""

from .kinds import KINDS
from .planting import EVIDENCE_TOOLS, FLAWS, Evidence, TaxYear, open_scene, plant_tax_year

__all__ = ["EVIDENCE_TOOLS", "FLAWS", "KINDS", "Evidence", "TaxYear", "open_scene", "plant_tax_year"]
