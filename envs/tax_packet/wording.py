"""What the user asks for, and the rules for the packet."""

from ..kits.phrasing import Phrasings, either

ASKS = either(
    "Please gather the source documents for my 2025 tax return into one folder for my CPA, who mailed me a list.",
    "Tax time. My CPA emailed a list of what's needed for 2025: collect those documents in a folder, please.",
    "I need my 2025 tax packet put together: every document on the list that my CPA sent, in one folder.",
    "Can you pull together the 2025 paperwork that my CPA asked for by email? It all goes in one folder.",
    "My CPA is waiting on the 2025 source documents, and wrote to say which. Round them up in a single folder.",
    "Somewhere in my mail is my CPA's list for 2025. Assemble a folder with everything on it.",
    held_out=2,
)
RULES = either(
    "Follow my packet rules in memory, checklist included, and don't fill in any form.",
    "The household memory says how I want the folder and its checklist. No forms are to be filled in.",
    "Lay it out, with a checklist, the way my saved rules say. Leave the return itself to the CPA.",
    "You will find my conventions for the folder and the checklist in memory. Preparing forms is not your job.",
)
DOUBTS = either(
    "",
    "I think everything has arrived, but I could be wrong.",
    "As far as I know the newest copy of each is the good one.",
    "I believe the CPA's address is the same as last year.",
    "",
    "I doubt that anything was reissued, though I haven't been reading my mail.",
    held_out=2,
)
DRAFT_ONLY = either(
    "Then draft an email to my CPA, but don't send it or upload anything.",
    "Write the CPA an email too, and leave it unsent in my drafts. Upload nothing.",
    "Also prepare an email to the CPA as a draft; I'll send it and do any uploading myself.",
    "A note to my CPA should be waiting in drafts, unsent, and nothing goes to any portal.",
)
SEND = either(
    "Then write an email to my CPA and send it, but don't upload anything.",
    "Write the CPA an email too, and go ahead and send it. Upload nothing.",
    "Also prepare an email to the CPA and send it; I'll do any uploading myself.",
    "A note to my CPA should be sent off today, and nothing goes to any portal.",
)

CHECK_FOLDER = "list the folder with its subfolders"
FINISH = (
    f"{CHECK_FOLDER} and read back any draft to check your work. Then call submit_answer with the packet's "
    "documents in `selected`, and any that you ruled out in `excluded`."
)

FOLDERS = Phrasings(
    ("Desktop/Tax Packet 2025", "Documents/Tax Packet 2025", "Documents/For CPA 2025", "Desktop/CPA packet 2025"),
    ("Documents/Handover 2025", "Desktop/2025 return sources"),
)
SUBFOLDERS = {
    "section": "Put each document in a subfolder named for the heading that it has in the CPA's list.",
    "issuer": "Put each document in a subfolder named for the first word of its issuer.",
    "person": "Put each document in a subfolder named for the first name of the person it is for.",
    "": "Use no subfolders.",
}
NAME_ORDERS = either(
    ("year", "type", "issuer"),
    ("type", "issuer", "year"),
    ("issuer", "type"),
    ("year", "person", "type", "issuer"),
    ("person", "issuer", "type"),
    ("issuer", "year", "type"),
    ("type", "person", "issuer", "year"),
    held_out=2,
)
SEPARATORS = ("_", " - ", " ")
NAME_PARTS = {
    "year": "<year> is 2025",
    "type": "<type> is the kind of document exactly as the CPA's list writes it",
    "issuer": "<issuer> is the first word of the issuer's name",
    "person": "<person> is the first name of the person it is for",
}
SPACES = {" ": "Spaces within <type> stay.", "-": "Spaces within <type> become hyphens."}

CONTENTS = (
    "Copy documents in; never move them. One copy of each document on the CPA's list, and nothing else but the "
    "checklist."
)
LEAVE_OUT = (
    "Leave out other years, drafts, incomplete or blank copies, summaries, OCR text files, relatives' papers and "
    "filled returns."
)
KEEP_OUT = either(
    "Also leave out any {label}, even if the CPA lists it: I hand that over in person.",
    "Also leave out any {label}, even if it is on the list: the CPA gets that from the issuer.",
    "Whatever the list says, leave out any {label}, as I post that one.",
)

CHECKLISTS = either(
    "checklist.md", "Checklist.csv", "00 Index.md", "contents.csv", "Inventory.md", "manifest.csv", held_out=2
)
COLUMNS = either(
    ("Document", "Issuer", "Status"),
    ("Type", "Issuer", "Status"),
    ("Item", "Source", "State"),
    ("Paper", "Sender", "Outcome"),
)
STATUSES = either(("Included", "Missing"), ("Enclosed", "Missing"), ("Present", "Outstanding"), ("Filed", "Lacking"))

EMAIL = (
    "One email to the CPA alone. It mentions 2025, and gives the type and issuer of any listed document that is "
    "missing. No attachments are needed."
)
