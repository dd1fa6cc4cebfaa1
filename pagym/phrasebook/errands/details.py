"""How a correspondent gives the one detail that is theirs to decide, in a mail or as quoted in a calendar entry."""

from pagym.phrasebook.book import Statement

from .slots import ERRAND_BOOK, Day, Hour, Price, Size, Street, Topic


class SizeIs(Statement, book=ERRAND_BOOK):
    """The writer wants the garment `topic` in the size `value`."""

    topic: Topic
    value: Size
    wordings = """
        For the {topic}, I take {value}.
        I tried the {topic} on in town and {value} fits.
        If you are getting me the {topic}, go for {value}.
        One {topic} in {value}, please.
        Could you make the {topic} a {value}?
        I measured myself, and the chart for the {topic} puts me in {value}.
        its {value} for the {topic} pls.
        Going by the size chart, I need the {topic} in {value}.
        You asked what would fit. In the {topic}, that's {value}.
        I would be grateful to receive the {topic} in {value}.
        A {value} is what I wear, so get the {topic} in that.
        Re the {topic}: {value}.
        So sweet of you to think of the {topic}, and I'm a {value} in those.
        Mind ordering {value} when you get the {topic}?
        A friend has the same {topic}, and their {value} is perfect on me.
        Defintely {value} for the {topic}.
        ok so the {topic}, get me {value}.
        The {topic} that fits me is the {value}.
        Put me down for {value} on the {topic}.
        I don't want to fuss, but the {topic} has to be {value}.
        What size {topic}? I'd like {value}.
        Nothing but {value} will do for the {topic}, I checked.
        Kindly select {value} when ordering the {topic}.
        With the way that {topic} is cut, {value} is the one for me.
    """


class AddressIs(Statement, book=ERRAND_BOOK):
    """The writer wants the parcel with the `topic` sent to the address `value`."""

    topic: Topic
    value: Street
    wordings = """
        Please send the {topic} to {value}.
        The {topic} should come to {value}, where somebody can sign.
        Have the {topic} delivered to {value}, if you would.
        Ship-to for the {topic}: {value}.
        I'll be at {value}, so that's the place for the {topic}.
        Can the {topic} go to {value}? That's where I want the box.
        just mail the {topic} to {value} thx.
        {value} is where I need the {topic}.
        Kindly address the parcel containing the {topic} to {value}.
        You wanted an address for the {topic}. It's {value}.
        Label for the {topic} should read {value}.
        Use {value} for the {topic}.
        There's a covered porch at {value}, so send the {topic} there.
        Would you point the courier to {value} with the {topic}?
        Best adress for the {topic} is {value}.
        I can't wait to see the {topic}! Get the box to me at {value}.
        Delivery of the {topic} is requested at {value}.
        so for the {topic} lets do {value}.
        Where to with the {topic}? To {value}, please.
        I'm expecting the {topic} at {value}.
        When you box up the {topic}, write {value} on the front.
        The {topic} can go straight to {value}, and I'll watch for the truck.
        My mailing address, as far as the {topic} parcel goes, is {value}.
        I'd like to recieve the {topic} at {value}.
    """


class DateIs(Statement, book=ERRAND_BOOK):
    """The writer is hosting the `topic` on the day `value`."""

    topic: Topic
    value: Day
    wordings = """
        Let's say {value} for the {topic}.
        The day for the {topic} is {value}.
        Put {value} down for the {topic}.
        We're having the {topic} on {value}, and I hope you'll come hungry.
        {value} it is for the {topic}!
        Can you keep {value} free? That's the {topic}.
        the {topic} is on {value} btw.
        Your presence is requested at the {topic} on {value}.
        Date of the {topic}: {value}.
        I got the space for {value}, so that's when the {topic} happens.
        See you on {value} at the {topic}.
        Everybody could do {value}, so I went with that for the {topic}.
        Mark your calender, the {topic} is {value}.
        When's the {topic}, you ask? {value}.
        I've picked {value} to hold the {topic}.
        Come on {value} and you'll be here for the {topic}.
        The {topic} will take place on {value}.
        ok {topic} is happening {value}.
        It took some juggling, but the {topic} has landed on {value}.
        Plan your trip around {value}, the day of the {topic}.
        Save {value} for my {topic}.
        I'm hosting on {value}. Don't miss the {topic}!
        The invitations to the {topic} say {value}, and so do I.
        We're all set for the {topic} on {value}, finaly.
    """


class PickupIs(Statement, book=ERRAND_BOOK):
    """The writer can hand the `topic` over to a buyer on the day `value`."""

    topic: Topic
    value: Day
    wordings = """
        I can be in on {value} to hand the {topic} over.
        Your buyer can fetch the {topic} from my garage on {value}.
        The one day I am home for the {topic} to be collected is {value}.
        Pickup for the {topic}: {value}.
        I'm off work on {value}, so have them come for the {topic} then.
        {value} is my day for handing off the {topic}.
        tell ur buyer {value} for the {topic}.
        The {topic} will be available for collection on {value}.
        Could whoever buys the {topic} come on {value}? That's when I'm around.
        I'll have the {topic} by the door on {value}, ready to go.
        Let's do the {topic} handover on {value}.
        When can they get the {topic}? On {value}.
        My week is a mess, but on {value} I can meet someone about the {topic}.
        Send the buyer my way on {value} and the {topic} is theirs.
        Im free {value} to help load the {topic}.
        Please schedule the removal of the {topic} for {value}.
        Have the {topic} picked up on {value}, would you?
        i can do {value} for the {topic} pickup.
        I don't mind who takes the {topic}, as long as they come on {value}.
        On {value} I'll unlock the garage for whoever wants the {topic}.
        Handing over the {topic} works for me on {value}.
        I've set aside {value} to see the {topic} off.
        You needed a day for the {topic} to leave my place. Make it {value}.
        The {topic} can be colected {value}, I'll be here.
    """


class CalledOff(Statement, book=ERRAND_BOOK):
    """Of a series of `topic` events, only the one on the day `value` is canceled."""

    topic: Topic
    value: Day
    wordings = """
        The only {topic} that is off is the one on {value}.
        We are dropping just the {topic} on {value}, so you won't need that room.
        Every {topic} goes ahead except the one on {value}.
        No {topic} on {value}. The rest are on.
        Too few signed up for {value}, so that one {topic} is canceled.
        Which {topic} got cut? Just {value}.
        only the {value} {topic} is off, others are fine.
        Please be advised that the {topic} of {value} alone has been canceled.
        You can give up your room for {value}, the one {topic} we aren't holding.
        I hate to do it, but I'm scrapping one {topic}, the one on {value}.
        {value} is the single {topic} that isn't happening.
        Keep every {topic} in your plans but the one on {value}.
        Canceled: the {topic} on {value}, and no other.
        We're skipping {value} and holding each other {topic} as planned.
        Don't come on {value}. It's the only {topic} I've called off.
        Unfortunatly one {topic} fell through, the {value} one.
        There's one {topic} fewer on the schedule, as {value} is out.
        so we lost the {topic} on {value}, just that one.
        Apart from {value}, which is off, each {topic} is a go.
        Would you cross out the {topic} on {value}? The others stay.
        The venue can't have us on {value}, so that {topic} is the one to drop.
        One {topic} won't run, and it's {value}.
        I'm still doing every {topic}, just not on {value}.
        The sole {topic} to be withdrawn is that of {value}.
    """


class TimeIs(Statement, book=ERRAND_BOOK):
    """The `topic` starts at the time `value`."""

    topic: Topic
    value: Hour
    wordings = """
        The {topic} starts at {value}.
        We have the {topic} down for {value}.
        Be at the {topic} for the {value} start.
        Start time, {topic}: {value}.
        They gave us the {value} slot for the {topic}.
        Can you be ready at {value}? That's when the {topic} begins.
        the {topic} kicks off {value} fyi.
        The {topic} will commence promptly at {value}.
        I checked with the venue, and we get going on the {topic} at {value}.
        {value} sharp for the {topic}.
        What time is the {topic}? It's at {value}.
        I booked us into the {topic} that begins at {value}.
        Don't be later than {value}, since the {topic} starts right then.
        Put {value} as the start of the {topic}.
        we start {value} for the {topic}.
        Everyone is meeting to begin the {topic} at {value}.
        The {topic} is schedualed for {value}.
        See you at {value}, when the {topic} gets underway.
        Our {topic} runs from {value}.
        I've set the {topic} for {value}, which suited most people.
        Participants are advised that the {topic} opens at {value}.
        Let's go with {value} to start the {topic}.
        You wanted the hour of the {topic}. We start at {value}.
        At {value} the {topic} begins, with or without stragglers.
    """


class PriceIs(Statement, book=ERRAND_BOOK):
    """The writer's whole price for the job `topic` is `value`."""

    topic: Topic
    value: Price
    wordings = """
        I can do the {topic} for {value}, all in.
        My price for the {topic} is {value}, materials included.
        The {topic} comes to {value} altogether.
        Quote, {topic}: {value} total.
        With labor and cleanup, you're looking at {value} for the {topic}.
        {value} covers the whole {topic}.
        can do the {topic} for {value} flat.
        We are pleased to quote {value} for the {topic}, inclusive of all charges.
        I ran the numbers on the {topic} and got {value}, everything counted.
        How does {value} sound for the {topic}? That's my full price.
        You'd owe me {value} for the {topic} and nothing on top.
        Total for the {topic} works out to {value}.
        I had a look at the place. The {topic} will run you {value}, start to finish.
        For {value} my crew will take care of the entire {topic}.
        The {topic} is {value} includng tax.
        The charge for the {topic} shall be {value} in full.
        so the {topic} would be {value} out the door.
        I won't nickel-and-dime you, it's {value} for the {topic}, period.
        Figure on exactly {value} for the {topic}.
        What will the {topic} cost? {value}, with no extras.
        My bid on the {topic} stands at {value}.
        Parts and labor for the {topic} add up to {value}, which is the whole bill.
        I'm asking {value} to get the {topic} done.
        The invoice for the {topic} would read {value}, no suprises.
    """


Detail = SizeIs | AddressIs | DateIs | PickupIs | CalledOff | TimeIs | PriceIs


class Correction(Statement, book=ERRAND_BOOK):
    """The detail in the next sentence replaces whatever the writer said of it before."""

    wordings = """
        Scratch what I wrote before.
        Sorry, one correction.
        Ignore my earlier mail.
        I left this on your voicemail too, since it overrides the rest.
        Here in writing is the change I mentioned on the phone.
        Change of plan, sorry!
        oops, need to fix what i told you.
        The following supersedes all prior correspondence.
        I texted you this as well, but here is the new version.
        Can I change my answer? Here goes.
        Forget the old one.
        I said it in person, and now I'm mailing you the update too.
        Well, that didn't last, so here is the new word.
        Correcton to what I sent earlier.
        I tried to call about this change, but mail will do.
        Please amend your records as follows.
        Nothing I gave you earlier holds, only this.
        ok new info, toss the old.
        As I said over lunch, there's a change, and this is it.
        I had it wrong before.
        Update, replacing the last one.
        Don't hate me, but I've changed my mind.
        To save you checking your voicemail, here is what's diffrent now.
        Go by this mail and by nothing older.
    """
