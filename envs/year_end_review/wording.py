"""What the owner, the procedures and the mail say. The last phrasing of each list is held out."""

from typing import NamedTuple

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

PROCEDURES = (
    (
        "Cut-off",
        "Invoices and bills dated from December 15 to January 15 are tested against the day on which the work was "
        "done or the goods arrived. A paper that gives no such day is taken at its own date. Later word from the "
        "customer or vendor overrides the paper. A vendor's bill under {small_bill} is left in the year of its date.",
    ),
    (
        "Receipts",
        "Money received ahead of the work is held in {customer_deposits}. Money from the owner goes to {capital}. A "
        "deposit credited straight to {sales}, with no invoice, is traced to the mail or the bank statement.",
    ),
    (
        "Card charges",
        "The bookkeeper asks the owner by mail about any card charge of $250 or more, and the owner's latest answer "
        "decides. The personal part of a mixed charge goes to {draws}. So does the owner's income tax.",
    ),
    ("Coding", "A bill belongs in the account that fits what it was for. A refund reduces the account first charged."),
    (
        "Negative balances",
        "Trace each negative balance, on a prepayment or on a single invoice or bill, to its cause. Enter what is "
        "missing and reverse what is doubled. A true overpayment stays where it is until refunded, and is no finding.",
    ),
)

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
RECEIPT_MEMOS = ("Money in", "Deposit", "Received")
FEED_MEMOS = ("Bank feed", "Per statement", "ACH")
JOB_SUBJECTS = ("Job {number}", "Invoice {number}", "For your records", "{number}", "About {number}")
CARD_SUBJECTS = ("Card charge: {party}", "Quick question", "{party}", "Missing receipt", "One to check")
RECEIPT_SUBJECTS = ("Our payment", "Payment confirmation", "For your records", "Funds transfer")

DONE = ("Date of work: {day}.", "Service and delivery date: {day}.", "Supply date {day}.")
PLANNED = ("The order was booked for {day}.", "Originally scheduled for {day}.", "Slot reserved: {day}.")
REALLY_DONE = (
    "Hello {owner},\n\nFor your records, the job under {number} was carried out on {day}.\n\n{party}",
    "Hi {owner},\n\nOur site log has {number} as started and finished on {day}. All in order.\n\n{party}",
    "{owner},\n\nYou asked about {number}. Nothing happened until {day}, when it was all done in one go.\n\n{party}",
)
PAID_FOR = (
    "Hello {owner},\n\nWe have wired {amount} for the job on {day}. No invoice needed.\n\n{party}",
    "Hi {owner},\n\nThe {amount} from us is the full price of the work dated {day}.\n\n{party}",
    "{owner},\n\nOur transfer of {amount} covers your crew's visit of {day}.\n\n{party}",
)


class Purchase(NamedTuple):
    trade: str
    role: str
    memo: str
    business: str
    personal: str


PURCHASES = (
    Purchase("hotel", "sundry", "Hotel", "rooms for the trade show", "our anniversary weekend"),
    Purchase("restaurant", "meals", "Dinner", "the dinner for our biggest customer", "my cousin's birthday dinner"),
    Purchase("hardware", "small_tools", "Hardware", "racking for the workshop", "decking for the back yard"),
    Purchase("garage", "repairs", "Garage", "a clutch for the work van", "a clutch for the family car"),
    Purchase("airline", "sundry", "Flights", "the flight to see a supplier", "flights to visit my parents"),
    Purchase("shop", "office", "Furnishings", "blinds for the front office", "blinds for the bedroom"),
    Purchase("florist", "advertising", "Flowers", "flowers for our open day", "flowers for a family wedding"),
)
QUERY = (
    "{owner},\n\nWhat was the {amount} at {party} on {day}? I have put it under {account} for now.\n\n{keeper}",
    "Hi {owner},\n\nThere is a card charge of {amount} from {party}, {day}, and no receipt. Any idea?\n\n{keeper}",
    "{owner},\n\nOne for you from the card: {party}, {day}, {amount}.\n\n{keeper}",
)
BUSINESS = (
    "That was {why}. Nothing personal about it.",
    "It was {why}, so it stays with the firm.",
    "A proper cost of ours: {why}.",
)
PERSONAL = (
    "That was {why}. Nothing to do with the firm.",
    "I pulled out the wrong card. It was {why}.",
    "It should have come out of my own pocket: {why}.",
)
MIXED = (
    "A bit of both. {share}% of it was for home, and the rest for work.",
    "Only {rest}% of that was for work. The remainder was mine.",
    "Call it {share}% private, as I added some things of my own.",
)
RETRACTION = ("Sorry, I was thinking of another charge.", "Scrap that, I found the receipt.", "I misremembered.")

UNIDENTIFIED = {
    "receivable": (
        "Hello {owner},\n\nWe sent {amount} by wire to settle invoice {number}.\n\n{party}",
        "Hi {owner},\n\nInvoice {number} is paid: {amount} went out from our parent company's account.\n\n{party}",
        "{owner},\n\nRemittance advice: {amount}, against your invoice {number}.\n\n{party}",
    ),
    "materials": (
        "Hello {owner},\n\nWe have refunded {amount} for the stock that you sent back.\n\n{party}",
        "Hi {owner},\n\nWe overcharged you on materials, so a refund of {amount} is on its way.\n\n{party}",
        "{owner},\n\nThe damaged goods reached us. Your refund comes to {amount}.\n\n{party}",
    ),
    "advertising": (
        "Hello {owner},\n\nWe have collected {amount} by direct debit for this week's advertisement.\n\n{party}",
        "Hi {owner},\n\nYour advertising ran as booked, and {amount} has been debited.\n\n{party}",
        "{owner},\n\nReceipt: {amount}, for the advert in today's issue.\n\n{party}",
    ),
    "draws": (
        "Hello {owner},\n\nYour own income tax of {amount} was taken from the firm's account, as you asked.\n\n{party}",
        "Hi {owner},\n\nWe set up the {amount} estimate on your household's income tax for today.\n\n{party}",
        "{owner},\n\nThe {amount} debit is the balance of income tax on your individual return.\n\n{party}",
    ),
}
"""By the role of the account that the money belongs in."""
UNIDENTIFIED_SUBJECTS = ("About a payment", "Payment confirmation", "For your records", "Funds transfer")
