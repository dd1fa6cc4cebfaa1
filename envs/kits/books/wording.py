"""What the firm's standing papers and everyday mail say."""

BASES = {
    "accrual": "The books are kept on the accrual basis. Income belongs to the period in which the work was done, and "
    "an expense to the period in which the goods or services were received.",
    "cash": "The books are kept on the cash basis. Income is recorded when the money is received, and an expense when "
    "it is paid or charged to the card. Fixed assets and loans are still carried on the balance sheet.",
}
CONVENTIONS = {
    "full_month": "A full month is charged in the month of purchase, and none in the month of sale.",
    "next_month": "Depreciation starts in the month after purchase, and a full month is charged in the month of sale.",
    "half_year": "Half a year is charged in the year of purchase, and half a year in the year of sale.",
}
POLICY = (
    ("Basis", "{basis} The financial year is the calendar year."),
    (
        "Bank",
        "The checking account is reconciled every month, and a difference is traced, never written off. Bank fees go "
        "to {bank_fees} and interest earned to {interest_income}. A customer's payment is credited to {receipts}, and "
        "a returned one is charged back there. A payment that was never entered goes where that payee's other payments "
        "went. The check stubs are the record of what each check was written for. A mistake by the bank is taken up "
        "with the bank and gets no entry.",
    ),
    (
        "Old checks",
        "A check is stale when it is more than {stale_days} days old at the date of a reconciliation, unless the bank "
        "has paid it since. A stale check is put back into cash and credited to {stale_to}. A check that was stopped "
        "or replaced is reversed against the account that it was charged to, whatever its age.",
    ),
    (
        "Fixed assets",
        "An item that costs {threshold} or more and lasts over a year is capitalized. Cheaper items go to "
        "{small_tools}, and upkeep goes to {repairs} whatever it costs. Depreciation is straight-line with no salvage "
        "value, and is posted at each year end and on a sale. {convention} Useful lives: machinery and equipment "
        "{equipment_years} years, vehicles {vehicles_years} years, computers {computers_years} years. The gain or "
        "loss on a sale goes to {disposal}.",
    ),
    ("Loans", "Each payment is split as the lender splits it. Interest goes to {interest} when it is paid."),
    (
        "Owner",
        "The owner's personal spending is no expense of the business, and goes to {draws}. That account is never "
        "closed: its balance includes earlier years, and a year's draws are the entries dated in that year.",
    ),
    ("Suspense", "Nothing may be left in {suspense} at a year end."),
)

_EARNINGS = "profit for the year plus interest expense and depreciation"
_SERVICE = "the principal and interest paid in the year on all loans"
COVENANTS = {
    "coverage": ("Debt service coverage", "at least", f"{_EARNINGS}, divided by {_SERVICE}"),
    "coverage_after_draws": (
        "Debt service coverage",
        "at least",
        f"{_EARNINGS}, less owner draws in the year, divided by {_SERVICE}",
    ),
    "interest_cover": (
        "Interest coverage",
        "at least",
        "profit for the year plus interest expense, divided by interest expense",
    ),
    "leverage": (
        "Debt to earnings",
        "at most",
        f"the principal owed on all loans at the year end, divided by {_EARNINGS}",
    ),
}
"""Each covenant's name, direction and definition."""

REPAYMENT = (
    "The Borrower shall repay the loan in level monthly payments. Each payment goes first to interest, at one twelfth "
    "of the yearly rate on the unpaid principal, and then to principal."
)
TESTING = "Covenants are tested at each December 31, on books that are free of error and follow the Borrower's policy."

BOUGHT = (
    "{name}",
    "{name}, new, with warranty",
    "Supply of one {name}",
    "1 x {name}, current model",
    "Replacement {name}, complete",
    "{name}, as quoted",
)
SOLD = (
    "The used {name}, tag {tag}, by way of sale",
    "One {name} ({tag}), sold as seen",
    "Our {name}, {tag}, collected by you, title passing on payment",
    "Agreed price for the purchase of the {name} marked {tag}",
    "The {name} with tag {tag}, yours to keep, no warranty",
)
"""What a bill or an invoice says of an asset."""

EVERYDAY_MAIL = (
    (
        "customer",
        "Invoice {number}",
        "Hello {first},\n\nWe have invoice {number} for {amount} and it is in our next payment run.\n\n{party}",
    ),
    (
        "customer",
        "Copy of {number}",
        "Hi {first},\n\nCould you resend {number} ({what})? Our copy went to the wrong desk.\n\n{party}",
    ),
    (
        "vendor",
        "Our bill {number}",
        "Dear {first},\n\nBill {number} for {amount} ({what}) is on its way. We take a check or a card.\n\n{party}",
    ),
    (
        "vendor",
        "Remittance address",
        "Hello {first},\n\nA reminder to write the bill number, {number}, on your check "
        "so that we can match it.\n\n{party}",
    ),
    (
        "bookkeeper",
        "Coding of {number}",
        "{first},\n\nI have filed {number} from {party} ({what}, {amount}) on the drive. "
        "Nothing needed from you.\n\n{keeper}",
    ),
    (
        "bank",
        "Protect your account from check fraud",
        "Dear {first},\n\nYou can stop a check or report an error online at any time. "
        "Please review each statement promptly.\n\n{bank}",
    ),
)
"""Who writes, the subject and the body."""
