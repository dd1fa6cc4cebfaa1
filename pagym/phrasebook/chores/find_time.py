from ..book import Statement
from ..slots import Count, Moments, Name, Names, Thing


class FindATime(Statement):
    party: Name
    others: Names
    purpose: Thing
    minutes: Count
    wordings = """
        Email {party}, plus {others}, to find {minutes} minutes for the {purpose}, and put us all in the calendar.
        I need {minutes} minutes with {party} about the {purpose}, along with {others}. Ask when they can and set it up.
        Sort out the {purpose} by mail with {party} as well as {others}, then add it with them as guests ({minutes} minutes).
        Ask {party}, and also {others}, when they're free for the {purpose}; make it a {minutes} minute event with all of them on it.
        The {purpose} needs a date. Poll {party} together with {others}, and enter {minutes} minutes with them invited.
        Get times from {party}, likewise {others}, and fix {minutes} minutes for the {purpose} with everyone attending.
    """


class Free(Statement):
    times: Moments
    wordings = """
        I could do {times}.
        For me it would have to be {times}.
        My openings are {times}.
        Put me down as available {times}.
        As far as I can tell, {times} would suit.
        Looking at my diary, I can offer {times}.
    """


class AlsoFree(Statement):
    times: Moments
    wordings = """
        On top of the earlier ones, I could do {times}.
        Add {times} to what I gave you.
        As well as those, {times} has opened up.
        The others still stand, and so does {times} now.
        One more option besides my first list: {times}.
        Good news, I can manage {times} too.
    """


class NoLongerFree(Statement):
    times: Moments
    wordings = """
        Something has come up, so {times} is out.
        I have to take back {times}.
        Strike {times} from what I gave you.
        I forgot that I'm busy {times} after all.
        Sorry, {times} no longer works.
        Please don't count on {times} any more.
    """


class MoreToCome(Statement):
    wordings = """
        I'm waiting to hear about other days, and will write again tomorrow.
        That's not the full picture yet, so wait for my next message.
        One more email from me will follow once I've seen the rota.
        Don't fix it yet, as I have to check the rest and get back to you.
        This is only part of my answer; the remainder comes shortly.
        I'll send an update within a day, so hold on till then.
    """


class OrElseWriteAgain(Statement):
    wordings = """
        Would that do instead? If not, write back and I'll try to move something.
        That's my counter-offer; tell me if it's no good and I'll look again.
        Should that not suit everyone, email me and I'll find others.
        I can free up more if you write and say that doesn't work.
        If the rest can't make it, let me know and I'll rearrange things.
        Push back if need be, and I'll see what else I can clear.
    """


class EarliestTime(Statement):
    wordings = """
        Take the earliest time that works for everyone, me included.
        The sooner the better, as long as all of us are free.
        Of the times we all have open, pick the first.
        I want it at the first moment that suits the whole group and my calendar.
        Go for whichever common opening comes soonest.
        Among the slots free for us all, don't wait past the first.
    """


class LatestTime(Statement):
    wordings = """
        Take the latest time that works for everyone, me included.
        The later the better, as long as all of us are free.
        Of the times we all have open, pick the last.
        I want it at the last moment that suits the whole group and my calendar.
        Go for whichever common opening is furthest off.
        Among the slots free for us all, hold out for the final one.
    """
