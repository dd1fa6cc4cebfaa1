from ..book import Statement
from ..slots import Code, Date, Name, Thing


def handover_of(role: str) -> tuple[str, ...]:
    return f"the {role} handover", f"the new {role}'s first day"


class TellTheHolder(Statement):
    """The user wants their membership `number` emailed to whoever is `role` of `party` today."""

    party: Name
    role: Thing
    number: Code
    wordings = """
        Email my membership number, {number}, to whoever is {role} of {party} today.
    """


class TakesOver(Statement):
    """A club announces that `person` holds the office of `role` from `day` on."""

    person: Name
    role: Thing
    day: Date
    wordings = """
        {person} takes over as {role} from {day}.
    """


class MyNumber(Statement):
    """The writer gives their membership `number`."""

    number: Code
    wordings = """
        My membership number is {number}.
    """
