"""What the owner asks for."""

from ..kits.phrasing import either

ASKS = either(
    "Please reconcile {firm}'s checking account for the quarter from {first} to {end}. {keeper} started on it and "
    "could not make it agree.",
    "Nobody has finished a bank reconciliation at {firm} for {first} through {end}. Do one for the whole quarter, and "
    "tell me what needs correcting.",
    "Our accountant wants {firm}'s checking account reconciled for {first} to {end}, with every difference "
    "explained. There is a draft by {keeper}, but I would not rely on it.",
    "The bank and the ledger at {firm} have drifted apart between {first} and {end}. Work out why, item by item, and "
    "what the checking balance should be on that last day.",
)
SUMMARY = (
    "All are at the quarter's last day. The statement and ledger balances are as they stand, before any adjustment."
)
EXCEPTIONS = (
    "Exceptions: every item that explains the gap between ledger and statement at the quarter's last day, including "
    "any brought forward, with its amount, a reference and exactly one of these types."
)
