from ..book import Statement
from ..slots import Count, Money, Name

PRICE = ("the renewal price", "next term's price", "the new rate")


class RenewOrCancel(Statement):
    party: Name
    wordings = """
        Decide on the {party} renewal for me before it's too late.
        {party} is up for renewal. Keep it or drop it, by my usual test.
        Renew or cancel {party}, whichever is right.
        The {party} subscription needs an answer.
        Sort out whether {party} continues, and tell them in the app.
        My term with {party} is ending, so make the call and enter it.
    """


class TermEnding(Statement):
    cents: Money
    wordings = """
        Your term is ending, and the next would cost {cents}. Please renew or cancel in the app.
        To stay with us for another term at {cents}, choose renew; otherwise choose cancel.
        It's decision time: {cents} for the coming term, or let us know you're leaving.
        We need a yes or no on renewing at {cents}.
        Another term is yours for {cents}, and we'd like your answer either way before the deadline.
        Tell us through your subscriptions page if you accept {cents} for the term ahead.
    """


class StillUsed(Statement):
    wordings = """
        We still use it.
        I'm on it most weeks.
        That one earns its keep.
        It's in regular use here.
        I'd miss it, as I use it all the time.
        Hardly a week goes by without it.
    """


class NotUsed(Statement):
    wordings = """
        We don't use it any more.
        I haven't been on it for months.
        That one just sits there.
        It's fallen out of use here.
        I wouldn't miss it, as I never use it.
        I can't remember the last time I used it.
    """


class RiseOfPercent(Statement):
    percent: Count
    wordings = """
        Renew a subscription only if I still use it and the price is up by no more than {percent} percent. Otherwise cancel.
        Subscriptions go if they're unused or rise over {percent} percent, and stay if neither.
        I'll swallow an increase of up to {percent} percent on a subscription I use; anything else gets cancelled.
        For renewals, two tests: in use, and within {percent} percent of the last price. Fail one and it ends.
        Cancel any subscription that I've stopped using or that jumps by more than {percent} percent, and keep the rest.
        A subscription survives when it's used and its rise stays inside {percent} percent.
    """


class RiseOfDollars(Statement):
    cents: Money
    wordings = """
        Renew a subscription only if I still use it and the price is up by no more than {cents}. Otherwise cancel.
        Subscriptions go if they're unused or rise over {cents}, and stay if neither.
        I'll swallow an increase of up to {cents} on a subscription I use; anything else gets cancelled.
        For renewals, two tests: in use, and within {cents} of the last price. Fail one and it ends.
        Cancel any subscription that I've stopped using or that jumps by more than {cents}, and keep the rest.
        A subscription survives when it's used and its rise stays inside {cents}.
    """
