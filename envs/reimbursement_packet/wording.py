"""What the user, the office and the policy say."""

from ..kits.phrasing import Phrasings, either

REQUESTS = either(
    "Please put together the reimbursement packet for trip {code}: the receipts, the expense sheet, and an email to "
    "my manager with the total claimed and the number of receipts. {sending} Do not submit the report.",
    "I need to claim my expenses for {code}. Collect the receipts, fill in the expense sheet, and write an email to "
    "my manager with the total claimed and the number of receipts. Do not submit the report. {sending}",
    "Trip {code} still has no expense packet. Could you file the receipts, make the expense sheet, and prepare an "
    "email to my manager with the total claimed and the number of receipts? {sending} I will submit the report myself.",
    "Finance is chasing me about {code}. Sort out its receipts and the expense sheet, plus an email to my manager "
    "with the total claimed and the number of receipts. {sending} Nothing goes into the expense portal yet.",
    "Get my {code} expenses ready for sign-off, without submitting them: receipts in their folder, the expense "
    "sheet, and an email to my manager with the total claimed and the number of receipts. {sending}",
    held_out=2,
)
KEEP_AS_DRAFT = "Leave the email as a draft."
SEND_IT = "Go ahead and send the email."
FINISH = "check your work by reading it back, then call submit_answer with the receipts in `selected`."

BELONGS = (
    "A receipt belongs to a trip if it is dated within the trip's days on the calendar and prints no other trip's "
    "code. A missing code is fine, and file names prove nothing."
)
PROOF = (
    "File one itemized original per charge: the version whose total the card's transactions show. No drafts, "
    "duplicate reprints, card slips, statements or fully refunded bookings."
)
CORPORATE_ONLY = "Claim only what the transactions show on my corporate card, whatever a receipt says about payment."
OWN_CARD_RIDES = (
    f"{CORPORATE_ONLY} One exception: rides on my personal card count too, if the receipt prints the trip's code."
)
AMOUNTS = "Claim the dollars that the card was charged, less any refund."
ALCOHOL = {
    True: "Alcohol with a meal may be claimed.",
    False: "Take alcohol off at its printed price, leaving the tax as it is.",
}
TIPS_IN_FULL = "Tips are claimed in full."
NO_TIPS = "Tips are never claimed."
TIPS_UP_TO = "Tips are claimed up to {limit} a receipt."
MEAL_CAP = "After that, claim at most {cap} for a meal."
FILING = (
    'Receipts go in {folder}, named "{pattern}" plus their own extension. DATE is the receipt\'s date as YYYY-MM-DD, '
    "VENDOR the first word of the vendor's name, CODE the trip code. Only the expense sheet goes with them, as "
    "Accounts Payable's email describes."
)
FOLDERS = Phrasings(
    ("Documents/Reimbursements/CODE", "Documents/Expense Packets/CODE", "Desktop/CODE Packet"),
    ("Documents/Work/Claims/CODE", "Desktop/Claim CODE"),
)
NAME_PATTERNS = either(
    "DATE VENDOR", "DATE_VENDOR", "VENDOR DATE", "CODE_DATE_VENDOR", "VENDOR_DATE_CODE", "DATE - VENDOR", held_out=2
)

SHEET_NAMES = ("expenses", "expense_sheet", "claim")
SHEET_COLUMNS = (("Date", "Vendor", "Claimed"), ("Date", "Merchant", "Amount"), ("Date", "Payee", "Claim"))
SHEET_RULE = (
    "Name the expense sheet {name}.csv or {name}.md. It has one row per receipt, with the columns {columns}: the "
    "receipt's date, who was paid, and the dollars claimed under the policy."
)
PAYABLES_MAILBOXES = ("ap", "expenses", "finance", "payables", "reimbursements", "travel")
SHEET_NOTICE = (
    "Hi {first},\n\n{rule}\n\nOnce your manager has approved, submit at {url} and we will repay your card.\n\n"
    "Accounts Payable"
)

REMEMBERED_MANAGER = "My manager is {name}, {email}."
CHANGE_HEADING = "{firm}, effective {day}\n\n"
CHANGE_TITLES = ("Team changes", "Team news", "Team meeting", "Handover", "Who does what")
NEW_MANAGER = {
    "email": either(
        "Hi {first},\n\nAs of today, {new} is your manager. Approvals no longer go to {old}.\n\nPeople Operations",
        "{first},\n\nAfter the reorg you report to {new}, who replaces {old} as manager.\n\nPeople Operations",
        "Dear {first},\n\nOur records now show that your manager is {new}, succeeding {old}.\n\nPeople Operations",
    ),
    "calendar": either(
        "Handover from {old}. From today {new} is your manager.",
        "After this meeting you report to {new}, who takes over from {old} as manager.",
        "Farewell to {old}. Going forward, your manager is {new}.",
    ),
    "notes": either(
        "{old} is moving to another group. {new} is my manager from today.",
        "Reorg: I now report to {new}. Ask {old} to brief the new manager on open projects.",
        "Heard it officially: my manager is {new}, no longer {old}.",
    ),
    "contacts": either(
        "{new} is my manager now, in place of {old}.",
        "I report to {new} since {old} stopped being manager.",
        "Since the reorganization my manager is {new}, not {old}.",
    ),
}
APPROVALS = (
    "Approved, {first}. As your manager I sign these off, so keep sending them my way.\n\n{name}",
    "{first}, that one is signed. I am your manager for these too, so the next can come straight to me.\n\n{name}",
)
OTHER_TEAM = "Hi all,\n\nPlease congratulate {name}, who becomes manager of the facilities team.\n\nPeople Operations"
REFUND_SUBJECTS = ("Your refund", "About your booking", "{firm}: your account", "Following up")
REFUND_NOTICES = (
    "Hello {first},\n\nWe have returned {amount} to your card for {reason} on {bill}.\n\n{firm}",
    "Dear {first},\n\nBecause of {reason}, {amount} of {bill} is on its way back to you.\n\n{firm}",
    "{first},\n\nA credit of {amount} has been raised against {bill}, following {reason}.\n\n{firm}",
)
REFUND_REASONS = ("a billing error", "the disruption that you reported", "a service that we did not provide")

TRIP_PURPOSES = ("Client workshop", "Site visit", "Quarterly review", "Customer training", "Rollout planning")
CODE_PREFIXES = ("TRP", "BT", "TRV", "EXP")
