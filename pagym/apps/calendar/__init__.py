"""The calendar."""

from pagym.apps.calendar import availability, people, reading, writing
from pagym.tools.definition import tools_in

TOOLS = tools_in(reading, availability, writing, people)
