from ..book import Statement
from ..slots import Date, Money, Name

DEBIT = ("the amount of the debit", "the sum to be collected")


class TopUp(Statement):
    """The user wants just enough moved now from Savings to their `party` account to last through `last`, inclusive."""

    party: Name
    last: Date
    wordings = """
        Move just enough from Savings to my {party} account now to carry it through {last}.
        Top up my {party} account from Savings now, with the least that lasts through {last}.
        need my {party} acct covered thru {last}, move the minimum over from Savings now.
        Through {last}, what will my {party} account need? Move just that from Savings now.
        Savings to {party} account, right away: only what it takes to get through {last}.
        Please transfer now from Savings the smallest sum that sees my {party} account through {last}.
        My account at {party} has to last through {last}. Top it up from Savings now, no extra.
        Can you fund my {party} account through {last}, out of Savings, now and with no more than needed?
        To cover it through {last}, my {party} account needs a top-up from Savings now, as small as possible.
        Top-up now, minimum needed through {last}, from Savings into my {party} account.
        I hate draining Savings, so move only what my {party} account needs through {last}, and do it now.
        pull just enough out of Savings now so my {party} account is good thru {last}.
        An immediate transfer from Savings is to give my {party} account just what it needs through {last}.
        Get my {party} account through the end of {last} with the smallest transfer from Savings, made now.
        Tranfser from Savings now exactly what my {party} account is short through {last}.
        Up to and including {last}, my {party} account must be covered. Move just enough from Savings now.
        Would you top up my {party} account now? Use Savings, and only enough to last through {last}.
        Whatever my {party} account lacks to make it through {last}, send that and no more from Savings now.
        From Savings, put the bare minimum in my {party} account now to hold it through {last}.
        my {party} account is running low, top it up from Savings now w just enough to go thru {last}.
        Cover my {party} account through {last} by moving no more than it needs from Savings now.
        Do a top-up from Savings now, just big enough that my {party} account lasts through {last}.
        For everything through {last}, top up my {party} acount from Savings now, by the least possible.
        Right now, shift from Savings to my {party} account only as much as it needs through {last}.
    """


class Cushion(Statement):
    """A standing rule: an account that is topped up must never fall below `cents` on any day."""

    cents: Money
    wordings = """
        When topping up an account, plan so that its balance never dips under {cents}.
        Account top-ups: the balance must stay at {cents} or more every day.
        if ur topping up an account, its lowest day should still have {cents} in it.
        Any account being topped up is to hold no less than {cents} at all times.
        How low can an account go once it's topped up? Down to {cents}, never under.
        I like a cushion, so top up an account to keep at least {cents} in it throughout.
        {cents} is the floor, on every day, for any account you top up.
        Overdrafts scare me. Size an account top-up so the balance never falls below {cents}.
        Covering an account from Savings means it never has less than {cents} in it.
        Minimum balance to plan for in an account top-up, on any day: {cents}.
        never let an account ur topping up drop below {cents}, not even for a day.
        Transfers to cover an account shall keep its daily balance at or above {cents}.
        Keep {cents} or more in there the whole time whenever you top up an account.
        An account top-up is too small if the balance would ever go under {cents}.
        Topping up an acount? Leave it {cents} at its lowest point.
        At no point should an account that you top up hold less than {cents}.
        My cushion for account top-ups is {cents}, and the balance never goes below it.
        Not under {cents} on any day: that's the target when you top up an account.
        When I move money to cover an account, I make sure it never sinks below {cents}.
        A topped-up account needs {cents} left even on its worst day.
        for account top ups i want the balance to bottom out no lower than {cents}.
        Figure each account top-up around a floor of {cents}. It can't dip below that.
        Even at its low point, an account you're toping up has to have {cents}.
        Moving money to carry an account? Its balance has to stay at {cents} or higher.
    """


class WillDraw(Statement):
    """A firm will take `cents` out of the reader's account at `party` on `day`."""

    party: Name
    cents: Money
    day: Date
    wordings = """
        We will debit {cents} from your {party} account on {day}.
        On {day}, {cents} goes from your {party} account to us.
        Your payment to us of {cents} leaves your {party} account {day}.
        Scheduled for {day}: {cents} out of your {party} account.
        Your account at {party} will be down {cents} on {day}, when we collect.
        We'll transfer the {cents} you owe us on {day}, via your {party} account.
        An ACH withdrawal of {cents} posts to your {party} account on {day}.
        No need to pay us by check; we'll draft your {party} account {cents} on {day}.
        heads up, we pull {cents} from your {party} account on {day}.
        {cents} is due to us, and your {party} account will pay it on {day}.
        When do we get paid? On {day}, {cents} from your {party} account.
        Expect your {party} account to show a charge of {cents} from us on {day}.
        Account at {party}: {cents} to be withdrawn {day}.
        You owe us {cents}. It comes out of your {party} account on {day}.
        Effective {day}, your account with {party} will be debited {cents}.
        We'll be takeing {cents} out of your {party} account on {day}.
        {day} is when we move {cents} out of your account at {party}.
        Our {cents} draw on your {party} account is set for {day}.
        To credit your bill, we'll take {cents} from your {party} account {day}.
        Your balance at {party} will drop by {cents} with our transfer on {day}.
        A payment from you, {cents}, will hit your {party} account on {day}.
        Funds of {cents} on deposit at {party} will be collected by us on {day}.
        your {party} acct sends us {cents} automaticaly on {day}.
        Outgoing from your {party} account on {day}: {cents}, to us.
    """


class WillPayIn(Statement):
    """A firm will pay `cents` into the reader's account at `party` on `day`."""

    party: Name
    cents: Money
    day: Date
    wordings = """
        We will deposit {cents} to your {party} account on {day}.
        On {day}, {cents} goes from us to your {party} account.
        Our payment to you of {cents} reaches your {party} account {day}.
        Scheduled for {day}: {cents} into your {party} account.
        Your account at {party} will be up {cents} on {day}, when we pay out.
        We'll transfer the {cents} we owe you on {day}, via your {party} account.
        An ACH credit of {cents} posts to your {party} account on {day}.
        No need to collect a check; we'll send your {party} account {cents} on {day}.
        heads up, we put {cents} in your {party} account on {day}.
        {cents} is due to you, and your {party} account will get it on {day}.
        When do you get paid? On {day}, {cents} to your {party} account.
        Expect your {party} account to show a deposit of {cents} from us on {day}.
        Account at {party}: {cents} to be paid in {day}.
        We owe you {cents}. It comes into your {party} account on {day}.
        Effective {day}, your account with {party} will be credited {cents}.
        We'll be puting {cents} into your {party} account on {day}.
        {day} is when we move {cents} into your account at {party}.
        Our {cents} payout to your {party} account is set for {day}.
        To undo a debit, we'll return {cents} to your {party} account {day}.
        Your balance at {party} will rise by {cents} with our transfer on {day}.
        A payment to you, {cents}, will hit your {party} account on {day}.
        Funds of {cents} drawn on us will be added to your {party} account on {day}.
        your {party} acct gets {cents} from us automaticaly on {day}.
        Incoming to your {party} account on {day}: {cents}, from us.
    """
