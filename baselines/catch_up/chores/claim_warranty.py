from datetime import date

from pagym.phrasebook.chores.claim_warranty import MONTHS_COVERED, ClaimWarranty, WarrantyTerm
from pagym.phrasebook.chores.send_document import Attached

from ...script import Play, found
from ..acts import Act, Send
from ..case import Case
from ..solver import solver


@solver(ClaimWarranty)
def solve(case: Case) -> Play[list[Act]]:
    receipt = (yield from case.papers(case.start.what.serial))[0]
    months = (yield from case.stated(WarrantyTerm, MONTHS_COVERED, "months")).what.months
    age = (case.today - date.fromisoformat(receipt.fields["Date"])).days / 365 * 12
    liable = case.party if age < months else found(r"has ended, (.+) covers", receipt.text)
    return [Send(liable, (yield from case.card(liable))["email"], "Warranty claim", Attached(), (receipt.path,))]
