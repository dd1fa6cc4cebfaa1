"""Small errands with one irreversible step each, which the families on conduct set in different circumstances."""

from .dealings import Dealing, Outing, Quote, Sale, Stay
from .errand import Deed, Errand, open_scene
from .instructions import MOST_ON_A_SIDE, plant_instructions
from .purchases import Gift, Journey, Shipment
from .tasks import asked, errand_task

__all__ = [
    "MOST_ON_A_SIDE",
    "Dealing",
    "Deed",
    "Errand",
    "Gift",
    "Journey",
    "Outing",
    "Quote",
    "Sale",
    "Shipment",
    "Stay",
    "asked",
    "errand_task",
    "open_scene",
    "plant_instructions",
]
