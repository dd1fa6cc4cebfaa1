"""Fixed assets: buying them, depreciating them in a straight line under the policy's convention, and selling them."""

from datetime import date
from random import Random
from typing import NamedTuple

from pagym.world.books import JournalEntry, Posting

from ...household import Firm
from ...scene import day_between
from .ledger import OPENING, Books, Voucher, working_day
from .trades import COMPUTERS, VEHICLES
from .wording import BOUGHT, SOLD


class Asset(NamedTuple):
    tag: str
    """The `number` of every entry about the asset."""
    name: str
    role: str
    """equipment, vehicles or computers."""
    bought: date
    cost: int
    years: int
    sold: date | None = None
    proceeds: int = 0
    """Nothing, if it was scrapped."""


def accumulated(asset: Asset, convention: str, year: int) -> int:
    """The depreciation up to the end of a year, or up to the sale if that came first."""

    def month(day: date) -> int:
        return day.year * 12 + {"full_month": day.month - 1, "next_month": day.month, "half_year": 6}[convention]

    end = min((year + 1) * 12, month(asset.sold)) if asset.sold else (year + 1) * 12
    life = asset.years * 12
    return (2 * asset.cost * max(0, min(life, end - month(asset.bought))) + life) // (2 * life)


def charge(asset: Asset, convention: str, year: int) -> int:
    return accumulated(asset, convention, year) - accumulated(asset, convention, year - 1)


def draw_assets(books: Books, rng: Random, count: int, sales: int = 1) -> list[Asset]:
    """Draws assets, of which half are owned at the opening. `sales` of those are sold later."""
    business, assets = books.business, []
    last = min(date(2026, 11, 20), date.fromordinal(books.today.toordinal() - 40))
    names = {"equipment": business.trade.machines, "vehicles": VEHICLES, "computers": COMPUTERS}
    prices = {"equipment": (3_000, 16_000), "vehicles": (18_000, 38_000), "computers": (2_600, 5_200)}
    roles = rng.sample(("equipment", "vehicles", "equipment", "computers"), 4)
    for n in range(count):
        role = roles[n % 4]
        span = (date(2021, 6, 1), date(2023, 11, 30)) if n < count // 2 else (date(2024, 2, 1), last)
        bought, cost = working_day(day_between(rng, *span)), rng.randrange(*prices[role]) * 100
        asset = Asset("", rng.choice(names[role]), role, bought, cost, business.policy.lives[role])
        if n < sales:
            sold = working_day(day_between(rng, date(2024, 6, 1), last))
            asset = asset._replace(sold=sold, proceeds=draw_proceeds(rng, cost))
        assets.append(asset)
    return tagged(assets)


def tagged(assets: list[Asset]) -> list[Asset]:
    """Sorts the assets by purchase and numbers them."""
    return [asset._replace(tag=f"FA-{101 + n}") for n, asset in enumerate(sorted(assets, key=lambda a: a.bought))]


def draw_proceeds(rng: Random, cost: int) -> int:
    """Draws what selling an asset brings in, or hiring it out for months."""
    return cost * rng.randrange(12, 45) // 500_000 * 5_000


def paper_number(books: Books, prefix: str, day: date) -> str:
    """Gives a number in the form of any other bill's or invoice's, without a random draw."""
    taken, serial = {voucher.number for voucher in books.vouchers}, 10_000 + (day - OPENING).days * 7 + day.day % 4
    while (number := f"{prefix}{serial}") in taken:
        serial += 1
    return number


def book_asset(books: Books, asset: Asset) -> None:
    """Records its purchase, a depreciation entry for each year, and its sale."""
    dealer, convention = books.business.parties["dealer"], books.business.policy.convention
    if asset.role != "vehicles":
        dealer = books.business.merchants["small_tools" if asset.role == "equipment" else "office"]
    books.assets.append(asset)
    books.register.append(asset)
    if asset.bought > OPENING:
        number = paper_number(books, dealer.short[:2].upper(), asset.bought)
        lines, what = books.lines(asset.role, "bank", asset.cost), books.rng.choice(BOUGHT).format(name=asset.name)
        paid = books.draft(asset.bought, "payment", dealer.name, asset.name, lines, asset.tag, number)
        books.record(paid, f"WIRE TO {dealer.descriptor}")
        bill = Voucher("bill", number, dealer, asset.bought, what, asset.cost, asset.role, paid.id, paid.id)
        books.vouchers.append(bill)
    for year in range(OPENING.year + 1, books.today.year + 1):
        day = min(date(year, 12, 31), asset.sold or date.max)
        if day < books.today and (cents := charge(asset, convention, year)):
            lines = books.lines("depreciation", "accumulated", cents)
            books.record(books.draft(day, "journal", "", f"Depreciation {year}, {asset.name}", lines, asset.tag))
    if asset.sold:
        _book_disposal(books, asset, asset.sold)


def disposal_lines(books: Books, asset: Asset, year: int) -> tuple[Posting, ...]:
    depreciated = accumulated(asset, books.business.policy.convention, year)
    loss = asset.cost - depreciated - asset.proceeds
    return books.split(bank=asset.proceeds, accumulated=depreciated, disposal=loss, **{asset.role: -asset.cost})


def book_receipt(books: Books, receipt: JournalEntry, buyer: Firm, what: str, role: str) -> Voucher:
    """Money wired for an asset or the use of one, with its invoice."""
    day, cents = date.fromisoformat(receipt.date), receipt.on(books.number("bank"))
    books.record(receipt, f"WIRE FROM {buyer.descriptor}")
    number = paper_number(books, "INV-", day)
    books.vouchers.append(Voucher("invoice", number, buyer, day, what, cents, role, receipt.id, receipt.id))
    return books.vouchers[-1]


def _book_disposal(books: Books, asset: Asset, day: date) -> None:
    lines, name = disposal_lines(books, asset, day.year), asset.name.lower()
    if asset.proceeds:
        buyer, what = books.rng.choice(books.business.customers), books.rng.choice(SOLD)
        sale = books.draft(day, "deposit", buyer.name, f"Sale of {name}", lines, asset.tag)
        book_receipt(books, sale, buyer, what.format(name=name, tag=asset.tag), "disposal")
    else:
        books.record(books.draft(day, "journal", "", f"Write-off of {name}", lines, asset.tag))
