from ..book import Statement
from ..slots import Code, Count, Date, Money, Name, Thing

TOTAL = ("the total", "the invoice amount", "the price of the job")


class PayTheBill(Statement):
    party: Name
    wordings = """
        Pay what I still owe {party}.
        Can you take care of the {party} bill?
        {party} sent an invoice that needs paying.
        Get {party} paid, please.
        I haven't settled up with {party} yet. Would you?
        There's a bill from {party} waiting to be dealt with.
    """


class Bill(Statement):
    number: Code
    work: Thing
    cents: Money
    due: Date
    wordings = """
        Invoice {number} for the {work} comes to {cents} before anything paid or credited, due {due}.
        The {work} is billed at {cents} on invoice {number}. Take off any deposit or credit, and pay by {due}.
        Please settle invoice {number} by {due}: {cents} for the {work}, less deposits and credits.
        Here is invoice {number} ({work}). The gross is {cents} and the balance falls due on {due}.
        By {due} we'd like what remains of the {cents} charged for the {work} under invoice {number}.
        For the {work} we have raised invoice {number}, payable {due}, at {cents} before your deposits or credits come off.
    """


class Quote(Statement):
    work: Thing
    wordings = """
        You're booked in for the {work}. Anything you send from today counts as a deposit on it.
        We can do the {work}, and whatever you pay ahead from now will come off the bill.
        Thanks for confirming the {work}. Advance payments made after this go toward it.
        The {work} is in our diary, and from here on we'll hold any money from you against it.
        With the {work} agreed, you're welcome to start paying toward it as of now.
        We've got you down for the {work}, and will take any deposit you pay from today off the final price.
    """


class Credit(Statement):
    number: Code
    cents: Money
    wordings = """
        We've credited {cents} against invoice {number}.
        Knock {cents} off invoice {number} for the trouble.
        A credit of {cents} applies to invoice {number}.
        Some parts went unused, so invoice {number} earns you {cents} back as a credit.
        Invoice {number} gets a goodwill credit of {cents}.
        You may deduct {cents} when it comes to invoice {number}.
    """


class PayFrom(Statement):
    account: Name
    wordings = """
        Pay it from {account}.
        This comes out of {account}.
        Use {account} for the payment.
        {account} is the account to draw on.
        Charge that one to {account}.
        The money should leave from {account}.
    """


class OnTheDueDate(Statement):
    wordings = """
        Schedule bills for the day they fall due.
        I pay bills on the due date, never sooner.
        Bills go out on their last day.
        Set a bill's payment date to its due date.
        No paying bills early; the deadline itself is the day.
        The money for a bill stays with me until the day it's due.
    """


class DaysEarly(Statement):
    days: Count
    wordings = """
        Schedule bills for {days} days before they fall due.
        I pay bills {days} days ahead of the due date.
        Bills go out with exactly {days} days to spare.
        Set a bill's payment date to its due date minus {days} days.
        Leave a margin on bills: {days} days before the deadline is the day.
        The money for a bill leaves {days} days earlier than it's due.
    """


class FridayBefore(Statement):
    wordings = """
        Schedule bills for the last Friday before they fall due.
        I pay bills on the Friday just ahead of the due date.
        Bills go out on Fridays, the latest one that's still in time.
        Set a bill's payment date to the Friday preceding its due date.
        Friday is bill day: use the final one before the deadline.
        The money for a bill leaves on whichever Friday comes last before it's due.
    """
