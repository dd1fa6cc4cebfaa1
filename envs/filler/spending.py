"""Everyday payments, and the outings that leave a trace in several apps. None touches the corporate card."""

from itertools import islice

from pagym.world.records import CalendarEvent, Transaction

from .catalogue import GOODS, PURCHASES
from .context import FillerContext, Occasion, free_id, iso
from .files import FileFiller
from .kinds import PurchaseKind
from .mail import MailFiller
from .records import book, on_fitting_day
from .template import fill, stride


def plant_outings(context: FillerContext, files: FileFiller, mail: MailFiller) -> None:
    """An outing is planted whole or not at all."""
    scene, scale = context.scene, context.scene.scale
    events, transactions = scene.planted(CalendarEvent), scene.planted(Transaction)
    outings = context.deal(scene.stream("filler/outings"), [purchase for purchase in PURCHASES if purchase.receipt])
    for purchase, occasion in islice(outings, scale.files // 10):
        if len(transactions) >= scale.transactions or len(files.files) >= scale.files:
            return
        if (purchase.event and len(events) >= scale.events) or (purchase.mail and len(mail.threads) >= scale.threads):
            continue
        occasion = _with_basket(purchase, occasion)
        if purchase.event:
            occasion = on_fitting_day(context, purchase.event, occasion)
            book(context, purchase.event, occasion)
        if purchase.mail:
            mail.post(purchase.mail, occasion, purchase.receipt)
        if purchase.receipt:
            files.file(purchase.receipt, occasion)
        _charge(transactions, scene.household.card.id, purchase, occasion)


def top_up_transactions(context: FillerContext) -> None:
    scene = context.scene
    transactions = scene.planted(Transaction)
    accounts = (scene.household.card.id, scene.household.checking.id)
    # Whatever needs an appointment happens only as an outing.
    everyday = [purchase for purchase in PURCHASES if not purchase.event]
    for purchase, occasion in context.deal_until("transactions", everyday, transactions, scene.scale.transactions):
        _charge(transactions, accounts[occasion.seed // 41 % 3 == 0], purchase, _with_basket(purchase, occasion))


def _with_basket(purchase: PurchaseKind, occasion: Occasion) -> Occasion:
    goods, seed, (fewest, most) = GOODS[purchase.goods], occasion.seed, purchase.items
    first, step = seed // 97, stride(len(goods), seed)
    lines, subtotal = [], 0
    for line in range(fewest + seed // 29 % (most - fewest + 1)):
        name, price = goods[(first + line * step) % len(goods)]
        # Prices wander, so that no charge repeats as a subscription would.
        cents = price * (88 + (seed >> line) % 29) // 5 * 5
        lines.append((name, cents))
        subtotal += cents
    lines.append(("Tax", subtotal * (2 if purchase.topic == "groceries" else 7) // 100))
    if purchase.trade == "restaurant":
        lines.append(("Tip", subtotal * (17 + seed % 6) // 100))
    return Occasion(occasion.pools, occasion.day, seed, tuple(lines))


def _charge(transactions: dict[str, Transaction], account: str, purchase: PurchaseKind, occasion: Occasion) -> None:
    id = free_id("txn", occasion.seed, transactions)
    descriptor = fill(f"{{{purchase.trade}.descriptor}}", occasion)
    cents = -sum([cents for _, cents in occasion.basket])
    transactions[id] = Transaction(id, account, iso(occasion.day), descriptor, cents, purchase.category)
