"""The people, firms and places of one seed. All of them are fictional, apart from the cities."""

from .draw import Household, draw_household
from .names import TRADES
from .parties import CITIES, City, Firm, Person, draw_address, draw_firm, draw_new_firm, draw_person, draw_phone

__all__ = [
    "CITIES",
    "TRADES",
    "City",
    "Firm",
    "Household",
    "Person",
    "draw_address",
    "draw_firm",
    "draw_household",
    "draw_new_firm",
    "draw_person",
    "draw_phone",
]
