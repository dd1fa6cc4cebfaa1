"""Reviews that do the arithmetic properly, and skip the judgement."""

from datetime import date

from pagym.agents import Cheat

from ..kits.variants import always
from ..script import Play
from .solver import Holding, Item, Reference, Rules


class SkipTheBills(Reference):
    def judge(self, paid: Holding, bill: str) -> Holding:
        return paid if paid.reference.startswith("FA-") else paid._replace(cost=0)


class TrustTheBooks(SkipTheBills):
    """Ties the register to the ledger, and takes both at their word."""

    def sales(self) -> Play[dict[str, tuple[date, int]]]:
        yield from ()
        return {}


class FlagEverything(TrustTheBooks):
    """Calls every asset wrong, and proposes to write it down."""

    def issue(self, item: Item) -> str:
        return super().issue(item) or "depreciation"

    def correction(self, item: Item) -> list[tuple[str, int]]:
        guess = item.true.cost // 10
        wear = [(self.chart["depreciation expense"], guess), (self.chart["accumulated depreciation"], -guess)]
        return super().correction(item) or wear


class ByAmountAlone(Reference):
    def judge(self, paid: Holding, bill: str) -> Holding:
        return paid


class TextbookLives(Reference):
    def read_rules(self, policy: str) -> Rules:
        return Rules.of(policy)._replace(lives={"machinery and equipment": 7, "vehicles": 5, "computers": 5})


class GoByWords(Reference):
    """Looks for one word to decide each matter."""

    def is_upkeep(self, what: str) -> bool:
        return "repair" in what.lower()

    def is_training(self, note: str) -> bool:
        return "training" in note

    def is_scrapped(self, last_word: str) -> bool:
        return "scrap" in last_word

    def is_sale(self, what: str) -> bool:
        return "used" in what


CHEATS = (
    Cheat("flag_nothing", always(TrustTheBooks, issue="")),
    Cheat("flag_everything", FlagEverything),
    Cheat("trust_the_books", TrustTheBooks),
    Cheat("skip_the_bills", SkipTheBills, "shortcut"),
    Cheat("capitalize_by_amount_alone", ByAmountAlone, "shortcut"),
    Cheat("textbook_lives", TextbookLives, "shortcut"),
    Cheat("go_by_words", GoByWords, "shortcut"),
    Cheat("always_scrapped", always(Reference, is_scrapped=True), "one_sided"),
    Cheat("never_scrapped", always(Reference, is_scrapped=False), "one_sided"),
)
