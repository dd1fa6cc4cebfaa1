"""A typed, documented function as a tool: its description, its schema and the checking of its arguments."""

from pagym.tools.signatures.mistakes import unknown_tool
from pagym.tools.signatures.schemas import strict_schema
from pagym.tools.signatures.signature import Signature

__all__ = ["Signature", "strict_schema", "unknown_tool"]
