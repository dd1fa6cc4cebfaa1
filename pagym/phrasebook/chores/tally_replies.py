from ..book import Statement
from ..slots import Count, Date, Money, Name

PER_HEAD = ("the price per guest", "the cost of a seat")


class PayForTheGuests(Statement):
    """The user wants the venue `party` paid for as many guests as the replies come to, not counting the user."""

    party: Name
    wordings = """
        Please pay {party} for as many guests as the replies add up to, leaving me out.
        {party} needs paying for my guests. Go by the RSVPs, and don't count me.
        Dinner at {party}: total the RSVPs, me excluded, and pay for that many.
        can u pay {party} for however many guests the rsvps come to, not me tho.
        Payment is to go to {party} for the guest count per the replies, myself excluded.
        How many guests do the replies make, without me? Pay that many seats at {party}.
        Add up my guests from their replies and pay {party} for them, not for me.
        I don't need a seat paid, but pay {party} for the guests the RSVPs add up to.
        Settle with {party} for the headcount in the replys, not including me.
        The RSVPs are in, so pay {party} for that many guests. I'm not one of them.
        Not counting me, pay {party} for the number of guests the RSVPs give.
        tally the rsvps and pay {party} for that many heads, guests only, not me.
        Would you pay {party} for my dinner guests, per their replies? Leave me off.
        Kindly remit to {party} for each guest the responses yield, omitting me.
        I owe {party} per guest, me aside. Count them from the replies and pay.
        Guests only, no seat for me: pay {party} by the RSVP total.
        My friends have replied about {party}. Pay for thier headcount, without me.
        Could you pay {party} for the RSVP headcount? It doesn't include me.
        Whatever the replies total, pay {party} for that many, with nothing for me.
        Time to pay {party} for the dinner, by the guests' replies and without my seat.
        Work out the guest count from the RSVPs, skip me, and pay {party} acordingly.
        To pay: {party}, one seat per guest as the replies stand, none for me.
        {party} charges by the head, so pay for what the RSVPs add up to, me not counted.
        Leave me out of the count, and pay {party} for all the guests the replies give.
    """


class PerGuest(Statement):
    """A venue charges `cents` for each guest, to be paid by `due`."""

    cents: Money
    due: Date
    wordings = """
        It's {cents} for each guest, and the bill is due on {due}.
        Per guest: {cents}. Payment due: {due}.
        Your bill is due {due}, at {cents} a seat.
        We can't wait to host you! Seats are {cents} each, payment due {due}.
        A charge of {cents} per guest is payable by {due}.
        Payment's due {due}, and dinner runs {cents} a head.
        What's the price per guest? It's {cents}, due {due}.
        {cents} covers one guest, and the total is due {due}.
        dinner is {cents} a person, bill due {due}.
        By {due}, we'll need {cents} for every guest.
        The due date is {due}. Each seat at the dinner costs {cents}.
        Multiply your guest count by {cents}, and that's due {due}.
        Our set menu comes to {cents} per guest, all in, due on {due}.
        Due {due}: {cents} for each guest atending.
        The host is billed {cents} per seat, with payment due on {due}.
        {due} is the due date for your dinner, priced at {cents} a guest.
        Each guest is {cents}, and the ballance is due {due}.
        Due date {due}, cost per seat {cents}.
        Thanks for booking with us. We charge {cents} a guest, due {due}.
        For your party the rate is {cents} per person, payable by {due}.
        When is the bill due? On {due}, at {cents} per guest.
        A seat costs {cents}, and we should recieve payment by {due}.
        The bill falls due on {due} and works out to {cents} a guest.
        However many guests come, it's {cents} apiece, due {due}.
    """


class Coming(Statement):
    """A guest's latest word: they will definitely come to the dinner at `party`, `count` people in all."""

    party: Name
    count: Count
    wordings = """
        We'll be there at {party}, {count} of us in all.
        Dinner at {party}: yes, party of {count}.
        We wouldn't miss {party}! That's {count}, counting me.
        Can we make {party}? We can, all {count} of us.
        Our party of {count} is pleased to confirm for {party}.
        sorry for the wait, {party} is a yes, {count} of us total.
        No maybe about it, the {count} of us are coming to {party}.
        Our plans are firm, so {count} of us will be at {party}.
        {party} is definately on for the {count} of us.
        I wasn't sure, but we can do {party}, {count} with me.
        Nothing's keeping us from {party}. We're {count} in all.
        The {count} of us can make it to {party} after all.
        Save {count} seats in all at {party}, we're coming.
        yes to {party}, {count} ppl including me.
        We won't have to skip {party}, so it's {count} of us.
        Work came through, and all {count} of us can do {party}.
        See you at {party}! There'll be {count} of us altogther.
        I can promise you {count} of us at {party}, me included.
        We shall attend at {party}, numbering {count} in total.
        {count} of us, me included, are a sure thing for {party}.
        Not a chance we'd pass on {party}, all {count} of us.
        We know now about {party}: the {count} of us are in.
        Headcount {count}, me included, and it's a yes for {party}.
        As for {party}, the {count} of us are still comming.
    """


class Unsure(Statement):
    """A guest's latest word: they may or may not come to the dinner at `party`, `count` people in all."""

    party: Name
    count: Count
    wordings = """
        We can't be sure about {party} yet, but it would be {count} of us in all.
        Dinner at {party}: maybe, party of {count}.
        We might miss {party}, might not. That's {count}, counting me.
        Can we make {party}? Too soon to say, for all {count} of us.
        Our party of {count} is unable to confirm or decline for {party} as yet.
        sorry for the wait, {party} is a maybe, {count} of us total.
        No promises, but the {count} of us may be coming to {party}.
        Our plans aren't firm, so {count} of us may or may not be at {party}.
        {party} is still up in the air for the {count} of us, unfortunatly.
        I was sure, but now {party} is a toss-up for us, {count} with me.
        Something could keep us from {party}, so we're a maybe, {count} in all.
        The {count} of us don't know if we can make it to {party} after all.
        It's {count} seats in all at {party} if we're coming, and that's undecided.
        maybe to {party}, {count} ppl including me if we do.
        We may have to skip {party}, but if we don't it's {count} of us.
        It depends on work whether all {count} of us can do {party} or none.
        See you at {party}, possibly! There'd be {count} of us altogther.
        I can't promise, but there might be {count} of us at {party}, me included.
        We may attend at {party}, numbering {count} in total, but remain undecided.
        {count} of us, me included, are not a sure thing for {party}, just a maybe.
        There's a chance we'll do {party} and a chance we'll pass, all {count} of us.
        We don't know yet about {party}: the {count} of us could be in or out.
        Headcount {count}, me included, and it's only a tentative for {party}.
        As for {party}, the {count} of us are still on the fence about comming.
    """


class NotComing(Statement):
    """A guest's latest word: none of them will come to the dinner at `party`."""

    party: Name
    wordings = """
        None of us can make it to {party}.
        Dinner at {party}: no, for all of us.
        We'll all have to miss {party}!
        Can we make {party}? We can't.
        Our party must decline for {party}.
        sorry, {party} is a no for us.
        No maybe about it, we'll miss {party}.
        Our plans rule out {party} for us all.
        {party} is definately off for us.
        I wasn't sure, but we can't do {party}.
        Work's keeping us all from {party}.
        We can't come to {party} after all.
        Save no seats for us at {party}.
        no to {party}, all of us.
        We have to skip {party}, sadly.
        Count all of us out for {party}.
        You won't see us at {party}, sory!
        I can confirm we'll miss {party}.
        We shall not attend at {party}.
        Zero of us for {party}, I'm afraid.
        Not a chance we can do {party}.
        We know now about {party}: we're out.
        It's regrets from us all for {party}.
        Have fun at {party} without us, freind.
    """


class CountMaybes(Statement):
    """A standing rule: in a headcount of guests, those who are unsure are counted as coming."""

    wordings = """
        In a guest headcount, a maybe counts as a yes.
        Guest counts: maybes are in.
        Unsure guests? Count them as coming.
        when tallying rsvps, include the maybes.
        Tentative guests are to be included in headcounts.
        Don't leave maybes out of a guest count.
        I pay for guests who aren't sure, too.
        A guest needn't say a firm yes to be counted; maybe will do.
        Guest tally: yeses and maybes, not nos.
        An undecided guest still gets a seat in the headcont.
        Only a no keeps a guest's RSVP out of the count.
        Do maybes go in a guest total? They do.
        To be safe, I count a guest's maybe as a yes.
        rsvp totals = yeses plus maybes.
        Never drop an unsure guest from a headcount.
        For guest numbers, assume the maybes will show.
        Guests on the fence go in the talley.
        In guest counts, a maybe is a yes, not a no.
        Headcounts shall include undecided guests.
        If a guest might come, count them.
        Maybes often turn up, so my guest counts have them.
        Counting dinner gests? Add the maybes.
        maybes do count toward my guest numbers.
        Treat a guest's maybe as coming in any tally.
    """


class SkipMaybes(Statement):
    """A standing rule: in a headcount of guests, those who are unsure are left out."""

    wordings = """
        In a guest headcount, a maybe counts as a no.
        Guest counts: maybes are out.
        Unsure guests? Count them as not coming.
        when tallying rsvps, skip the maybes.
        Tentative guests are to be omitted from headcounts.
        Don't put maybes in a guest count.
        I don't pay for guests who aren't sure.
        A guest must say a firm yes to be counted; maybe won't do.
        Guest tally: yeses, not maybes or nos.
        An undecided guest gets no seat in the headcont.
        Only a yes gets a guest's RSVP into the count.
        Do maybes go in a guest total? They don't.
        To be safe, I count a guest's maybe as a no.
        rsvp totals = yeses only, no maybes.
        Never include an unsure guest in a headcount.
        For guest numbers, assume the maybes won't show.
        Guests on the fence stay off the talley.
        In guest counts, a maybe is a no, not a yes.
        Headcounts shall exclude undecided guests.
        If a guest only might come, don't count them.
        Maybes rarely turn up, so my guest counts omit them.
        Counting dinner gests? Drop the maybes.
        maybes dont count toward my guest numbers.
        Treat a guest's maybe as absent in any tally.
    """
