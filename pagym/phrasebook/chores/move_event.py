from ..book import Statement
from ..slots import Moment, Name, Thing

START = ("the new start", "the new time", "the rescheduled time")


class MoveIt(Statement):
    party: Name
    wordings = """
        {party} has rescheduled. Update my calendar to match.
        Move the {party} event to its new time.
        My calendar still has the old time for {party}, so please fix it.
        Deal with the change of date from {party}.
        Shift things in my diary for what {party} wrote about.
        {party} moved us, and the calendar needs to follow.
    """


class Rescheduled(Statement):
    event: Thing
    was: Moment
    now: Moment
    wordings = """
        The {event} on {was} has moved to {now}.
        We can't hold the {event} on {was}, so it will be {now} instead.
        Please come to the {event} on {now}, rather than {was}.
        The {event} is now set for {now}, and no longer for {was}.
        {now} replaces {was} as the start of the {event}.
        Because of a conflict, the {event} planned for {was} takes place on {now}.
    """


class GoesWith(Statement):
    host: Name
    wordings = """
        Only here because of {host} that day.
        Tied to the {host} booking on the same day.
        This depends on the {host} entry next to it.
        Goes hand in hand with this day's {host} event.
        Timed around {host}.
        Pointless without {host} that day.
    """


class MoveAll(Statement):
    wordings = """
        When an event moves, whatever is tied to it moves by the same amount.
        Shift dependent entries along with their event, keeping the gaps.
        If something is rescheduled, everything that hangs on it comes too, in step.
        Calendar entries that depend on a moved event keep their distance from it.
        A moved event takes all its dependants along, before and after alike.
        Slide every entry that's timed around an event just as far as the event itself.
    """


class MoveOnlyBefore(Statement):
    wordings = """
        When an event moves, what's tied to it and comes before it moves by the same amount. What comes after stays put.
        Shift the lead-up entries along with their event, keeping the gaps, and don't touch the ones that follow it.
        If something is rescheduled, its preparations come too, in step, but I'll rearrange the aftermath myself.
        Dependent entries ahead of a moved event keep their distance from it; later ones remain where they are.
        A moved event takes along only the dependants that precede it.
        Slide the earlier entries that are timed around an event just as far as the event itself, and leave those afterwards.
    """
