"""A 2025 federal income tax return: its arithmetic, its printed forms and their marking."""

from pagym.tax.facts import Facts as Facts
from pagym.tax.forms import CATALOG as CATALOG
from pagym.tax.guide import rate_sheets as rate_sheets
from pagym.tax.guide import selection_rules as selection_rules
from pagym.tax.returns import TOLERANCE as TOLERANCE
from pagym.tax.returns import Return as Return
from pagym.tax.returns import follow_through as follow_through
from pagym.tax.returns import prepare as prepare
from pagym.tax.returns import unsupported as unsupported
from pagym.tax.sheet import Form as Form
