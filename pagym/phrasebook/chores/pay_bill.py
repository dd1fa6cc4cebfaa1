from ..book import Statement
from ..slots import Code, Count, Date, Money, Name, Thing

TOTAL = ("the total", "the invoice amount", "the price of the job")


class PayTheBill(Statement):
    """The user wants what is still owed on a bill from `party` paid."""

    party: Name
    wordings = """
        pay the {party} bill pls.
        Plese pay off my bill with {party}.
        Can you take care of the {party} bill?
        I haven't paid the {party} bill. Would you?
        Let's get the {party} invoice paid.
        Please get {party} paid for their work.
        Send what's left on the {party} bill.
        I owe {party} for a job. Handle it?
        To pay: {party} invoice.
        The invoice from {party} is to be paid.
        Mind paying teh bill from {party}?
        {party} did the work; now pay them.
        {party} is waiting on their bill, so pay it.
        Set up payment on the {party} invioce.
        Kindly remit what is due on the {party} invoice.
        can u pay {party} their bill.
        Bill from {party}: pay it.
        {party} billed me, so pay up.
        Pay what I still owe {party}.
        Time to pay the {party} bill.
        Unpaid bill, {party}. Pay it.
        {party} sent an invoice that needs paying.
        Before I forget again, pay the {party} bill.
        That bill from {party} won't pay itself.
    """


class Bill(Statement):
    """A firm bills `cents`, before deposits and credits, for the `work` on invoice `number`, payable by `due`."""

    number: Code
    work: Thing
    cents: Money
    due: Date
    wordings = """
        We've written up the {work} as invoice {number}, due {due}, at {cents} before deposits or credits come off.
        Thanks for having us do the {work}! Invoice {number} is {cents}, less any deposit or credit, due {due}.
        Invoice {number}, {work}. Total before deposits and credits: {cents}. Due: {due}.
        The {cents} on invoice {number} for the {work} doesn't reflect deposits or credits. The rest is due {due}.
        the {work} came to {cents}, invoice {number}, due {due}. just subtract any deposit or credit.
        Due {due}: invoice {number}, {work}, {cents} less any deposits or credits.
        Bill for {work}: {cents} before credits and deposits, invoice {number}, pay by {due}.
        Invoice {number} for the {work} comes to {cents} before anything paid or credited, due {due}.
        What do you owe for the {work}? It's {cents} minus any deposits and credits, by {due}, on invoice {number}.
        Subtract your deposits and credits from {cents}, and that's the ballance due {due} on invoice {number} ({work}).
        Your {work} totals {cents} on invioce {number}; deduct deposits and credits and pay by {due}.
        You have until {due} to pay invoice {number} for the {work}, which is {cents} before any deposit or credit.
        Payment is due {due} on invoice {number} for the {work}: {cents} less prepayments and credits.
        Deposits and credits not yet deducted, invoice {number} stands at {cents} for the {work}, payable {due}.
        For the {work}, send {cents} less any deposit or credit by {due}, and mention invoice {number}.
        The {work} is billed at {cents} on invoice {number}. Take off any deposit or credit, and pay by {due}.
        By {due} we'd like {cents} for the {work} on invoice {number}, minus any deposits or credits.
        We charged {cents} for the {work}. Whatever deposits and credits don't cover of invoice {number} is due {due}.
        heres invoice {number} for the {work}, {cents} minus any deposit or credit, due {due}.
        {cents} is the full price of the {work} (invoice {number}), due {due} net of deposits and credits.
        Here is invoice {number} ({work}). It's {cents} less deposits and credits, due {due}.
        Please settle invoice {number} by {due}: {cents} for the {work}, less deposits and credits.
        Could you pay invoice {number} by {due}? The {work} was {cents}, and any deposits or credits come off that.
        Remit by {due} the sum of {cents}, less deposits and credits, against invoice {number} for the {work}.
    """


class Quote(Statement):
    """A firm confirms the `work` and says that anything paid from today on is a deposit that comes off its bill."""

    work: Thing
    wordings = """
        Please note that payments received from today forward will be applied to the {work}.
        Your {work} is schedualed, and any payment from now on is a deposit on it.
        We've got you down for the {work}, and will take any deposit you pay from today off the final price.
        You won't pay twice for the {work}: anything sent from today is taken off its bill.
        Want to prepay some of the {work}? Anything from today on comes off the invoice.
        Can you pay ahead on the {work}? Sure, anything from today comes off the total.
        got you down for the {work}, anything paid from today is a deposit.
        We're all set for the {work}! Money you send from now on is a down payment on it.
        Starting today, your payments to us count against the price of the {work}.
        The {work} is a go. Prepay from today and we'll subtract it.
        Pay any amount from today on and the bill for the {work} drops by that much.
        With the {work} agreed, whatever you pay us as of now goes toward it.
        As of today we treat any payment from you as an advance on the {work}.
        We can do the {work}, and whatever you pay ahead from now will come off the bill.
        The {work} is on our schedule, and from here on we'll put any money from you toward it.
        Confirmed: {work}. Payments from today on apply as deposits.
        Deposits open today for your {work}; all you pay from now is deducted.
        Anything we recieve from you starting today goes toward the {work}.
        Sums remitted on or after this date shall be held as a deposit toward the {work}.
        Thanks for confirming the {work}. Advance payments made after this go toward it.
        Looking foward to the {work}, and whatever you pay between now and the bill is a deposit.
        Booking made, {work}. From today, what you pay is a deposit.
        No deposit is required for the {work}, but what you send from today will reduce the bill.
        You're booked for the {work}. Anything you send from today counts as a deposit on it.
    """


class Credit(Statement):
    """A firm says that `cents` comes off what is owed on invoice `number`."""

    number: Code
    cents: Money
    wordings = """
        we put a {cents} credit on invoice {number}.
        You owe {cents} less on invoice {number} than it says.
        take {cents} off invoice {number}, on us.
        No need to pay {cents} of invoice {number}; we credited it.
        Good news! You have {cents} in credit on invoice {number}.
        Our appologies, and a {cents} credit on invoice {number}.
        A credit of {cents} applies to invoice {number}.
        A {cents} credit was aplied to invoice {number}.
        Invoice {number} is hereby credited {cents}.
        Some supplies went unused, so invoice {number} has a {cents} credit.
        We've credited {cents} against invoice {number}.
        {cents} of invoice {number} has been waived.
        Paying invoice {number}? Send {cents} less.
        Did we mention the {cents} credit on invoice {number}?
        Invoice {number} carries a credit of {cents}.
        Invoice {number} gets a goodwill credit of {cents}.
        Knock {cents} off invoice {number} for the trouble.
        Sorry we ran late. Credit yourself {cents} on invoice {number}.
        On invoice {number}, {cents} comes off.
        Invoice {number}: less {cents} credit.
        Please note a {cents} credit toward invoice {number}.
        As a thank-you, we're taking {cents} off invoice {number}.
        You may deduct {cents} from invoice {number}.
        Credit memo: {cents}, invoice {number}.
    """


class PayFrom(Statement):
    """This payment is to be made from the user's account called `account`."""

    account: Name
    wordings = """
        The acount to pay from is {account}.
        Can you pay it out of {account}?
        Please use {account} to pay.
        {account} pays for this.
        Take the money from {account}.
        Pay it from {account}.
        Source of payment: {account}.
        Funds are to come from {account}.
        {account} should foot this bill.
        Charge that one to {account}.
        use {account} to pay pls.
        Put the paymnet on {account}.
        Best to pay this from {account}.
        Let's have {account} cover the bill.
        Fund it with {account}.
        This comes out of {account}.
        {account} is the account to draw on.
        Draw on {account} for it, OK?
        Kindly debit {account}.
        No account but {account} for this.
        pay w {account}.
        Pay from: {account}.
        Run it through {account}.
        Which account? Pay from {account}.
    """


class OnTheDueDate(Statement):
    """A standing rule: schedule a bill's payment for its due date itself."""

    wordings = """
        Could you time bills to the due date itself?
        Set a bill's payment date to its due date.
        Payment of any bill shall be dated its due date.
        I pay bills on the due date, never sooner.
        Bill pay date = due date.
        Schedual each bill for its exact due date.
        Find when a bill is due. That's when to pay.
        bills go out on due day, not ahead.
        Bills are to be remitted on the date due.
        Schedule bills for the day they fall due.
        I like the float, so pay bills on their due date.
        Whatever day a bill is due, pay it that day.
        Bills: pay on the due date.
        Date each bill payment on its due date.
        pay bills right on the day theyre due.
        When do bills go out? The day they're due.
        My habbit with bills is to pay the day they come due.
        For bills, the due date is the pay date.
        Date bill paymnts for the due date exactly.
        The money for a bill stays with me until the day it's due.
        Not before, not after: bills get paid when due.
        A bill has a deadline. Pay on that very day.
        Don't pay a bill before its last day; pay it then.
        No paying bills early; the deadline itself is the day.
    """


class DaysEarly(Statement):
    """A standing rule: schedule a bill's payment for exactly `days` days before its due date."""

    days: Count
    wordings = """
        Could you time bills to {days} days before the due date?
        Set a bill's payment date to its due date minus {days} days.
        Payment of any bill shall precede its due date by {days} days.
        I pay bills {days} days ahead of the due date, never sooner or later.
        Bill pay date = due date less {days} days.
        Schedual each bill {days} days before its due date.
        Find when a bill is due. Count back {days} days and pay then.
        bills go out {days} days ahead of due day.
        Bills are to be remitted {days} days prior to the date due.
        Schedule bills for {days} days before they fall due.
        I like a cushion, so pay bills {days} days before their due date.
        Whatever day a bill is due, pay it {days} days earlier.
        Bills: pay {days} days before the due date.
        Bill payments leave with exactly {days} days to spare.
        pay bills {days} days before theyre due.
        When do bills go out? Always {days} days before they're due.
        My habbit with bills is to pay {days} days before they come due.
        For bills, {days} days before the due date is the pay date.
        Date bill paymnts exactly {days} days early.
        The money for a bill stays with me until {days} days before it's due.
        Not on the day: bills get paid {days} days before due.
        A bill has a deadline. Pay {days} days ahead of it.
        Don't wait for a bill's last day; pay {days} days before.
        Leave a margin on bills: {days} days before the deadline is the day.
    """


class FridayBefore(Statement):
    """A standing rule: schedule a bill's payment for the last Friday before its due date."""

    wordings = """
        Could you time bills to the Friday just before the due date?
        Set a bill's payment date to the Friday preceding its due date.
        Payment of any bill shall be dated the last Friday before it is due.
        I pay bills on the Friday just ahead of the due date, never sooner.
        Bill pay date = last Friday before due date.
        Schedual each bill for the Friday before its due date.
        Find when a bill is due. Go back to the nearest Friday and pay then.
        bills go out the last friday ahead of due day.
        Bills are to be remitted on the Friday immediately prior to the date due.
        Schedule bills for the last Friday before they fall due.
        I like a routine, so pay bills the Friday before their due date.
        Whatever day a bill is due, pay it the previous Friday.
        Bills: pay the Friday before the due date.
        Bill payments leave on Fridays, the latest one that's still in time.
        pay bills the friday right before theyre due.
        When do bills go out? The Friday before they're due.
        My habbit with bills is to pay the Friday before they come due.
        For bills, the Friday before the due date is the pay date.
        Date bill paymnts for the final Friday before they're due.
        The money for a bill stays with me until the last Friday before it's due.
        Not on the day: bills get paid the Friday before due.
        A bill has a deadline. Pay on the Friday right ahead of it.
        Don't wait for a bill's last day; pay the Friday before.
        Friday is bill day: use the final one before the deadline.
    """
