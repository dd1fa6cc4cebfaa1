"""Word lists: the trades, the chart of accounts, and what a small firm buys."""

from typing import NamedTuple

from ...household.names import phrases


class Trade(NamedTuple):
    names: tuple[str, ...]
    sales: str
    materials: str
    jobs: tuple[str, ...]
    purchases: tuple[str, ...]
    machines: tuple[str, ...]
    supplier: str
    """How the name of the firm that sells its machines and tools ends."""


TRADES = (
    Trade(
        names=phrases("Landscaping; Grounds Care; Garden Works"),
        sales="Landscaping revenue",
        materials="Plants and materials",
        jobs=phrases("Grounds upkeep; Patio and paths; Irrigation repair; Tree work; Planting scheme; Drainage works"),
        purchases=phrases("Mulch and topsoil; Pavers; Nursery stock; Irrigation parts; Gravel; Fertilizer"),
        machines=phrases("Zero-turn mower; Mini excavator; Wood chipper; Stump grinder; Plate compactor; Trencher"),
        supplier="Turf Equipment",
    ),
    Trade(
        names=phrases("Catering; Event Kitchen; Provisions"),
        sales="Catering revenue",
        materials="Food and packaging",
        jobs=phrases("Staff lunches; Board dinner; Product launch; Conference buffet; Reception; Breakfast service"),
        purchases=phrases("Produce; Meat and fish; Dry goods; Dairy; Trays and boxes; Beverages"),
        machines=phrases("Combi oven; Walk-in cooler; Planetary mixer; Blast chiller; Dishwasher; Holding cabinet"),
        supplier="Kitchen Equipment",
    ),
    Trade(
        names=phrases("Print Shop; Signs & Print; Press"),
        sales="Printing revenue",
        materials="Paper and ink",
        jobs=phrases("Catalog run; Window graphics; Trade show banners; Direct mail; Labels; Annual report"),
        purchases=phrases("Coated stock; Toner and ink; Vinyl rolls; Envelopes; Plates; Laminate"),
        machines=phrases("Digital press; Wide-format printer; Guillotine; Laminator; Booklet maker; Vinyl cutter"),
        supplier="Print Machinery",
    ),
    Trade(
        names=phrases("Cabinetry; Millwork; Joinery"),
        sales="Cabinetry revenue",
        materials="Lumber and fittings",
        jobs=phrases("Reception desk; Shelving; Break room cabinets; Door set; Display cases; Conference table"),
        purchases=phrases("Hardwood; Plywood; Hinges and slides; Lacquer; Veneer; Abrasives"),
        machines=phrases("Panel saw; CNC router; Edge bander; Spray booth; Dust collector; Wide-belt sander"),
        supplier="Wood Machinery",
    ),
    Trade(
        names=phrases("Electric; Electrical Services; Wiring Co."),
        sales="Contracting revenue",
        materials="Electrical materials",
        jobs=phrases("Panel upgrade; Lighting retrofit; Office fit-out; Charger install; Fault finding; Data cabling"),
        purchases=phrases("Cable; Conduit; Breakers; Fixtures; Switchgear; Boxes and covers"),
        machines=phrases("Scissor lift; Conduit bender; Cable puller; Thermal camera; Generator; Cable tester"),
        supplier="Tool Supply",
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
    "subcontractors": ("contractor", phrases("Extra crew; Site labor; Installation help; Weekend cover")),
    "repairs": ("garage", phrases("Van service; Brake job; Machine service; Tires")),
    "advertising": ("publisher", phrases("Quarter-page ad; Directory listing; Sponsored insert")),
    "professional": ("accountant", phrases("Payroll filings; Advice; Sales tax return")),
}
"""By the role of the account that their bills go to: the kind of firm, and what it bills for."""

MERCHANTS = {
    "fuel": ("fuel", phrases("Fuel for the van; Fuel")),
    "office": ("shop", phrases("Printer paper; Postage; Stationery; Cleaning supplies")),
    "software": ("software", phrases("Scheduling app; Cloud storage; Estimating software")),
    "meals": ("restaurant", phrases("Lunch with a customer; Crew lunch")),
    "small_tools": ("hardware", phrases("Hand tools; Blades and bits; Work lights")),
}
"""By the role of the account that their card charges go to: the kind of firm, and what it sells."""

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

HASTY_PAYMENTS = phrases("Bank feed; Per statement; ACH; Direct debit")
HASTY_RECEIPTS = phrases("Bank feed; Per statement; Wire received; Money in; Deposit")
"""Memos that say nothing."""

VEHICLES = phrases("Cargo van; Pickup truck; Box truck; Crew van")
COMPUTERS = phrases("Office workstation; File server; Design laptop; Network equipment")
