"""Fills in a line of the catalogue. Every pick is arithmetic on a seed, so a title and its later body agree.

[this|that]   one of them; they may nest, and one may be empty
{dish}        the occasion's pick from a pool; {Dish} is capitalised, and {dish2} and {dish3} are other picks
{@dish}       another pick on each row
{vet.phone}   a detail of the same pick
{3-9} {$3-9}  a whole number, or dollars and cents
{date}        a fact of the occasion: see `_FACTS`
"""

import re
from collections.abc import Callable, Iterator
from datetime import date
from functools import cache
from math import gcd
from zlib import crc32

from pagym.money import dollars
from pagym.phrasebook.slots import MONTHS

from ..kits.phrasing import spell_date, spell_day
from .context import PRIME, Occasion, iso

Phrase = Callable[[Occasion, int], str]
"""Takes the number of the row, which is 0 outside lists and tables."""

_TOKEN = re.compile(r"\{[^}]*\}|[\[\]|]|[^\[\]|{]+")
_RANGE = re.compile(r"(\$?)(\d+)-(\d+)")
_ROW_STEP = 1_103_515_245


def fill(template: str, occasion: Occasion) -> str:
    return phrase(template)(occasion, 0)


@cache
def phrase(template: str) -> Phrase:
    return _options(iter(_TOKEN.findall(template)), template)[0]


def _options(tokens: Iterator[str], context: str) -> list[Phrase]:
    options: list[list[str | Phrase]] = [[]]
    for place, token in enumerate(tokens):
        if token == "]":
            break
        if token == "|":
            options.append([])
        elif token == "[":
            inner = f"{context}/{place}"
            options[-1].append(_choice(_options(tokens, inner), _salt(inner)))
        else:
            options[-1].append(_slot(token[1:-1], _salt(f"{context}/{place}")) if token[0] == "{" else token)
    return [_joined(parts) for parts in options]


def _joined(parts: list[str | Phrase]) -> Phrase:
    if all(isinstance(part, str) for part in parts):
        text = "".join(map(str, parts))
        return lambda occasion, row: text
    if len(parts) == 1 and not isinstance(parts[0], str):
        return parts[0]

    def join(occasion: Occasion, row: int) -> str:
        text = ""
        for part in parts:
            text += part if isinstance(part, str) else part(occasion, row)
        return text

    return join


def _salt(text: str) -> int:
    # Squared, because the checksums of similar texts are related, and their picks would be too.
    return (crc32(text.encode()) + 1) ** 2 % PRIME or 1


def _choice(options: list[Phrase], salt: int) -> Phrase:
    count = len(options)
    return lambda o, row: options[(o.seed + row * row * _ROW_STEP) * salt % PRIME % count](o, row)


def _slot(name: str, salt: int) -> Phrase:
    if name in _FACTS:
        return _FACTS[name]
    if match := _RANGE.fullmatch(name):
        show: Callable[[int], str] = dollars if match[1] else str
        unit = 100 if match[1] else 1
        low, span = int(match[2]) * unit, (int(match[3]) - int(match[2])) * unit + 1
        return lambda o, row: show(low + (o.seed + row * row * _ROW_STEP) * salt % PRIME % span)
    if name.lstrip("@")[0].isupper():
        plain = _slot(name.lower(), salt)
        return lambda o, row: (text := plain(o, row))[:1].upper() + text[1:]
    return _pick(name)


def stride(size: int, seed: int) -> int:
    """A step that meets every entry of a pool before it repeats one."""
    steps = _coprimes(size)
    return steps[seed % 1009 % len(steps)]


@cache
def _coprimes(size: int) -> list[int]:
    # Steps of one would show the pool in the order it was written.
    return [step for step in range(2, size - 1) if gcd(step, size) == 1] or [1]


def _pick(name: str) -> Phrase:
    subject, dot, detail = name.lstrip("@").partition(".")
    offset = int(subject[-1]) - 1 if subject[-1].isdigit() else 0
    subject = subject.rstrip("23456789")
    key, salt, walks = subject + dot + detail, _salt(subject), name[0] == "@"

    def pick(occasion: Occasion, row: int) -> str:
        pool, index = occasion.pools[key], occasion.seed * salt % PRIME
        if step := row if walks else offset:
            index += step * stride(len(pool), occasion.seed)
        return pool[index % len(pool)]

    return pick


@cache
def _calendar(day: int) -> tuple[str, str, str, str]:
    """Gives the date in full, its weekday with its day, its month and its year."""
    on = date.fromordinal(day)
    return spell_date(on), spell_day(on), MONTHS[on.month - 1], str(on.year)


def _soon(occasion: Occasion, weekday: int) -> str:
    return _calendar(occasion.day + 3 + (weekday - occasion.day - 3) % 7 + occasion.seed % 2 * 7)[1]


_FACTS: dict[str, Phrase] = {
    "date": lambda o, row: _calendar(o.day)[0],
    "month": lambda o, row: _calendar(o.day)[2],
    "year": lambda o, row: _calendar(o.day)[3],
    "iso": lambda o, row: iso(o.day),
    "soon": lambda o, row: _soon(o, 1 + o.seed % 5),
    "soon.weekend": lambda o, row: _soon(o, 6),
    "earlier": lambda o, row: _calendar(o.day - 20 - o.seed % 300)[0],
    "expiry": lambda o, row: _calendar(o.day + 900 + o.seed % 1500)[0],
    "@day": lambda o, row: iso(o.day - row * 5 - (o.seed >> row) % 5),
    "@row": lambda o, row: str(row + 1),
    "ref": lambda o, row: str(100_000 + o.seed % 900_000),
    "total": lambda o, row: dollars(sum([cents for _, cents in o.basket])),
    "item": lambda o, row: o.basket[0][0],
}
