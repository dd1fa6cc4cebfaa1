from ..book import Statement
from ..slots import Date, Money, Name

SALE_DAY = ("the date of that sale", "the day of that purchase")


class DisputeStrays(Statement):
    """The user wants the bank to dispute each charge by `party` that has no emailed receipt and was not reversed."""

    party: Name
    wordings = """
        Dispute with the bank any {party} charge that has no receipt and hasn't been reversed.
        Charges from {party} with no receipt and no reversal: dispute each with the bank.
        if {party} charged me w no receipt and didnt reverse it, dispute it at the bank.
        Please file a bank dispute for every unreversed {party} charge that lacks a receipt.
        Was I charged by {party} without a receipt? Dispute those with the bank, unless already reversed.
        I think {party} overbilled me. Have the bank dispute each charge with no receipt or reversal.
        No receipt and never reversed means a bank dispute, for each of my {party} charges.
        Can you contest at the bank whatever {party} charged without a receipt and hasn't refunded?
        Leave the {party} charges that have a receipt or were reversed, and dispute the rest with the bank.
        Bank disputes needed on all {party} charges that still stand and have no receipt.
        Every charge by {party} supported by neither a receipt nor a reversal is to be disputed with the bank.
        dispute w the bank all {party} charges i have no receipt for, except ones they reversed.
        Go thru the {party} charges and open a bank dispute on any with no receipt that wasn't reversed.
        I won't pay {party} for charges with no receipt. Dispute any unreversed ones with the bank.
        Where a charge by {party} has neither a receipt nor a reversal, raise a bank dispute.
        Open disputes at my bank for the receiptless {party} charges, skipping any refunded.
        Something's off with {party}, so dispute with the bank each unrefunded charge lacking a receipt.
        Unless it has a receipt or got reversed, each {party} charge needs a bank dispute.
        Would you challenge through the bank any charge from {party} that's unreversed and missing a receipt?
        {party} charges: no receipt, not reversed, dispute with bank.
        Tell the bank I dispute each {party} charge that has no receipt, apart from reversed ones.
        As for {party}, I'd like bank disputes on the charges that got neither a receipt nor a refund.
        Pls dispute thru my bank the {party} chrages that have no receipt and weren't reversed.
        A charge by {party} with no receipt should be disputed at the bank, if it wasn't reversed.
    """


class Receipt(Statement):
    """A shop's receipt: the reader bought something for `cents` on `day`."""

    cents: Money
    day: Date
    wordings = """
        Here is your receipt for {cents}, for your purchase on {day}.
        Receipt: {cents}, date of sale {day}.
        Thanks for stopping by on {day}! This is your receipt for {cents}.
        This receipt acknowledges a sale of {cents} made on {day}.
        On {day} you spent {cents} with us, and this is the receipt.
        Your receipt shows {cents} paid for a purchase dated {day}.
        Sale date {day}, total paid {cents}.
        Need proof of purchase? You paid us {cents} on {day}.
        We rang you up for {cents} on {day}. Here's the receipt.
        receipt for your {day} purchase, {cents} paid.
        {cents} was charged for your visit on {day}, per this receipt.
        Purchased {day} for {cents}; this email is your receipt.
        Your {day} purchase came to {cents}; this is the receipt.
        As you chose a paperless reciept, here it is: {cents} spent on {day}.
        Let this serve as proof of your {cents} purchase of {day}.
        Customer copy of the sale on {day}, in the amount of {cents}.
        You made a purchase of {cents} here on {day}. Consider this your receipt.
        E-receipt for the sale of {day}, totaling {cents}.
        We're glad you came in on {day}, and your receipt totals {cents}.
        Paid at the register: {cents}, on {day}.
        A purchase dated {day} was completed for {cents}, as receipted here.
        Thank you for your purchse of {cents} on {day}.
        heres your receipt, {cents} for the sale on {day}.
        The sale we made you on {day} was for {cents}. This is the receipt.
    """
