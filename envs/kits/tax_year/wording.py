"""What the tax documents, their issuers and the CPA say."""

from ...household.names import phrases
from ..phrasing import either

FUNDS = ("Broad Market Fund", "Global Bond Fund", "Small Cap Fund", "Clean Energy Fund", "Pacific Index Fund")

YEAR_LABELS = ("Tax year", "Calendar year", "For tax year", "Reporting year")
CONTROL_LABELS = ("Control number", "Control no.", "Document control number", "Control ref.")
ACCOUNT_LABELS = ("Account ending", "Account no. ending", "Your account ending", "Account, last four")
ISSUED_LABELS = ("Issued", "Date prepared", "Printed on", "Run date")
SALE_HEADERS = (
    ("1a Description", "Shares", "1b Acquired", "1c Sold", "1d Proceeds", "1e Basis", "12 Basis reported"),
    ("Security", "Quantity", "Bought", "Sold", "Proceeds", "Cost basis", "Reported to IRS"),
    ("Holding", "Units", "Opened", "Closed", "Sale amount", "Cost", "Cost sent to IRS"),
    ("Asset", "Count", "In", "Out", "Received", "Basis shown", "IRS has basis"),
)
PAYMENT_HEADERS = (("Date", "Amount"), ("Posted", "Payment"), ("Paid on", "Sum"), ("Day", "Value"))

FOOTERS = either(
    "Keep this copy with your tax records.",
    "Page 1 of 1",
    "This statement replaces any draft or preliminary copy.",
    "A duplicate is available on request.",
    "Unlike the estimate in your online account, these are year-end figures.",
    "FINAL. Call us if anything looks incomplete.",
    "Retain for three years.",
    "Any earlier draft is void.",
    "Final copy, all pages enclosed.",
    held_out=3,
)
DRAFT_MARKS = either(
    "DRAFT - not for filing",
    "Preliminary figures, subject to change.",
    "These figures are still under review. Do not file with them.",
    "Preview only. The year has not been closed.",
    "Working copy, awaiting approval.",
    "Provisional: amounts may yet move.",
    held_out=2,
)
CUT_MARKS = either("Page 1 of 2", "Continued on the next page", "Page 1 of 3", "The rest follows overleaf")
SUMMARY_MARKS = either(
    "Summary only. See the full document for the detail.",
    "At a glance. The full document is sent separately.",
    "Headline figure only, without the breakdown.",
)
SIDECAR_MARK = "[text recognised from a scan]"

STEMS = phrases("""
    {label} 2025; {label} 2024; {label}; {short} {label}; {label} - {short} 2025; 2025 {label} {first};
    {label} corrected; scan {label}
""")
FOLDERS = phrases("""
    Documents/Taxes; Documents/Taxes/2025; Documents/Taxes/2024; Documents/Scans; Documents/Finance; Downloads; Desktop;
    Desktop/tax stuff
""")

NOTICE_SUBJECTS = either(
    "About your 2025 {label}",
    "{label}: more than one copy was issued",
    "Please read: your {label}",
    "Your {label} document",
    "Document for your records: {label}",
    "Which {label} stands",
    "Your {label} document",
    held_out=2,
)
"""Some are those of a cover note, so that a subject line does not mark a notice."""
NOTICE_SENDERS = ("tax", "documents", "no-reply")
NOTICE_OPENINGS = (
    "Our system produced more than one {label} for you for 2025.",
    "You may have received several copies of your 2025 {label}.",
    "We ran your 2025 {label} again after closing the year.",
)
NOTICE_SEQUELS = ("We have checked your file again.", "An update after a full review.", "Further to our message:")
NAMES_THE_VALID = either(
    "The valid copy has control number {valid}, whatever the others are marked.",
    "Please use the one numbered {valid}.",
    "Only no. {valid} matches our records.",
    "What we reported is on the form that bears {valid}.",
    "Rely on control number {valid} and on no other.",
    "Go by the issue marked {valid}.",
    held_out=2,
)
NAMES_A_WITHDRAWN = either(
    "We have withdrawn the copy with control number {withdrawn}.",
    "The one numbered {withdrawn} went out in error.",
    "Number {withdrawn} is rescinded.",
)
ONE_STANDS = ("Of all that we issued, just one stands.", "That leaves a single valid copy.")

LIST_SUBJECTS = either(
    "Documents I need for your 2025 return",
    "2025 return: request list",
    "Getting started on your 2025 return",
    "What to collect for the 2025 return",
)
LIST_OPENINGS = either(
    "Here is what I need for your 2025 return.",
    "Going by our year-end call, this is my request list.",
    "Before I can begin, the following should be on my desk.",
)
LIST_LINES = either(
    "- {label} from {issuer}, for {holder}",
    "- {holder}: {label}, issued by {issuer}",
    "* {issuer} / {label} / {holder}",
)
LIST_REMARKS = {
    "RSU statement": "\n  (This is for the shares sold in 2025. They may have vested in an earlier year.)",
    "3922": "\n  (This is for the plan shares sold in 2025. They may have been bought in an earlier year.)",
}
ADDRESS_NEWS = either(
    "As of {day}, accountant {name}, CPA, has moved from {former} to {firm}. The email address is now {address}",
    "New email for {name}, CPA, effective {day}: {address} (now an accountant at {firm}, no longer at {former}).",
    "The mailbox at {former} closes on {day}. From then on, reach accountant {name}, CPA, at {firm}: {address}",
    "{firm} took on {name}, CPA, from {former} on {day}. Anything for the accountant should now go to {address}",
)
ADDRESS_SUBJECTS = ("A change of contact details", "News from {firm}", "A note to clients", "For your address book")
ADDRESS_EVENTS = ("Call with {name} (CPA)", "{name}, quick call", "Catch-up: {firm}")
ADDRESS_NOTES = ("Voicemail from {name}", "Card in the post", "{firm}")
VERSION_RULE = (
    "Where an issuer made several versions, its latest notice says which is valid; with no notice, the one that agrees "
    "with our 2025 transactions is. Statements for an account that the finance app shows as closed before 2025, or as "
    "someone else's, are not ours even if addressed to us."
)
RECOLLECTIONS = either(
    "As I remember it, the good {title} is the one with control number {control}.",
    "I think I settled on control number {control} for the {title}.",
    "If memory serves, {control} is the control number of the right {title}.",
)
