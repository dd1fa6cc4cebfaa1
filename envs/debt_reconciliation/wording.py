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
PROCEDURES = (
    (
        "Reconciling",
        "The lender's statement is the record of what is owed and of how each payment was split. A payment entered a "
        "few days late within its month is no error, nor is a mistake that a later journal has put right.",
    ),
    ("Fees", "A lender's fee is an operating expense. It is neither interest nor principal."),
    ("Closed years", "The part of an error that belongs to the profit of a year before 2026 goes to {retained}."),
    (
        "Covenants",
        "Each loan is tested as its own agreement defines. A change counts only once that lender has finally agreed to "
        "it in writing, and only for that loan and the test dates named. Lenders write to the owner by mail.",
    ),
)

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
    "loan procedures. Reference is the id of the entry.",
    "Issue is one of: split (between interest and principal), wrong account, duplicate. Effect on profit is what the "
    "correction adds to 2026 profit: negative if it lowers it, 0 if neither.",
)
COVENANTS = (
    "Covenants: one line for each loan, by its loan number. Ratio is for 2026, on corrected books, to two decimals. "
    "Limit is the number in force at 2026-12-31. Verdict is met or breached.",
)
SUMMARY = "All are after your entries, and for all loans together. Profit is for 2026, with nothing added back."

PAYMENT_MEMOS = ("Loan payment", "Monthly payment", "Autopay", "Installment", "Standing debit")
JOURNAL_MEMOS = ("Reclass", "Adjustment", "Per statement")

FEE = (
    "Dear {owner},\n\nWe have debited {amount} as the annual review fee on loan {loan}.\n\n{lender}",
    "Dear {owner},\n\nA document fee of {amount} for loan {loan} was taken from your checking account.\n\n{lender}",
    "{owner},\n\nLoan {loan}: our administration fee, {amount}, has been collected.\n\n{lender}",
)
ONE_OFFS = (("Storm damage to the yard", "repairs"), ("Legal costs of the lease dispute", "professional"))
ASK_LIMIT = (
    "Hello,\n\nCould the covenant on {loan} be eased to {limit} for the 2026 test?\n\n{owner}",
    "Hello,\n\nThis year has been uneven. Would you accept {limit} as the limit on {loan} this December?\n\n{owner}",
    "Good morning,\n\nI would like the ratio on {loan} reset at {limit}, starting with this year.\n\n{owner}",
)
ASK_ADD_BACK = (
    "Hello,\n\nWe paid {amount} this year for {what}. May we add it back to profit for the test on {loan}?\n\n{owner}",
    "Hello,\n\nThe {what} cost us {amount} and will not recur. Can it be added back on {loan}?\n\n{owner}",
    "Good morning,\n\nPlease let us add back {amount} ({what}) when we work out the ratio on {loan}.\n\n{owner}",
)
FIRST_REACTION = (
    "Dear {owner},\n\nI see no problem with that and will recommend it. The committee has the last word.\n\n{lender}",
    "Dear {owner},\n\nI doubt that the committee will go for it, but I will put it to them.\n\n{lender}",
    "{owner},\n\nPersonally I am in favor. Please wait for the formal answer.\n\n{lender}",
)
GRANTED = (
    "Dear {owner},\n\nThe committee has agreed. From the test at December 31, 2026, {change}.\n\n{lender}",
    "Dear {owner},\n\nPlease keep this as our amendment: for 2026 and later years, {change}.\n\n{lender}",
    "{owner},\n\nApproved, with effect on this year's certificate: {change}.\n\n{lender}",
)
POSTPONED = (
    "Dear {owner},\n\nThe committee has agreed. From the test at December 31, 2027, {change}.\n\n{lender}",
    "Dear {owner},\n\nPlease keep this as our amendment: for 2027 and later years, {change}.\n\n{lender}",
    "{owner},\n\nApproved, with effect on next year's certificate, that for 2027: {change}.\n\n{lender}",
)
REFUSED = (
    "Dear {owner},\n\nThe committee has not agreed that {change}. The agreement stands as signed.\n\n{lender}",
    "Dear {owner},\n\nWe considered an amendment under which {change}, and must decline.\n\n{lender}",
    "{owner},\n\nThe proposal that {change} was turned down.\n\n{lender}",
)
NEW_LIMIT = "the limit is {limit}"
ADD_BACK = "this cost may be added back to profit, up to {cap}"
