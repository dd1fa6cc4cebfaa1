"""From whatever a model or its SDK produced to one tool call."""

from pagym.actions.calls import Call, parse_action, raw_text
from pagym.actions.turns import find_calls

__all__ = ["Call", "find_calls", "parse_action", "raw_text"]
