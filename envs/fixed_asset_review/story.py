"""The cases of a fixed-asset review. `books.assets` ends as the truth, and `books.register` as what was kept."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from random import Random
from statistics import median

from pagym.grading.key import Clue
from pagym.money import dollars
from pagym.world.books import JournalEntry

from ..kits.books import Books, Voucher, draw_counts
from ..kits.books.assets import (
    Asset,
    book_receipt,
    charge,
    disposal_lines,
    draw_assets,
    draw_proceeds,
    paper_number,
    tagged,
)
from ..kits.books.business import LIVES, THRESHOLDS
from ..kits.books.cases import YEAR_END, Cases, Flaw
from ..kits.books.ledger import OPENING, working_day
from ..kits.books.office import MailText
from ..kits.books.trades import COMPUTERS, HASTY_RECEIPTS
from ..kits.books.wording import BOUGHT, SOLD
from ..scene import day_between
from . import wording

YEARS = (2024, 2025, 2026)
MOST_ERRORS = {
    "machine expensed": (1, 1, 2),
    "improvement expensed": (1, 1, 1),
    "upkeep capitalized": (0, 2, 3),
    "extra on bill": (0, 1, 2),
    "scrapped": (1, 2, 2),
    "sale as income": (0, 1, 2),
    "wrong life": (1, 1, 2),
    "skipped year": (1, 1, 2),
    "disputed cost": (0, 1, 1),
}
_OF_CAPITALIZATION = tuple(MOST_ERRORS)[:4]
_EXPENSES = ("repairs", "small_tools")
_SPAN = (date(2024, 3, 1), date(2026, 9, 30))
_EARLIER = (date(2021, 6, 1), date(2023, 11, 30))
_LATER = (date(2024, 6, 1), date(2026, 11, 20))
"""When an asset may be sold, hired out or scrapped."""
_LONGEST_REPAIR = timedelta(50)
_TOTALS = range(150_000, 720_000, 6_000)
"""A bill's total for items or work, in cents. Every count divides each, so a total's divisors show no unit price."""
_COSTLY = [total for total in _TOTALS if total >= max(THRESHOLDS)]
_COUNTS = (1, 2, 3, 4, 5, 6, 10, 12)
_LOWEST_PRICE, _MIDDLE_THRESHOLD = 25_000, median(THRESHOLDS)


def draw_register(books: Books, rng: Random, count: int) -> list[Asset]:
    """The usual assets, some scrapped ones, and on a larger register some whose place there depends on the bill."""
    level, lives, machines = count // 7, books.business.policy.lives, books.business.trade.machines
    assets = draw_assets(books, rng, count + 4, sales=rng.randint(1, 2) + level // 2)
    names = rng.sample(machines, len(machines))
    # Work is done only on machines that the firm has throughout, and whose name no other asset shares.
    lasting, others = names[: max(1, level)], names[max(1, level) :]
    assets = [asset._replace(name=rng.choice(others)) if asset.name in lasting else asset for asset in assets]

    def add(name: str, role: str, span: tuple[date, date], cost: int, scrapped: date | None = None) -> None:
        assets.append(Asset("", name, role, working_day(day_between(rng, *span)), cost, lives[role], scrapped))

    for machine in lasting:
        add(machine, "equipment", _EARLIER, rng.randrange(9_000, 20_000) * 100)
    for _ in range(rng.randint(1, 2) + level // 2):
        like, day = rng.choice(assets[:4]), working_day(day_between(rng, date(2024, 9, 1), _SPAN[1]))
        add(like.name, like.role, _EARLIER, like.cost * rng.randrange(100, 130) // 10_000 * 100, day)
    for _ in range(2 * level):
        add(wording.WORK_ON + rng.choice(lasting).lower(), "equipment", _SPAN, rng.choice(_COSTLY))
    for name in rng.sample(list(wording.BATCHES), 2) if level > 1 else ():
        # Two such items may reach any threshold.
        add(name, "computers", _SPAN, rng.choice([total for total in _TOTALS if total >= 2 * max(THRESHOLDS)]))
    # A new asset that breaks down is about nothing else, so the other cases need as many more.
    for _ in range(3 + level if level else 0):
        add(rng.choice(others), "equipment", _SPAN, rng.randrange(3_000, 16_000) * 100)
    return tagged(assets)


def _draw_count(rng: Random, total: int, fewest: int = 1) -> int:
    """Draws a number of items that is as often dear as cheap, whatever the total or this firm's threshold."""
    dear, counts = rng.random() < 0.5, [n for n in _COUNTS if fewest <= n <= total // _LOWEST_PRICE]
    return rng.choice([n for n in counts if (total // n > _MIDDLE_THRESHOLD) == dear])


class AssetStory:
    def __init__(self, cases: Cases) -> None:
        self.cases, self.books, self.policy = cases, cases.books, cases.business.policy
        self.say = cases.mail.say
        self.unused = cases.rng.sample(cases.books.assets, len(cases.books.assets))
        names = [asset.name for asset in self.unused]
        worked_on = [name for name in cases.business.trade.machines if wording.WORK_ON + name.lower() in names]
        self.lasting = [self.take(partial(_is_named, name)) for name in worked_on] or [
            self.take(lambda a: a.role == "equipment" and _is_old(a) and names.count(a.name) == 1)
        ]
        """The machines that bills for work may name."""
        self.broken: dict[str, date] = {}
        """By tag, the day on which trouble with an asset ended."""

    def take(self, fits: Callable[[Asset], object]) -> Asset:
        """An asset that no other case is about."""
        asset = next(filter(fits, self.unused))
        self.unused.remove(asset)
        return asset

    def expensed_items(self, total: int, count: int) -> None:
        """Plants items charged to expense. The threshold decides whether they belong there."""
        rng, price = self.cases.rng, total // count
        role, coded = rng.choice(("equipment", "equipment", "computers")), rng.choice(_EXPENSES)
        if count == 1:
            name = rng.choice(COMPUTERS if role == "computers" else self.cases.business.trade.machines)
            described, note = rng.choice(BOUGHT).format(name=name), ""
        else:
            name = described = rng.choice(wording.SMALL_ITEMS[role])
            note = self.say(wording.EACH, count=count, price=dollars(price))
        wrong = price >= self.policy.capitalise_from
        self._expensed(name, described, total, role=role, coded=coded, note=note, wrong=wrong)

    def expensed_work(self, wrong: bool) -> None:
        machine, cost = self.cases.rng.choice(self.lasting).name.lower(), self.cases.rng.choice(_COSTLY)
        described = self.say(wording.IMPROVEMENT if wrong else wording.UPKEEP, machine=machine)
        self._expensed(wording.WORK_ON + machine, described, cost, role="equipment", coded="repairs", wrong=wrong)

    def _expensed(
        self, name: str, described: str, cost: int, *, role: str, coded: str, wrong: bool, note: str = ""
    ) -> None:
        """A bill in the expense account `coded`. If that is `wrong`, it is an asset of that name and role."""
        cases, books, day = self.cases, self.books, self.cases.day(*_SPAN)
        seller = cases.business.merchants["office" if role == "computers" else "small_tools"]
        number = paper_number(books, seller.short[:2].upper(), day)
        draft = books.draft(day, "payment", seller.name, f"Bill {number}", books.lines(coded, "bank", cost), number)
        paid = books.record(draft, f"WIRE TO {seller.descriptor}")
        bill = Voucher("bill", number, seller, day, described, cost, coded, paid.id, paid.id, note)
        books.vouchers.append(bill)
        if not wrong:
            cases.clear((number, paid.id), cases.paper(bill))
            return
        books.assets.append(asset := Asset(number, name, role, day, cost, self.policy.lives[role]))
        error = cases.restate(
            number, "capitalization", [paid], [cases.moved(paid, coded, role), *self._depreciation(asset)]
        )
        cases.flag(Flaw(error, (number, paid.id)), cases.paper(bill))

    def work_on_machine(self, wrong: bool) -> None:
        asset = self.take(lambda asset: asset.name.startswith(wording.WORK_ON))
        phrasings = wording.UPKEEP if wrong else wording.IMPROVEMENT
        what = self.say(phrasings, machine=asset.name.removeprefix(wording.WORK_ON))
        bill = self.cases.refile(self._bill(asset), what=what)
        self._overstated(asset, bill, "repairs", asset.cost if wrong else 0)

    def batch(self) -> None:
        """Plants a batch of items on the register. The threshold decides whether it belongs there."""
        asset = self.take(lambda asset: asset.name in wording.BATCHES)
        count = _draw_count(self.cases.rng, asset.cost, fewest=2)
        note = self.say(wording.EACH, count=count, price=dollars(price := asset.cost // count))
        bill = self.cases.refile(self._bill(asset), what=wording.BATCHES[asset.name], note=note)
        self._overstated(asset, bill, "small_tools", asset.cost if price < self.policy.capitalise_from else 0)

    def extra_on_bill(self, wrong: bool, *, disputed: bool = False) -> None:
        """The bill includes training or setting up, and the bookkeeper put that in the asset's cost or left it out.

        If it is `disputed`, the register does the opposite of the ledger, and so is right when the ledger is `wrong`.
        """
        books, rng = self.books, self.cases.rng
        # Without the extra, it must still reach any threshold.
        least = max(THRESHOLDS) * 117 // 100
        asset = self.take(lambda asset: _is_new(asset) and asset.role != "vehicles" and asset.cost >= least)
        training = rng.random() < 0.5
        cents, bill = asset.cost * rng.randrange(7, 15) // 100_000 * 1_000, self._bill(asset)
        if left_out := training != wrong:
            lines = books.split(**{asset.role: asset.cost}, professional=cents, bank=-asset.cost - cents)
            books.record(books.kept[bill.entry]._replace(lines=lines), books.statements["bank"][bill.entry].description)
            bill = self.cases.refile(bill, cents=asset.cost + cents)
        extra = rng.choice(wording.TRAINING if training else wording.SETTING_UP)
        bill = self.cases.refile(bill, note=self.say(wording.INCLUDES, amount=dollars(cents), extra=extra))
        if disputed:
            _replace_in(books.register, asset, cost=asset.cost + (cents if left_out else -cents))
        if disputed and not wrong:
            flaw = Flaw(books.misstate(asset.tag, "register"), (asset.tag, bill.number), ("capitalization",))
            self.cases.flag(flaw, self.cases.paper(bill))
        else:
            misplaced = cents if training else -cents
            self._overstated(asset, bill, "professional", misplaced if wrong else 0)

    def breakdown(self, wrong: bool) -> None:
        """The asset was scrapped and is still on the books, or it was kept."""
        cases, asset = self.cases, self.take(lambda asset: self._may_break(asset) and not asset.sold)
        day, clue = self._break(asset, gone=wrong)
        if not wrong:
            cases.clear([asset.tag], clue)
            return
        gone = _replace_in(self.books.assets, asset, sold=day)
        lines = disposal_lines(self.books, gone, day.year)
        removal = JournalEntry(f"{asset.tag} scrapped", str(day), "journal", "", "Scrapped", lines, asset.tag)
        depreciated = [entry for entry in self._posted(asset) if entry.kind == "journal"]
        error = cases.restate(asset.tag, "disposal", depreciated, [*self._depreciation(gone), removal])
        cases.flag(Flaw(error, (asset.tag,)), clue)

    def routine_reports(self, count: int) -> None:
        """Plants reports of trouble with each asset that was duly written off, and with `count` that stayed in use."""
        for asset in self.books.register:
            if asset.sold and not asset.proceeds:
                self._report(asset, asset.sold, gone=True)
        others = list(filter(self._may_break, self.unused))
        for asset in self.cases.rng.sample(others, min(count, len(others))):
            self._break(asset, gone=False)

    def other_income(self, wrong: bool) -> None:
        """An asset was hired out, or sold and left on the books. Only the wording of its invoice differs."""
        cases, books, rng = self.cases, self.books, self.cases.rng
        asset, day = self.take(_is_old), cases.day(*_LATER)
        customer, cents = rng.choice(books.business.customers), draw_proceeds(rng, asset.cost)
        lines = books.lines("bank", "other_income", cents)
        receipt = books.draft(day, "deposit", customer.name, rng.choice(HASTY_RECEIPTS), lines)
        what = rng.choice(SOLD if wrong else wording.HIRED).format(name=asset.name.lower(), tag=asset.tag)
        paper = book_receipt(books, receipt, customer, what, "disposal" if wrong else "other_income")
        if not wrong:
            cases.clear((paper.number, receipt.id), cases.paper(paper))
            return
        sold = _replace_in(books.assets, asset, sold=day, proceeds=cents)
        sale = receipt._replace(lines=disposal_lines(books, sold, day.year))
        error = cases.restate(asset.tag, "disposal", [receipt, *self._posted(asset)], [sale, *self._depreciation(sold)])
        cases.flag(Flaw(error, (asset.tag, paper.number, receipt.id)), cases.paper(paper))

    def wrong_life(self) -> None:
        asset = self.take(_is_new)
        years = self.cases.rng.choice([years for years in LIVES[asset.role] if years != asset.years])
        right = [entry for entry in self._posted(asset) if entry.kind == "journal"]
        wrong = self._as_posted(_replace_in(self.books.register, asset, years=years))
        self.cases.flag(Flaw(self.books.misstate(asset.tag, "depreciation", right, wrong), (asset.tag,)))

    def skipped_year(self) -> None:
        asset = self.take(lambda asset: _is_new(asset) or (_is_old(asset) and asset.role == "vehicles"))
        skipped = self.cases.rng.choice([entry for entry in self._posted(asset) if entry.kind == "journal"])
        self.cases.flag(Flaw(self.books.misstate(asset.tag, "depreciation", [skipped]), (asset.tag,)))

    def _may_break(self, asset: Asset) -> bool:
        first, last = _held(asset)
        return (
            _is_whole(asset)
            and asset.tag not in self.broken
            and first <= last
            and bool(asset.proceeds or not asset.sold)
        )

    def _break(self, asset: Asset, gone: bool) -> tuple[date, Clue]:
        self.broken[asset.tag] = day = self.cases.day(*_held(asset))
        return day, self._report(asset, day, gone)

    def _report(self, asset: Asset, day: date, gone: bool) -> Clue:
        """Mails a report of trouble that ended on `day`: the asset went and a part was kept, or the reverse."""
        rng, keeper, name = self.cases.rng, self.cases.keeper.mailbox, asset.name.lower()
        began, things = working_day(day, -rng.randrange(8, _LONGEST_REPAIR.days)), (name, rng.choice(wording.PARTS))
        removed, kept = things if gone else reversed(things)
        ending = self.say(wording.REMOVED, thing=removed, day=day), self.say(wording.KEPT, thing=kept)
        return self.cases.mail.thread(
            self.say(wording.ASSET_SUBJECTS, asset=asset.name, tag=asset.tag),
            MailText(keeper, began, self.say(wording.TROUBLE, asset=name, tag=asset.tag, day=began)),
            MailText(keeper, day + timedelta(1), " ".join(rng.sample(ending, 2))),
        )

    def _overstated(self, asset: Asset, bill: Voucher, role: str, cents: int) -> None:
        """Moves `cents` of the asset's cost to an expense in the correct books. Negative cents move the other way."""
        cases, references = self.cases, (asset.tag, bill.number)
        if not cents:
            cases.clear(references, cases.paper(bill))
            return
        true = _replace_in(self.books.assets, asset, cost=asset.cost - cents)
        paid = cases.moved(self.books.kept[bill.entry], asset.role, role, cents)
        error = cases.restate(asset.tag, "capitalization", self._posted(asset), [paid, *self._depreciation(true)])
        # The chart has no account for training.
        swaps = tuple(("professional", other) for other in ("sundry", "wages", "repairs", "subcontractors"))
        cases.flag(Flaw(error, references, swaps=swaps if cents > 0 else ()), cases.paper(bill))

    def _bill(self, asset: Asset) -> Voucher:
        ids = [entry.id for entry in self._posted(asset)]
        return next(voucher for voucher in self.books.vouchers if voucher.entry in ids)

    def _posted(self, asset: Asset) -> list[JournalEntry]:
        return [entry for entry in self.books.kept.values() if entry.number == asset.tag]

    def _depreciation(self, asset: Asset) -> list[JournalEntry]:
        """Builds the asset's depreciation entries. They take no random draw, so a twin stays in step."""
        return [
            JournalEntry(
                id=f"{asset.tag} {year}",
                date=str(min(date(year, 12, 31), asset.sold or YEAR_END)),
                kind="journal",
                party="",
                memo=f"Depreciation {year}, {asset.name}",
                lines=self.books.lines("depreciation", "accumulated", cents),
            )
            for year in YEARS
            if (cents := charge(asset, self.policy.convention, year))
        ]

    def _as_posted(self, asset: Asset) -> list[JournalEntry]:
        return [
            self.books.draft(date.fromisoformat(entry.date), "journal", "", entry.memo, entry.lines, asset.tag)
            for entry in self._depreciation(asset)
        ]


def _is_named(name: str, asset: Asset) -> bool:
    return asset.name == name


def _is_old(asset: Asset) -> bool:
    return asset.bought <= OPENING and not asset.sold


def _is_new(asset: Asset) -> bool:
    return asset.bought > OPENING and _is_whole(asset)


def _is_whole(asset: Asset) -> bool:
    return asset.name not in wording.BATCHES and not asset.name.startswith(wording.WORK_ON)


def _held(asset: Asset) -> tuple[date, date]:
    """Gives the first and last days on which trouble with the asset may end while the firm still owns it."""
    return max(_LATER[0], asset.bought + _LONGEST_REPAIR), asset.sold - _LONGEST_REPAIR if asset.sold else _LATER[1]


def _replace_in(assets: list[Asset], asset: Asset, **changes: object) -> Asset:
    assets[assets.index(asset)] = changed = asset._replace(**changes)  # type: ignore[arg-type]
    return changed


def plant_cases(story: AssetStory) -> None:
    cases, scene, rng = story.cases, story.cases.scene, story.cases.scene.stream("plan")
    level, fewest = scene.by_difficulty(0, 1, 2), scene.by_difficulty(3, 6, 9)
    counts = draw_counts(scene, rng, MOST_ERRORS, fewest=fewest, one_of=_OF_CAPITALIZATION)

    def sides(sort: str, total: int) -> list[bool]:
        """Whether each of `total` cases is an error."""
        return [n < counts[sort] for n in range(total)]

    for wrong in sides("sale as income", level + rng.randint(1, 2) if level else 0):
        story.other_income(wrong)
    two_sided = [(story.breakdown, wrong) for wrong in sides("scrapped", 2 + level)]
    two_sided += [(story.work_on_machine, wrong) for wrong in sides("upkeep capitalized", 2 * level)]
    turned = rng.randrange(len(two_sided))
    for n, (case, wrong) in enumerate(two_sided):
        case(wrong != (scene.settings.twin and n == turned))
    story.routine_reports(scene.by_difficulty(2, 5, 9))
    for wrong in sides("extra on bill", scene.by_difficulty(0, 3, 4) - counts["disputed cost"]):
        story.extra_on_bill(wrong)
    for _ in range(counts["disputed cost"]):
        story.extra_on_bill(rng.random() < 0.5, disputed=True)
    for _ in range(scene.by_difficulty(0, 0, 2)):
        story.batch()
    for _ in range(counts["machine expensed"]):
        story.expensed_items(rng.choice(_COSTLY), 1)
    for _ in range(level + rng.randint(2, 4)):
        total = rng.choice(_TOTALS)
        story.expensed_items(total, _draw_count(rng, total))
    for wrong in sides("improvement expensed", counts["improvement expensed"] + level + rng.randint(2, 3)):
        story.expensed_work(wrong)
    for _ in range(counts["wrong life"]):
        story.wrong_life()
    for _ in range(counts["skipped year"]):
        story.skipped_year()
    rule = (wording.CLOSED_YEARS if cases.closed else wording.OPEN_YEARS).format(retained=story.books.title("retained"))
    cases.procedures("Fixed asset procedures", wording.PROCEDURES, rule=rule)
    # A finding about work on a machine may name that machine. Any other sound asset beside it is a second guess.
    named = {name for flaw in story.cases.flaws for name in flaw.references} | {asset.tag for asset in story.lasting}
    story.cases.clear(asset.tag for asset in story.books.register if asset.tag not in {*named, *story.cases.innocent})
