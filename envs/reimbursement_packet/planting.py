"""What the purchases left on the laptop: receipts among their look-alikes, card charges and statements."""

from datetime import timedelta
from random import Random
from typing import NamedTuple

from pagym.documents import Fields, Heading, Page, Table
from pagym.grading.key import LookAlike
from pagym.money import amount, dollars
from pagym.world.records import Transaction
from pagym.world.tables import ref

from ..hiding import Cluster, Routes, hide
from ..scene import Scene, day_between, moment
from .expenses import Expense
from .goods import FOLDERS, KINDS, LAYOUTS
from .receipts import ReceiptPrinter, Rival, Rivals
from .trips import Travels
from .wording import REFUND_NOTICES, REFUND_REASONS, REFUND_SUBJECTS

_DAYS_TO_SAVE = 9
"""Every trip has ended and been charged by then, so no file's date gives its trip away."""
_CONTENDERS = 2


class ReceiptSlot(NamedTuple):
    expense: Expense
    receipt: Page
    rivals: tuple[Rival, ...]
    records: tuple[str, ...]
    """The refs of the charge and then, if there is a refund, of its credit and its notice."""


class PlantedExpenses(NamedTuple):
    slots: tuple[ReceiptSlot, ...]
    statements: tuple[LookAlike, ...]


def plant_expenses(scene: Scene, travels: Travels, expenses: list[Expense]) -> PlantedExpenses:
    rng = scene.stream("trail")
    meals_and_stays = [expense for expense in expenses if expense.kind in ("meal", "hotel")]
    tempting = rng.choice(meals_and_stays) if rng.random() < 0.8 else None
    # The hotel and the meal of an easy trip are hidden alike (see `hiding`). Longer trips have too many slots for luck.
    places = {}
    if scene.settings.difficulty == "easy":
        places = dict(zip(meals_and_stays, rng.sample(range(_CONTENDERS + 1), 2), strict=True))
    slots = tuple(_plant_slot(scene, rng, travels, e, e is tempting, places.get(e)) for e in expenses)
    return PlantedExpenses(slots, () if scene.settings.difficulty == "easy" else _plant_statements(scene, rng, travels))


def _plant_slot(
    scene: Scene, rng: Random, travels: Travels, expense: Expense, with_personal_charge: bool, place: int | None
) -> ReceiptSlot:
    """In a paired slot, `place` is where the receipt stands among its contenders."""
    home, vendor, topic = scene.household, expense.vendor, KINDS[expense.kind].topic
    printer = ReceiptPrinter(rng, scene.pick(rng, *LAYOUTS), rng.randrange(1000), home.owner.name)
    receipt = printer.receipt(expense)
    contenders = scene.by_difficulty(0, 0, rng.randint(0, 2)) if place is None else _CONTENDERS
    rivals = Rivals(scene, travels, printer, expense).draw(with_personal_charge, contenders)
    for rival in rivals:
        if rival.charge:
            _charge(scene, rng, rival.charge)

    codes = (travels.trip.code, rng.choice(travels.others).code)
    stems = (
        f"{vendor.short} receipt",
        f"{vendor.short} {topic}",
        f"receipt_{vendor.short.lower()}",
        *(f"{code} {vendor.short}" for code in codes),
    )
    routes = scene.by_difficulty(Routes(), Routes(0.12), Routes(0.12, 0 if expense.tip else 0.08, 0.04))
    cluster = Cluster(vendor, topic, stems, FOLDERS, scene.days_ago(_DAYS_TO_SAVE))
    documents = [rival.document for rival in rivals]
    documents.insert(place or 0, receipt)
    if place is not None:
        hide(scene, scene.stream("trail/pair"), cluster, documents[: contenders + 1], routes)
        del documents[: contenders + 1]
    hide(scene, rng, cluster, documents + rng.sample(documents, scene.by_difficulty(0, 0, 1)), routes)
    return ReceiptSlot(expense, receipt, tuple(rivals), _charge(scene, rng, expense))


def _charge(scene: Scene, rng: Random, expense: Expense) -> tuple[str, ...]:
    home, vendor, category = scene.household, expense.vendor, KINDS[expense.kind].category
    card = home.card if expense.own_card else home.corporate_card
    posted = expense.day + timedelta(int(rng.random() * 3))
    memo = (
        f"{expense.currency} {amount(expense.total)} at {expense.rate / 10_000:.4f}"
        if expense.currency != "USD"
        else ""
    )
    made = [ref(scene.transaction(card, posted, vendor.descriptor, -expense.charged, category, memo))]
    if expense.refund:
        day = posted + timedelta(rng.randint(3, 10))
        memo = f"Credit against the {amount(expense.charged)} charge of {posted}"
        made.append(ref(scene.transaction(card, day, vendor.descriptor, expense.refund, category, memo)))
        cancelled = expense.refund == expense.charged
        body = rng.choice(REFUND_NOTICES).format(
            first=home.owner.first,
            amount=dollars(expense.refund),
            reason="your cancellation" if cancelled else rng.choice(REFUND_REASONS),
            # A number would tell the bill that was paid from its earlier versions, which only the card should do.
            bill=f"receipt {expense.number}" if cancelled else "your recent bill",
            firm=vendor.name,
        )
        message = scene.incoming(vendor.mailbox("billing"), moment(rng, day), body)
        made.append(ref(scene.thread(rng.choice(REFUND_SUBJECTS).format(firm=vendor.name), message)))
    return tuple(made)


def _plant_statements(scene: Scene, rng: Random, travels: Travels) -> tuple[LookAlike, ...]:
    card, statements = scene.household.corporate_card, []
    charges = sorted(
        (t.date, t.description, t.cents) for t in scene.planted(Transaction).values() if t.account == card.id
    )
    # One for each trip, and named for its dates, so that none tells when this trip was.
    for trip in sorted((travels.trip, *travels.others), key=lambda trip: trip.start):
        first, last = trip.start - timedelta(2), trip.end + timedelta(4)
        period = first.isoformat(), last.isoformat()
        rows = tuple((day, name, amount(-cents)) for day, name, cents in charges if period[0] <= day <= period[1])
        details = Fields((("Card ending", card.last4), ("Holder", card.holder), ("Period", " to ".join(period))))
        table = Table(("Posted", "Merchant", "Amount"), rows)
        page = Page((Heading(f"{card.institution} card statement"), details, table), look=rng.randrange(3))
        saved = moment(rng, day_between(rng, scene.days_ago(_DAYS_TO_SAVE), scene.days_ago(1)))
        scene.file(f"{rng.choice(FOLDERS)}/Card statement {last}.pdf", page, saved)
        statements.append(LookAlike(page.fingerprint, "no_items", "a card statement without items"))
    return tuple(statements)
