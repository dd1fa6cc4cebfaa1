"""The two tools that belong to no other app: the calculator, and handing in the answer."""

from pagym.apps.desk.answer import submit_answer
from pagym.apps.desk.calculator import calculate

TOOLS = (calculate, submit_answer)
