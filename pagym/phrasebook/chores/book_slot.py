from ..book import Statement
from ..slots import Date, Name, Thing

FIRST_DAY = ("the earliest date", "the first possible day", "the date to start from")


class BookIt(Statement):
    party: Name
    wordings = """
        Book me in with {party}.
        I need that appointment at {party} made.
        Get me a slot with {party}, please.
        {party} wants to see me. Can you set it up?
        Please reserve a time at {party} for me.
        Arrange my visit to {party}.
    """


class TimeToBook(Statement):
    visit: Thing
    day: Date
    wordings = """
        It's time to book your {visit}, for {day} or later.
        Your {visit} is due. Please pick a slot, but none before {day}.
        We can do the {visit} any time from {day}, so do book online.
        Choose a time for the {visit}; {day} is the soonest it can be done.
        Slots for your {visit} are open to book, provided it falls on or after {day}.
        Don't forget to schedule the {visit}, which has to wait until {day} at least.
    """


class WithStaff(Statement):
    staff: Name
    wordings = """
        I want to see {staff}.
        It has to be with {staff}.
        Book {staff} and nobody else.
        {staff} is the one to ask for.
        Only a slot with {staff} will do.
        Put me down with {staff}, please.
    """


class MorningsOnly(Statement):
    wordings = """
        For appointments, take the first slot before noon that I'm free for.
        Only mornings suit me for appointments, so go for the soonest of those without a clash.
        Book visits as early as my calendar allows, but never after lunch.
        With appointments the earliest morning one that fits wins.
        I won't do afternoons for a visit; pick the first morning that's clear.
        I'm a morning person for appointments, so book the soonest one before midday that I can make.
    """


class AfternoonsOnly(Statement):
    wordings = """
        For appointments, take the first slot after noon that I'm free for.
        Only afternoons suit me for appointments, so go for the soonest of those without a clash.
        Book visits as early as my calendar allows, but never before lunch.
        With appointments the earliest afternoon one that fits wins.
        I won't do mornings for a visit; pick the first afternoon that's clear.
        I'm no morning person for appointments, so book the soonest one after midday that I can make.
    """
