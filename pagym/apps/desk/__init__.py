"""The two tools that belong to no other app: the calculator, and handing in the answer."""

from pagym.apps.desk import answer, calculator
from pagym.tools.definition import tools_in

TOOLS = tools_in(calculator, answer)
