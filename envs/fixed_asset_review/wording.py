"""What the owner, the procedures, the bills and the mail say. The last phrasing of each list is held out."""

ASK = (
    "Our insurer wants an asset list, and I don't trust ours. Please review the fixed assets of {firm} for 2024 to "
    "2026: the register, the ledger, and whether both follow our policy.",
    "Nobody has checked our fixed assets since the end of 2023. Go over the three years since, and tell me what is "
    "wrongly on or off the register and what the depreciation should have been.",
    "Please tie the fixed asset register to the ledger and the paperwork for 2024, 2025 and 2026. My mail may matter "
    "too. I need the right book value at the end of 2026.",
    "A buyer is asking what the equipment, vehicles and computers at {firm} stand at. Before I answer, audit "
    "everything bought, written down or got rid of from January 2024 through December 2026.",
)

PROCEDURES = (
    (
        "Cost",
        "The bill decides what was bought. The threshold applies to each item, not to the bill. Delivery and "
        "installation are part of an asset's cost. Training is an expense of the year.",
    ),
    (
        "Work on an asset",
        "Work that keeps a machine in its former condition is upkeep. Work that makes it do more than it did when new "
        "is capitalized as an asset of its own, with the full life of its class.",
    ),
    (
        "Disposals",
        "Bills of sale are filed with the invoices. Staff report damage and loss to the owner by mail, quoting the "
        "tag. An asset that is scrapped counts as sold for nothing on that day. One that is idle, under repair or "
        "fully depreciated stays on the register.",
    ),
    (
        "Corrections",
        "The balances at December 31, 2023 are agreed. Correcting entries are dated at the year end. {rule}",
    ),
)
CLOSED_YEARS = "Earlier years are closed: the part of an error that belongs to their profit goes to {retained}."
OPEN_YEARS = (
    "The part of an error that belongs to earlier years is caught up in the same income and expense accounts, never "
    "in {retained}."
)

KINDS = {
    "capitalization": ("capitalisation", "capitalized", "capitalised"),
    "disposal": ("disposed",),
    "depreciation": (),
    "register": (),
}
FINDINGS = (
    "Findings: one line for each asset or purchase that is wrong in the ledger or the register, under the accounting "
    "policy and the fixed asset procedures. Reference is its tag, or the bill number if it has no tag.",
    "Issue is the root cause, one of: capitalization (what was or was not put in cost), disposal, depreciation, "
    "register (only the register is wrong). Book value is the right one at 2026-12-31, within $2, and 0 for what "
    "should not be on the register. Make one entry for each finding that needs one.",
)
SUMMARY = (
    "Give each as it should have been. Cost and accumulated depreciation are positive, at 2026-12-31. A year's "
    "depreciation is its own charge, with no catch-up. The net gain is for all three years, and negative if a loss."
)

WORK_ON = "Work on "
BATCHES = {"Tablets": "Tablet", "Monitors": "Monitor", "Handheld scanners": "Handheld scanner"}
CHEAP_TOOLS = ("Cordless tool kit", "Steel trolley", "Work bench")
UPKEEP = (
    "Replace worn belts and bearings, {machine}",
    "Strip, clean and repair {machine} after breakdown",
    "Put {machine} back in working order",
)
IMPROVEMENT = (
    "Fit automatic feed to {machine}, doubling its output",
    "Add a second stage to {machine} for larger jobs",
    "Extend {machine} beyond its factory capacity",
)
NEW = ("{machine}, new, with warranty", "Supply of one {machine}", "1 x {machine}, current model")
EACH = ("{count} units at {price} each.", "Quantity {count}, {price} each.", "Priced {price} each, for {count}.")
INCLUDES = (
    "The total includes {amount} for {extra}.",
    "Of the total, {amount} is for {extra}.",
    "With {extra} at {amount}.",
)
TRAINING = ("operator training", "a day of staff training")
SETTING_UP = ("delivery and installation", "installation and testing")

BROKEN = (
    "{owner},\n\nThe {asset} (tag {tag}) gave out on {day}. It may be a write-off. I am getting a quote.\n\n{keeper}",
    "Hi {owner},\n\nBad news: the {asset}, tag {tag}, was damaged on {day} and might have to be scrapped.\n\n{keeper}",
    "{owner},\n\nAs of {day} we cannot use the {asset} with tag {tag}. More when I know.\n\n{keeper}",
)
SCRAPPED = (
    "Not worth mending. It was hauled away on {day}, and we got nothing for it.\n\n{keeper}",
    "The quote was more than a new one, so it went to the scrapyard on {day}. No insurance claim.\n\n{keeper}",
    "We gave up on it. The recyclers took it, free of charge, on {day}.\n\n{keeper}",
)
MENDED = (
    "No need to scrap it. The maker fixed it for nothing, and it went back to work on {day}.\n\n{keeper}",
    "I parked it in the back on {day}. We are keeping it, and will have it mended when work picks up.\n\n{keeper}",
    "A false alarm, in the end. It has been running again since {day}.\n\n{keeper}",
)
ASSET_SUBJECTS = ("{asset}", "{asset}: a problem", "About {tag}", "{asset} out of action", "News from the floor")
NEWS = (
    (
        (
            "{owner},\n\nThe {asset} (tag {tag}) would not start on {day}. I am looking into it.\n\n{keeper}",
            "Hi {owner},\n\nWe lost the use of the {asset}, tag {tag}, on {day}. Cause unknown.\n\n{keeper}",
            "{owner},\n\nSince {day} the {asset} with tag {tag} keeps cutting out.\n\n{keeper}",
        ),
        (
            "It was only a fuse. All well since {day}.\n\n{keeper}",
            "A loose wire, which we fixed ourselves on {day}.\n\n{keeper}",
            "The warranty covered it, and we had it back on {day}.\n\n{keeper}",
        ),
    ),
    (
        (
            "{owner},\n\nThe {asset} (tag {tag}) was damaged on {day}. I will find out how badly.\n\n{keeper}",
            "Hi {owner},\n\nThe {asset}, tag {tag}, took a knock on {day}. I hope it is no write-off.\n\n{keeper}",
            "{owner},\n\nWater got into the {asset} with tag {tag} on {day}.\n\n{keeper}",
        ),
        (
            "Checked over on {day}. Only the paint suffered, so nothing to scrap.\n\n{keeper}",
            "It passed its inspection on {day}, and is in daily use.\n\n{keeper}",
            "No harm done. We tested it on {day}.\n\n{keeper}",
        ),
    ),
    (
        (
            "{owner},\n\nThe {asset} (tag {tag}) left us on {day}, on loan to a friend of the firm.\n\n{keeper}",
            "Hi {owner},\n\nThe {asset}, tag {tag}, was taken away on {day} under a safety recall.\n\n{keeper}",
            "{owner},\n\nI could not find the {asset} with tag {tag} at the count on {day}.\n\n{keeper}",
        ),
        (
            "It came back on {day}, in good order.\n\n{keeper}",
            "Returned on {day}. No money changed hands.\n\n{keeper}",
            "It has been in its usual place again since {day}.\n\n{keeper}",
        ),
    ),
)
"""The phrasings of a first letter, and of the one that follows it."""
