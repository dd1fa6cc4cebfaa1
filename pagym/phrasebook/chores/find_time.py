from ..book import Statement
from ..slots import Count, Moments, Name, Names, Thing


class FindATime(Statement):
    """The user wants `party` (named first) and `others` polled by email, and `minutes` for the `purpose` booked."""

    party: Name
    others: Names
    purpose: Thing
    minutes: Count
    wordings = """
        Kindly email {party}, {others} for availability and calendar the {purpose} for {minutes} minutes, inviting each.
        Who's free when for the {purpose}? Check by email with {party}, {others}, and add a {minutes} minute event inviting them.
        Get availibility by email from {party}, {others}, and book the {purpose} for {minutes} minutes with all as guests.
        Sort out the {purpose} by email with {party} as well as {others}, then add it with them as guests ({minutes} minutes).
        When can {party}, {others} meet for the {purpose}? Email them, and set up {minutes} minutes with everyone as a guest.
        {party}, {others} should be guests at the {purpose}. Email to see when they can, and calendar {minutes} minutes.
        I need {minutes} minutes with {party}, {others} for the {purpose}. Email for their times, then add it with them invited.
        We still haven't set the {purpose}, so write to {party}, {others} for times and add {minutes} minutes with them on it.
        For the {purpose}, collect times by email from {party}, {others} and create a {minutes} minute event with them in it.
        My calendar needs the {purpose} on it, {minutes} minutes, guests {party}, {others}. Write and ask what works.
        New event: {purpose}, {minutes} min. Email for times and add as guests {party}, {others}.
        The {purpose} needs a date. Email to ask {party}, {others}, and enter {minutes} minutes with them invited.
        Please email {party}, {others} to find {minutes} minutes for the {purpose}, and put us all on the calendar.
        First write to {party}, {others} for their free times. Then invite them to {minutes} minutes for the {purpose}.
        need {minutes} mins for the {purpose}, so email {party}, {others} for times and add the event with them on it.
        To schedule: {purpose}, {minutes} minutes. Poll by email and invite: {party}, {others}.
        I hate scheduling, so you email {party}, {others} and land the {purpose} on my calendar, {minutes} minutes, all invited.
        The {purpose} ({minutes} minutes) is to be arranged by email with {party}, {others} and entered with them as guests.
        Find a time for the {purpose} ({minutes} min) by emailing {party}, {others}, then add it to my calender with them invited.
        Would you email {party}, {others} for times for the {purpose}, and invite them to a {minutes} minute event?
        Please write to {party}, {others} to agree on {minutes} minutes for the {purpose}, and list them as guests on the event.
        Block {minutes} minutes for the {purpose} once you've emailed {party}, {others} for times, and invite them.
        can u email {party} plus {others} for times, then put the {purpose} on my calendar w them as guests, {minutes} min.
        Invite to the {purpose}: {party}, {others}. It runs {minutes} minutes; email them for times, then calendar it.
    """


class Free(Statement):
    """Someone answers that they can meet at `times`, with no reference to any earlier answer."""

    times: Moments
    wordings = """
        Put me down as available {times}.
        You can count on me {times}.
        can do {times}.
        My calendar is clear {times}.
        {times} is open on my end.
        I am able to attend on {times}.
        Available: {times}.
        Happy to meet {times}.
        I could do {times}.
        Good for me: {times}.
        My calendar is clear on {times}.
        im free {times}.
        Nothing's in the way {times}.
        I checked, and I can offer {times}.
        Would {times} suit you?
        Hows {times}?
        I have no conflict {times}.
        When can I meet? On {times}.
        I can be there {times}.
        I'm not booked {times}.
        {times} works for me.
        Sorry, busy stretch, but I can do {times}.
        My availabilty is {times}.
        No problem with {times} here.
    """


class AlsoFree(Statement):
    """Someone adds `times` to the times that they offered before, which still stand."""

    times: Moments
    wordings = """
        The others still stand, and so does {times}.
        You can count on me {times} as well.
        can do {times} too now.
        My conflict is gone, so add {times}.
        {times} is in, along with the rest.
        I am additionally able to attend on {times}.
        Also available: {times}.
        Please amend my availability to include {times}.
        On top of the earlier ones, I could do {times}.
        Update to my times: plus {times}.
        Keep the rest, and include {times}.
        turns out im free {times} too.
        Don't drop any, but add {times}.
        I checked again, and can also offer {times}.
        Could you put {times} on my list too?
        How about {times} as well?
        Add {times} to what I gave you.
        I forgot that I'm also free {times}.
        Besides those, I can make {times} after all.
        Something got canceled, so {times} is also open.
        {times} works for me too, after all.
        Sory, I left {times} off my list.
        Same list as befor, plus {times}.
        I'm no longer busy {times}, so add it.
    """


class NoLongerFree(Statement):
    """Someone withdraws `times` from the times that they offered before."""

    times: Moments
    wordings = """
        The others still stand, but not {times}.
        Don't count on me {times} anymore.
        cant do {times} now.
        I have a conflict now, so cut {times}.
        {times} is out, unlike the rest.
        I am no longer able to attend on {times}.
        Now unavailable: {times}.
        Please amend my availability to exclude {times}.
        Of the earlier ones, I can't do {times}.
        Update to my times: scratch {times}.
        Keep the rest, and remove {times}.
        turns out im not free {times}.
        Don't drop any except {times}.
        I checked again, and can't offer {times}.
        Could you take back {times} for me?
        How about we drop {times}?
        Strike {times} from what I gave you.
        I forgot that I'm busy {times}.
        I can't make {times} after all.
        Something got added, so {times} is out.
        {times} won't work for me after all.
        Sory, take {times} off my list.
        Same list as befor, minus {times}.
        I'm no longer free {times}, so pull it.
    """


class MoreToCome(Statement):
    """Someone says that their times are not final and that they will write again unasked, so one should wait."""

    wordings = """
        Not final; update on my times to follow.
        Please await my second message before fixing a time.
        Hold on for my next email, since my calender isn't settled.
        I'm still checking some days. Wait, and I'll email again.
        Times still in flux. Wait for my follow-up.
        more on my schedule tomorrow, hang on til then.
        That might not be it, so expect another note before you book.
        Don't set it yet, as I have to check and get back to you.
        My availability is provisional, and a further email will follow.
        Could you wait to book? I owe you one more email.
        I'm waiting to hear about other days, and will write again tomorrow.
        No need to write back, just wait for my update tomorrow.
        This is only part of my answer; the remainder comes shortly.
        Can you hold off? I'll send the rest of my answer tomorrow.
        Give me a day and I'll email you my final times.
        Wait for me to confirm my times tommorow.
        dont lock anything in, ill email again tomorrow.
        My week could still shift, so don't book until I follow up.
        I'll send an update within a day, so hold on till then.
        I may have to move something, so wait until I write again.
        One more email from me is coming once I've seen my schedule.
        If you can wait a day, I'll write back with the final word.
        That's not the full picture yet, so wait for my next message.
        I'll look again and let you know tomorrow, so sit tight.
    """


class OrElseWriteAgain(Statement):
    """Someone says that if the time they offered does not suit, they will offer others when written to."""

    wordings = """
        lmk if that wont work and ill send more times.
        Alternatives will follow only if you write to ask.
        Need a different time? Write, and I'll get back with options.
        I can free up more if you write and say that doesn't work.
        no good? just write back and ill find others.
        Should that not suit everyone, email me and I'll find others.
        Is that a problem? Say so and I'll offer other days.
        Other times possible; write back if needed.
        If the rest can't make it, let me know and I'll rearrange things.
        Further times are available on request, should that one not suit.
        Tell me if that time is no good and I'll look again.
        If that doesn't work, email me for more times.
        That's my first choice, but ask again and I'll send more.
        Push back if need be, and I'll see what else I can clear.
        If it clashes, reply and I'll check my calender for others.
        That's not my only option, so email me if it doesn't fit.
        I'd rather not shuffle things, but I will if you write that it's no good.
        Just reply if you need me to come up with another time.
        If thats no use to the group, tell me and I'll send others.
        I won't send more times unless you tell me that one fails.
        Please advise if that is unsuitable, and I will propose alternatives.
        One more email from you, if that's bad, and I'll open up my schedule.
        Can't do it then? Email me and I'll make room elsewhere.
        Would that do? If not, write back and I'll try to move something.
    """


class EarliestTime(Statement):
    """The meeting is to be at the earliest time at which everyone, the user included, is free."""

    wordings = """
        Sooner beats later, provided none of us has a conflict.
        The meeting is to take the earliest time open to all attendees.
        Meeting time: soonest we can all make.
        Severel times may suit us all. Use the earliest.
        Kindly select the first date and time that we all have free.
        Put the meeting as early in the calender as we all can.
        Among the slots free for us all, don't wait past the first.
        No later than it has to be for all of us to come.
        First opening common to us all.
        earliest slot we can all do pls.
        Can we meet at the first time that suits us all?
        Book the meeting for our earliest mutual opening.
        List when we're all free, and take the earliest.
        Meet the first chance we're all availible.
        Let's not put it off: the soonest we're all available.
        If we all can do more than one time, skip the later ones.
        meet asap, whenever were all free.
        Of the times we all have open, pick the first.
        Go for whichever opening we all share comes soonest.
        Which time? The nearest one that none of us is busy.
        Take the earliest time that works for all of us.
        I want it over with, so pick our first shared opening.
        The sooner the better, as long as all of us are free.
        Not the last time we can all meet, but the first.
    """


class LatestTime(Statement):
    """The meeting is to be at the latest time at which everyone, the user included, is free."""

    wordings = """
        Later beats sooner, provided none of us has a conflict.
        The meeting is to take the latest time open to all attendees.
        Meeting time: furthest out we can all make.
        Severel times may suit us all. Use the latest.
        Kindly select the last date and time that we all have free.
        Put the meeting as late in the calender as we all can.
        Among the slots free for us all, hold out for the final one.
        As far off as it can be for all of us to come.
        Last opening common to us all.
        latest slot we can all do pls.
        Can we meet at the last time that suits us all?
        Book the meeting for our last mutual opening.
        List when we're all free, and take the latest.
        Meet the last chance we're all availible.
        Let's put it off to the latest we're all available.
        If we all can do more than one time, skip the earlier ones.
        meet at the last time were all free.
        Of the times we all have open, pick the last.
        Go for whichever opening we all share is furthest off.
        Which time? The farthest one that none of us is busy.
        Take the latest time that works for all of us.
        I want time to prep, so pick our last shared opening.
        The later the better, as long as all of us are free.
        Not the first time we can all meet, but the last.
    """
