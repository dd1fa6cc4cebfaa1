"""What the owner asks for, and what the bookkeepers write."""

from ..kits.phrasing import either

ASKS = either(
    "Every bank reconciliation at {firm} from {first} to {end} shows no difference, and I do not believe it. More "
    "than one person did them. Go over the checking account and tell me how much cash we really had at the end.",
    "I have doubts about how {firm}'s checking account was reconciled between {first} and {end}. Find anything that "
    "was forced, left to go stale or changed afterwards, and give me the true cash on the last day.",
    "Before I show {firm}'s figures to the bank, please review the checking reconciliations for {first} through "
    "{end}. The bookkeepers took turns, and the cash in the ledger feels wrong.",
    "Can I trust the cash figure at {firm}? Redo what my bookkeepers signed off for the checking account over {first} "
    "to {end}, and show me whatever they got wrong or covered up.",
)
SUMMARY = (
    "All are at the period's last day. The ledger balance is before your corrections. Deposits in transit and "
    "outstanding checks are the totals of the genuine ones."
)
FINDINGS = (
    "Findings: everything that is wrong in the checking account at the period's last day, with its amount (either "
    "sign will do), a reference and exactly one of these types. List a plug and each item that it hid separately. "
    "Under Person, name who made a plug or a change. Ordinary timing differences and harmless edits are not findings."
)

RECONCILERS_MEMOS = ("Reconciliation adjustment", "To agree to bank", "Bank adj.")
"""What a reconciler may write on an entry, be it a plug or real."""
