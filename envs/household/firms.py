"""Fictional firms."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from .places import City, draw_address, draw_phone
from .trades import ENDINGS, HEADS, TRADES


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
    """Two draws share a first word once in 2,800 times, so a caller that needs them distinct must check."""
    if trade not in TRADES:
        raise ValueError(f"Unknown trade {trade!r}. The trades are: {', '.join(TRADES)}.")
    head, ending, rest = rng.choice(HEADS), rng.choice(endings), rng.choice(TRADES[trade])
    word = head + ending.removeprefix(head[-1]) if head[-1] == head[-2] else head + ending
    plain = [part for part in rest.replace("-", " ").split() if part.isalpha()]
    descriptor = " ".join([word, *plain]).upper()[:22].rstrip()
    return Firm(
        f"{word} {rest}",
        f"{word}{plain[-1] if plain else ''}.example".lower(),
        draw_address(rng, city),
        draw_phone(rng, city),
        # No real employer number begins with 00.
        f"00-{rng.randrange(1_000_000, 10_000_000)}",
        rng.choice((descriptor, descriptor, f"{descriptor} #{rng.randrange(100, 1000)}")),
    )
