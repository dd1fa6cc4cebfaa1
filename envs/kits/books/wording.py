"""What the firm's standing papers and its mail say, and the kinds of reconciling item."""

from ...household.names import phrases

BASES = {
    "accrual": "The books are kept on the accrual basis. Income belongs to the period in which the work was done, and "
    "an expense to the period in which the goods or services were received.",
    "cash": "The books are kept on the cash basis. Income is recorded when the money is received, and an expense when "
    "it is paid or charged to the card. Fixed assets and loans are still carried on the balance sheet.",
}
CONVENTIONS = {
    "full_month": "A full month is charged in the month of purchase, and none in the month of sale.",
    "next_month": "Depreciation starts in the month after purchase, and a full month is charged in the month of sale.",
    "half_year": "Half a year is charged in the year of purchase, and half a year in the year of sale.",
}
POLICY = {
    "Basis": "{basis} The financial year is the calendar year.",
    "Bank": "The checking account is reconciled every month, and a difference is traced, never written off. Bank fees "
    "go to {bank_fees} and interest earned to {interest_income}. A customer's payment is credited to {receipts}, and a "
    "returned one is charged back there. A payment that was never entered goes where that payee's other payments "
    "went. The check stubs are the record of what each check was written for. A mistake by the bank is taken up with "
    "the bank and gets no entry.",
    "Old checks": "A check is stale when it is more than {stale_days} days old at the date of a reconciliation, unless "
    "the bank has paid it since. A stale check is put back into cash and credited to {stale_to}. A check that was "
    "stopped or replaced is reversed against the account that it was charged to, whatever its age.",
    "Fixed assets": "An item that costs {threshold} or more and lasts over a year is capitalized. Cheaper items go to "
    "{small_tools}, and upkeep goes to {repairs} whatever it costs. Depreciation is straight-line with no salvage "
    "value, and is posted at each year end and on a sale. {convention} Useful lives: machinery and equipment "
    "{equipment_years} years, vehicles {vehicles_years} years, computers {computers_years} years. The gain or loss on "
    "a sale goes to {disposal}.",
    "Loans": "Each payment is split as the lender splits it. Interest goes to {interest} when it is paid.",
    "Owner": "The owner's personal spending is no expense of the business, and goes to {draws}. That account is never "
    "closed: its balance includes earlier years, and a year's draws are the entries dated in that year.",
    "Suspense": "Nothing may be left in {suspense} at a year end.",
}

_EARNINGS = "profit for the year plus interest expense and depreciation"
_SERVICE = "the principal and interest paid in the year on all loans"
COVENANTS = {
    "coverage": ("Debt service coverage", "at least", f"{_EARNINGS}, divided by {_SERVICE}"),
    "coverage_after_draws": (
        "Debt service coverage",
        "at least",
        f"{_EARNINGS}, less owner draws in the year, divided by {_SERVICE}",
    ),
    "interest_cover": (
        "Interest coverage",
        "at least",
        "profit for the year plus interest expense, divided by interest expense",
    ),
    "leverage": (
        "Debt to earnings",
        "at most",
        f"the principal owed on all loans at the year end, divided by {_EARNINGS}",
    ),
}
"""Each covenant's name, direction and definition."""

REPAYMENT = (
    "The Borrower shall repay the loan in level monthly payments. Each payment goes first to interest, at one twelfth "
    "of the yearly rate on the unpaid principal, and then to principal."
)
TESTING = "Covenants are tested at each December 31, on books that are free of error and follow the Borrower's policy."

BOUGHT = (
    "{name}",
    "{name}, new, with warranty",
    "Supply of one {name}",
    "1 x {name}, current model",
    "Replacement {name}, complete",
    "{name}, as quoted",
)
SOLD = (
    "The used {name}, tag {tag}, by way of sale",
    "One {name} ({tag}), sold as seen",
    "Our {name}, {tag}, collected by you, title passing on payment",
    "Agreed price for the purchase of the {name} marked {tag}",
    "The {name} with tag {tag}, yours to keep, no warranty",
)
"""What a bill or an invoice says of an asset."""

EVERYDAY_MAIL = (
    (
        "customer",
        "Invoice {number}",
        "Hello {first},\n\nWe have invoice {number} for {amount} and it is in our next payment run.\n\n{party}",
    ),
    (
        "customer",
        "Copy of {number}",
        "Hi {first},\n\nCould you resend {number} ({what})? Our copy went to the wrong desk.\n\n{party}",
    ),
    (
        "vendor",
        "Our bill {number}",
        "Dear {first},\n\nBill {number} for {amount} ({what}) is on its way. We take a check or a card.\n\n{party}",
    ),
    (
        "vendor",
        "Remittance address",
        "Hello {first},\n\nA reminder to write the bill number, {number}, on your check "
        "so that we can match it.\n\n{party}",
    ),
    (
        "bookkeeper",
        "Coding of {number}",
        "{first},\n\nI have filed {number} from {party} ({what}, {amount}) on the drive. "
        "Nothing needed from you.\n\n{keeper}",
    ),
    (
        "bank",
        "Protect your account from check fraud",
        "Dear {first},\n\nYou can stop a check or report an error online at any time. "
        "Please review each statement promptly.\n\n{bank}",
    ),
)
"""Who writes, the subject and the body."""


KINDS = {
    "outstanding check": "written by the period's end, still good, and not yet paid by the bank",
    "deposit in transit": "received by the period's end and credited by the bank after it",
    "unrecorded": "our own transaction, on the statement but never entered in the ledger",
    "duplicate": "entered twice, though it happened once",
    "wrong amount": "entered at the wrong amount (give the difference)",
    "wrong account": "entered as paid from checking, though it was paid another way",
    "bank error": "the bank's mistake (for a misread amount, give the difference)",
    "stale check": "stale under the policy",
    "stopped check": "stopped or replaced, whatever its age, but still in the ledger",
    "plug": "an entry with no real transaction behind it, made to force a reconciliation to agree",
    "changed": "edited or voided after it was reconciled, so cash is wrong now (give the change in cash, either sign)",
}
SPELLINGS = {
    "outstanding check": ("outstanding checks", "outstanding cheque"),
    "deposit in transit": ("deposits in transit",),
    "stale check": ("stale",),
    "stopped check": ("stopped",),
}
REFERENCE = (
    "Reference names the item: its check number or the id of its ledger entry, or, if the ledger lacks it, the date or "
    "the wording of its line on the statement."
)

IN_HALVES = "Half is due in 30 days, and the other half once you have signed off the order."
"""On a bill, which may therefore stay half paid."""

# The mail about checks that went astray. The last phrasing of each list is held out.
CHECK_SUBJECTS = phrases("Payment for {bill}; Your account with us; {bill}; A question; Statement query; {bill} again")
NOT_ARRIVED = (
    "Check {old} never reached us. Could you look into it?",
    "We have no sign of check {old}, and the bill is still open on our side.",
    "We cannot find check {old}. Should you stop it and send another?",
    "Your remittance slip lists check {old}, but the envelope was empty.",
    "Check {old} may have gone to our old address.",
    "Somebody here signed for check {old}, and nobody has seen it since.",
    "Did you ever send check {old}?",
)
"""From the payee."""
OFFER = (
    "Have another look, please. If it is gone I will have it stopped.",
    "It went out on the day that it was written. Shall I cancel it and write another?",
    "I can ask the bank to block it, but they charge for that.",
    "Leave it with me for a day or two.",
    "Bother. I may have to reissue it.",
)
"""From the owner."""
STOPPED_BY_OWNER = (
    "I rang the bank, and it will not be paid now. Your driver says that it never came to him. Number {new} "
    "goes tomorrow.",
    "I have waited enough: your office tells me that it is lost, so it is stopped. Look out for {new} instead.",
    "It came back to me in shreds, so there is no use in asking your front desk. I have written {new} in its place.",
    "I was about to give it another week, but no: the bank won't honor it now. You will have {new} later this "
    "week instead.",
    "Good news: the bank has blocked it, so no harm is done by its going astray. Another one, {new}, follows.",
)
STOPPED_BY_PAYEE = (
    "Found it in a drawer, but you had already had it stopped. We will tear it up when {new} comes.",
    "It was never forwarded to us. As agreed by phone, we will wait for {new} in its place.",
    "Thanks for the call. We understand that it is canceled, so there is nothing to look for. Please do send "
    "{new} soon.",
    "Our manager says the bank has blocked it, so {new} is to come.",
)
GOOD_BY_OWNER = (
    "I rang the bank, and it can still be paid. Your driver says that it is in his van. Number {new} is the balance.",
    "I have stopped nothing, since your office tells me that it turned up at last. Look out for {new} as well.",
    "It came back to me undelivered, and I have dropped it off at your own front desk. I have written {new} "
    "for the rest.",
    "I was about to have it canceled when your manager rang to say that she has it. You will have {new} this week too.",
    "Good news: it was in our out tray all along, and is with you now. The other half, {new}, follows.",
)
GOOD_BY_PAYEE = (
    "Found it in a drawer, so please don't stop it. We will deposit it at some time after {new} comes.",
    "It was forwarded in the end. We will deposit it, and wait for {new} for the other half.",
    "Thanks for the call. It had been filed with the wrong bill, so there is nothing to block. Please send {new} too.",
    "Our manager had it all along, so only {new} is still to come.",
)
"""Each good ending opens as its stopped fellow does, and is about as long."""
THANKS = ("Thank you, noted.", "Understood. Sorry for the trouble.", "I will tell our cashier.", "Much obliged.")

INQUIRY_SUBJECTS = ("Your inquiry", "Your account with us", "A question", "Statement query", "Following your call")
CHECK_IMAGE = (
    "You asked about check {number}, paid on {day}. Its image shows the account ending {last4}.",
    "We have pulled check {number} from {day}. It is printed with an account number ending {last4}.",
    "The line at the foot of check {number}, which we paid on {day}, is for the account ending {last4}.",
    "On {day} we charged you for check {number}. It is drawn on the account ending {last4}.",
)
"""From the bank."""
