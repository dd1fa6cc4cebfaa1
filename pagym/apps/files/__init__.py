"""The file manager."""

from pagym.apps.files import organising, reading, writing
from pagym.tools.definition import tools_in

TOOLS = tools_in(reading, writing, organising)
