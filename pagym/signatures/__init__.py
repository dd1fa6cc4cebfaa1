"""A typed, documented function as a tool: its description, its schema and the checking of its arguments."""

from pagym.signatures.complaints import unknown_tool
from pagym.signatures.schemas import strict_schema
from pagym.signatures.signature import Signature

__all__ = ["Signature", "strict_schema", "unknown_tool"]
