from ..book import Statement
from ..slots import Money, Name

DUES = ("the dues", "the fee per member")


class ReconcileTheRoster(Statement):
    """The user wants the `party` roster sheet to show what each member still owes, with 0 for those paid up."""

    party: Name
    wordings = """
        On the {party} roster, enter what each member still owes, with 0 for anyone paid up.
        pls update the {party} roster w how much each person has left to pay, 0 if nothing.
        Who still owes what at {party}? Put each amount on the roster, 0 for the paid up.
        Some at {party} still owe dues. Enter how much on the roster, and 0 for any who don't.
        Go down the {party} roster and add what each person hasn't paid yet. Nothing owed means 0.
        The roster for {party} should show what each person still owes, even when that's 0. Fill it in.
        Roster for {party}, still-owes column: an amount for evryone, 0 if paid up.
        For every member of {party}, write in the roster what they still owe, or 0.
        Can you fill in the {party} roster with what every member still owes? Use 0, not a blank, if paid.
        Complete the {party} roster with the balance due from each member (0 when fully paid).
        balances owed go in the {party} roster, one per member, put 0 for whoever's paid.
        Bring the {party} roster up to date: amount left to pay for each member, 0 for none.
        {party} roster: fill in everyone's unpaid balance, 0 if none.
        Paid-up members get 0 on the {party} roster, and the rest get their remaining balence.
        Please record each member's outstanding dues on the {party} roster, entering 0 where settled.
        Each name on the {party} roster needs the amount still owed next to it. Paid in full gets 0.
        Would you enter the dues still unpaid, member by member, on the {party} roster? 0 if all paid.
        It's dues time at {party}. On the roster, give each member's unpaid amount, 0 if they owe nothing.
        How much does each {party} member have left to pay? Enter it on the roster, even if it's 0.
        Put 0 on the {party} roster for those paid in full, and for everyone else what they still owe.
        Work out what's still due from each {party} member and put it in the roster, zeros included.
        I'm behind on the {party} roster. Fill in what each member has yet to pay, or 0 if they're square.
        Remaining dues are to be entered for all members on the {party} roster, with 0 for those settled.
        I need the {party} roster filled in with who still owes how much, and 0 for the others.
    """


class DuesAndDeposits(Statement):
    """A club says that dues are `cents` for each member, and attaches the list of payments received."""

    cents: Money
    wordings = """
        Dues are {cents} a member, and the list of payments so far is attached.
        We've attached what people have paid so far. The fee per member is {cents}.
        Each member is assessed {cents} in dues. A record of payments is enclosed.
        A member is paid up at {cents} in dues. Payments to date are attached.
        Need the payment list? It's attached. Dues are set at {cents} a member.
        Same dues for everybody, {cents} each. The list of payments is attatched.
        With dues at {cents} a member, here is the list of payments that have come in.
        Everyone's dues come to {cents} apiece. Payments recieved are in the attachment.
        Per-member dues stand at {cents}, with all payments so far listed in the PDF.
        See who's paid what in the attachment. It's {cents} a member for dues.
        Membership costs {cents} a person in dues, and the attached shows payments so far.
        Thanks for doing the books! Payments are attached, and dues are {cents} each.
        Enclosed are the payments we've had on dues, which are {cents} for each member.
        Payment list attached; full dues are {cents} for every member.
        We charge {cents} in dues per member. For the payments to date, see attached.
        You'll find the payments attached, and as a reminder, each member's dues are {cents}.
        Treasurer's update: dues {cents} each, payments so far attached.
        The attachment lists what's been paid. Dues run {cents} per member.
        What are dues? {cents} each. What's come in? See the attached list.
        Please find attached the payments toward this season's dues of {cents} per member.
        Attached: payments received. Dues: {cents} per member.
        Here's the list of payments to date, against dues of {cents} a head.
        {cents} per person is the dues figure, and payments received are attached.
        Dues notice: {cents} per member. The attached list has the payments made.
    """
