from ..book import Statement
from ..slots import Moment, Name, Thing

START = ("the new start", "the new time", "the rescheduled time")


class MoveIt(Statement):
    """The user wants the calendar updated because `party` has rescheduled an event."""

    party: Name
    wordings = """
        The event with {party} is to be moved as they advised.
        {party} moved us, and the calendar needs to follow.
        My calendar still has the old time for {party}, so fix it.
        {party} changed the date on me, so move the event.
        My event with {party} got rescheduled, so plese move it.
        Can you put the {party} date change on my calendar?
        To move on the calendar: {party}, rescheduled.
        Kindly reflect the rescheduling by {party} in my calendar.
        Would you reschedule {party} on my calendar, per their change?
        The time I have for {party} is out of date. Move it.
        Move the {party} event to its new time.
        Make my calendar agree with the new time from {party}.
        Now that {party} has changed the time, shift the event.
        {party} switched times, fix my cal.
        Calendar update needed: {party} rescheduled.
        Did you see {party} rescheduled? Shift my calendar.
        Looks like {party} picked a new date. Move my entry.
        Put the {party} event where they've moved it to.
        I'll show up on the wrong day unless you move {party}.
        Fix my calender for the new {party} time.
        New time from {party}; fix calendar.
        {party} has rescheduled. Update my calendar to match.
        pls move the {party} thing, they changed the time.
        Deal with the change of date from {party}.
    """


class Rescheduled(Statement):
    """A host says that the `event` that was to start at `was` will start at `now` instead."""

    event: Thing
    was: Moment
    now: Moment
    wordings = """
        We've moved your {event} to {now} from {was}.
        Because of a conflict, the {event} planned for {was} takes place on {now}.
        {now} replaces {was} as the start of the {event}.
        your {event} is {now} instead of {was}, sorry.
        We moved the {event} from {was} to {now}.
        Had us down for {was}? The {event} is now {now}.
        {was} no longer works, so we've put the {event} on {now}.
        The {event} on {was} has moved to {now}.
        Mark {now} for the {event}, and cross out {was}.
        Not {was} but {now} is when the {event} starts.
        Be advised that the {event} of {was} is rescheduled to {now}.
        Your {event} is on {now} in place of {was}, with our appologies.
        Please come to the {event} on {now}, rather than {was}.
        The {event} will begin {now}; please disregard {was}.
        Sorry for the shuffle! What was the {was} {event} is now on {now}.
        {was} is off for the {event}, and {now} is on.
        It's {now} for the {event}, though we origionally said {was}.
        New time for the {event}: {now} (was {was}).
        The {event} is now set for {now}, and no longer for {was}.
        We can't hold the {event} on {was}, so it will be {now} instead.
        Instead of {was}, the {event} starts {now}.
        We'll see you {now} for the {event}, not {was}.
        When is the {event}? On {now}, changed from {was}.
        Rescheduled {event}. Old start: {was}. New start: {now}.
    """


class GoesWith(Statement):
    """A calendar entry's details say that it depends on the event with `host` on the same day."""

    host: Name
    wordings = """
        Not standalone; tied to {host} that day.
        Only here because of {host} that day.
        Belongs with the {host} event that day.
        Why now? It's tied to {host} that day.
        {host} that day sets the time for this.
        This day's {host} event is the reason for this.
        Planned around that day's {host} event.
        Contingent on {host}, same date.
        Scheduled relative to that day's {host} event.
        I fit this around {host} that day.
        Goes hand in hand with this day's {host} event.
        hinges on {host} same day.
        Tied to the {host} booking on the same day.
        This depends on that day's {host} entry.
        Part of the {host} outing this day.
        goes with the {host} thing that day.
        Built around {host} on this date.
        Connected to the day's {host} evnet.
        Pegged to {host}, same day.
        Dependent on {host} the same day, obviusly.
        Pointless without {host} that day.
        Timed around {host} that day.
        Linked to: same-day {host} event.
        If no {host} that day, no need for this.
    """


class MoveAll(Statement):
    """A standing rule: when an event is rescheduled, shift all entries tied to it, before and after, equally."""

    wordings = """
        When an event moves, whatever is tied to it moves by the same amount.
        Shift dependent calendar entries along with their event, keeping the gaps.
        if an event moves, slide everything tied to it just as far.
        Slide every entry that's timed around an event just as far as the event itself.
        I plan around events, so when one moves, all that's tied to it comes too, in step.
        Rescheduled event: linked entries before and after shift equally.
        Don't move a rescheduled event alone; all its tied entries go just as far.
        What about entries tied to a moved event? Both sides shift with it equally.
        Please keep an event and its linked entries together, same gaps, when it moves.
        moved event = same shift for linked stuff before and after.
        If an event's time changes, I won't fix what's tied to it, so shift it all equally.
        Event moved? Shift what's tied to it equally, and don't leave the later ones.
        Entries tied to a rescheduled event, earlier or later, keep the same spacing.
        Any entry that hangs on a moved event shifts in step with it.
        Nothing tied to a moved event stays put. It all shifts equally.
        Entries linked to a rescheduled event shall move by the same interval.
        Move an event, move all that's linked to it by as much.
        Treat an event and what's tied to it as one block when rescheduling.
        Earlier linked entries move just as far as their event does. So do later ones.
        Calendar entries that depend on a moved event keep their distance from it.
        A moved event takes its tied entries along in step, before and after.
        A change in an event's time applies equally to every entry tied to it.
        When you move an event, its linked entrys all go along, gaps intact.
        When a calender event is rescheduled, shift all that depends on it by the same amount.
    """


class MoveOnlyBefore(Statement):
    """A standing rule: when an event is rescheduled, shift tied entries before it equally; those after it stay."""

    wordings = """
        When an event moves, what's tied to it and comes before it moves by the same amount. What comes after stays put.
        Shift dependent calendar entries ahead of an event along with it, keeping the gaps, but not those after.
        if an event moves, slide the earlier stuff tied to it just as far, not the later.
        Slide the earlier entries timed around an event just as far as the event itself, and leave those afterward.
        I prepare for events, so when one moves, its tied lead-up comes too, in step, and nothing after it does.
        Rescheduled event: linked entries before shift equally, those after don't.
        Don't move the entries after a rescheduled event; the tied ones before it go just as far as it does.
        What about entries tied to a moved event? Those before shift with it equally; those after stay.
        Please keep an event and its earlier linked entries together, same gaps, when it moves, and leave later ones.
        moved event = same shift for linked stuff before, none for after.
        If an event's time changes, I'll fix what follows it, so shift only the tied entries before it, equally.
        Event moved? Shift what's tied to it equally if it comes first, and leave the later ones.
        Entries tied to a rescheduled event keep the same spacing if earlier, and their old time if later.
        An entry that hangs on a moved event shifts in step with it only if it comes before the event.
        Anything tied to a moved event and after it stays put. What's tied and before it shifts the same amount.
        Upon rescheduling, only linked entries preceding an event shall move by the same interval.
        Move an event, move its linked lead-up by as much, never its follow-up.
        Treat an event and its tied lead-up as one block when rescheduling; what's after it stays behind.
        Earlier linked entries move just as far as their event does. Later ones don't move.
        Dependent entries ahead of a moved event keep their distance from it; later ones remain where they are.
        A rescheduled event takes its tied entries along in step, those before it but not after.
        A change in an event's time applies equally to tied entries before it, and to none after it.
        When you move an event, only its linked entrys beforehand go along, gaps intact.
        When a calender event is rescheduled, shift what depends on it by the same amount, except what follows it.
    """
