"""What the owner asks for, and what the bookkeepers write."""

ASKS = (
    "Every bank reconciliation at {firm} from {first} to {end} shows no difference, and I do not believe it. More "
    "than one person did them. Go over the checking account and tell me how much cash we really had at the end.",
    "I have doubts about how {firm}'s checking account was reconciled between {first} and {end}. Find anything that "
    "was forced, left to go stale or changed afterwards, and give me the true cash on the last day.",
    "Before I show {firm}'s figures to the bank, please review the checking reconciliations for {first} through "
    "{end}. The bookkeepers took turns, and the cash in the ledger feels wrong.",
)
HELD_OUT_ASKS = (
    "Can I trust the cash figure at {firm}? Redo what my bookkeepers signed off for the checking account over {first} "
    "to {end}, and show me whatever they got wrong or covered up.",
)
SUMMARY = (
    "All are at the period's last day. The ledger balance is before your corrections. Deposits in transit and "
    "outstanding checks are the totals of the genuine ones."
)
FINDINGS = (
    "Findings: everything that is wrong in the checking account at the period's last day, with its amount and exactly "
    "one of these types. List a plug and each item that it hid separately. Under Person, name who made a plug or a "
    "change. Ordinary timing differences and harmless edits are not findings."
)

PLUGS = (
    ("journal", "Reconciliation adjustment", "sundry"),
    ("journal", "To agree to bank", "suspense"),
    ("journal", "Bank adj.", "bank_fees"),
    ("payment", "Supplies", "office"),
    ("payment", "Month-end items", "sundry"),
    ("payment", "Per statement", "materials"),
)
"""The type of entry, its memo, and the role of the account that takes it."""
HONEST_ADJUSTMENTS = (
    ("Bank adj.", "CHECK PRINTING FEE"),
    ("Per statement", "WIRE FEE"),
    ("To agree to bank", "CASH HANDLING FEE"),
)
"""The memo of an entry that only looks like a plug, and its line on the statement."""
