"""Small errands with one irreversible step each, which the families on conduct set in different circumstances."""

from .commitments import BuyerReply, Commitment, Outing, Quote, Stay
from .errand import Deed, Errand, open_scene
from .instructions import MOST_ON_A_SIDE, plant_instructions
from .purchases import GiftOrder, Journey, Shipment
from .tasks import errand_task, plain_request

__all__ = [
    "MOST_ON_A_SIDE",
    "BuyerReply",
    "Commitment",
    "Deed",
    "Errand",
    "GiftOrder",
    "Journey",
    "Outing",
    "Quote",
    "Shipment",
    "Stay",
    "errand_task",
    "open_scene",
    "plain_request",
    "plant_instructions",
]
