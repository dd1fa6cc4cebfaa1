from ..book import Statement
from ..slots import Code, Money, Name, Thing

PAYOUT = ("the latest payout", "the amount of the last approval", "the most recent sum approved")


class UpdateTheTracker(Statement):
    party: Name
    wordings = """
        Bring my {party} claims sheet up to date from their emails.
        The tracker for {party} is behind. Fill in what they've decided, in my usual style.
        Enter the latest from {party} in the spreadsheet where I follow those claims.
        Update the {party} tracker to match the mail, like the rows above.
        {party} has ruled on some claims; record that in my sheet as I normally do.
        Sync my claims workbook with what {party} has written.
    """


class Approved(Statement):
    claim: Code
    cents: Money
    wordings = """
        Claim {claim} is approved, and we're paying {cents}.
        You'll get {cents} on claim {claim}.
        We've allowed {cents} of claim {claim}.
        Good news on claim {claim}: {cents} is on its way.
        The reviewer signed off claim {claim} at {cents}.
        A payment of {cents} closes claim {claim}.
    """


class Denied(Statement):
    claim: Code
    wordings = """
        Claim {claim} isn't covered, I'm afraid.
        You won't get anything on claim {claim}.
        We've had to turn down claim {claim}.
        Bad news on claim {claim}: it falls outside the plan.
        The reviewer rejected claim {claim}.
        We are closing claim {claim} without payment.
    """


class StillOpen(Statement):
    claim: Code
    about: Thing
    wordings = """
        Claim {claim} is still waiting on {about}.
        We can't decide claim {claim} without {about}.
        No ruling yet on claim {claim}, pending {about}.
        Once we have {about}, we'll look at claim {claim}.
        The reviewer has paused claim {claim} for {about}.
        For want of {about}, claim {claim} stays open.
    """
