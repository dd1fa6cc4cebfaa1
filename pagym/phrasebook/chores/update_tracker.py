from ..book import Statement
from ..slots import Code, Money, Name, Thing

PAYOUT = ("the latest payout", "the amount of the last approval", "the most recent sum approved")


class UpdateTheTracker(Statement):
    """The user wants their sheet of claims with `party` updated with the decisions, in its usual style."""

    party: Name
    wordings = """
        The claims tracker for {party} is behind. Fill in their decisions in my usual style.
        Would you mark what {party} decided on my claims sheet, as I always do?
        log the new {party} claim results in my sheet, same as before.
        Claim results from {party} need to go in my sheet the regular way.
        {party} got back to me on claims, and the sheet needs its usual entries.
        Sync my claims workbook with what {party} decided, keeping my format.
        To update, in my style: tracker of claims with {party}.
        I've let the {party} claims sheet slide, so fill it in like I would.
        Update the {party} claims spreadhseet to match their decisions, my way.
        My sheet of {party} claims is stale. Refresh it in the same style.
        My claims spreadsheet is to reflect the decisions of {party}, entered as before.
        Mind fillling in my claims tracker for {party} like the finished rows?
        Same format as always, get the {party} outcomes into my claims sheet.
        pls update the {party} claims sheet how i usually do.
        There's claim news from {party} that my tracker lacks. Add it as usual.
        Anything that {party} decided belongs in the claims tracker, written like the rest.
        Claims sheet, {party}: update, same style.
        Can you catch up my {party} claims tracker, like the older rows?
        Make the {party} claims traker current, following my habits.
        {party} has ruled on some claims; record that in my sheet as I normally do.
        Bring my {party} claims sheet up to date, the way I keep it.
        Where do my {party} claims stand? Put it in the tracker my usual way.
        Kindly record the determinations of {party} in my claims log, in the customary manner.
        Enter the latest from {party} in my claims spreadsheet, as I normally would.
    """


class Approved(Statement):
    """An insurer says that claim `claim` is approved, and that it pays `cents` on it."""

    claim: Code
    cents: Money
    wordings = """
        we can cover {cents} of claim {claim}.
        Benefits of {cents} are payable on claim {claim}.
        Is claim {claim} covered? Yes, we pay {cents}.
        Decision on claim {claim}: we pay {cents}.
        Expect a check for {cents} on claim {claim}.
        Good news on claim {claim}: {cents} is on its way.
        {cents} is coming to you for claim {claim}.
        Sorry for the wait. Claim {claim} pays {cents}.
        claim {claim} went through, {cents} to you.
        Claim {claim} wasn't denied; it pays {cents}.
        We've reveiwed claim {claim} and will pay {cents}.
        On review, we owe you {cents} on claim {claim}.
        Claim {claim} is approved, and we're paying {cents}.
        The plan reimburses {cents} for claim {claim}.
        Payout, claim {claim}: {cents}.
        Claim {claim} is no longer pending and pays {cents}.
        The reviewer okayed paying {cents} on claim {claim}.
        Claim {claim}: closed, {cents} paid.
        You will recieve {cents} for claim {claim}.
        No more is needed; claim {claim} pays {cents}.
        Nothing blocks claim {claim}; we sent {cents}.
        We have ruled to pay {cents} on claim {claim}.
        You'll get {cents} on claim {claim}.
        A payment of {cents} closes claim {claim}.
    """


class Denied(Statement):
    """An insurer says that claim `claim` is refused for good, with nothing paid."""

    claim: Code
    wordings = """
        we can't cover any of claim {claim}.
        No benefits are payable on claim {claim}.
        Is claim {claim} covered? No, it isn't.
        Decision on claim {claim}: we decline.
        Don't expect a check; claim {claim} is denied.
        Bad news on claim {claim}: it's outside the plan.
        No money is coming to you for claim {claim}.
        Sorry for the wait. Claim {claim} pays nothing.
        claim {claim} got turned down.
        We've had to turn down claim {claim}.
        We've reveiwed claim {claim} and will not pay.
        On review, we owe you nothing on claim {claim}.
        Claim {claim} is not approved, and we won't pay.
        The plan excludes claim {claim}.
        Payout, claim {claim}: none, denied.
        Claim {claim} is no longer pending and was refused.
        The reviewer rejected claim {claim}.
        Claim {claim}: closed, nothing paid.
        You will recieve nothing for claim {claim}.
        No more is needed; claim {claim} is denied.
        Nothing in claim {claim} qualifies for payment.
        We have ruled against claim {claim}.
        You won't get anything on claim {claim}.
        We are closing claim {claim} without payment.
    """


class StillOpen(Statement):
    """An insurer says that claim `claim` is undecided, because it is waiting for `about`."""

    claim: Code
    about: Thing
    wordings = """
        we need {about} before ruling on claim {claim}.
        Claim {claim} is deferred pending {about}.
        Is claim {claim} covered? We need {about} to say.
        Decision on claim {claim}: awaits {about}.
        Expect no ruling on claim {claim} without {about}.
        No news on claim {claim}, pending {about}.
        Lacking {about}, we've left claim {claim} open.
        Sorry for the wait. Claim {claim} is on hold for {about}.
        claim {claim} is stuck til we get {about}.
        We won't pay or deny claim {claim} without {about}.
        We'll reveiw claim {claim} when we get {about}.
        Review of claim {claim} resumes once we have {about}.
        Claim {claim} is still waiting on {about}.
        The plan is holding claim {claim} for {about}.
        Pending {about}: claim {claim}.
        Claim {claim} is not closed, as we await {about}.
        The reviewer has paused claim {claim} for {about}.
        Claim {claim}: open, awaiting {about}.
        Until we recieve {about}, claim {claim} stays open.
        More is needed to decide claim {claim}: {about}.
        Nothing is decided on claim {claim}; it needs {about}.
        No ruling yet, as claim {claim} lacks {about}.
        We can't decide claim {claim} without {about}.
        Once we have {about}, we'll look at claim {claim}.
    """
