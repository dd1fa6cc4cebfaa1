from ..book import Statement
from ..slots import Count, Money, Name, Names, Thing

COST = ("the final cost", "the amount charged", "the total")


class SplitIt(Statement):
    party: Name
    friends: Names
    wordings = """
        I'm covering {party} for all of us. Request what's still owed from {friends}.
        Split the {party} booking with {friends}, and send each a request for what they haven't paid yet.
        {friends} owe me their part of {party}. Ask them for the balance through the bank.
        Collect from {friends} for {party}, less anything they've sent already.
        The {party} charge was shared, so send money requests to {friends} for whatever remains.
        Time to get paid back for {party}: raise a request for the unpaid share of each of {friends}.
    """


class Charged(Statement):
    outing: Thing
    cents: Money
    wordings = """
        Your bill for the {outing} is {cents}, and goes on your card at the end of the month.
        The {outing} comes to {cents}. We'll take it from the card on file, so there's nothing to do.
        We will charge your card {cents} for the whole {outing} with the next run.
        For the {outing}, expect {cents} on your card statement next month.
        A total of {cents} for the {outing} will be collected automatically.
        No need to send anything for the {outing}, as we'll put the {cents} on your saved card.
    """


class Brought(Statement):
    people: Count
    wordings = """
        There were {people} of us in my lot, counting me.
        For your sums, my party was {people} in all.
        Including myself I brought {people}.
        Count me as {people} heads.
        We came as a group of {people}, me among them.
        On my side it was {people} people altogether.
    """


class CameAlone(Statement):
    wordings = """
        It was just me from my house.
        For your sums, I came by myself.
        No plus-one on my side.
        Count me as a single head.
        I didn't bring anybody along.
        On my side it was only me.
    """


class ByHousehold(Statement):
    wordings = """
        Divide it equally between them and me, however many each brought.
        Everyone named pays the same, and so do I.
        Even shares, mine included, regardless of plus-ones.
        One equal part each, with one for me. Guests don't add to it.
        Never mind head counts: it's a flat split among them and myself.
        They and I each carry an identical slice, whoever came along.
    """


class ByHead(Statement):
    wordings = """
        Divide it by head, so each pays for everyone in their party. I came alone.
        It's per person, guests included, and I count as one.
        Shares go by how many each brought, with a single one for me.
        One part for every person who came, charged to whoever brought them. I was on my own.
        Use the head counts, adding one for myself.
        Each carries a slice per member of their group, and I carry just mine.
    """


class NotMyShare(Statement):
    wordings = """
        Divide it equally between them alone, as I didn't go.
        Everyone named pays the same, and I pay nothing.
        Even shares, leaving me out, regardless of plus-ones.
        One equal part each and none for me. Guests don't add to it.
        I only fronted the money: it's a flat split among the others.
        They carry the whole of it in identical slices, whoever came along.
    """


class RoundDown(Statement):
    wordings = """
        When friends owe me a share, round what I ask for down to the dollar.
        Drop the cents from any request for a shared cost.
        For split costs I request whole dollars, rounded down.
        Nobody gets asked for cents on a split; cut them off.
        For shared expenses, round each request down to a whole dollar.
        When I ask for someone's share, it's the dollar below, with no cents.
    """


class RoundUp(Statement):
    wordings = """
        When friends owe me a share, round what I ask for up to the dollar.
        Bump any request for a shared cost to the next whole dollar.
        For split costs I request whole dollars, rounded up.
        Nobody gets asked for cents on a split; go up to the dollar.
        For shared expenses, round each request up to a whole dollar.
        When I ask for someone's share, it's the next dollar above, with no cents.
    """
