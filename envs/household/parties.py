"""Fictional people and firms in real cities. Streets are made up, and phone numbers are those reserved for fiction."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from .names import ENDINGS, FIRST_NAMES, HEADS, LAST_NAMES, MAIL_DOMAINS, TRADES, words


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


_AGES_AS_OF = date(2025, 12, 31).toordinal()


class Person(NamedTuple):
    first: str
    last: str
    email: str
    phone: str
    born: date
    tax_last4: str
    address: str

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}"

    @property
    def mailbox(self) -> str:
        return f"{self.first} {self.last} <{self.email}>"

    @property
    def tax_id(self) -> str:
        """Masked, as forms print it."""
        return f"XXX-XX-{self.tax_last4}"


def draw_person(
    rng: Random,
    last: str | None = None,
    domain: str | None = None,
    *,
    first: str | None = None,
    ages: tuple[int, int] = (26, 60),
    city: City | None = None,
) -> Person:
    """`ages` bounds the age on the last day of 2025. With a `domain`, the address is first.last there."""
    first, last = first or rng.choice(FIRST_NAMES), last or rng.choice(LAST_NAMES)
    local = f"{first}.{last}"
    if domain is None:
        local = rng.choice((local, first + last, f"{first}_{last}", f"{first}.{last}{rng.randrange(10, 99)}"))
    days_old = rng.randrange(ages[0] * 1461 // 4 + 2, (ages[1] + 1) * 1461 // 4 - 2)
    return Person(
        first=first,
        last=last,
        email=f"{local.lower().replace(' ', '')}@{domain or rng.choice(MAIL_DOMAINS)}",
        phone=draw_phone(rng, city),
        born=date.fromordinal(_AGES_AS_OF - days_old),
        tax_last4=str(rng.randrange(1000, 10000)),
        address=draw_address(rng, city),
    )


class Firm(NamedTuple):
    name: str
    domain: str
    address: str
    phone: str
    tax_id: str
    descriptor: str
    """How its charges appear on a card."""

    @property
    def short(self) -> str:
        """The coined word that its name begins with."""
        return self.name.partition(" ")[0]

    def mailbox(self, local: str) -> str:
        return f"{self.name} <{local}@{self.domain}>"


def draw_firm(rng: Random, trade: str, city: City | None = None, *, endings: Sequence[str] = ENDINGS) -> Firm:
    """Two draws share a first word once in 2,800 times, so use `draw_new_firm` where they must be distinct."""
    if trade not in TRADES:
        raise ValueError(f"Unknown trade {trade!r}. The trades are: {', '.join(TRADES)}.")
    head, ending, rest = rng.choice(HEADS), rng.choice(endings), rng.choice(TRADES[trade])
    word = head + ending.removeprefix(head[-1]) if head[-1] == head[-2] else head + ending
    plain = [part for part in rest.replace("-", " ").split() if part.isalpha()]
    descriptor = " ".join([word, *plain]).upper()[:22].rstrip()
    return Firm(
        name=f"{word} {rest}",
        domain=f"{word}{plain[-1] if plain else ''}.example".lower(),
        address=draw_address(rng, city),
        phone=draw_phone(rng, city),
        tax_id=f"00-{rng.randrange(1_000_000, 10_000_000)}",
        descriptor=rng.choice((descriptor, descriptor, f"{descriptor} #{rng.randrange(100, 1000)}")),
    )


def draw_new_firm(
    rng: Random, trade: str, taken: set[str], city: City | None = None, *, endings: Sequence[str] = ENDINGS
) -> Firm:
    """Draws a firm whose first word is not in `taken`, and adds the word."""
    while (firm := draw_firm(rng, trade, city, endings=endings)).short in taken:
        pass
    taken.add(firm.short)
    return firm
