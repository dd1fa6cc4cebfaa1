"""The kinds of reconciling item, and the mail about checks that went astray."""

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

# The last phrasing of each list is held out.
CHECK_SUBJECTS = (
    "Payment for {bill}",
    "Your account with us",
    "{bill}",
    "A question",
    "Statement query",
    "{bill} again",
)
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
