from ..book import Statement
from ..slots import Date, Money, Name, Thing


def refund_for(item: str) -> tuple[str, ...]:
    return f"the {item} refund", f"the credit for the {item}"


class ChaseRefunds(Statement):
    """The user wants `party` emailed the total of its refunds that are past their promised day and still unpaid."""

    party: Name
    wordings = """
        Please email {party} the total of the refunds that are overdue and still haven't reached me.
        Late, unpaid refunds from {party}: add them up and email them the total.
        can u email {party} what they owe me in all for refunds that are past due and never came?
        Some refunds from {party} missed their promised date and still aren't here. Email them the sum.
        Total up the overdue refunds I haven't received, then send that figure to {party} by email.
        {party} is late on refunds. Email them one total for the overdue ones still unpaid.
        Kindly notify {party} by email of the combined amount of refunds both past due and unpaid.
        How much is {party} late in refunding me and yet to pay? Email them that total.
        I'm tired of waiting on {party}, so email them the total of the late refunds that never arrived.
        email {party} the sum of my overdue refunds, only the ones i havent gotten.
        Overdue refunds, not yet received: one total, by email, to {party}.
        Would you write {party} an email totaling the refunds that should have come by now and haven't?
        Whatever refunds {party} has left unpaid past the promised day, email them the total.
        Need an emial to {party} with the total of refunds that are late and still missing.
        Add up what {party} should have refunded by now but hasn't, and email it to them.
        Chase my refunds with {party} by email, giving the total that's both overdue and unpaid.
        so {party} still hasnt paid some refunds that are past due, email them what those add up to.
        An email stating the total of overdue, unreceived refunds is to go to {party}.
        I returned things to {party}. Email them the sum of the refunds that are late and still owed.
        Refund total to {party} by email, counting just the past-due ones I never got.
        Could you send {party} an email from me with the sum of their overdue, unpaid refunds?
        For refunds past their date and still not paid, work out the total and email it to {party}.
        Pleae tell {party} by email how much I'm still missing in overdue refunds altogether.
        I want {party} emailed a grand total of the late refunds I'm still waiting on.
    """


class RefundPromised(Statement):
    """A shop promises to refund `cents` for the returned `item` no later than `day`."""

    item: Thing
    cents: Money
    day: Date
    wordings = """
        We have the {item} back, and will refund {cents} by {day}.
        Return received: {item}. Refund of {cents} to follow by {day}.
        By {day} you'll have {cents} back for the {item}.
        A refund of {cents} for the returned {item} will be issued no later than {day}.
        Your {item} made it back to us! Expect {cents} by {day}.
        {cents} will be refunded for the {item} on or before {day}.
        Sorry the {item} didn't work out; we'll refund {cents} by {day}.
        Wondering about your {item} refund? It's {cents}, coming by {day}.
        got the {item} back, {cents} refund to you by {day}.
        Allow until {day} for your {cents} refund on the {item}.
        Refund due to you by {day}: {cents}, returned {item}.
        We recieved the {item} and will pay you back {cents} by {day}.
        We owe you {cents} for the {item} return and will pay by {day}.
        No later than {day}, the {item} will be refunded at {cents}.
        Look for {cents} from us by {day}, for the {item} you sent back.
        The {item} is checked in. Your {cents} refund will land by {day}.
        For the {item} you returned, {day} is the latest you'll see your {cents}.
        we'll get {cents} back to you by {day} for that {item}.
        Your {item} return is approved, with {cents} to be repaid by {day}.
        You'll be refunded by {day} for the {item}, in the amount of {cents}.
        Thanks for retruning the {item}, your {cents} will be back by {day}.
        {cents} back by {day} on your {item} return.
        Our warehouse has the {item}, so {cents} will reach you by {day}.
        On or before {day} we will refund you {cents} for the returned {item}.
    """
