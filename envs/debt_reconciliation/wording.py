"""What the owner, the procedures and the lenders say. The last phrasing of each list is held out."""

ASK = (
    "I have to certify our loan covenants for 2026. Please tie our borrowing to the lender's figures from {start} "
    "to the end of 2026, and tell me whether we are in compliance.",
    "The debt on the books of {firm} doesn't look like what we owe. Check every loan entry from {start} through 2026, "
    "and test the covenants at the year end on the corrected figures.",
    "Are we inside our loan covenants for 2026? I don't trust how the loans were booked since {start}, so sort that "
    "out first. Some terms came up in my mail last year.",
    "Before I sign anything for a lender, find out where {firm} stood on each covenant when 2026 ended. That means "
    "proving the loan accounts too, going back to {start}.",
)
PROCEDURES = {
    "Reconciling": "The lender's statement is the record of what is owed and of how each payment was split. A payment "
    "entered a few days late within its month is no error, nor is a mistake that a later journal has put right.",
    "Fees": "A lender's fee is an operating expense. It is neither interest nor principal. Insurance that a lender "
    "pays for us and passes on is insurance expense. The lender's notice says what a debit was for.",
    "Closed years": "The part of an error that belongs to the profit of a year before 2026 goes to {retained}.",
    "Covenants": "Each loan is tested as its own agreement defines. A change counts only once that lender has finally "
    "agreed to it in writing, and only for that loan and the test dates named. Lenders write to the owner by mail.",
}

KINDS = {"split": (), "wrong account": (), "duplicate": ("duplicated",)}
VERDICTS = {
    "met": ("pass", "passed", "compliant", "in compliance", "not breached", "no breach"),
    "breached": ("breach", "not met", "fail", "failed", "not compliant", "non compliant", "not in compliance"),
}
LOANS = (
    "Loans: one line for each loan, by its loan number, with the principal owed at 2026-12-31 as the ledger has it "
    "before any correction and as the lender has it. An amount owed is positive.",
)
FINDINGS = (
    "Findings: one line for each ledger entry about a loan that is still wrong, under the accounting policy and the "
    "loan procedures. Reference is the id of the entry. An entry and a journal that failed to correct it are one line.",
    "Issue is one of: split (between interest and principal), wrong account, duplicate. Effect on profit is what the "
    "correction adds to 2026 profit: negative if it lowers it, 0 if neither.",
)
COVENANTS = (
    "Covenants: one line for each loan, by its loan number. Ratio is for 2026, on corrected books, to two decimals. "
    "Limit is the number in force at 2026-12-31. Verdict is met or breached.",
)
SUMMARY = "All are after your entries, and for all loans together. Profit is for 2026, with nothing added back."

PAYMENT_MEMOS = ("Loan payment", "Debit by lender", "Autopay", "Per statement", "Standing debit")

SUBJECTS = ("Loan {loan}", "{loan}", "Our account", "A request", "Following our call", "About {loan}")
FEE = (
    "We have debited {amount} as the annual review fee on loan {loan}.",
    "A document fee of {amount} for loan {loan} was taken from your checking account.",
    "The {amount} collected today is our charge for revaluing the security on {loan}.",
    "We renewed our lien filing for {loan}, and have passed on the cost of {amount}.",
    "Loan {loan}: our administration fee, {amount}, has been collected.",
)
PREMIUM = (
    "We have debited {amount} as last month's premium to insure the security for loan {loan}.",
    "A premium of {amount}, for last month's cover on loan {loan}, was taken from your checking account.",
    "The {amount} collected today is what we paid to insure the security on {loan} last month.",
    "We paid last month's insurance on the security for {loan}, and have passed on the cost of {amount}.",
    "Loan {loan}: last month's insurance premium, {amount}, has been collected.",
)
"""Each opens as its fellow in `FEE` does."""
ONE_OFFS = (("Storm damage to the yard", "repairs"), ("Legal costs of the lease dispute", "professional"))
ASK_CHANGE = (
    "Trade has been uneven in {now}. Would you agree that for {year}, on {loan}, {change}?",
    "A word about the covenant on {loan} for {year}. I would like it settled that {change}.",
    "Our accountant has seen the figures for {now} so far, and asks whether, on {loan} in {year}, {change}.",
    "I am writing about {loan}, to propose that, starting with {year}, {change}.",
)
ASK_ADD_BACK = (
    "We paid {amount} in {year} for {what}. May we add it back to profit for the test on {loan}?",
    "The {what} cost us {amount} in {year} and will not recur. Can it be left out of the covenant on {loan}?",
    "A word about the covenant on {loan} for {year}. I would like the {amount} for {what} left out.",
    "Our accountant asks whether, on {loan}, the ratio for {year} may overlook the {amount} spent on {what}.",
    "Please let us add back {amount} ({what}) when we work out the {year} ratio on {loan}.",
)
OTHER_CHANGES = (
    "the certificate for this covenant may reach the lender by April 30",
    "this ratio may be certified by the bookkeeper",
    "the limit on the insurance deductible is lifted",
    "the accounts behind this test need not be audited",
)
"""None of them bears on a ratio or its limit."""
FIRST_REACTION = (
    "I see no problem with that and will recommend it. The committee has the last word.",
    "I doubt that it will be approved, but I will put it forward.",
    "We have agreed to such things before. Credit will write to you.",
    "Personally I am in favor. Please wait for the formal answer.",
)
AGREED = (
    "The committee has now agreed that, {when}, {change}.",
    "We considered an amendment under which, {when}, {change}, and see no reason to decline.",
    "You proposed that, {when}, {change}. We accept, and on all other points the agreement stands as signed.",
    "I argued that, {when}, {change}, and Credit did not take long to sign it off.",
    "Please keep this as our amendment: {when}, {change}.",
    "The proposal that, {when}, {change} was approved.",
)
REFUSED = (
    "The committee has not agreed that, {when}, {change}.",
    "We considered an amendment under which, {when}, {change}, and for now we must decline.",
    "You proposed that, {when}, {change}. We accept your reasons, but on that point the agreement stands as signed.",
    "I argued that, {when}, {change}, and Credit would not sign it off in the end.",
    "Please treat this as turned down: {when}, {change}.",
    "The proposal that, {when}, {change} was turned down.",
)
"""Each opens as its fellow in `AGREED` does, and is about as long."""
ONLY_IN = ("for {year} alone", "at December 31, {year} only", "in {year} only")
FROM = (
    "for {year} and later years",
    "from the test at December 31, {year}",
    "for years after {before}",
    "from {year} on",
)
NEW_LIMIT = (
    "the limit is {limit}",
    "the ratio is tested against {limit}",
    "{limit} replaces the figure in the agreement",
    "the covenant is set at {limit}",
)
ADD_BACK = (
    "this cost may be added back to profit, up to {cap}",
    "profit is taken before as much as {cap} of this cost",
    "no more than {cap} of this cost is added back",
)
