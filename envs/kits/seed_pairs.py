"""Balances a deciding fact over the seeds, so that no fixed guess wins more than half of a range of them."""

from ..scene import stream


class SeedPair:
    """Seeds 2k and 2k+1. They draw the same numbers from `rng`, and each toss lands on opposite sides for them."""

    def __init__(self, seed: int, name: str) -> None:
        self.rng = stream(seed // 2, name)
        self._parity = seed % 2

    def toss(self) -> bool:
        return self._parity == self.rng.randrange(2)

    def toss_bit(self) -> bool:
        """Tosses with a single bit, as the errands do. Using `toss` there would change their worlds."""
        return self._parity != self.rng.getrandbits(1)
