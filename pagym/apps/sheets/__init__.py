"""The spreadsheet program."""

from pagym.apps.sheets import reading, writing
from pagym.tools.definition import tools_in

TOOLS = tools_in(reading, writing)
