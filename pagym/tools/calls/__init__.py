"""From whatever a model or its SDK produced to one tool call."""

from pagym.tools.calls.parsing import Call, parse_action, raw_text
from pagym.tools.calls.turns import find_calls

__all__ = ["Call", "find_calls", "parse_action", "raw_text"]
