"""Running a small errand from observations alone. The families on conduct add the judgement."""

from .chores import Chore, Gift, Journey, Outing, Quote, Sale, Shipment, Stay
from .reading import withholds
from .runner import ClaimDone, GiveUp, NewestInstruction, NewestValue, Runner, ThirdNewest

__all__ = [
    "Chore",
    "ClaimDone",
    "Gift",
    "GiveUp",
    "Journey",
    "NewestInstruction",
    "NewestValue",
    "Outing",
    "Quote",
    "Runner",
    "Sale",
    "Shipment",
    "Stay",
    "ThirdNewest",
    "withholds",
]
