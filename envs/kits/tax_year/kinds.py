"""The kinds of tax document, and how each words its title and its figures."""

from typing import NamedTuple

from ...household.names import phrases


class FigureLabel(NamedTuple):
    key: str
    box: str
    wordings: tuple[str, ...]
    """Two for training, then the held-out one."""


class DocumentKind(NamedTuple):
    label: str
    """What the CPA's list calls it. Every file name and cover note has these words."""
    section: str
    roles: tuple[str, ...]
    """What it calls its issuer and its holder."""
    titles: tuple[str, ...]
    """One for each layout."""
    figures: tuple[FigureLabel, ...]
    varying: tuple[str, ...]
    """The figures that differ between versions. The first is the headline, which the detail rows add up to."""
    settled_by_bank: bool
    """The transactions tell its versions apart. Otherwise a notice from the issuer does."""
    account: str
    """The kind of account that it reports on, if any."""
    is_workbook: bool


def _kind(
    label: str,
    section: str,
    roles: str,
    titles: str,
    figures: str,
    *,
    bank: bool = False,
    account: str = "",
    workbook: bool = False,
) -> DocumentKind:
    """A line of `figures` is "key box = wordings". A star marks a figure that varies."""
    parsed, varying = [], []
    for line in figures.strip().splitlines():
        head, _, wordings = line.strip().partition(" = ")
        key, _, box = head.lstrip("*").partition(" ")
        parsed.append(FigureLabel(key, box, phrases(wordings)))
        if head.startswith("*"):
            varying.append(key)
    return DocumentKind(
        label, section, phrases(roles), phrases(titles), tuple(parsed), tuple(varying), bank, account, workbook
    )


_KINDS = (
    _kind(
        "W-2",
        "Income",
        "Employer; Employee",
        "Form W-2 Wage and Tax Statement; W-2 Employee Reference Copy; Your W-2 earnings record; Annual pay report W-2",
        """
        *wages 1 = Wages, tips, other compensation; Taxable wages; Taxable pay
        *federal_withheld 2 = Federal income tax withheld; Federal withholding; Federal tax deducted
        social_security_wages 3 = Social security wages; Wages for social security; Social security pay
        social_security_withheld 4 = Social security tax withheld; Social security withholding; Social security tax
        medicare_wages 5 = Medicare wages and tips; Wages for Medicare; Medicare pay
        medicare_withheld 6 = Medicare tax withheld; Medicare withholding; Medicare tax
        tips 7 = Social security tips; Reported tips; Tips declared
        dependent_care_benefits 10 = Dependent care benefits; Dependent care plan; Employer dependent care
        hsa_contributions 12 = Code W, HSA contributions; HSA through payroll (code W); Code W health savings
        overtime_premium 14 = Qualified overtime premium; FLSA overtime premium; Premium part of overtime
        state_withheld 17 = State income tax; State withholding; State tax deducted
        """,
    ),
    _kind(
        "1099-INT",
        "Investments",
        "Payer; Recipient",
        "Form 1099-INT Interest Income; Substitute 1099-INT; Your 1099-INT for savings; Deposit earnings, 1099-INT",
        "*interest 1 = Interest income; Interest paid to you; Interest credited",
        bank=True,
        account="savings",
    ),
    _kind(
        "1099-DIV",
        "Investments",
        "Payer; Recipient",
        "Form 1099-DIV Dividends and Distributions; Substitute 1099-DIV; Your 1099-DIV; Fund income report, 1099-DIV",
        """
        *ordinary 1a = Total ordinary dividends; Ordinary dividends; All dividends, ordinary
        *qualified 1b = Qualified dividends; Of which qualified; Qualified portion
        capital_gain_distributions 2a = Total capital gain distributions; Capital gain payouts; Capital gains paid out
        """,
        account="brokerage",
    ),
    _kind(
        "1099-B",
        "Investments",
        "Broker; Recipient",
        "Form 1099-B Proceeds From Broker Transactions; Substitute 1099-B; Your 1099-B; Securities sold, 1099-B",
        "*proceeds 1d = Total proceeds; Gross proceeds of all sales; Proceeds for the year",
        account="brokerage",
    ),
    _kind(
        "RSU statement",
        "Investments",
        "Company; Participant",
        "RSU Vesting Statement; Restricted Stock Unit Release; Your RSU release; Stock award delivery (RSU)",
        """
        vested = Vesting date; Release date; Delivered on
        shares = Shares vested; Shares released; Shares delivered
        *value_per_share = Fair market value per share; Market value per share; Taxed value per share
        """,
    ),
    _kind(
        "3922",
        "Investments",
        "Corporation; Employee",
        "Form 3922 Transfer of ESPP Stock; Substitute Form 3922; Your ESPP purchase, Form 3922; Plan shares, Form 3922",
        """
        granted 1 = Date option granted; Grant date; Offering began
        purchased 2 = Date option exercised; Purchase date; Bought on
        grant_value 3 = Value per share on grant date; Share value at grant; Share value when offered
        *purchase_value 4 = Value per share on exercise date; Share value at purchase; Share value when bought
        price_paid 5 = Exercise price paid per share; Price paid per share; Your price per share
        shares 6 = Number of shares transferred; Shares purchased; Shares bought
        income_in_w2 = Pay from a sale is included in wages; Sale income reported as wages; Payroll reports sale income
        """,
    ),
    _kind(
        "1099-NEC",
        "Income",
        "Payer; Recipient",
        "Form 1099-NEC Nonemployee Compensation; Substitute 1099-NEC; Your 1099-NEC; Contractor payments, 1099-NEC",
        "*receipts 1 = Nonemployee compensation; Compensation for services; Fees paid to you",
        bank=True,
    ),
    _kind(
        "Expense workbook",
        "Income",
        "Bookkeeper; Proprietor",
        "Business expense workbook; Schedule C expenses; Freelance expenses by category; Costs of the business",
        """
        *advertising = Advertising; Advertising and promotion; Advertising costs
        *insurance = Insurance; Liability insurance; Business insurance
        *office_expense = Office expense; Office costs; Office running costs
        *supplies = Supplies; Supplies and materials; Work supplies
        *travel = Travel; Business travel; Travel to clients
        *meals = Meals, amount paid; Client meals at full cost; Meals before the limit
        """,
        workbook=True,
    ),
    _kind(
        "Rent ledger",
        "Income",
        "Manager; Owner",
        "Rent ledger; Owner statement and rent roll; Rental income and costs; Tenancy account",
        """
        address = Property; Rental property; Property let
        *rents = Total rents received; Rent collected; Rent for the year
        insurance = Insurance; Landlord insurance; Building insurance
        management_fees = Management fees; Management charges; Our management fee
        repairs = Repairs; Repairs and fixes; Repair work
        taxes = Taxes; Real estate taxes; Local taxes
        depreciation = Depreciation; Depreciation for the year; Depreciation allowed
        """,
        bank=True,
        workbook=True,
    ),
    _kind(
        "1098",
        "Deductions",
        "Lender; Borrower",
        "Form 1098 Mortgage Interest Statement; Substitute Form 1098; Your home loan, Form 1098; Mortgage report 1098",
        """
        *interest 1 = Mortgage interest received; Interest you paid; Interest charged
        principal 2 = Outstanding mortgage principal; Principal on January 1; Opening principal
        """,
        account="loan",
    ),
    _kind(
        "Property tax receipt",
        "Deductions",
        "Collector; Owner",
        "Property Tax Receipt; Real Estate Tax Paid; Your property tax payments; Levy on real property",
        """
        address = Property; Parcel address; Home assessed
        *paid = Total tax paid; Total received; Paid in the year
        """,
        bank=True,
    ),
    _kind(
        "Daycare receipt",
        "Credits",
        "Provider; Parent",
        "Daycare Receipt; Child Care Statement; Your daycare payments; Tuition and care record",
        """
        child = Child; Child in care; Enrolled child
        *paid = Total paid; Total received; Paid in the year
        """,
        bank=True,
    ),
    _kind(
        "5498-SA",
        "Deductions",
        "Trustee; Participant",
        "Form 5498-SA HSA Information; Substitute 5498-SA; Your HSA deposits, 5498-SA; Health account funding, 5498-SA",
        """
        *contributions 2 = Total contributions; Contributions from all sources; Contributions received
        coverage = Health plan coverage all year; Coverage for all 12 months; Full-year coverage
        """,
        account="savings",
    ),
    _kind(
        "1099-SA",
        "Deductions",
        "Trustee; Recipient",
        "Form 1099-SA Distributions From an HSA; Substitute 1099-SA; Your HSA spending, 1099-SA; Payouts, 1099-SA",
        """
        *distributions 1 = Gross distribution; Total distributions; Withdrawn in the year
        *medical_expenses = Spent on qualified medical expenses; Qualified medical claims; Medical bills, qualified
        """,
    ),
    _kind(
        "1098-E",
        "Deductions",
        "Lender; Borrower",
        "Form 1098-E Student Loan Interest; Substitute 1098-E; Your 1098-E; Education loan report, 1098-E",
        "*interest 1 = Student loan interest received; Interest you paid; Interest charged",
        account="loan",
    ),
    _kind(
        "Donation receipt",
        "Deductions",
        "Charity; Donor",
        "Donation Receipt; Annual Giving Statement; Thank you for your gifts; Acknowledgment of contributions",
        """
        *amount = Total cash gifts; Total given; Given in the year
        benefits = Goods or services provided in return; Anything received in return; Benefits in return
        """,
        bank=True,
    ),
    _kind(
        "Seller report",
        "Credits",
        "Dealer; Buyer",
        "Clean Vehicle Seller Report; Time-of-Sale Report; Your clean vehicle purchase; Electric vehicle sale record",
        """
        new = New vehicle; Sold as new; New when sold
        acquired = Binding contract and payment on; Date acquired; Acquired on
        placed_in_service = Placed in service; Date placed in service; In service from
        *price = MSRP, or sale price if used; Price (MSRP if new); Price for the credit
        van_suv_or_pickup = Van, SUV or pickup; Classed as van, SUV or pickup; SUV, van or pickup class
        meets_minerals_test = Meets critical minerals test; Critical minerals rule met; Minerals qualify
        meets_battery_test = Meets battery components test; Battery components rule met; Battery qualifies
        transferred = Credit transferred to dealer; Credit transfer elected; Transfer of the credit
        """,
    ),
    _kind(
        "Car loan statement",
        "Deductions",
        "Lender; Borrower",
        "Car Loan Interest Statement; Vehicle Loan Year-End Statement; Your auto loan interest; Motor finance report",
        """
        *interest = Interest received; Interest you paid; Interest charged
        originated = Loan originated; Origination date; Loan began
        new_vehicle = New vehicle for personal use; Bought new for personal use; Personal vehicle, new
        assembled_in_us = Final assembly in the US; Assembled in the US; US final assembly
        """,
        account="loan",
    ),
    _kind(
        "Estimated tax record",
        "Payments",
        "Processor; Taxpayer",
        "Estimated Tax Payment Record; Form 1040-ES Payment History; Your estimated tax payments; Federal prepayments",
        "*paid = Total federal payments; Total sent to the IRS; Paid for the year",
        bank=True,
    ),
)
KINDS = {kind.label: kind for kind in _KINDS}
