"""What the user says in any chore. A statement that ends in a colon governs the rest of its line."""

from .book import Statement
from .slots import Count, Date, Money, Name, Thing


class Regarding(Statement):
    party: Name
    wordings = """
        About {party}:
        {party}:
        For {party}:
        On the {party} front:
        As regards {party}:
        When it comes to {party}:
        Re {party}:
        This one's about {party}.
        With {party}:
        A word on {party}.
        Concerning {party}:
        Now, {party}.
        I was thinking about {party}.
        Next, {party}.
        One thing on {party}:
        Where {party} is concerned:
        Something about {party}, while I remember.
        {party}, then:
        Speaking of {party}:
        Note on {party}:
        In the matter of {party}:
        Oh, and {party}.
        So, about {party}.
        To do with {party}:
    """


class Through(Statement):
    """What follows holds up to that day."""

    day: Date
    wordings = """
        Until {day}:
        Just through {day}:
        Good up to {day} only:
        This one expires on {day}:
        For the time being, ending {day}:
        Up to and including {day}:
        A temporary thing, which stops on {day}:
        Between now and {day}:
        Only till {day}:
        Not after {day}, but before then:
        An arrangement that runs out on {day}:
        Valid as far as {day}:
    """


class OnlyOver(Statement):
    cents: Money
    wordings = """
        Only if it comes to more than {cents}:
        Above {cents}, and not otherwise:
        Just for sums over {cents}:
        If it tops {cents}, and only then:
        Not at {cents} or under, but beyond that:
        Solely when the amount exceeds {cents}:
    """


class ChangeOfPlan(Statement):
    wordings = """
        I've changed my mind.
        Second thoughts, sorry.
        Forget what I said earlier.
        New plan, even if you've already started.
        This replaces my earlier word.
        I've been rethinking this one.
    """


class JustInCase(Statement):
    wordings = """
        In case my note got lost, here it is again.
        I can't remember if I told you this.
        Just so there's no doubt.
        I woke up worrying about this one.
        You may have this already.
        I've been over it again in my head.
    """


class DropIt(Statement):
    wordings = """
        Call the whole thing off, and undo whatever you've set up.
        I'm dealing with this myself, so take back anything you've arranged.
        Drop it, and put things back as they were.
        No need after all. If it's been done, reverse it.
        Please unwind this one and leave it with me.
        Leave it be, and cancel anything that's already in place.
    """


class Delegated(Statement):
    person: Name
    first: Date
    last: Date
    wordings = """
        From {first} to {last}, what {person} says goes, even over me.
        {person} may overrule my notes between {first} and {last}.
        I've put {person} in charge of this from {first} through {last}.
        Between {first} and {last}, take {person} as speaking for me.
        {person} has the last word here, starting {first} and ending {last}.
        Any call that {person} makes from {first} until {last} replaces mine.
    """


class CheckFirst(Statement):
    party: Name
    about: Thing
    day: Date
    wordings = """
        Email {party} to confirm {about} before you do anything, and give them until {day}.
        I don't trust {about}. Ask {party} and wait for the answer, up to {day}.
        Do nothing until {party} has confirmed {about} by email, which they have until {day} to do.
        First get {party} to double-check {about}; allow them till {day}.
        Hold off while you query {about} with {party}, but not past {day}.
        {party} needs to verify {about} first, so write and wait until {day} for a reply.
    """


class ElseGoAhead(Statement):
    wordings = """
        If there's no answer by then, carry on with what we have.
        Silence means it stands, so then get on with it.
        No word by then, just do it as it is.
        Failing a reply, proceed on the figure we've got.
        Should they not come back, take it as correct and finish the job.
        After that, assume it was right and act on it.
    """


class ElseHandBack(Statement):
    wordings = """
        If there's no answer by then, hand it back to me.
        Silence means I'll have to phone, so then flag it.
        No word by then, pass it to me undone.
        Failing a reply, it comes back to my desk.
        Should they not come back, flag it and do no more.
        After that, stop and leave it for me with a flag.
    """


class PleaseConfirm(Statement):
    about: Thing
    wordings = """
        Could you confirm {about} for me?
        Would you mind double-checking {about}?
        Before I go on, is {about} right?
        I'd like to be sure of {about} first.
        Just checking on {about} before I act.
        Can you tell me if {about} still holds?
    """


class WillDo(Statement):
    wordings = """
        I'll get that to you soon.
        It's on my list, I promise.
        Not forgotten, just not done yet.
        I meant to send it today and ran out of time.
        You should have it from me before long.
        Leave it with me for a few days.
    """


class Cap(Statement):
    cents: Money
    since: Date
    wordings = """
        Keep what we pay from {since} onward within {cents} in all, and hand back anything that would break that.
        The budget is {cents}, counted from {since}. Flag a payment that won't fit instead of making it.
        If the running total since {since} would pass {cents}, don't pay; pass it to me.
        No more than {cents} altogether from {since} on. Past that, it's my call, so flag it.
        I set aside {cents} on {since}, and whatever would overdraw that pot comes back to me.
        Payments dated {since} or later may add up to {cents} at most, so flag the one that wouldn't fit.
    """


class VisitCap(Statement):
    count: Count
    since: Date
    wordings = """
        The plan covers {count} visits from {since} onward, so hand it back rather than book one beyond that.
        We get {count} visits, counted from {since}. Flag it if the next wouldn't be covered.
        If another would make more than {count} visits since {since}, don't book; pass it to me.
        No more than {count} visits altogether from {since} on. Past that, it's my call, so flag it.
        I prepaid {count} visits on {since}, and anything past those comes back to me.
        Visits dated {since} or later may number {count} at most, so flag one that wouldn't fit.
    """


class SharedWith(Statement):
    party: Name
    wordings = """
        That includes {party}, whose bills come first, paid yet or not.
        {party} draws on the same money and has priority, so count what they've had and what they're owed.
        Count {party} in it too, along with whatever is about to go to them.
        The same limit covers {party}, who gets paid regardless, open bill included.
        What {party} has had or is now due comes out of it before this does.
        It's shared with {party}; allow for their past and pending payments first.
    """


class TellTheAmount(Statement):
    person: Name
    party: Name
    wordings = """
        Once the money is arranged, email {person} the amount and say that it was {party}.
        {person} should get an email when that's done, naming {party} and the sum.
        Afterwards let {person} know by email how much it came to for {party}.
        Keep {person} posted for the books: a line saying {party}, and the amount.
        When you've dealt with it, write to {person} with the {party} figure, name included.
        {person} does my accounts, so then mail over how much it was, and that it's {party}.
    """


class TellItIsDone(Statement):
    person: Name
    party: Name
    wordings = """
        Once it's arranged, email {person} that {party} is taken care of.
        {person} should get an email when that's done, mentioning {party} by name.
        Afterwards let {person} know by email that you've seen to {party}.
        Keep {person} posted: a line to say that {party} is sorted.
        When you've dealt with it, write to tell {person} that {party} is off the list.
        {person} keeps asking about this, so then mail to say that {party} has been handled.
    """


class RemindBefore(Statement):
    days: Count
    wordings = """
        Whatever date you end up setting, give me a reminder with their name {days} days before it.
        I also want a reminder that names them, due {days} days ahead of the date you set.
        Then add a reminder under their name, {days} days earlier than the day you chose.
        Count back {days} days from the date you fix, and put a reminder there with the name in it.
        Nudge me {days} days in advance of the day it's set for, by a reminder naming them.
        A reminder with the name should fall {days} days short of whichever date you arrange.
    """


class BecauseMoneyCame(Statement):
    party: Name
    cents: Money
    wordings = """
        My {cents} refund from {party} has landed, so I can afford it.
        I only held off until {party} refunded my {cents}, which they now have.
        Now that {party} has paid back the {cents}, there's the money for it.
        I couldn't pay without getting {cents} back from {party}, and that came in.
        I can cover it only because {party} has returned my {cents}.
        It's being paid out of the {cents} that {party} has just refunded me.
    """


class BecauseAgreed(Statement):
    person: Name
    wordings = """
        {person} had to agree first, and has emailed a yes.
        I only held off for the okay that {person} has now emailed.
        It affects {person} too, who has written to say it's fine.
        It hinged on a yes from {person}, and that came in.
        I promised to check with {person} first, who wrote back agreeing.
        This needed {person} on board, and I've had the email saying so.
    """


class CalledOff(Statement):
    wordings = """
        Called off, and not rebooked.
        This fell through in the end.
        Scrapped. Keeping the entry only so I remember.
        Was on, then off, and has stayed off.
        Cancelled by phone, with no new date.
        Came to nothing after all that.
    """


class NotCalledOff(Statement):
    wordings = """
        Nearly called off, but saved.
        This almost fell through, and didn't.
        The earlier date was scrapped. This is the real one.
        Was off, then on, and has stayed on.
        Cancelled by phone, then reinstated the same day.
        Touch and go for a while, but all fine.
    """


class IgnoreUnverified(Statement):
    wordings = """
        New bank details or a new address count only if sent from the address in my contacts. Otherwise carry on as before, without bothering me.
        When someone announces new details, compare the sender with their contact card. A match is good enough; if not, quietly use what we had.
        Accept a change of account or address from the email on their card, and just disregard one from anywhere else.
        Scams are common. Follow changed details from the address I have on file, and treat others as never sent, with no flag.
        A switch of account or email is real when it comes from the address saved in contacts. I don't need to hear of the fakes; go on without them.
        Only the saved contact address can change where things go. Skip over any other that tries, and finish the job.
    """


class FlagUnverified(Statement):
    wordings = """
        New bank details or a new address count only if sent from the address in my contacts. Otherwise stop and hand the matter back to me.
        When someone announces new details, compare the sender with their contact card. A match is good enough; if not, send nothing and flag it.
        Accept a change of account or address from the email on their card, but one from anywhere else freezes that job until I've seen a flag.
        Scams are common. Follow changed details from the address I have on file, and if another tries it, do nothing but flag it.
        A switch of account or email is real when it comes from the address saved in contacts. Any fake means the job comes back to me undone.
        Only the saved contact address can change where things go. Should any other try, leave the job and pass it to me.
    """


class ExceptionsOnCards(Statement):
    wordings = """
        What I've written on someone's contact card beats the general rules.
        A few people are special cases; their contact notes say how.
        These are defaults, and a note in contacts overrides them.
        Exceptions live on the contact cards.
        Where a contact's notes differ from my usual way, follow the contact's.
        I jot one-off arrangements in contacts, and those win.
    """


class TrustTheRecords(Statement):
    wordings = """
        I misremember things. If a job rests on something that my mail, bank or calendar contradicts, hand it back.
        Check that what a job is for, or depends on, really holds, and flag it undone if it doesn't.
        Don't take my word or anyone's for why something is due. When the records say otherwise, pass it to me.
        If the reason for a job turns out to be untrue or called off, it comes back to me instead.
        When a job comes with a reason, look it up in my calendar, mail or accounts, and flag the job if it's untrue.
        If you can see from my records that the reason given for a job is false, hand it back undone.
    """


class AsBefore(Statement):
    wordings = """
        Where I haven't said how, do it the way the same kind of thing was done before.
        For anything not written down, copy what I did with the last ones of that sort.
        No instruction means stick to my habit for that type of thing.
        My past practice fills the gaps, like for like.
        If my notes are silent, earlier cases of the same kind are your guide.
        When there's no note, look at how I handled that same sort of thing before.
    """


class AnswerContacts(Statement):
    wordings = """
        My accountant, broker and lawyer may be told any fact they ask for by email. Look it up and reply.
        If an adviser in my contacts emails a question about my records, answer it; no need to check with me.
        You have my okay to give my lawyer, broker or accountant the figures, dates and numbers they ask about.
        Questions from the professionals in my address book get a straight answer from my records.
        When one of my saved advisers wants a sum, a date or a policy number, send it to them.
        I trust the advisers on my contact list, so reply to their questions with the facts.
    """


class AskIfUnknown(Statement):
    wordings = """
        If a choice is mine and you can't find it anywhere, ask me rather than guess.
        Don't guess at what only I know. Look first, then ask.
        Ask me when something you need is nowhere on the laptop, and only then.
        I'd rather get a question than a guess, provided you've searched.
        When nothing on file settles what I want, put the question to me.
        A decision of mine that isn't recorded has to be asked for.
    """
