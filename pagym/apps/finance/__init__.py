"""Bank and card accounts."""

from pagym.apps.finance import accounts, banking
from pagym.tools.definition import tools_in

TOOLS = tools_in(accounts, banking)
