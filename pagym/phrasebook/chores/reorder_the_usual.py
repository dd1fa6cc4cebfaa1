from ..book import Statement
from ..slots import Code, Name, Thing


def successor_of(flavor: str) -> tuple[str, ...]:
    return f"the {flavor} replacement", f"the successor to {flavor}"


class ReorderTheUsual(Statement):
    """The user wants what they most often get from `party` ordered to their home, the usual total count of it."""

    party: Name
    wordings = """
        Order my usual from {party} to the house, with the same total count as I normally get.
    """


class ReplacedBy(Statement):
    """A brand has discontinued its `flavor`, and the product with number `item` replaces it."""

    flavor: Thing
    item: Code
    wordings = """
        We've discontinued {flavor}, and item {item} takes its place.
    """
