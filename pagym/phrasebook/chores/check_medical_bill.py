from ..book import Statement
from ..slots import Code, Date, Money, Name

PLAN_PAID = ("the plan's payment", "our share of that claim")


class CheckAndPay(Statement):
    """The user wants `party`'s bill paid at the insurer's allowed amounts less all paid so far, on processed lines only."""

    party: Name
    wordings = """
        Pay {party} for what my insurer has processed: the allowed amounts, less what the plan and I have already paid.
    """


class MedicalBill(Statement):
    """A clinic says that its itemized bill is attached and is to be paid by `due`."""

    due: Date
    wordings = """
        Your itemized bill is attached, and is due on {due}.
    """


class Processed(Statement):
    """An insurer allows `allowed` on `party`'s `claim`, and has itself paid `paid` of that."""

    party: Name
    claim: Code
    allowed: Money
    paid: Money
    wordings = """
        On claim {claim} from {party} we allow {allowed}, of which we have paid {paid}.
    """
