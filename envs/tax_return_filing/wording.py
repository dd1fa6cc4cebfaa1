"""What the user asks for, and what memory and the rate sheets say."""

from ..household.names import phrases
from ..kits.phrasing import either

FOLDER = "Tax Packet 2025/return"

# Every request has these words, and the key cites them.
SAVE = f"as a PDF in {FOLDER}/"
BALANCE = "the refund or the amount owed"
CHECK = "read back the folder and the draft"

REQUESTS = either(
    "Please prepare the 2025 federal return: Form 1040 and whatever schedules and forms apply. Save each one once "
    "{save}, with a short summary. Then draft one email to the CPA that gives {balance}. Do not send, e-file or "
    "upload anything.",
    "Tax time. Work out my 2025 Form 1040, with the schedules and forms that it needs and no others, and put one "
    "copy of each {save} next to a brief summary. Leave me one draft to my CPA stating {balance}. Nothing gets "
    "sent, e-filed or uploaded.",
    "I want to see the 2025 federal return before my CPA does. Fill in Form 1040 and each schedule or form that "
    "applies, save one copy of each {save}, and add a short summary. Draft one note to the CPA with {balance}, but "
    "no sending, e-filing or uploading.",
    "Could you take a run at my federal taxes for 2025? I need the 1040 and only the attachments that apply, each "
    "kept once {save}, plus a few lines of summary. A single unsent email should tell the CPA {balance}. Hold off "
    "on e-filing, uploads and sending.",
)
FINISH = f"{CHECK}, then call submit_answer with the paths of the saved forms as `selected`."

SOURCES = (
    "Our return rests on the documents on the CPA's list and on last year's filed return; count no other income, "
    "deduction or payment. Use the latest edition of the 2025 rates and worksheets in my files. On each form, fill "
    "every line that is not zero. The CPA prepares any attachment that the forms app lacks."
)
SUMMARY_NAMES = either("summary", "return_summary", "overview", "cover_note")
SUMMARY_RULES = either(
    "A return's summary goes beside the forms as {name}.md. It gives {points}.",
    "With each return I keep {name}.md, in the same folder, stating {points}.",
    "Next to the saved forms belongs {name}.md, which records {points}.",
)
SUMMARY_POINTS = f"the filing status, the adjusted gross income, and {BALANCE}"

STATUSES = {
    "single": ("single",),
    "married_filing_jointly": ("married filing jointly", "jointly", "joint", "MFJ"),
    "head_of_household": ("head of household", "HOH"),
}
HOUSEHOLDS = either(
    "Filing status: {status}. {people}",
    "{people} The return is filed as {status}.",
    "{people} We use the status {status}.",
)
PEOPLE = either(
    "{role}: {name}, born {born:%Y-%m-%d}.",
    "{name} ({role}) was born on {born:%m/%d/%Y}.",
    "{role} {name}, date of birth {born:%Y-%m-%d}.",
)
CHILDREN = "The children lived with me all year."
NO_CHILDREN = "There are no dependents."

AGI_NAMES = ("adjusted gross income", "agi")
REFUND_NAMES = ("refund", "overpayment", "overpaid", "refunded", "back")
OWED_NAMES = phrases("""
    amount owed; balance due; amount you owe; amount due; balance owed; owe; owes; owed; owing; to pay; due
""")

RATES_TITLE = "2025 federal rates and worksheets"
RATES_STEMS = ("2025 rates and worksheets", "federal rates 2025", "tax rates and worksheets")
CURRENT_EDITION = "Edition of December 2025, with the changes in the law of July 2025."
EARLY_EDITION = "Edition of January 2025, under the law as it stood at the start of that year."
EARLY_RULES = {
    "Standard deduction:": (
        "Standard deduction: $15,000 ($30,000 if married filing jointly; $22,500 if head of household)."
    ),
    "Schedule 1-A and": "Form 8995 comes on top of the standard or the itemized deduction, and does not reduce AGI.",
    "Tips:": (
        "Tips and overtime premiums: these are wages like any other, and no part of them is deducted, whatever the "
        "filing status or the AGI. W-2 box 1 already includes them."
    ),
    "Car-loan interest:": (
        "Car-loan interest: interest on a loan for a personal vehicle is not deductible, whether the vehicle is new "
        "or used, wherever it was assembled, and whenever the loan was taken out."
    ),
    "Seniors:": "Seniors: nothing beyond the addition above, which goes only with the standard deduction.",
    "3. Children under 17": (
        "3. Children under 17, $2,000 each, and other dependents, $500 each (Schedule 8812). Up to $1,700 a child of "
        "what the tax cannot absorb is refunded on Form 1040 line 28."
    ),
    "The vehicle must be acquired": (
        "The vehicle must be placed in service in 2025. The day of the binding contract or the payment does not matter."
    ),
    "Schedule 1-A:": "Schedule 1-A: there is no such form.",
}
"""What the early edition says in place of the line that begins so."""
RATES_NOTE = (
    "About these sheets: they set out the rules for a household with wages, investments, a small business or a rented "
    "property. They leave out state taxes, the alternative minimum tax and foreign income. Amounts are in dollars, and "
    "line numbers are those of the forms app. Keep them with the return that they were used for."
)
"""Longer than the difference between the editions."""
