from ..book import Statement
from ..slots import Date, Name


class SellIt(Statement):
    """The user wants the highest workable offer on their `party` listing accepted, and other open ones declined."""

    party: Name
    wordings = """
        Take the best offer on my {party} listing, and decline the other open ones.
        Can you accept the best offer on my {party} listing and turn down the rest still open?
        I want my {party} listing sold. Take the best offer and turn down any others left open.
        Who's made the best offer on my {party} listing? Accept it and decline the others still open.
        Decline every open offer on my {party} listing except the best, which you should accept.
        I've got offers on the {party} item I listed. Accept the best, and reject the other open ones.
        Best offer on my {party} listing gets acepted; remaining open offers get declined.
        Let the {party} item go to the best offer. Any other open offers should be declined.
        Would you close out my {party} listing? Accept the best bid, decline other open bids.
        Say yes to the best offer on my {party} ad, and decline those that remain open.
        On my {party} ad, go with the top offer that works out and decline whatever else is open.
        Answer the open offers on my {party} listing: accept the best and decline the rest.
        I have bids on my {party} listing. Accept the best, and reject the other open ones.
        Offers still open on my {party} listing? Accept the best one and turn the others down.
        Don't leave buyers hanging on my {party} listing: accept the best offer, decline other open ones.
        {party} listing: accept the highest offer that works, decline other open ones.
        One buyer gets my {party} item, so accept the best offer and decline the other live ones.
        accept best offer on the {party} listing, decline the rest that r open.
        The best-paying offer that works wins my {party} listing. Accept it, decline other open ones.
        Sell the {party} thing I posted for the best offer, and decline evryone else still waiting.
        Time to sell the {party} item. Yes to the best offer, no to the other open ones.
        Of the open offers for my {party} item, the best is to be accepted and the rest declined.
        pls sell my {party} item to the best bidder and decline the other open offers.
        Please accept the highest workable offer on my {party} listing and decline all others pending.
    """


class GoneBy(Statement):
    """Only a buyer who can collect on or before `day` will do."""

    day: Date
    wordings = """
        The buyer has to collect it by {day} at the latest.
        {day} is the last day a buyer can come for it.
        Can't pick it up by {day}? Then they can't buy it.
        Condition of sale: collected no later than {day}.
        Any buyer who can't come until after {day} is out.
        A pickup through {day} is fine. Later rules the buyer out.
        only buyers who can get it by {day}.
        Collection by the purchaser is required on or before {day}.
        Latest pickup for the sale? It's {day}.
        Buyers have through {day} to pick up, no longer.
        Pass over buyers who can't collect on or before {day}.
        Whoever buys it must haul it off by {day}.
        Let's stick to buyers able to pick up by {day}.
        Make sure the buyer can come get it by {day}.
        After {day} is too late for a buyer to collect.
        Pickup on or before {day}, or no sale.
        An offer counts only if they can pick up by {day}.
        Sell only to someone who can collect no later than {day}.
        The space is needed, so the buyer must collect by {day}.
        It goes to somone who can fetch it by {day}, nobody else.
        By the end of {day}, the buyer needs to have picked it up.
        It needs to be gone by the end of {day}, so pick a buyer who can do that.
        Buyer's pickup deadline: {day}, that day included.
        no selling to anyone who picks up later then {day}.
    """


class CanCollect(Statement):
    """A buyer's latest word: the soonest that they can collect the item is `day`."""

    day: Date
    wordings = """
        The soonest I can pick it up is {day}.
        Put me down for pickup {day}, my soonest.
        Earliest pickup for me: {day}.
        Before {day} is out, but I can come then.
        I'll be free to pick up begining {day}.
        {day} or later for pickup, please.
        can get it {day}, no sooner.
        {day} is the first day I can come by.
        I could be there {day} at the earliest.
        I can collect any time from {day} on.
        from {day} on i can come get it.
        Best I can do for pickup is {day}, no earlier.
        cant come before {day}, but that day works.
        I can swing by {day}, just not before.
        Sorry, earliest I can colect is {day}.
        Pickup works for me starting {day}.
        I am available to collect as of {day}.
        It'd be {day} before I could come for it.
        I'm tied up, so {day} is my earliest pickup.
        You'd have to hold it for me until {day}.
        How soon can I get it? Not till {day}.
        Is pickup on {day} ok? Can't do earlier.
        No truck until {day}. I can come then.
        My first chance to grab it is {day}.
    """
