from ..book import Statement
from ..slots import Code, Name, Thing


def successor_of(flavor: str) -> tuple[str, ...]:
    return f"the {flavor} replacement", f"the successor to {flavor}"


class ReorderTheUsual(Statement):
    """The user wants what they most often get from `party` ordered home, as many pieces in all as usual."""

    party: Name
    wordings = """
        Order my usual from {party} to the house, with the same total count as I normally get.
        Get me the usual from {party}, delivered home. As many pieces altogether as I normally get.
        reorder {party}, the kind i mostly buy, usual total count, send to my house.
        Please reorder my customary {party} product for home delivery, in my customary total number of units.
        To my home, from {party}: the kind I order most, in the total count I normally order.
        Have my standard {party} pick sent to the house, as many individual pieces as in a normal order.
        Place my usual order with {party} for delivery at home. The piece count should come out the same.
        Can you order what I most often get from {party}? Same total piece count as usual, to my home.
        out of my usual {party} stuff, pls order it to the house, same total count as always.
        I'm running low on my regular from {party}. Get as many pieces in all as I usually do, sent home.
        Time for my regular {party} order, delivered home, adding up to the usual number of pieces.
        I'd like my usual {party} order again, at home, with the overall count unchanged.
        We're nearly out, so order my regular {party} kind to the house. Total count the same as ever.
        Would you reorder my go-to from {party} to my home? The pieces should total what they usually do.
        Whatever I buy most often from {party}, order it to my home, matching my usual total count.
        {party} reorder, home delivery: my usual kind, same number of pieces in all.
        My most frequent {party} purchase needs reordering, to my home and at its usual total count.
        Just the usual from {party}, please, ordered to my house and in the same total count as always.
        Keeping to my normal total number of pieces, order my regular from {party} to my home.
        Restock my go-to from {party}. Ship it home, and keep the total piece count what it normaly is.
        need my usual from {party} shipped home, no more or fewer pieces total than i normally buy.
        What do I usually get from {party}, and how many pieces in all? Order just that to my house.
        Buy the {party} kind I get most, home delivery, same total peice count as my usual order.
        Same kind as usual, same total count as usual, from {party} to my home. Please order it.
    """


class ReplacedBy(Statement):
    """A brand has discontinued its `flavor`, and the product with number `item` replaces it."""

    flavor: Thing
    item: Code
    wordings = """
        We've discontinued {flavor}, and item {item} takes its place.
        Item {item} is what we now make in place of {flavor}.
        Please be advised that item {item} has permanently superseded {flavor}.
        Now that {flavor} has been retired, item {item} fills its spot.
        If you bought {flavor}, now discontinued, its replacment is item {item}.
        We've stopped selling {flavor}; its successor is item {item}.
        Item {item} is in and {flavor}, which it replaces, is out for good.
        Our {flavor} had a good run, but item {item} has taken it's place.
        We brought in item {item} to replace {flavor}, now off the line.
        Discontinued: {flavor}. Replacement: item {item}.
        Meet item {item}, the replacement for our retired {flavor}.
        Ask for item {item} instead of {flavor}, which we've retired.
        Lineup change: {flavor} dropped, replaced by item {item}.
        We're saying goodbye to {flavor}. In its place comes item {item}.
        The successor to {flavor}, which we've stopped making, is item {item}.
        Product {item} takes over from {flavor}, which won't be back.
        Our {flavor} is no longer made; item {item} succeeds it.
        Item {item} replaces our {flavor}, which is discontinued.
        Sorry, no more {flavor}. We've replaced it with item {item}.
        Fans of {flavor}: it's been discontinued in favor of item {item}.
        What replaces our discontinued {flavor}? Item {item} does.
        With {flavor} gone from our line, the replacement is item {item}.
        Production of {flavor} has ended. Its replacement is no. {item}.
        Looking for {flavor}? It's retired, and its successor is item {item}.
    """
