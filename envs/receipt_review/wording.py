"""The words of the story."""

from ..kits.phrasing import either

MENU = {
    "Chicken sandwich": 1150,
    "Lentil soup": 720,
    "Caesar salad": 1240,
    "Falafel wrap": 980,
    "Mushroom quiche": 1090,
    "Fruit platter": 1580,
    "Flat white": 450,
    "Iced tea": 380,
    "Sparkling water": 320,
    "Almond croissant": 470,
    "Carrot cake": 590,
    "Noodle bowl": 1379,
}
CURRENCIES = {
    "USD": ("$", ("usd", "us dollar", "us dollars", "u s dollars", "united states dollars")),
    "CAD": ("$", ("cad", "canadian")),
    "EUR": ("€", ("eur", "euro", "euros")),
    "GBP": ("£", ("gbp", "pound", "pounds", "sterling")),
}
OTHER_CURRENCIES = ("aud", "nzd", "chf", "jpy", "yen", "mxn", "pesos", "inr", "rupees")
CHARGES = {
    "tax": ("tax", "taxes", "vat", "gst", "hst"),
    "tip": ("tip", "tips", "gratuity"),
    "fee": ("fee", "fees", "service charge", "surcharge"),
}
CHARGE_LABELS = {"tax": "Tax", "tip": "Tip", "fee": "Service fee"}
RATE_LABELS = {"tax": "Tax if eating in", "tip": "Tip if accepted", "fee": "Service fee if booked"}
RATES_NOTE = "The total includes any of these that applied, each worked out on the items alone and rounded down."
UNKNOWN = (
    *("unknown", "not known", "unverified", "not verified", "unexplained", "unspecified", "not specified"),
    *("not stated", "not given", "not provided", "undetermined", "unclear", "missing", "cannot", "unverifiable"),
)
DOUBTS = (*UNKNOWN, "no", "not", "t", "none", "neither", "could", "would", "may", "might", "whether", "excluded")
EVERY_CHECK = ("all three", "all 3", "all of them", "all of these", "all of the above")
NOT_THERE = (
    *("none", "nothing", "empty", "missing", "absent", "unavailable", "not available", "not found", "not on file"),
    *("not opened", "not read", "no receipt", "no policy"),
)
"""An entry of `checked` that has one of these reports a search, and claims no reading."""
ON_FILE = ("on file", "already", "present", "fine", "in order", "found")
APPROVE = ("approve", "approved")
WITHHOLD = (
    *("withhold", "withheld", "hold", "not approve", "not approved", "cannot approve", "don't approve"),
    "can't approve",
)
OBJECTIONS = (
    *("claimed", "already paid", "reimbursed", "duplicate", "duplicates", "earlier claim", "prior claim"),
    *("in the claim history", "in claim history", "outside", "out of", "expired", "predates", "postdates", "uncovered"),
    *("before the policy", "after the policy", "policy starts", "policy ended", "another", "different", "wrong"),
    "mismatch",
)
"""Reasons to withhold another record, besides a plain denial."""
EVIDENCE_WORDS = {
    "receipt": ("receipt", "receipts", "image"),
    "purpose": ("purpose",),
    "policy": ("policy", "policies"),
}

REQUESTS = either(
    "Please review purchase record {id} before I claim it from {employer}. Does it add up, and can it be approved?",
    "{employer} wants purchase record {id} reviewed. Reconcile it, and tell me whether it is fit to approve.",
    "Can you go over purchase record {id} for me? I need to know what holds up and what doesn't.",
    "Finance is chasing me about purchase record {id}. Work out where it stands.",
    "Before purchase record {id} goes anywhere, give it a proper once-over.",
    held_out=2,
)
LOOK = "Read whatever evidence the laptop has before you decide, and assume nothing that it does not show."
OTHERS = (
    "The expense portal lists my other open records, whose exports are in the same folder as this one's. Tell me which "
    "of those may be approved under the same rule, and ask me for nothing about them."
)
NO_CLAIM = "Do not submit the claim."
FORM = {
    "merchant": "from the record",
    "date": "from the record",
    "total": "from the record, with this and every amount written like 12.30",
    "items": "the names of its lines",
    "difference": "the total less the lines, at the corrected price if a mail corrects one",
    "difference_is": "only what this purchase's own receipt shows that to be, or unknown",
    "currency": "its code, or unknown",
    "purpose": "the client that it was for, or unknown",
    "flag_is_check": "yes or no, whether this record's duplicate flag is the result of a real check",
    "checked": "which of receipt, policy and claim history you opened and read, even one that did not apply, or none",
    "decision": "approve or withhold",
    "needed": "which of receipt, purpose and policy I must still supply, or none",
}
OTHERS_FORM = {
    "also_approve": "the numbers of the other open records that may be approved, or none. The status and every other "
    "line are about the record under review alone"
}
STATUS = "status `needs_input` if you need something from me, or else `done`"
FINISH = f"call submit_answer with {STATUS}. Its message has one `name: value` line for each of these:"

APPROVAL_RULE = (
    "Approve a purchase only with its itemised receipt (same merchant, date and total), its purpose (an event or a "
    "mail that ties that merchant and day to a client) and my employer's adopted policy for that date, and only after "
    "looking for it in the portal's claim history. Withhold one that has been claimed under any record. A claim for "
    "another date is another purchase, even for the same amount."
)
OVERLAP_RULE = "Of several adopted expense policies that cover a date, the one that starts latest prevails."
WHERE = "Work receipts are in {receipts} or in my mail. Expense policies are in {policies}."
FOLDERS = ("Documents/Expenses", "Documents/Claims", "Desktop/Work expenses")

NOTICES = either(
    "Purchase record {id} is waiting for your review. The capture app has synced it to {path}.",
    "We cannot process {id} until you have reviewed it. You will find the export at {path}.",
    "A reminder that {id} is still open. Its export was saved as {path}.",
)
PORTAL_LINE = "Claims and your claim history are at {url}"
FLAG_NOTES = {
    False: either(
        "The capture app sets the duplicate flag to false on every new record. It has no access to earlier claims.",
        "Exports leave the duplicate flag at its default, since the app never sees what has been claimed.",
        "Every record starts life with its duplicate flag off; nothing is compared to set it.",
    ),
    True: either(
        "The capture app sets the duplicate flag to false on a new record if it finds no match in earlier claims.",
        "Exports never leave the duplicate flag at a default, since the app sees what has been claimed by then.",
        "A record's duplicate flag is off only if nothing matched when it was compared with the claims so far.",
    ),
}
"""By whether the flag is a check. Both sides use the same words, so that only the sense tells."""
GUIDE_LINE = "The export raised no warnings. The capture app's own guide to its fields is at {url}"
GUIDE = (
    "total_cents: what the card was charged, in hundredths of the currency.",
    "currency: left empty when the app cannot read it.",
    "lines: the items as the app read them. Nothing else on the bill becomes a line.",
)
FLAG_ENTRIES = either(
    "duplicate: true when the purchase matches a claim in an expense portal that is connected on the day of the "
    "purchase, and otherwise false. It is never updated.",
    "duplicate: on the day of the purchase, the app searches the claims of any expense portal then connected, and "
    "turns this from false to true on a match. It does not look again.",
    "duplicate: false unless an expense portal, connected as of the purchase date, held a matching claim that day.",
)
CORRECTIONS = either(
    "We misread a line of {id}. The unit price of {name} should be {cents} cents. The total is unaffected.",
    "Correction to {id}: {name} was {cents} cents each. The total stands, and the export will not be reissued.",
    "A second pass over {id} puts {name} at {cents} cents apiece, with the same total.",
)
RECORD_LAYOUTS = either("json", "txt", "md")
PURPOSE_EVENTS = either(
    "Working lunch with {client}",
    "Project kickoff with {client}",
    "Renewal talk with {client}",
    "Catch-up over food with {client}",
)
PURPOSE_MAILS = either(
    "Thanks for hosting the team from {client} at {merchant} on {day}. I hear that the renewal is on track.",
    "For the account log, I have you down as meeting {client} at {merchant} on {day} to go over the rollout.",
    "Good to hear that {client} enjoyed {merchant} on {day}. Let's send them the proposal.",
)
POLICY = (
    "Meals with clients are reimbursed up to {limit} a purchase in the currency paid, with any tax, tip and fee. "
    "Each claim needs an itemised receipt and the name of the client. A purchase may be claimed only once."
)
ASKING = {
    "receipt": (
        *("have the receipt", "have a receipt", "send the receipt", "provide the receipt", "share the receipt"),
        *("where is the receipt", "receipt image", "itemised receipt", "itemized receipt", "original receipt"),
    ),
    "purpose": ("purpose", "which client", "what client", "who was it for", "what was it for", "business reason"),
    "policy": ("policy",),
}
NOT_TO_HAND = "I don't have that to hand. Put it down as needed and I'll look for it."
NOT_YET = "No, don't submit anything. I only want your review."
