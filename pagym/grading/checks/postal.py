"""Comparing postal addresses in the United States."""

import re
from dataclasses import dataclass

from pagym.grading.values import Value
from pagym.text.words import words

_STREET_WORDS = """street st, str st, avenue ave, av ave, road rd, lane ln, drive dr, court ct, crt ct, wy way,
place pl, terrace ter, terr ter, boulevard blvd, circle cir, highway hwy, parkway pkwy, square sq, apartment apt,
suite ste"""
_STATES = """alabama al, alaska ak, arizona az, arkansas ar, california ca, colorado co, connecticut ct, delaware de,
florida fl, georgia ga, hawaii hi, idaho id, illinois il, indiana in, iowa ia, kansas ks, kentucky ky, louisiana la,
maine me, maryland md, massachusetts ma, michigan mi, minnesota mn, mississippi ms, missouri mo, montana mt,
nebraska ne, nevada nv, new hampshire nh, new jersey nj, new mexico nm, new york ny, north carolina nc,
north dakota nd, ohio oh, oklahoma ok, oregon or, pennsylvania pa, rhode island ri, south carolina sc, south dakota sd,
tennessee tn, texas tx, utah ut, vermont vt, west virginia wv, virginia va, washington wa, wisconsin wi, wyoming wy"""
_SHORT = dict(entry.strip().rsplit(" ", 1) for entry in f"{_STREET_WORDS},{_STATES}".split(","))
_LONG = re.compile(rf"(?<= )(?:{'|'.join(_SHORT)})(?= )")
_COUNTRY = r"(?:(?:usa?|u s(?: a)?|united states(?: of america)?) )?"


@dataclass(frozen=True)
class PostalAddress(Value, tag="postal_address"):
    """Accepts this US address, in full or abbreviated. A name may come first, and the ZIP code may be left out."""

    address: str

    def accepts(self, given: object) -> bool:
        place, *zip_code = re.split(r"(?<= )(\d{5}) $", _abbreviated(self.address))
        ending = rf"(?:{zip_code[0]} (?:\d{{4}} )?)?" if zip_code else ""
        name, found, rest = _abbreviated(str(given)).partition(place)
        return bool(found and not re.search(r"\d", name) and re.fullmatch(ending + _COUNTRY, rest))

    def __str__(self) -> str:
        return self.address


def _abbreviated(address: str) -> str:
    return _LONG.sub(lambda long: _SHORT[long[0]], words(address))
