"""What each kind of vendor sells, and how its receipts are worded."""

from typing import NamedTuple

from ..kits.phrasing import either


class VendorKind(NamedTuple):
    trade: str
    category: str
    """As the card's transactions give it."""
    topic: str
    goods: tuple[tuple[tuple[str, ...], int, int], ...]
    """For each line of a receipt: its possible names, and its lowest and highest price in dollars."""
    tax_percent: int
    tipped: bool = False


_STARTERS = ("Garden salad", "Lentil soup", "Dumplings", "Flatbread", "Ginger lemonade", "Iced tea")
_MAINS = ("Roast chicken", "Grilled trout", "Mushroom risotto", "Steak frites", "Green curry", "Short rib")
KINDS = {
    "flight": VendorKind(
        "airline", "Airfare", "flight", ((("Economy fare",), 160, 520), (("Checked bag", "Seat choice"), 20, 45)), 8
    ),
    "hotel": VendorKind(
        "hotel", "Lodging", "hotel folio", ((("Room",), 130, 260), (("Wi-Fi", "Facility fee"), 9, 35)), 14
    ),
    "venue": VendorKind(
        "venue", "Events", "venue invoice", ((("Meeting room",), 280, 900), (("Projector", "Room setup"), 40, 120)), 6
    ),
    "ride": VendorKind(
        "rideshare", "Rides", "ride", ((("Fare",), 14, 58), (("Booking fee", "Tolls"), 2, 7)), 3, tipped=True
    ),
    "meal": VendorKind("restaurant", "Meals", "dinner", ((_STARTERS, 5, 15), (_MAINS, 14, 24)), 8, tipped=True),
    "parking": VendorKind(
        "parking", "Parking", "airport parking", ((("Long-stay lot",), 12, 26), (("Access fee",), 2, 6)), 9
    ),
}
MIDDLING, DEAR = 3, 6
"""What a restaurant's main courses cost, as a multiple of a modest one's. No cap cuts a modest meal, whatever the other
rules, and every cap cuts a dear one."""
ALCOHOLIC = ("House red wine", "Draught beer", "Gin cocktail", "White wine", "Lager beer", "Whiskey sour")
CURRENCIES = (
    ("EUR", 10_500, 11_800, "Dublin, Ireland"),
    ("GBP", 12_400, 13_600, "London, United Kingdom"),
    ("CAD", 7_000, 7_600, "Toronto, Canada"),
)
"""With the lowest and highest price of 10,000 units in dollars, and the head office that bills in it."""


class Layout(NamedTuple):
    number: str
    date: str
    date_format: str
    code: str
    customer: str
    tip: str
    total: str
    payment: str
    as_table: bool
    details_first: bool = True


LAYOUTS = either(
    Layout("Receipt", "Date", "%Y-%m-%d", "Trip code", "Customer", "Tip", "Total", "Paid by", True),
    Layout("Invoice no", "Issued", "%m/%d/%Y", "Reference", "Billed to", "Gratuity", "Amount paid", "Payment", False),
    Layout("Order", "Date", "%b %d, %Y", "Cost code", "Name", "Tip", "Total charged", "Method", False),
    Layout("Ref", "Service date", "%B %d, %Y", "Project", "Guest", "Gratuity", "Total", "Tender", True),
    Layout("Docket", "Dated", "%d %B %Y", "Your ref", "Sold to", "Tip added", "Grand total", "Settled", True, False),
    Layout("Bill", "On", "%d %b %Y", "Booking tag", "For", "Gratuity left", "Total due", "Charged to", False, False),
    held_out=2,
)
PAYMENT_CLAIMS = ("Corporate card", "Corporate card", "Card on file", "Company card", "Personal card")
"""What a receipt may say of the payment. The clerk picks it, so it proves nothing."""

MARKS = {
    "draft": ("DRAFT", "This estimate is not a receipt."),
    "duplicate": ("DUPLICATE", "Reprint of an earlier receipt."),
}
SLIP_NOTE = "Card slip. Ask for an itemized bill."
FOLDERS = ("Downloads", "Downloads", "Documents/Receipts", "Documents/Travel", "Documents/Scans", "Desktop")
