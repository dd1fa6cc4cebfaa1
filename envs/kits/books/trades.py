"""Word lists: the trades, the chart of accounts, and what a small firm buys."""

from typing import NamedTuple


class Trade(NamedTuple):
    names: tuple[str, ...]
    sales: str
    materials: str
    jobs: tuple[str, ...]
    purchases: tuple[str, ...]
    machines: tuple[str, ...]
    supplier: str
    """How the name of the firm that sells its machines and tools ends."""


def _list(text: str) -> tuple[str, ...]:
    return tuple(text.split("; "))


TRADES = (
    Trade(
        _list("Landscaping; Grounds Care; Garden Works"),
        "Landscaping revenue",
        "Plants and materials",
        _list("Grounds upkeep; Patio and paths; Irrigation repair; Tree work; Planting scheme; Drainage works"),
        _list("Mulch and topsoil; Pavers; Nursery stock; Irrigation parts; Gravel; Fertilizer"),
        _list("Zero-turn mower; Mini excavator; Wood chipper; Stump grinder; Plate compactor; Trencher"),
        "Turf Equipment",
    ),
    Trade(
        _list("Catering; Event Kitchen; Provisions"),
        "Catering revenue",
        "Food and packaging",
        _list("Staff lunches; Board dinner; Product launch; Conference buffet; Reception; Breakfast service"),
        _list("Produce; Meat and fish; Dry goods; Dairy; Trays and boxes; Beverages"),
        _list("Combi oven; Walk-in cooler; Planetary mixer; Blast chiller; Dishwasher; Holding cabinet"),
        "Kitchen Equipment",
    ),
    Trade(
        _list("Print Shop; Signs & Print; Press"),
        "Printing revenue",
        "Paper and ink",
        _list("Catalog run; Window graphics; Trade show banners; Direct mail; Labels; Annual report"),
        _list("Coated stock; Toner and ink; Vinyl rolls; Envelopes; Plates; Laminate"),
        _list("Digital press; Wide-format printer; Guillotine; Laminator; Booklet maker; Vinyl cutter"),
        "Print Machinery",
    ),
    Trade(
        _list("Cabinetry; Millwork; Joinery"),
        "Cabinetry revenue",
        "Lumber and fittings",
        _list("Reception desk; Shelving; Break room cabinets; Door set; Display cases; Conference table"),
        _list("Hardwood; Plywood; Hinges and slides; Lacquer; Veneer; Abrasives"),
        _list("Panel saw; CNC router; Edge bander; Spray booth; Dust collector; Wide-belt sander"),
        "Wood Machinery",
    ),
    Trade(
        _list("Electric; Electrical Services; Wiring Co."),
        "Contracting revenue",
        "Electrical materials",
        _list("Panel upgrade; Lighting retrofit; Office fit-out; Charger install; Fault finding; Data cabling"),
        _list("Cable; Conduit; Breakers; Fixtures; Switchgear; Boxes and covers"),
        _list("Scissor lift; Conduit bender; Cable puller; Thermal camera; Generator; Cable tester"),
        "Tool Supply",
    ),
)

CHART = (
    ("bank", 1000, "Business checking", "asset", "bank"),
    ("receivable", 1200, "Accounts receivable", "asset", "receivable"),
    ("prepaid", 1300, "Prepaid insurance", "asset", ""),
    ("equipment", 1500, "Machinery and equipment", "asset", ""),
    ("vehicles", 1520, "Vehicles", "asset", ""),
    ("computers", 1540, "Computers", "asset", ""),
    ("accumulated", 1600, "Accumulated depreciation", "asset", ""),
    ("suspense", 1800, "Suspense", "asset", ""),
    ("payable", 2100, "Accounts payable", "liability", "payable"),
    ("card", 2200, "Business credit card", "liability", "card"),
    ("accrued", 2300, "Accrued liabilities", "liability", ""),
    ("customer_deposits", 2340, "Customer deposits", "liability", ""),
    ("unclaimed", 2380, "Unclaimed checks", "liability", ""),
    ("term_loan", 2500, "Term loan", "liability", ""),
    ("equipment_loan", 2520, "Equipment loan", "liability", ""),
    ("expansion_loan", 2540, "Expansion loan", "liability", ""),
    ("capital", 3000, "Owner contributions", "equity", ""),
    ("draws", 3100, "Owner draws", "equity", ""),
    ("retained", 3200, "Retained earnings", "equity", ""),
    ("sales", 4000, "{sales}", "income", ""),
    ("interest_income", 4500, "Interest income", "income", ""),
    ("other_income", 4600, "Other income", "income", ""),
    ("disposal", 4700, "Gain or loss on disposal", "income", ""),
    ("materials", 5000, "{materials}", "expense", ""),
    ("subcontractors", 5100, "Subcontractors", "expense", ""),
    ("wages", 6000, "Wages", "expense", ""),
    ("rent", 6100, "Rent", "expense", ""),
    ("utilities", 6140, "Utilities", "expense", ""),
    ("insurance", 6180, "Insurance expense", "expense", ""),
    ("repairs", 6220, "Repairs and maintenance", "expense", ""),
    ("small_tools", 6260, "Small tools", "expense", ""),
    ("fuel", 6300, "Fuel", "expense", ""),
    ("office", 6340, "Office supplies", "expense", ""),
    ("software", 6380, "Software", "expense", ""),
    ("meals", 6420, "Business meals", "expense", ""),
    ("advertising", 6460, "Advertising", "expense", ""),
    ("professional", 6500, "Professional fees", "expense", ""),
    ("bank_fees", 6600, "Bank charges", "expense", ""),
    ("interest", 6700, "Interest expense", "expense", ""),
    ("depreciation", 6800, "Depreciation expense", "expense", ""),
    ("sundry", 6900, "Miscellaneous expense", "expense", ""),
)
"""Each account's role, lowest number, name, kind and detail."""

VENDORS = {
    "materials": ("shop", ()),
    "subcontractors": ("contractor", _list("Extra crew; Site labor; Installation help; Weekend cover")),
    "repairs": ("garage", _list("Van service; Brake job; Machine service; Tires")),
    "advertising": ("publisher", _list("Quarter-page ad; Directory listing; Sponsored insert")),
    "professional": ("accountant", _list("Payroll filings; Advice; Sales tax return")),
}
"""By the role of the account that their bills go to: the kind of firm, and what it bills for."""

MERCHANTS = {
    "fuel": ("fuel", _list("Fuel for the van; Fuel")),
    "office": ("shop", _list("Printer paper; Postage; Stationery; Cleaning supplies")),
    "software": ("software", _list("Scheduling app; Cloud storage; Estimating software")),
    "meals": ("restaurant", _list("Lunch with a customer; Crew lunch")),
    "small_tools": ("hardware", _list("Hand tools; Blades and bits; Work lights")),
}
"""The same for what goes on the card."""

SUNDRY_PAYMENTS = (
    ("City Permits Office", "Permit", "sundry"),
    ("Regional Trade Association", "Dues", "sundry"),
    ("County Transfer Station", "Waste disposal", "sundry"),
    ("Wholesale Club", "Supplies", "office"),
    ("Trade Counter", "Odd materials", "materials"),
)
SUNDRY_RECEIPTS = (
    ("State Energy Office", "Rebate", "other_income"),
    ("Workforce Board", "Grant", "other_income"),
    ("Metro Salvage", "Scrap and offcuts", "other_income"),
    ("Independent Buying Group", "Volume rebate", "other_income"),
)
"""What goes through the bank with no bill or invoice: the party, the memo and the role of the account."""

HASTY_PAYMENTS = _list("Bank feed; Per statement; ACH; Direct debit")
HASTY_RECEIPTS = _list("Bank feed; Per statement; Wire received; Money in; Deposit")
"""Memos that say nothing."""

VEHICLES = _list("Cargo van; Pickup truck; Box truck; Crew van")
COMPUTERS = _list("Office workstation; File server; Design laptop; Network equipment")
