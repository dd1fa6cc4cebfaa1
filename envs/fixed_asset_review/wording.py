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

PROCEDURES = {
    "Cost": "The bill decides what was bought. The threshold applies to each item, not to the bill. Delivery and "
    "installation are part of an asset's cost. Training is an expense of the year.",
    "Work on an asset": "Work that keeps a machine in its former condition is upkeep. Work that makes it do more than "
    "it did when new is capitalized as an asset of its own, with the full life of its class.",
    "Disposals": "The sale of an asset is invoiced like any other, quoting its tag. Hire charges are other income. "
    "Staff report damage and loss to the owner by mail, quoting the tag. An asset that is scrapped counts as sold for "
    "nothing on that day. One that is idle, under repair or fully depreciated stays on the register.",
    "Corrections": "The balances at December 31, 2023 are agreed. Correcting entries are dated at the year end. {rule}",
}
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
BATCHES = {"Rugged tablets": "Rugged tablet", "Laptops": "Laptop", "Handheld scanners": "Handheld scanner"}
"""By their names on the register."""
SMALL_ITEMS = {
    "equipment": ("Cordless tool kit", "Steel trolley", "Work bench"),
    "computers": ("Laptop", "Rugged tablet computer"),
}
UPKEEP = (
    "Replace worn belts and bearings of {machine} with ones of the same kind",
    "Strip, clean and repair {machine} after a breakdown",
    "Fit new motor to {machine}, same rating as the old",
    "Rebuild {machine} to run as fast as its factory specification",
    "Fit new control board to {machine}, restoring its former output",
    "Add fresh oil and new seals to {machine} for the coming season",
    "Put {machine} back in working order",
)
IMPROVEMENT = (
    "Replace worn motor and belts of {machine} with ones of twice the rating",
    "Strip {machine}, and convert it for larger jobs",
    "Fit automatic feed to {machine}, doubling its output per hour",
    "Rebuild {machine} to run much faster than its factory specification",
    "Fit new control board to {machine}, adding fully unattended running",
    "Add a second stage to {machine} so that it takes larger jobs",
    "Put {machine} beyond its factory capacity",
)
"""Each opens as its fellow in `UPKEEP` does, and has as many words."""
EACH = (
    "{count} units at {price} each.",
    "Quantity {count}, unit price {price}.",
    "{count} x {price}.",
    "Priced {price} each, for {count}.",
)
INCLUDES = (
    "The total includes {amount} for {extra}.",
    "Of the total, {amount} is for {extra}.",
    "Our charge for {extra}, {amount}, is in the price.",
    "With {extra} at {amount}.",
)
TRAINING = ("operator training", "a day's instruction on site", "a course for two of your staff", "teaching your crew")
SETTING_UP = ("delivery and installation", "a fitter's day on site", "freight and unloading", "setting up and testing")
HIRED = (
    "The used {name}, tag {tag}, by way of hire",
    "One {name} ({tag}), for five months",
    "Our {name}, {tag}, collected by you, to be returned in six months",
    "Agreed price for the rental of the {name} marked {tag}",
    "The {name} with tag {tag}, yours on hire, no warranty",
)
"""Each opens as its fellow among the invoices for a sale does. None of either is held out."""

ASSET_SUBJECTS = ("{asset}", "{asset}: a problem", "About {tag}", "{asset} out of action", "News from the floor")
TROUBLE = (
    "The {asset} (tag {tag}) gave out on {day}. It may be a write-off. I am getting a quote.",
    "Bad news: the {asset}, tag {tag}, was damaged on {day} and might have to be scrapped.",
    "The {asset}, {tag}, would not start on {day}. I am looking into it.",
    "We lost the use of {tag}, the {asset}, on {day}. Cause unknown.",
    "Water got into the {asset} ({tag}) on {day}. I will find out how badly.",
    "As of {day} we cannot use the {asset} with tag {tag}. More when I know.",
)
REMOVED = (
    "The {thing} was not worth mending, and was hauled away on {day}. We got nothing for it.",
    "The {thing} went to the scrapyard on {day}. No insurance claim.",
    "The {thing} is beyond repair. The recyclers took it on {day}, free of charge.",
    "The {thing} could not be fixed, so we put it in the dumpster on {day}.",
    "The {thing} was taken off our hands on {day} by a man who breaks them up. No money changed hands.",
    "The {thing} has been at the dump since {day}.",
)
KEPT = (
    "No need to scrap the {thing}, which the maker has fixed for nothing.",
    "I parked the {thing} in the back. We will have it mended when work picks up.",
    "The quote for the {thing} was more than a new one, but all it needed was a clean, so we are keeping it.",
    "They took the {thing} away for repair under warranty, and we have it back.",
    "The {thing} turned out to be sound, and stays with us.",
    "As for the {thing}, it was a false alarm, and we still have it.",
)
"""One of `REMOVED` and one of `KEPT` make a letter. One is said of the whole asset, and the other of a part."""
PARTS = ("starter switch", "power unit", "outer cover", "wiring harness")
