from ..book import Statement
from ..slots import Count, Money, Name, Names, Thing

COST = ("the final cost", "the amount charged", "the total")


class SplitIt(Statement):
    """The user wants money requests sent to `friends` for the unpaid part of their shares of the cost at `party`."""

    party: Name
    friends: Names
    wordings = """
        Each of {friends} is to be sent a request for the unpaid part of their share of {party}.
        Kindly issue payment requests to {friends} for their outstanding portions of the {party} cost.
        Can you request from {friends} what's left of their shares for {party}?
        Shared cost: {party}. Request balances from: {friends}.
        Collect from {friends} for {party} by money request, less anything they've sent already.
        Would you hit up {friends} with money requests for what they still owe on {party}?
        {friends} aren't square with me on {party}. Request the remainder.
        Send requests for whatever {friends} haven't chipped in yet toward {party}.
        {party} goes on my card, so request from {friends} the part of their shares I don't have yet.
        Its awkward, but {friends} need money requests for the rest of their {party} shares.
        Let's settle up {party}, with a request each to {friends} for their balance.
        Time to get paid back for {party}: request the unpaid share from each of {friends}.
        The bill at {party} is on my card. Put in requests to {friends} for their unpaid parts.
        What do {friends} still owe me for {party}? Request that from each.
        fronted {party}, need requests out to {friends} for what they still owe.
        I'm covering {party} for the group. Request what's still owed from {friends}.
        The charge at {party} was shared, so send money requests to {friends} for whatever remains.
        {friends} owe me their part of {party}. Send money requests for the balance.
        Divvy up the {party} cost and request the remaning shares from {friends}.
        Work out what {friends} owe for {party}, take off what they've paid, and request the rest.
        Send seperate money requests to {friends} for what they have left to pay on {party}.
        Split the {party} booking with {friends}, and send each a request for what they haven't paid yet.
        Money requests to {friends}: unpaid shares of {party}.
        pls send {friends} requests for their share of {party}, minus what they paid.
    """


class Charged(Statement):
    """A firm says that the `outing` costs `cents` in all, which it will charge to the user's card by itself."""

    outing: Thing
    cents: Money
    wordings = """
        Wondering how to pay the {cents} for the {outing}? We'll charge the card on file.
        To be auto-charged: {cents}, entire {outing}.
        Upcoming card charge of {cents}, for the {outing} in full.
        We added up the {outing} and got {cents}, which we'll put on your card.
        we'll charge your saved card for the {outing}, {cents} total.
        Your card will automaticly be billed {cents} for the {outing}.
        Your bill for the {outing} is {cents}, and goes on your card at the end of the month.
        Be advised that {cents}, the full cost of the {outing}, will be debited to your card.
        the {outing} is {cents} all in, we'll just run your card.
        Total for {outing}: {cents}. Payment: automatic, card on file.
        Look for our charge on your card soon: {cents}, which is everything for the {outing}.
        A total of {cents} for the {outing} will be collected automatically.
        The card on file shall be charged the sum of {cents} in full payment for the {outing}.
        Thanks for booking the {outing}! Your saved card will be charged {cents} in all.
        {cents} covers the whole {outing}, and it'll come off your card without any action from you.
        The full price of your {outing} is {cents}. Your card will be charged for it, for your convienence.
        We will charge your card {cents} for the whole {outing} with the next run.
        The {outing} comes to {cents}. We'll take it from the card on file, so there's nothing to do.
        For the {outing}, expect {cents} on your card statement next month.
        We have your card, so we'll use it for the {cents} that the {outing} comes to.
        All told, the {outing} is {cents}. That will post to your card on its own.
        What's the total for the {outing}? It's {cents}, and we'll bill your card ourselves.
        No need to send anything for the {outing}, as we'll put the {cents} on your saved card.
        You don't have to pay us by hand; the {outing} totals {cents} and will go on your card.
    """


class Brought(Statement):
    """A friend says that their own party was `people` people in all, counting themselves."""

    people: Count
    wordings = """
        If you count me, {people} of us came.
        Not just me: my side was {people} in all.
        we were {people} incl me.
        I didn't come alone; with me it was {people}.
        How many were we? With me, {people}.
        Count me as {people} heads.
        My party numbered {people}, myself included.
        I account for {people} people, me included.
        We came as a group of {people}, me among them.
        Including myself, my group was {people}.
        There were {people} in my group, counting me.
        For your math, my party was {people} in all.
        Including me, my side had {people} poeple.
        On my side it was {people} people altogether.
        Kindly record my party as {people} in all.
        My bunch? We were {people} in total.
        I brought company, so we were {people}.
        It was only {people} from my house, with me.
        Put my group down as {people} totall.
        my crew was {people} w me.
        Party of {people} here.
        Just {people} of us on my side, me too.
        Me plus my guests made {people}.
        My head count: {people}, me included.
    """


class CameAlone(Statement):
    """A friend says that they came alone, so that their party was one person."""

    wordings = """
        I was my whole group.
        Not a guest to count, only me.
        came solo, no guests.
        I came with no group at all.
        How many were we? Just me.
        Count me as a single head.
        My party was myself alone.
        I account for myself only.
        I didnt bring anybody along.
        No plus-one on my side.
        It was just me from my house.
        For your math, I came by myself.
        I was on my own that time.
        On my side it was only me.
        Kindly record me as unaccompanied.
        My bunch? Only myself.
        I brought no company.
        Nobody came with me.
        Put me down as comming alone.
        my crew was just me.
        Party of just me here.
        Just one on my side, me.
        Me plus nobody else.
        My head count: only me.
    """


class ByHousehold(Statement):
    """The cost is split equally among the named friends and the user, however many guests each brought."""

    wordings = """
        Split: flat per friend, plus me, not per head.
        Devide by the number of friends plus me, ignoring guests.
        I pay one share and each friend one, no matter who they brought.
        Never mind head counts: a flat split among them and myself.
        split it evenly, me included, ignore guests.
        Nobody pays extra for guests, and I chip in the same.
        Don't leave me out, and don't count guests; equal parts.
        The cost is borne equally by them and me, irrespective of guests.
        Each household, mine too, owes an identical amount.
        Can you do even shares with me in and plus-ones out?
        One equal part each, with one for me. Guests don't add to it.
        Keep it simple: equal for them and me, with guests uncounted.
        They and I each carry the same slice, whoever came along.
        Shares are equal per household, my own among them.
        Even shares, mine included, regardless of plus-ones.
        Per household, not per person, and I'm one of them.
        Count each friend once and me once. Guests don't count.
        I went too, so count me in an even split, guests aside.
        Big group or small, each friend pays what I pay.
        Everyone named pays the same, guests or not, and so do I.
        Do guests count? No. I do, and we all pay alike.
        Divide it equally between them and me, however many each brought.
        Equal split amoung the friends and me; party size is moot.
        same share for each friend and me, not by head.
    """


class ByHead(Statement):
    """The cost is split per person: each friend pays for everyone in their party, and the user counts as one."""

    wordings = """
        Split: per head, not flat per friend, plus one for me.
        Devide by everyone there, me as one, and bill friends for their guests.
        I pay one share and each friend one, plus one for each guest they brought.
        Use the head counts, adding one for myself.
        split it per head, me included as one, guests count.
        Everybody pays a share extra per guest, and I chip in a single share.
        Don't leave me out, and don't skip guests; one equal part a head.
        The cost is borne per attendee, each friend paying for their party and I for myself.
        Each household owes by how many came, and mine was just me.
        Can you do even shares a head, with me in once and plus-ones on their hosts?
        One part per person, with guests charged to their host. I was on my own.
        Keep it fair: equal per head, mine too, and friends pay for their guests.
        Each carries a slice per member of their group, and I carry just mine.
        Shares are proportional to party size, my own being one.
        Shares go by each party's size, with a single one for me.
        Per person, not per household, and I'm one of them.
        Count each friend's party and me once. Guests do count.
        I went too, solo, so count me in an even split per person, guests and all.
        Big groups pay more: each head costs what I pay for myself.
        It's per person, guests included, and I count as one.
        Do guests count? Yes, to their host. I do too, as one head.
        Divide it by head, so each pays for everyone in their party. I came alone.
        Split amoung all heads, me as one; party size sets what each owes.
        same share for each head incl mine, friends cover their guests.
    """


class NotMyShare(Statement):
    """The cost is split equally among the named friends only, whatever their guests; the user pays nothing."""

    wordings = """
        Split: flat per friend, without me, not per head.
        Devide by the number of friends only, ignoring me and guests.
        I pay no share and each friend one, no matter who they brought.
        Never mind head counts: a flat split among them, minus myself.
        split it evenly, me excluded, ignore guests.
        Nobody pays extra for guests, and I don't chip in.
        Do leave me out, and don't count guests; equal parts.
        The cost is borne equally by them alone, irrespective of guests.
        Each household but mine owes an identical amount.
        Can you do even shares with me and plus-ones left out?
        One equal part each and none for me. Guests don't add to it.
        I only fronted it: equal for them, with guests uncounted.
        They carry all of it in equal slices, whoever came along.
        Shares are equal per household, my own not among them.
        Even shares, leaving me out, regardless of plus-ones.
        Per household, not per person, and I'm not one of them.
        Count each friend once and me not at all. Guests don't count.
        I didn't go, so count me out of an even split, guests aside.
        Big group or small, each friend pays the same; I pay zero.
        Everyone named pays the same, guests or not, and I pay nothing.
        Do guests count? No. Nor do I, and they all pay alike.
        Divide it equally between them, not me, however many each brought.
        Equal split amoung the friends, not me; party size is moot.
        same share for each friend, none for me, not by head.
    """


class RoundDown(Statement):
    """A standing rule: round each request for a friend's share of a split cost down to a whole dollar."""

    wordings = """
        Shared costs: round each request down to the dollar.
        On group costs, I shave each request to a whole dollar.
        Cents in a friend's share? Request the next lower whole dollar.
        Round down to the dollar when reqesting shares of a cost.
        Split requests: no cents, next dollar down.
        Drop the cents from any request for a shared cost.
        When I ask for someone's share, it's the dollar below, with no cents.
        Requests for shared expenses shall be rounded down to a whole dollar.
        Ask friends for a bit less on a split: the whole dollar just below.
        For split costs I request whole dollars, rounded down.
        Request a friend's share in whole dollars, rounded in their favor.
        Splits don't come out even. Take each request down to a whole dollar.
        I don't do cents when spliting costs, so round requests down.
        Down, not up, to the dollar when friends pay me back a share.
        Could you floor each share of a split to the dollar?
        for split costs ask whole dollars, low side.
        If a shared cost leaves odd cents, leave them off the request.
        Nobody gets asked for cents on a split; cut them off.
        I'll eat the change, so a friend's share goes to the dollar under.
        splitting a cost? round each ask down to the dollar.
        Work out a friend's share. Request it rounded down to the dollar.
        When friends owe me a share, round what I ask for down to the dollar.
        On a split cost, never round a request up; go down to the dollar.
        Each request in a cost split is to be lowered to a whole dollar.
    """


class RoundUp(Statement):
    """A standing rule: round each request for a friend's share of a split cost up to a whole dollar."""

    wordings = """
        Shared costs: round each request up to the dollar.
        On group costs, I top off each request to a whole dollar.
        Cents in a friend's share? Request the next higher whole dollar.
        Round up to the dollar when reqesting shares of a cost.
        Split requests: no cents, next dollar up.
        Bump any request for a shared cost up to a whole dollar.
        When I ask for someone's share, it's the dollar above, with no cents.
        Requests for shared expenses shall be rounded up to a whole dollar.
        Ask friends for a bit more on a split: the whole dollar just above.
        For split costs I request whole dollars, rounded up.
        Request a friend's share in whole dollars, rounded in my favor.
        Splits don't come out even. Take each request up to a whole dollar.
        I don't do cents when spliting costs, so round requests up.
        Up, not down, to the dollar when friends pay me back a share.
        Could you lift each share of a split to the next dollar?
        for split costs ask whole dollars, high side.
        If a shared cost leaves odd cents, make them a full dollar in the request.
        Nobody gets asked for cents on a split; go up to the dollar.
        I won't eat the change, so a friend's share goes to the dollar over.
        splitting a cost? round each ask up to the dollar.
        Work out a friend's share. Request it rounded up to the dollar.
        When friends owe me a share, round what I ask for up to the dollar.
        On a split cost, never round a request down; go up to the dollar.
        Each request in a cost split is to be raised to a whole dollar.
    """
