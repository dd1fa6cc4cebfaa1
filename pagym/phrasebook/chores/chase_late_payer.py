from ..book import Statement
from ..slots import Code, Money, Name


class ChaseThePartPaid(Statement):
    """The user wants the client `party` emailed the number of its part-paid invoice, and what is left on that one."""

    party: Name
    wordings = """
        Email {party} which invoice is only part paid, and how much is left on it.
    """


class MyInvoice(Statement):
    """The writer sends a client invoice `number`, for `cents`."""

    number: Code
    cents: Money
    wordings = """
        Here is my invoice {number}, for {cents}.
    """


class LeftOn(Statement):
    """The writer tells a client that `cents` remains unpaid on invoice `number`."""

    number: Code
    cents: Money
    wordings = """
        There is still {cents} to pay on invoice {number}.
    """


class OldestFirst(Statement):
    """A standing rule: a client's payments are applied to its oldest invoices first."""

    wordings = """
        Whatever a client pays goes against their oldest invoice first.
    """


class SmallestFirst(Statement):
    """A standing rule: a client's payments are applied to its smallest invoices first."""

    wordings = """
        Whatever a client pays goes against their smallest invoice first.
    """
