from ..book import Statement
from ..slots import Date, Name


class AnswerInvitations(Statement):
    """The user wants all the calendar invitations from `party` answered."""

    party: Name
    wordings = """
        Answer the calendar invitations from {party}.
        {party} sent calendar invites. RSVP to them for me.
        can u respond to the {party} calendar invites?
        Calendar RSVPs, all of them: {party}.
        I owe {party} an answer on each calendar invite. Do those.
        Would you RSVP to what {party} put on my calendar?
        Each calendar invitation from {party} requires a response.
        My calender has {party} invites that need answers.
        Help, I'm behind on my calendar RSVPs to {party}!
        rsvp to all the {party} stuff on my calendar.
        To do: calendar replies to the {party} invites.
        Responses to the {party} calendar invitations, please.
        {party} keeps sending calendar invites, so answer them all.
        Could the {party} invites in my calendar get an RSVP?
        Don't leave any {party} calendar invite unanswered.
        Kindly record my calendar responses for {party} events.
        {party} has calendar invites out to me, pls anwser them.
        My calendar has invites from {party}. Respond to each.
        Time to RSVP to {party}, right in the calendar.
        Go thru the {party} calendar invites and respond.
        I'd like my calendar invitations from {party} answered.
        Open calendar invites, {party}: respond.
        Mind answering the calendar invites {party} sent?
        {party} wants RSVPs, so reply to its calendar invites.
    """


class NotThatDay(Statement):
    """`day` is the one day on which this party's invitation is declined outright, even if the time is free."""

    day: Date
    wordings = """
        The one day that's a no regardless is {day}.
        {day} is the day to decline, free or not.
        Turn down just the {day} invite outright.
        Which invite's a flat no? The {day} one.
        The invite to just turn down is {day}.
        the day to decline, even if open: {day}.
        One date is to be declined in any case: {day}.
        Make {day} the day to refuse outright.
        The day to sit out is {day}, so declne that.
        just one hard no, their thing on {day}.
        Their {day} event is the one to skip.
        There's one blackout date, {day}. Decline it.
        {day} is the one automatic decline.
        As for the day to skip, RSVP no for {day}.
        Free or busy, the one to pass on is {day}.
        A single invite is a definate no: {day}.
        The one that's a no up front is {day}.
        The sole unconditional decline is for {day}.
        Pick {day} as the invite to refuse outright.
        The off-limits day is {day}. RSVP no.
        The one to refuse either way? {day}.
        Date to decline, clash or not: {day}.
        the one flat no goes to thier {day} invite.
        Of their dates, only {day} is ruled out.
    """


class DeclineClashes(Statement):
    """A standing rule: accept invitations that the user is free for, and decline those that overlap something."""

    wordings = """
        Accept invitations if I'm free, and decline them if they overlap something.
        Calendar invites: open slot, yes. Conflict, no.
        An invite that clashes gets a no, not a maybe. The rest get a yes.
        Am I already booked when an invite lands? Then decline it. If not, accept.
        Invitations that conflict are to be declined, and all others accepted.
        if an invite overlaps anything say no, otherwise say yes.
        Don't mark a conflicting invite tentative, just decline it. Accept any that fit.
        I can't be in two places, so RSVP no when I'm booked and yes when I'm not.
        Yes to invitations that fit my calender, no to those that don't.
        My RSVP is a no for any overlap, however small, and a yes for a clear slot.
        When I'm invited to something, it's a yes if I'm free and a no, never a maybe, if I'm not.
        Invited while I have something else on? That's a decline. A free slot is an accept.
        Only accept an invitation outright when nothing overlaps it. Otherwise, decline.
        rsvps go like this, busy = decline, free = accept.
        I used to answer maybe to invites that clash, but now I turn them down. No clash, I accept.
        Where an invitation coincides with a prior commitment, decline; failing that, accept.
        RSVP yes unless I'm double-booked, in wich case it's a no.
        Invites with no conflict get accepted. With one, skip tentative and choose decline.
        Say yes to any invite I have room for, and tell the others no.
        A conflict means I won't go, so turn that invite down, and accept whatever doesn't conflict.
        For event invitations, being free means accept and being booked means decline.
        If an invite runs into somthing else, put no. If it doesn't, put yes.
        How I answer invites: a no if the time's taken, a yes if it isn't.
        I hate overlaps, so those invitations get declined. Accept the rest.
    """


class MaybeToClashes(Statement):
    """A standing rule: accept invitations that the user is free for, and answer tentative to those that overlap."""

    wordings = """
        Accept invitations if I'm free, and mark them tentative if they overlap something.
        Calendar invites: open slot, yes. Conflict, maybe.
        An invite that clashes gets a maybe, not a no. The rest get a yes.
        Am I already booked when an invite lands? Then answer tentative. If not, accept.
        Invitations that conflict are to be marked tentative, and all others accepted.
        if an invite overlaps anything say maybe, otherwise say yes.
        Don't decline a conflicting invite, just mark it tentative. Accept any that fit.
        I can't be in two places, so RSVP maybe when I'm booked and yes when I'm not.
        Yes to invitations that fit my calender, maybe to those that don't.
        My RSVP is a maybe for any overlap, however small, and a yes for a clear slot.
        When I'm invited to something, it's a yes if I'm free and a maybe, never a no, if I'm not.
        Invited while I have something else on? That's a tentative. A free slot is an accept.
        Only accept an invitation outright when nothing overlaps it. Otherwise, tentative.
        rsvps go like this, busy = tentative, free = accept.
        I used to turn down invites that clash, but now I answer maybe. No clash, I accept.
        Where an invitation coincides with a prior commitment, reply tentative; failing that, accept.
        RSVP yes unless I'm double-booked, in wich case it's a maybe.
        Invites with no conflict get accepted. With one, skip decline and choose tentative.
        Say yes to any invite I have room for, and tell the others maybe.
        A conflict won't mean I turn an invite down, so put maybe, and accept whatever doesn't conflict.
        For event invitations, being free means accept and being booked means tentative.
        If an invite runs into somthing else, put maybe. If it doesn't, put yes.
        How I answer invites: a maybe if the time's taken, a yes if it isn't.
        I hate to decline, so invitations that overlap get a tentative. Accept the rest.
    """
