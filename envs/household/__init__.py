"""The people, firms and places of one seed's life. All of them are fictional, apart from the cities."""

from .draw import Household, Pet, draw_household
from .firms import Firm, draw_firm
from .people import Person, draw_person
from .places import CITIES, City, draw_address, draw_phone
from .trades import TRADES

__all__ = [
    "CITIES",
    "TRADES",
    "City",
    "Firm",
    "Household",
    "Person",
    "Pet",
    "draw_address",
    "draw_firm",
    "draw_household",
    "draw_person",
    "draw_phone",
]
