from ..book import Statement
from ..slots import Code, Money, Name

FEE = ("the card fee", "the monthly surcharge")


class MoveAutopays(Statement):
    """The user wants the autopays that were on their replaced `party` card dealt with."""

    party: Name
    wordings = """
        {party} replaced my card, so please sort out the autopays that were on it.
        Autopays on the old {party} card need handling, since it's been replaced.
        got a replacement card from {party}, can u deal w the autopays on the old one?
        My card from {party} was reissued. Take care of the autopays it was paying.
        Kindly attend to all automatic payments on the card that {party} has replaced.
        Card replaced by {party}: deal with its autopays.
        What about the autopays on the card {party} just replaced? Please handle them.
        I don't want anything bouncing, so see to the autopays on my replaced {party} card.
        There are still autopays on the card that {party} swapped out, and they need fixing.
        New card from {party}, old card's autopays to sort out.
        fix up the autopays from my old {party} card, they sent a new one.
        Now that {party} has reissued my card, could you go through its autopays and handle each?
        Each autopay charged to my former {party} card is to be dealt with, as it was replaced.
        Straighten out the autopays that my replaced {party} card still has on it.
        Okay so {party} gave me a new card and I never did the autopays on the old one, can you?
        Plese work through the autopays left on my replaced {party} card.
        The old {party} card is being replaced. Its autopays are yours to sort out.
        I need the automatic payments on my replaced card from {party} taken care of.
        Would you handle whatever is on autopay with the card {party} is replacing?
        {party} changed my card, autopays on the old one need sorting.
        Because of the card replacement at {party}, the old card's autopays need your attention.
        Do what's needed with the autopays on the card I had before {party} replaced it.
        Got a new {party} card! Mind taking care of the autopays on the prevous one?
        old {party} card got replaced, pls handle every autopay on it.
    """


class CardReplaced(Statement):
    """An issuer says that the card ending `old` is closing, and the one ending `new` replaces it."""

    old: Code
    new: Code
    wordings = """
        Your card ending {old} is being closed, and the one ending {new} takes its place.
        New card: ending {new}. Replaces and closes: ending {old}.
        Say hello to your card ending {new}, which takes over as {old} closes.
        We are closing card {old} and have issued card {new} as its replacement.
        The card ending in {new} supersedes the one ending in {old}, which will be closed.
        Card {old} is shutting down; its replacement ends in {new}.
        Why the new card ending {new}? It replaces {old}, which we're closing.
        As a precaution, we're retiring your card ending {old} in favor of one ending {new}.
        card ending {old} is closing, ur replacement ends in {new}.
        Replacement card {new} has been issued for card {old}, now being deactivated.
        Closing: card ending {old}. Taking its place: card ending {new}.
        You have a new card, ending {new}. The one it replaces, ending {old}, is closing.
        Your last four digits change from {old} to {new}, as we close the old card.
        Card {new} is yours now, in place of card {old}, which is being shut off.
        Notice is given that card {old} will be terminated and succeeded by card {new}.
        We've sent a card ending {new} to repalce the one ending {old}, which is closing.
        With {old} about to close, the card ending {new} is its replacement.
        Ending {new} is your new card, and ending {old} is the one we're closing.
        The card ending {old} will stop working. We've reissued it with the ending {new}.
        In with card {new}, out with card {old}, which we're closing.
        Upon closure of the card ending {old}, the card ending {new} will serve in its place.
        Still carrying card {old}? It's being closed and replaced by card {new}.
        we issued card {new} to take over from card {old}, thats the one closing.
        We're swaping your card ending {old} for one ending {new} and closing the old one.
    """


class CardFee(Statement):
    """A firm charges `cents` extra each month when it is paid by card."""

    cents: Money
    wordings = """
        Paying us by card costs an extra {cents} a month.
        Card surcharge: {cents} per month.
        A monthly fee of {cents} applies to card payments.
        If you pay by card, we add {cents} each month.
        Paying with a card? That's {cents} more a month.
        {cents} is added monthly when your bill goes on a card.
        Cards cost us more, so they carry a fee of {cents} a month.
        card payments are {cents} extra per month.
        Accounts paid by card are assessed {cents} monthly.
        We do take cards. The fee for that is {cents} a month.
        Each month you use a card, your bill goes up {cents}.
        Monthly fee to pay by card, {cents}.
        Our convenince fee for cards is {cents} a month.
        Expect {cents} on top each month for paying by card.
        Is there a card fee? Yes, {cents} monthly.
        Customers who pay by card owe {cents} more a month.
        fyi using a card with us adds {cents} a month.
        A surcharge of {cents} per month is levied on card payers.
        Any card works, for an added {cents} a month.
        For {cents} extra a month, you can pay by card.
        Our processor's card fee, {cents} a month, goes on your bill.
        Card on file means {cents} more every month.
        We chrage {cents} a month extra to take a card.
        There's a fee to pay by card. It's {cents} a month.
    """


class NothingMoreDue(Statement):
    """A firm says that the reader's service has ended, and no further payment is due."""

    wordings = """
        Your service with us has ended, and you have nothing more to pay.
        Service ended. No further payments due.
        We're sorry to see you go; your service is over and you're paid in full.
        This confirms termination of service, with no sums remaining payable.
        Do you owe us anything now that your service has ended? Not a cent.
        your service is shut off for good and theres nothing left to pay.
        The last payment was your final one, as your service has now ended.
        Account closed, service discontinued, nothing owed from here on.
        You're no longer receiving our service, so there will be no more bills to pay.
        We've wrapped up your service. You don't owe us anything further.
        No more payments are needed, since your service with us is finished.
        Your servcie has come to an end, with nothing else due.
        As service has ceased, no additional payment is or will be required.
        That's it for your service with us, and you're all paid up for good.
        Nothing is due now or later: your service has been terminated.
        we closed out your service, no more payments needed.
        With your service now over, our billing is done and your balance is zero.
        Final status: service canceled, nothing more to pay.
        Expecting another bill? Your service has ended, so nothing more is due.
        It was a pleasure serving you. Service has ended and nothing more is owed.
        You have no remaining payments on your service, which has concluded.
        We've stoped your service permanently, and you owe no more.
        Your contract ran out and service ended, leaving nothing to pay.
        All settled, and no future charges, because your service is over.
    """


class FeeLimit(Statement):
    """A standing rule: autopays go to the new card, or Everyday Checking if the fee tops `cents`; ended ones stop."""

    cents: Money
    wordings = """
        Autopays follow a replaced card, but go to Everyday Checking if the card fee tops {cents}, and stop if the service is over.
        Replaced card's autopays: service ended, stop; card fee over {cents}, Everyday Checking; all others, the new card.
        when a card gets replaced put its autopays on the new one, or Everyday Checking if the card fee is over {cents}. stop any for ended services.
        I'll pay a card fee up to {cents}, so a replaced card's autopays go on the new one; above that, Everyday Checking. Stop those whose service ended.
        Card replaced? Stop autopays for ended services, put those with a card fee above {cents} on Everyday Checking, and the rest on the new card.
        Upon card replacement, autopays pass to the new card, to Everyday Checking where the card fee exceeds {cents}, or cease if service has ended.
        A card fee over {cents} sends a replaced card's autopay to Everyday Checking. Otherwise it goes on the new card, and it stops if the service ended.
        Stop an old card's autopay if the service is done, else move it to the new card, or to Everyday Checking if the card fee is more than {cents}.
        The replacement card takes over my autopays, except ended services (stop those) and card fees above {cents} (use Everyday Checking).
        New card, same autopays, with two exceptions: Everyday Checking pays if the card fee is over {cents}, and ended services get stopped.
        old card's autopays go on the replacement unless the card fee is over {cents}, then its Everyday Checking. if the service ended just stop it.
        Moving autopays off a replaced card: new card if the card fee is {cents} or less, Everyday Checking if more, canceled if the service is over.
        Where do a replaced card's autopays go? The new card, or Everyday Checking when the card fee passes {cents}; ended services get stopped.
        After a card is replaced, cancel autopays for finished services. Others go on the new card, or Everyday Checking for a card fee over {cents}.
        I hate card fees above {cents}, so those autopays go from a replaced card to Everyday Checking, others to the new card, and ended services stop.
        Autopays on a reissued card shall move to its successor, or to Everyday Checking if the card fee exceeds {cents}; those for ended services shall stop.
        Use Everyday Checking for a replaced card's autopay only if the card fee is over {cents}, else the new card. If the servcie ended, stop it.
        If I get a replacement card, move the autopays to it, but drop any whose service ended and use Everyday Checking where the card fee is over {cents}.
        {cents} is the most I'll pay as a card fee when autopays move to a new card; past that use Everyday Checking, and stop any for ended services.
        Card swap: autopays to new card; if card fee over {cents}, to Everyday Checking; if service ended, stop.
        For each autopay on a replaced card, stop it if the service is over; if not, use the new card, or Everyday Checking when the card fee tops {cents}.
        Switch autopays to the replacment card. Any with a card fee above {cents} go to Everyday Checking instead, and any for an ended service stop.
        Ended services lose their autopay when a card is replaced. The rest go on the new card, or on Everyday Checking if the card fee is over {cents}.
        My new card inherits the old one's autopays, though a card fee over {cents} means Everyday Checking and an ended service means stop it.
    """
