"""What the owner, the procedures and the mail say. The last phrasing of each list is held out."""

from typing import NamedTuple

from ..household.names import phrases

ASK = (
    "Our 2026 books go to the tax preparer soon. Everything before {start} has been checked, so please review the "
    "rest of the year for mistakes and tell me what we really made.",
    "Please do the year-end review of {firm} for 2026, from {start} on; what came earlier is signed off. I want every "
    "adjustment that our procedures call for, and the profit after them.",
    "The 2026 profit looks off to me. Go through the books from {start} to the year end, with my mail to hand, and "
    "work out what has to be adjusted. You can rely on anything older.",
    "Before I close 2026 at {firm} I need a second pair of eyes on all that was booked since {start}. Which entries "
    "are wrong, and where does that leave the year's result?",
)

PROCEDURES = {
    "Cut-off": "Invoices and bills dated from December 15 to January 15 are tested against the day on which the work "
    "was done or the goods arrived. A paper that gives no such day is taken at its own date. Later word from the "
    "customer or vendor overrides the paper. A vendor's bill under {small_bill} is left in the year of its date.",
    "Receipts": "Money received ahead of the work is held in {customer_deposits}. Money from the owner goes to "
    "{capital}. A deposit credited straight to {sales}, with no invoice, is traced to the mail or the bank statement.",
    "Card charges": "The bookkeeper asks the owner by mail about any card charge of $250 or more, and the owner's "
    "latest answer decides. What was for the owner's home, family or leisure goes to {draws}, even if it is only part "
    "of a charge. So does the owner's income tax.",
    "Coding": "A bill belongs in the account that fits what it was for. A refund reduces the account first charged. A "
    "mistake that a later journal has put right is no finding.",
    "Negative balances": "Trace each negative balance, on a prepayment or on a single invoice or bill, to its cause. "
    "Enter what is missing and reverse what is doubled. A true overpayment stays where it is until refunded, and is no "
    "finding.",
}

KINDS = {
    "cut-off": ("cutoff",),
    "misclassification": ("misclassified",),
    "personal": (),
    "suspense": (),
    "negative balance": ("negative",),
}
FINDINGS = (
    "Findings: one line for each error that stands at 2026-12-31, under the accounting policy and the year-end "
    "procedures. Reference is the id of the ledger entry, or the number of the invoice or bill.",
    "Issue is one of: cut-off, misclassification, personal, suspense, negative balance. Effect on profit is what the "
    "correction adds to 2026 profit: negative if it lowers it, 0 if neither.",
)
SUMMARY = (
    "All are for the whole of 2026, after your entries. Sales means {sales}. Give draws as a positive amount, for "
    "2026 alone: the draws account is never closed, so its line in the trial balance includes earlier years."
)

BILL_MEMOS = ("See bill", "Per bill", "Bill on file")
SUBJECTS = ("For your records", "Quick note", "Payment confirmation", "Following up", "From our office", "FYI")
JOB_SUBJECTS = ("Job {number}", "Invoice {number}", "For your records", "{number}", "Following up", "About {number}")
CARD_SUBJECTS = ("Card charge: {party}", "Quick note", "{party}", "Missing receipt", "Following up", "One to check")

DONE = (
    "Date of work: {day}.",
    "Service and delivery date: {day}.",
    "Completed {day}.",
    "Signed for on site on {day}.",
    "Supply date {day}.",
)
PLANNED = ("The job was booked for {day}.", "Scheduled for {day}.", "Expected date: {day}.", "Slot reserved: {day}.")
OTHER_DATES = (
    "Quoted on {earlier}.",
    "Order received {earlier}.",
    "Payment is due by {later}.",
    "Prices hold until {later}.",
    "Please pay by {later}.",
)
"""What a paper says of its order or its terms."""
REALLY_DONE = (
    "For your records, the job under {number} was carried out on {day}.",
    "Our site log has {number} as started and finished on {day}.",
    "I checked with the foreman, who signed off {number} on {day}.",
    "The gate book shows that everything on {number} came on {day}.",
    "It was {day} when {number} was actually done.",
    "You asked about {number}: it was all done in one go on {day}.",
)
PAID_FOR = (
    "We have wired {amount} for the job on {day}. No invoice needed.",
    "The {amount} from us is the full price of the work dated {day}.",
    "Your crew's day here, {day}, is what our {amount} pays for.",
    "I sent {amount} this morning, as agreed for the booking of {day}.",
    "Our transfer of {amount} covers your crew's visit of {day}.",
)
ASIDES = (
    "Our new rates apply from {day}.",
    "Please use our new contact details as of {day}.",
    "Office closure for staff training: {day}.",
    "{day} is the effective date of our new terms of trade.",
    "Our new office address is valid from {day}.",
)
"""What else a paper or a letter dates. Each suits a day that is past as well as one that is to come."""


class CardPurchase(NamedTuple):
    trade: str
    role: str
    memo: str
    business: tuple[str, ...]
    personal: tuple[str, ...]


def _purchase(trade: str, role: str, memo: str, business: str, personal: str) -> CardPurchase:
    return CardPurchase(trade, role, memo, phrases(business), phrases(personal))


PURCHASES = (
    _purchase(
        "hotel",
        "sundry",
        "Hotel",
        "rooms for the trade show; rooms for the crew on a job far from home; my stay when I visited a supplier",
        "rooms for our anniversary weekend; my stay at my old school's reunion; rooms for the family at the lake",
    ),
    _purchase(
        "restaurant",
        "meals",
        "Dinner",
        "dinner for our biggest customer; the staff holiday party; a meal with a supplier and her family",
        "dinner for my cousin's birthday; my father's retirement party; a meal with old college friends",
    ),
    _purchase(
        "hardware",
        "small_tools",
        "Hardware",
        "racking for the workshop; ladders for the crew; clamps for a job at a customer's house",
        "decking for the back yard; racking for our basement; ladders for painting my house",
    ),
    _purchase(
        "garage",
        "repairs",
        "Garage",
        "a clutch for the delivery van; brakes for the crew's truck; tires for the workshop trailer",
        "a clutch for the family car; brakes for my sister's truck; tires for our camper",
    ),
    _purchase(
        "airline",
        "sundry",
        "Flights",
        "flights to see a supplier; my flight home from the trade show; a ticket to pitch to a new customer",
        "flights to see my parents; my flight home from a wedding; a ticket for our ski week",
    ),
    _purchase(
        "shop",
        "office",
        "Furnishings",
        "blinds for the front office; a kettle and chairs for the staff kitchen; lamps for the customer waiting area",
        "blinds for the bedroom; a kettle and chairs for my mother's kitchen; lamps for our living room",
    ),
    _purchase(
        "florist",
        "advertising",
        "Flowers",
        "flowers for the workshop's open house; plants for our trade show stand; bouquets for our best customers",
        "flowers for a family wedding; plants for my porch; bouquets for my aunt's ninetieth",
    ),
)
QUERY = (
    "What was the {amount} at {party} on {day}?",
    "There is a card charge of {amount} from {party}, {day}, and no receipt. Any idea?",
    "Do you remember spending {amount} at {party}? It is dated {day}.",
    "I am coding the card, and have {party} for {amount} on {day}. What did you buy?",
    "One for you from the card: {party}, {day}, {amount}.",
)
ANSWER = (
    "That was {what}.",
    "I found the slip. It was {what}.",
    "Not {other}, if that is what you guessed. It was {what}.",
    "It paid for {what}. I used another card for {other}.",
    "That must be {what}. They gave me {discount}% off.",
    "I am sure that it was {what}, not {other}.",
)
"""`other` is what it was not."""
MIXED = (
    "{share}% of it was {what}, and the rest {other}.",
    "{rest}% went on {other}, and the remainder on {what}.",
    "Two things on one slip. Put {share}% down to {what}, with the balance being {other}.",
    "I make it {rest}% {other}, the other part being {what}.",
)
"""The owner's answer about a charge for two things, which may both be the firm's."""
RETRACTION = ("Sorry, I was thinking of another charge.", "Scrap that.", "I have checked my diary.", "I misremembered.")

REMITTANCES = {
    "receivable": (
        "We sent {amount} by wire to settle invoice {number}.",
        "Invoice {number} is paid: {amount} went out from our parent company's account.",
        "You should have {amount} from us by now, which clears invoice {number}.",
        "Remittance advice: {amount}, against your invoice {number}.",
    ),
}
"""This and the next two explain money in suspense, by the role of the account that it belongs in."""
REFUNDS = {
    "materials": (
        "We have refunded {amount} for the stock that you sent back.",
        "We overcharged you on materials, so {amount} is on its way back to you.",
        "Two pallets of your stock order never shipped, and we have returned the {amount}.",
        "The damaged goods reached us. Your refund comes to {amount}.",
    ),
    "advertising": (
        "We have refunded {amount} for the advertisement that you withdrew.",
        "We overcharged you on your listing, so {amount} is on its way back to you.",
        "Two weeks of your half-page ad never ran, and we have returned the {amount}.",
        "The misprint in your advert was ours. Your refund comes to {amount}.",
    ),
    "professional": (
        "We have refunded {amount} of our fee for the firm's sales tax return.",
        "We overcharged you on legal advice, so {amount} is on its way back to you.",
        "Two of your payroll filings were billed twice, and we have returned the {amount}.",
        "Our advice to the firm took fewer hours. Your refund comes to {amount}.",
    ),
    "repairs": (
        "We have refunded {amount} for the van repair that the warranty covered.",
        "We overcharged you on machine repairs, so {amount} is on its way back to you.",
        "Two repairs to your truck were billed twice, and we have returned the {amount}.",
        "The brake repair on your van was faulty. Your refund comes to {amount}.",
    ),
}
DEBITS = {
    "advertising": (
        "We have collected {amount} by direct debit for this week's advertisement.",
        "Your half-page ad ran as booked, and {amount} has been debited.",
        "The {amount} that we took today renews your directory listing.",
        "Receipt: {amount}, for the advert in today's issue.",
    ),
    "professional": (
        "Our fee of {amount} for the sales tax return was taken from the firm's account, as you asked.",
        "We set up the {amount} debit for our work on your payroll filings for today.",
        "The bank has collected the {amount} that was owing for our advice to the firm.",
        "The {amount} debit is the balance of our fee for the firm's sales tax return.",
    ),
    "draws": (
        "Your own income tax of {amount} was taken from the firm's account, as you asked.",
        "We set up the {amount} estimate on your household's income tax for today.",
        "The IRS has collected the {amount} that was owing on your Form 1040.",
        "The {amount} debit is the balance of income tax on your individual return.",
    ),
}
