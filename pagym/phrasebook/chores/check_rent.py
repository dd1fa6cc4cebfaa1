from ..book import Statement
from ..slots import Count, Date, Money, Name

RENT = ("the rent for that period", "the rent on that schedule", "the quoted rent")


class CheckTheRent(Statement):
    party: Name
    wordings = """
        Check that the rent from {party} came in, and follow up as usual.
        Has {party} paid the rent? Do the usual either way.
        See whether {party} is square on rent, then handle it.
        Look into the latest rent from {party} and take the normal next step.
        {party} should have paid rent by now. Verify it and act on what you find.
        Do my regular rent check on {party}.
    """


class RentDue(Statement):
    cents: Money
    day: Date
    wordings = """
        Rent of {cents} is due on {day}, and is paid no earlier than the week before.
        Expect {cents} in rent for {day}; anything over a week ahead of that was last month's.
        The next rent day is {day}, for {cents}. Money from the preceding week onward counts.
        For the period starting {day} the lease calls for {cents}, payable from a week beforehand.
        Your tenant owes {cents} on {day}, and may send it up to seven days early.
        Payments from a week before {day} go toward the {cents} of rent falling due then.
    """


class Received(Statement):
    cents: Money
    wordings = """
        Thanks, I've received your {cents}.
        This is your receipt for {cents} in rent.
        Rent of {cents} arrived safely.
        Confirming that {cents} came in.
        All paid up, with {cents} received.
        Your {cents} has reached my account.
    """


class AskForTheRest(Statement):
    wordings = """
        Rent paid in full gets an emailed receipt with the amount. If it's short, send a money request for the difference instead.
        For tenants: request exactly what's missing, or, when nothing is, email them the sum received.
        Short rent means a request for the gap and no more. Full rent means an email confirming how much came.
        I email tenants a receipt stating the amount when they're square, and otherwise just request the balance.
        If a tenant is behind, raise a request for the shortfall alone; if not, write to acknowledge the amount.
        A tenant gets one of two things: a request for the unpaid remainder, or an email giving the full sum paid.
    """


class AddAFee(Statement):
    cents: Money
    wordings = """
        Rent paid in full gets an emailed receipt with the amount. If it's short, send a money request for the difference plus {cents} instead.
        For tenants: request what's missing with a {cents} fee on top, or, when nothing is, email them the sum received.
        Short rent means one request for the gap and a {cents} late charge. Full rent means an email confirming how much came.
        I email tenants a receipt stating the amount when they're square, and otherwise request the balance with {cents} added.
        If a tenant is behind, raise a request for the shortfall and another {cents}; if not, write to acknowledge the amount.
        A tenant gets one of two things: a request for the unpaid remainder increased by {cents}, or an email giving the full sum paid.
    """


class AddAPercentage(Statement):
    percent: Count
    wordings = """
        Rent paid in full gets an emailed receipt with the amount. If it's short, send a money request for the difference plus {percent} percent of it instead.
        For tenants: request what's missing with {percent} percent of that on top, or, when nothing is, email them the sum received.
        Short rent means one request for the gap, marked up {percent} percent. Full rent means an email confirming how much came.
        I email tenants a receipt stating the amount when they're square, and otherwise request the balance with {percent} percent added to it.
        If a tenant is behind, raise a request for the shortfall and {percent} percent more; if not, write to acknowledge the amount.
        A tenant gets one of two things: a request for the unpaid remainder increased by {percent} percent, or an email giving the full sum paid.
    """
