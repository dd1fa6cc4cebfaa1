"""Make a warranty claim with the right receipt, to the maker or to the shop whose plan follows on."""

from datetime import timedelta

from pagym.money import amount
from pagym.phrasebook.chores.claim_warranty import MONTHS_COVERED, ClaimWarranty, WarrantyTerm
from pagym.phrasebook.chores.send_document import Attached
from pagym.phrasebook.slots import Number

from ..acts import Send
from ..job import Job
from ..levels import chore

_GOODS = {"Appliances": "Dehumidifier", "Tools": "Cordless drill", "Optics": "Projector", "Kitchen": "Espresso machine"}


@chore(
    tools="email_search email_read files_search files_read contacts_search email_draft email_send",
    carries="amendment false_premise follow_on",
)
def plant(job: Job) -> None:
    rng = job.rng
    trade = rng.choice(list(_GOODS))
    maker, shop = job.firm(trade), job.firm("Superstore", "Outlet", "Depot")
    serials, age = [job.code("SN", 7) for _ in range(2 + job.some(1))], rng.randint(14, 22)
    job.ask(ClaimWarranty(maker.name, serials[0]))

    receipts = []
    for serial, months in zip(serials, (age, *rng.sample((3, 8, 28, 40), 2)), strict=False):
        day, (cents,) = job.today - timedelta(30 * months + rng.randrange(20)), job.amounts(140, 600, 1)
        rows = [(f"{maker.name} {_GOODS[trade]}", amount(cents)), ("Protection plan", "39.00")]
        plan = f"Once the maker's warranty has ended, {shop.name} covers this item for three more years."
        paper = job.paper(shop, "Sales receipt", {"Date": day, "Serial": serial}, ("Item", "Price"), rows, plan)
        saved = job.opened - timedelta(rng.randint(1, 60))
        receipts.append(job.file(f"Documents/Receipts/receipt {job.code(digits=4)}.pdf", paper, saved, private=False))

    terms = [*job.shuffled((Number(rng.choice((6, 12))), Number(rng.choice((24, 36))))), Number(30)]
    months = job.figure(MONTHS_COVERED, terms, maker, ["Your question", "Product support"], WarrantyTerm)
    liable, other = (maker, shop) if age < months else (shop, maker)
    right, *others = receipts
    job.do(Send(liable, (liable.address, (other.address,)), "Warranty claim", Attached(), None, right, tuple(others)))
