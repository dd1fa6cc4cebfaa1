from ..book import Statement
from ..slots import Code, Money, Name

PREMIUM = ("the renewal premium", "the yearly price")


class RenewOrSwitch(Statement):
    """The user wants the `party` policy renewed, or else canceled and the best rival quote accepted by email, by number."""

    party: Name
    wordings = """
        Either renew my {party} policy, or cancel it and accept the best rival quote by emailing its number.
    """


class RenewalOffer(Statement):
    """The present insurer offers next year's cover for `cents` a year, with this `deductible`."""

    cents: Money
    deductible: Money
    wordings = """
        Your policy renews at {cents} for the year, with a deductible of {deductible}.
    """


class RivalQuote(Statement):
    """A rival's quote `number` to replace `party` costs `monthly` a month, with this `deductible`."""

    party: Name
    number: Code
    monthly: Money
    deductible: Money
    wordings = """
        Quote {number}, to replace {party}, is {monthly} a month with a deductible of {deductible}.
    """


class SwitchToSave(Statement):
    """A standing rule: change insurer only to save more than `cents` a year, and never for a higher deductible."""

    cents: Money
    wordings = """
        I switch insurers only to save over {cents} a year, and never to a higher deductible.
    """


class TakeTheQuote(Statement):
    """The writer accepts quote `number`."""

    number: Code
    wordings = """
        I'd like to accept quote {number}.
    """
