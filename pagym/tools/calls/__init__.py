"""From whatever a model or its SDK produced to one tool call."""

from pagym.tools.calls.parsing import Call, find_calls, parse_action, raw_text

__all__ = ["Call", "find_calls", "parse_action", "raw_text"]
