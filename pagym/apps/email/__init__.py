"""The mail client."""

from pagym.apps.email import drafts, filing, reading
from pagym.tools.definition import tools_in

TOOLS = tools_in(reading, drafts, filing)
