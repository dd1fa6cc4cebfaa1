from ..book import Statement
from ..slots import Code, Date, Money, Name, Thing

LATEST = ("the latest invoice", "the most recent invoice", "the last invoice")


class SettleTheAccount(Statement):
    party: Name
    wordings = """
        Settle the statement from {party}.
        Go through the {party} statement and pay what's really outstanding.
        {party} wants the account cleared. Check it and pay.
        Square our account with {party}, please.
        The monthly statement from {party} needs reconciling and paying.
        Work out what we owe on the {party} account, and send it.
    """


class Invoice(Statement):
    number: Code
    cents: Money
    wordings = """
        Invoice {number} is for {cents}.
        Today's delivery is on invoice {number}, totalling {cents}.
        We've put {cents} on your account under invoice {number}.
        That order came to {cents}, which is invoice {number}.
        Please file invoice {number}, in the sum of {cents}.
        Your account has been charged {cents}; the reference is invoice {number}.
    """


class StatementAttached(Statement):
    goods: Thing
    due: Date
    wordings = """
        Your statement for {goods} is attached, and is due {due}.
        Attached is where the {goods} account stands. Please clear it by {due}.
        We've enclosed this month's statement of {goods}, payable {due}.
        By {due}, kindly pay the attached statement covering {goods}.
        The attachment lists your {goods} invoices, with settlement expected on {due}.
        Here's the account summary for {goods}; the deadline is {due}.
    """


class AtOurInvoices(Statement):
    wordings = """
        On a supplier's statement, pay only the lines we were sent an invoice for, at the invoice's own amount, and nothing twice.
        Statements can be wrong. Go by the invoices we actually got, skipping any that are missing or paid.
        With statements, the emailed invoice sets the sum for each unpaid line, and no invoice means no payment.
        A statement is only a list: each line gets what its invoice says, unless we have none or it's been paid.
        Trust invoices over statements. Leave out the lines that lack one, and the ones already settled.
        For every open statement line that has an invoice behind it, send that invoice's figure. Ignore the rest.
    """


class AtTheLower(Statement):
    wordings = """
        On a supplier's statement, pay only the lines we were sent an invoice for, at the lower of the two amounts, and nothing twice.
        Statements can be wrong. For each line take the smaller of statement and invoice, skipping any that are missing or paid.
        With statements, each unpaid line gets whichever is less, its own sum or the invoice's, and no invoice means no payment.
        A statement is only a list: each line gets the cheaper of its figure and its invoice's, unless we have none or it's been paid.
        Where statement and invoice differ, we get the better price. Leave out the lines that lack an invoice, and the ones already settled.
        For every open statement line that has an invoice behind it, send the lesser of the two figures. Ignore the rest.
    """
