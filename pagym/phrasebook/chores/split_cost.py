from ..book import Statement
from ..slots import Count, Money, Name, Names, Thing

COST = ("the final cost", "the amount charged", "the total")


class SplitIt(Statement):
    party: Name
    friends: Names
    wordings = """
        I paid {party} for all of us. Request what's still owed from {friends}.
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
        We've charged your card {cents} for the {outing}.
        Your receipt for the {outing} is {cents}, paid in full.
        Thanks for paying {cents} toward the whole {outing}.
        The {outing} came to {cents}, and it went through on your card.
        This confirms {cents} received from you for the {outing}.
        Nothing more is due on the {outing}, as your {cents} covered it.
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
        Shared expenses: lose the odd cents from each request, in their favour.
        A request for someone's share stops at the last full dollar.
    """


class RoundUp(Statement):
    wordings = """
        When friends owe me a share, round what I ask for up to the dollar.
        Bump any request for a shared cost to the next whole dollar.
        For split costs I request whole dollars, rounded up.
        Nobody gets asked for cents on a split; go up to the dollar.
        Shared expenses: top up the odd cents in each request, in my favour.
        A request for someone's share rises to the first full dollar that covers it.
    """
