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

STOPPED = (
    (
        "Check {old} never reached us. Could you look into it?",
        "Sorry about that. I have had it stopped, and {new} is on its way.",
    ),
    (
        "We have no sign of check {old}, and the bill is now overdue.",
        "It must be lost in the mail. The bank stopped it today. Look out for {new}.",
    ),
)
HELD_OUT_STOPPED = (
    (
        "Your check {old} went through our shredder by mistake.",
        "No harm done: the bank has blocked it, and I wrote {new} instead.",
    ),
)
MISLAID = (
    (
        "We cannot find check {old}. Should you stop it and send another?",
        "Have another look first, please.",
        "Found it in a drawer. It will go in with a later deposit.",
    ),
    (
        "Check {old} may have gone to our old address.",
        "Shall I stop it?",
        "No need, it was forwarded. We have it and will bank it.",
    ),
)
HELD_OUT_MISLAID = (
    (
        "Did you ever send check {old}?",
        "Yes, weeks ago. I can stop it and reissue if you like.",
        "Please don't. Our manager had it all along.",
    ),
)
"""The payee and the owner take turns."""
CHECK_SUBJECTS = ("Payment for {bill}", "Your account with us", "{bill}", "A question about a check")

FOREIGN_CHECK = (
    "Dear {first},\n\nYou asked about check {number}, paid from your account on {day}. The image shows that it was "
    "drawn by another customer. We will credit your account once our review is complete.\n\n{bank}"
)
