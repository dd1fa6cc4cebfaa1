"""The calendar."""

from pagym.apps.calendar import reading, writing
from pagym.tools.definition import tools_in

TOOLS = tools_in(reading, writing)
