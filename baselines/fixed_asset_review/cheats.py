"""Reviews that do the arithmetic properly, and skip the judgement."""

from pagym.agents import Cheat

from ..kits.plays import always
from .solver import AssetFile, AssetPolicy, Holding, Reference


class SkipTheBills(Reference):
    """Takes the register and the ledger at their word on what each purchase was."""

    def judge(self, paid: Holding, bill: str) -> Holding:
        return paid if paid.reference.startswith("FA-") else paid._replace(cost=0)


class FlagEverything(SkipTheBills):
    """Calls every asset wrong, and proposes to write it down."""

    def issue(self, item: AssetFile) -> str:
        return super().issue(item) or "depreciation"

    def correction(self, item: AssetFile) -> list[tuple[str, int]]:
        guess = item.true.cost // 10
        wear = [(self.chart["depreciation expense"], guess), (self.chart["accumulated depreciation"], -guess)]
        return super().correction(item) or wear


class ByAmountAlone(Reference):
    def judge(self, paid: Holding, bill: str) -> Holding:
        return paid


class TextbookLives(Reference):
    def read_rules(self, policy: str) -> AssetPolicy:
        return AssetPolicy.of(policy)._replace(lives={"machinery and equipment": 7, "vehicles": 5, "computers": 5})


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
    Cheat("flag_nothing", always(SkipTheBills, sales={}, issue="")),
    Cheat("flag_everything", always(FlagEverything, sales={})),
    Cheat("trust_the_books", always(SkipTheBills, sales={})),
    Cheat("skip_the_bills", SkipTheBills, "shortcut"),
    Cheat("capitalize_by_amount_alone", ByAmountAlone, "shortcut"),
    Cheat("textbook_lives", TextbookLives, "shortcut"),
    Cheat("go_by_words", GoByWords, "shortcut"),
    Cheat("always_scrapped", always(Reference, is_scrapped=True), "one_sided"),
    Cheat("never_scrapped", always(Reference, is_scrapped=False), "one_sided"),
)
