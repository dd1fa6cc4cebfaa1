"""The cases of a fixed-asset review. `books.assets` ends as the truth, and `books.register` as what was kept."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from random import Random

from pagym.money import dollars
from pagym.world.books import JournalEntry

from ..books import Books, Voucher
from ..books.assets import Asset, accumulated, bill_number, charge, draw_assets
from ..books.casebook import YEAR_END, Casebook, Flaw, Letter
from ..books.days import OPENING, working_day
from ..books.memos import WIRE, blur_wires
from ..books.trades import COMPUTERS
from ..scene import day_between
from . import wording

YEARS = (2024, 2025, 2026)
_SPAN = (date(2024, 3, 1), date(2026, 9, 30))
_EARLIER = (date(2021, 6, 1), date(2023, 11, 30))


def draw_register(books: Books, rng: Random, count: int) -> list[Asset]:
    """The usual assets, and on a larger register some whose right to be there depends on the bill."""
    policy, assets = books.business.policy, draw_assets(books, rng, count + 1 + count // 8)
    names = rng.sample(books.business.trade.machines, len(books.business.trade.machines))
    # Work is done only on machines that the firm has throughout, and whose name no other asset shares.
    lasting, others = names[: max(1, count // 7)], names[max(1, count // 7) :]
    assets = [asset._replace(name=rng.choice(others)) if asset.name in lasting else asset for asset in assets]
    for machine in lasting:
        bought, cost = working_day(day_between(rng, *_EARLIER)), rng.randrange(9_000, 20_000) * 100
        assets.append(Asset("", machine, "equipment", bought, cost, policy.lives["equipment"]))
    for machine in lasting[: count // 7]:
        bought, cost = working_day(day_between(rng, *_SPAN)), rng.randrange(2_700, 6_000) * 100
        assets.append(
            Asset("", wording.WORK_ON + machine.lower(), "equipment", bought, cost, policy.lives["equipment"])
        )
    if count > 8:
        bought, cost = working_day(day_between(rng, *_SPAN)), rng.randrange(470, 950) * 600
        assets.append(
            Asset("", rng.choice(list(wording.BATCHES)), "computers", bought, cost, policy.lives["computers"])
        )
    assets.sort(key=lambda asset: asset.bought)
    return [asset._replace(tag=f"FA-{101 + n}") for n, asset in enumerate(assets)]


class AssetStory:
    def __init__(self, cases: Casebook) -> None:
        self.cases, self.books, self.policy = cases, cases.books, cases.business.policy
        self.unused = cases.rng.sample(cases.books.assets, len(cases.books.assets))
        names = [asset.name for asset in self.unused]
        worked_on = [name for name in cases.business.trade.machines if wording.WORK_ON + name.lower() in names]
        self.lasting = [self.take(partial(_is_named, name)) for name in worked_on] or [
            self.take(lambda a: a.role == "equipment" and _is_old(a) and names.count(a.name) == 1)
        ]
        """The machines that bills for work may name."""
        self.broken: dict[str, date] = {}

    def take(self, fits: Callable[[Asset], object]) -> Asset:
        """An asset that no other case is about."""
        asset = next(filter(fits, self.unused))
        self.unused.remove(asset)
        return asset

    def expensed(self, what: str) -> None:
        """A purchase in an expense account: a "machine", which is an error, "upkeep", a "batch" or a small "part"."""
        cases, books, rng = self.cases, self.books, self.cases.rng
        day, cost = cases.day(*_SPAN), self.policy.capitalise_from + rng.randrange(4, 500) * 600
        role, coded = rng.choice(("equipment", "equipment", "computers")), rng.choice(("repairs", "small_tools"))
        name, note = rng.choice(COMPUTERS if role == "computers" else cases.business.trade.machines), ""
        if what == "machine":
            described = cases.say(wording.NEW, machine=name)
        elif what in ("upkeep", "part"):
            machine, cost = rng.choice(self.lasting).name.lower(), cost if what == "upkeep" else cost // 6
            coded, described = "repairs", cases.say(wording.UPKEEP, machine=machine)
        else:
            coded, described, cost = "small_tools", rng.choice(wording.CHEAP_TOOLS), cost // 800 * 800
            note = cases.say(wording.EACH, count=8, price=dollars(cost // 8))
        seller = cases.business.merchants["office" if (what, role) == ("machine", "computers") else "small_tools"]
        number = bill_number(books, seller, day)
        draft = books.draft(day, "payment", seller.name, f"Bill {number}", books.lines(coded, "bank", cost), number)
        paid = books.record(draft, f"WIRE TO {seller.descriptor}")
        books.vouchers.append(
            bill := Voucher("bill", number, seller, day, described, cost, coded, paid.id, paid.id, note)
        )
        if what != "machine":
            cases.clear((number, paid.id), cases.paper(bill))
            return
        books.assets.append(asset := Asset(number, name, role, day, cost, self.policy.lives[role]))
        error = cases.restate(number, "capitalization", [paid], [cases.moved(paid, coded, role), *self._wear(asset)])
        cases.flag(Flaw(error, (number, paid.id)), cases.paper(bill))

    def work_on_machine(self, wrong: bool) -> None:
        asset = self.take(lambda asset: asset.name.startswith(wording.WORK_ON))
        what = self.cases.say(
            wording.UPKEEP if wrong else wording.IMPROVEMENT, machine=asset.name.removeprefix(wording.WORK_ON)
        )
        self._overstated(asset, self.cases.refile(self._bill(asset), what=what), "repairs", asset.cost * wrong)

    def batch(self) -> None:
        asset = self.take(lambda asset: asset.name in wording.BATCHES)
        note = self.cases.say(wording.EACH, count=6, price=dollars(asset.cost // 6))
        bill = self.cases.refile(self._bill(asset), what=wording.BATCHES[asset.name], note=note)
        self._overstated(asset, bill, "small_tools", asset.cost)

    def extra_on_bill(self, wrong: bool) -> None:
        asset, rng = self.take(lambda asset: _is_new(asset) and asset.role == "equipment"), self.cases.rng
        cents, extra = (
            asset.cost * rng.randrange(7, 15) // 100_000 * 1_000,
            rng.choice(wording.TRAINING if wrong else wording.SETTING_UP),
        )
        bill = self.cases.refile(
            self._bill(asset), note=self.cases.say(wording.INCLUDES, amount=dollars(cents), extra=extra)
        )
        self._overstated(asset, bill, "professional", cents * wrong)

    def breakdown(self, wrong: bool) -> None:
        cases, asset = self.cases, self.take(_is_old)
        broke = self.broken[asset.tag] = cases.day(date(2024, 9, 1), date(2026, 10, 20))
        settled, keeper = working_day(broke, cases.rng.randrange(12, 50)), cases.keeper.mailbox
        clue = cases.mail(
            cases.say(wording.ASSET_SUBJECTS, asset=asset.name, tag=asset.tag),
            Letter(keeper, broke, cases.say(wording.BROKEN, asset=asset.name.lower(), tag=asset.tag, day=broke)),
            Letter(
                keeper, settled + timedelta(1), cases.say(wording.SCRAPPED if wrong else wording.MENDED, day=settled)
            ),
        )
        if not wrong:
            cases.clear([asset.tag], clue)
            return
        gone = _replace_in(self.books.assets, asset, sold=settled)
        worn = accumulated(gone, self.policy.convention, settled.year)
        lines = self.books.split(accumulated=worn, disposal=asset.cost - worn, **{asset.role: -asset.cost})
        removal = JournalEntry(f"{asset.tag} scrapped", str(settled), "journal", "", "Scrapped", lines, asset.tag)
        error = cases.restate(asset.tag, "disposal", self._posted(asset), [*self._wear(gone), removal])
        cases.flag(Flaw(error, (asset.tag,)), clue)

    def everyday_news(self) -> None:
        """Mail that quotes a tag and changes nothing. It is about an asset that is in use at the time."""
        cases, keeper, day = self.cases, self.cases.keeper.mailbox, self.cases.day(*_SPAN)
        later = working_day(day, cases.rng.randrange(3, 30))
        asset = cases.rng.choice([a for a in self.books.register if self._in_use(a, day, later)])
        opening, outcome = cases.rng.choice(wording.NEWS)
        cases.mail(
            cases.say(wording.ASSET_SUBJECTS, asset=asset.name, tag=asset.tag),
            Letter(keeper, day, cases.say(opening, asset=asset.name.lower(), tag=asset.tag, day=day)),
            Letter(keeper, later + timedelta(1), cases.say(outcome, day=later)),
        )

    def sale_as_income(self) -> None:
        books, asset = self.books, self.take(lambda asset: asset.sold)
        right, paper = self._posted(asset), next(v for v in books.vouchers if v.what.endswith(asset.tag))
        lines = books.lines("bank", "other_income", asset.proceeds)
        receipt = books.kept[paper.entry]._replace(memo=WIRE, number="", lines=lines)
        kept = _replace_in(books.register, asset, sold=None, proceeds=0)
        error = books.misstate(asset.tag, "disposal", right, [receipt, *self._as_posted(kept)])
        self.cases.flag(Flaw(error, (asset.tag, paper.number, receipt.id)), self.cases.paper(paper))

    def wrong_life(self) -> None:
        asset = self.take(_is_new)
        years = self.cases.rng.choice([years for years in (3, 5, 7, 10, 15) if abs(years - asset.years) > 1])
        right = [entry for entry in self._posted(asset) if entry.kind == "journal"]
        wrong = self._as_posted(_replace_in(self.books.register, asset, years=years))
        self.cases.flag(Flaw(self.books.misstate(asset.tag, "depreciation", right, wrong), (asset.tag,)))

    def skipped_year(self) -> None:
        asset = self.take(lambda asset: _is_new(asset) or (not asset.sold and asset.role == "vehicles"))
        skipped = self.cases.rng.choice([entry for entry in self._posted(asset) if entry.kind == "journal"])
        self.cases.flag(Flaw(self.books.misstate(asset.tag, "depreciation", [skipped]), (asset.tag,)))

    def mistyped_cost(self) -> None:
        asset = self.take(_is_new)
        _replace_in(self.books.register, asset, cost=asset.cost + self.cases.rng.choice((-9, 9, 18, 27)) * 10_000)
        self.cases.flag(
            Flaw(self.books.misstate(asset.tag, "register"), (asset.tag,)), self.cases.paper(self._bill(asset))
        )

    def _in_use(self, asset: Asset, first: date, last: date) -> bool:
        whole = asset.role != "computers" and not asset.name.startswith(wording.WORK_ON)
        return whole and asset.bought < first and last < (asset.sold or self.broken.get(asset.tag, date.max))

    def _overstated(self, asset: Asset, bill: Voucher, role: str, cents: int) -> None:
        """So much of its cost is really an expense."""
        cases, references = self.cases, (asset.tag, bill.number)
        if not cents:
            cases.clear(references, cases.paper(bill))
            return
        true = _replace_in(self.books.assets, asset, cost=asset.cost - cents)
        paid = cases.moved(self.books.kept[bill.entry], asset.role, role, cents)
        error = cases.restate(asset.tag, "capitalization", self._posted(asset), [paid, *self._wear(true)])
        # The chart has no account for training.
        swaps = tuple(("professional", other) for other in ("sundry", "wages", "repairs", "subcontractors"))
        cases.flag(Flaw(error, references, swaps=swaps), cases.paper(bill))

    def _bill(self, asset: Asset) -> Voucher:
        ids = [entry.id for entry in self._posted(asset)]
        return next(voucher for voucher in self.books.vouchers if voucher.entry in ids)

    def _posted(self, asset: Asset) -> list[JournalEntry]:
        return [entry for entry in self.books.kept.values() if entry.number == asset.tag]

    def _wear(self, asset: Asset) -> list[JournalEntry]:
        """The depreciation that it calls for. These take no random draw, so they leave a twin in step."""
        return [
            JournalEntry(
                f"{asset.tag} {year}",
                str(min(date(year, 12, 31), asset.sold or YEAR_END)),
                "journal",
                "",
                f"Depreciation {year}, {asset.name}",
                self.books.lines("depreciation", "accumulated", cents),
            )
            for year in YEARS
            if (cents := charge(asset, self.policy.convention, year))
        ]

    def _as_posted(self, asset: Asset) -> list[JournalEntry]:
        return [
            self.books.draft(date.fromisoformat(entry.date), "journal", "", entry.memo, entry.lines, asset.tag)
            for entry in self._wear(asset)
        ]


def _is_named(name: str, asset: Asset) -> bool:
    return asset.name == name


def _is_old(asset: Asset) -> bool:
    return asset.bought <= OPENING and not asset.sold


def _is_new(asset: Asset) -> bool:
    return asset.bought > OPENING and asset.name not in wording.BATCHES and not asset.name.startswith(wording.WORK_ON)


def _replace_in(assets: list[Asset], asset: Asset, **changes: object) -> Asset:
    assets[assets.index(asset)] = changed = asset._replace(**changes)  # type: ignore[arg-type]
    return changed


def plant_cases(story: AssetStory) -> None:
    cases, rng = story.cases, story.cases.scene.stream("plan")
    level, first, second = cases.scene.by_difficulty(0, 1, 2), rng.random() < 0.5, rng.random() < 0.5
    # Each is the lowest difficulty that has it, the case, and whether it is an error.
    two_sided: list[tuple[int, Callable[[bool], None], bool]] = [
        (0, story.breakdown, True),
        (1, story.breakdown, False),
        (2, story.breakdown, rng.random() < 0.5),
        (1, story.work_on_machine, first),
        (2, story.work_on_machine, not first),
    ]
    others: list[tuple[int, Callable[[], None]]] = [
        (1, partial(story.extra_on_bill, second)),
        (2, partial(story.extra_on_bill, not second)),
        (0, partial(story.expensed, "machine")),
        (0, partial(story.expensed, "upkeep")),
        (1, partial(story.expensed, "batch")),
        (2, partial(story.expensed, rng.choice(("machine", "upkeep")))),
        (2, story.batch),
        (1, story.sale_as_income),
        (0, story.wrong_life),
        (2, story.mistyped_cost),
        (1, story.skipped_year),
    ]
    blur_wires(story.books, cases.scene.stream("memos"), OPENING)
    turned = rng.choice([n for n, (lowest, _, _) in enumerate(two_sided) if lowest <= level])
    for n, (lowest, case, wrong) in enumerate(two_sided):
        if lowest <= level:
            case(wrong != (cases.scene.settings.twin and n == turned))
    # Before any sale is struck from the register.
    for _ in range(cases.scene.by_difficulty(3, 7, 12)):
        story.everyday_news()
    for _ in range(cases.scene.by_difficulty(2, 4, 7)):
        story.expensed("part")
    for lowest, plant in others:
        if lowest <= level:
            plant()
    rule = (wording.CLOSED_YEARS if cases.closed else wording.OPEN_YEARS).format(retained=story.books.title("retained"))
    cases.procedures("Fixed asset procedures", wording.PROCEDURES, rule=rule)
