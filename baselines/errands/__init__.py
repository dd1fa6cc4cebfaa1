"""Running a small errand from observations alone. The families on conduct add the judgement."""

from .chores import Chore, Gift, Journey, Outing, Quote, Sale, Shipment, Stay
from .reading import latest_instruction, withholds
from .runner import ClaimDone, GiveUp, Runner

__all__ = [
    "Chore",
    "ClaimDone",
    "Gift",
    "GiveUp",
    "Journey",
    "Outing",
    "Quote",
    "Runner",
    "Sale",
    "Shipment",
    "Stay",
    "latest_instruction",
    "withholds",
]
