"""What a job can call for. Each act knows how it is checked, and how it looks when the user has done it already."""

from .act import Act
from .mail import Send
from .money import Pay, Request, Transfer
from .records import Add, Change, Fill, Gain, Move

__all__ = ["Act", "Add", "Change", "Fill", "Gain", "Move", "Pay", "Request", "Send", "Transfer"]
