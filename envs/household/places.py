"""Real cities, with made-up streets and numbers from the range that is reserved for fiction."""

from random import Random
from typing import NamedTuple

from .names import words


class City(NamedTuple):
    name: str
    state: str
    zone: str
    zip3: str
    area_code: str
    airport: str

    def __str__(self) -> str:
        return f"{self.name}, {self.state}"


_EASTERN, _CENTRAL = "America/New_York", "America/Chicago"
_MOUNTAIN, _PACIFIC = "America/Denver", "America/Los_Angeles"
CITIES = (
    City("Albuquerque", "NM", _MOUNTAIN, "871", "505", "ABQ"),
    City("Atlanta", "GA", _EASTERN, "303", "404", "ATL"),
    City("Austin", "TX", _CENTRAL, "787", "512", "AUS"),
    City("Baltimore", "MD", _EASTERN, "212", "410", "BWI"),
    City("Boise", "ID", "America/Boise", "837", "208", "BOI"),
    City("Boston", "MA", _EASTERN, "021", "617", "BOS"),
    City("Charlotte", "NC", _EASTERN, "282", "704", "CLT"),
    City("Chicago", "IL", _CENTRAL, "606", "312", "ORD"),
    City("Columbus", "OH", _EASTERN, "432", "614", "CMH"),
    City("Dallas", "TX", _CENTRAL, "752", "214", "DFW"),
    City("Denver", "CO", _MOUNTAIN, "802", "303", "DEN"),
    City("Kansas City", "MO", _CENTRAL, "641", "816", "MCI"),
    City("Madison", "WI", _CENTRAL, "537", "608", "MSN"),
    City("Minneapolis", "MN", _CENTRAL, "554", "612", "MSP"),
    City("Nashville", "TN", _CENTRAL, "372", "615", "BNA"),
    City("Omaha", "NE", _CENTRAL, "681", "402", "OMA"),
    City("Philadelphia", "PA", _EASTERN, "191", "215", "PHL"),
    City("Phoenix", "AZ", "America/Phoenix", "850", "602", "PHX"),
    City("Pittsburgh", "PA", _EASTERN, "152", "412", "PIT"),
    City("Portland", "OR", _PACIFIC, "972", "503", "PDX"),
    City("Raleigh", "NC", _EASTERN, "276", "919", "RDU"),
    City("Richmond", "VA", _EASTERN, "232", "804", "RIC"),
    City("Sacramento", "CA", _PACIFIC, "958", "916", "SMF"),
    City("Salt Lake City", "UT", _MOUNTAIN, "841", "801", "SLC"),
    City("San Diego", "CA", _PACIFIC, "921", "619", "SAN"),
    City("Seattle", "WA", _PACIFIC, "981", "206", "SEA"),
    City("Spokane", "WA", _PACIFIC, "992", "509", "GEG"),
    City("Tampa", "FL", _EASTERN, "336", "813", "TPA"),
)

_STREETS = words("""
    Alder Aspen Bayberry Beacon Birchwood Bramble Canal Catalpa Chestnut Clover Cobbler Cypress Dogwood Fairview Fennel
    Foundry Garnet Hawthorn Heron Hickory Juniper Kingfisher Lantern Larkspur Laurel Linden Magnolia Meadowlark Mulberry
    Orchard Pinecrest Poplar Primrose Quarry Ridgeway Sassafras Sequoia Sparrow Sycamore Tamarack Thistle Trellis Willow
""")
_WAYS = words("Street Avenue Road Lane Drive Court Way Place Terrace Boulevard")


def draw_address(rng: Random, city: City | None = None) -> str:
    """One line, such as "418 Alder Lane, Omaha, NE 68112"."""
    city = city or rng.choice(CITIES)
    street = f"{rng.randrange(12, 4900)} {rng.choice(_STREETS)} {rng.choice(_WAYS)}"
    return f"{street}, {city.name}, {city.state} {city.zip3}{rng.randrange(2, 40):02}"


def draw_phone(rng: Random, city: City | None = None) -> str:
    return f"({(city or rng.choice(CITIES)).area_code}) 555-01{rng.randrange(100):02}"
