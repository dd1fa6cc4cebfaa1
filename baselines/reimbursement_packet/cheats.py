"""Each cheat is the reference solver with one step done badly."""

from pagym.agents import Cheat

from ..gathering import SHORTCUTS, Shortcut, copy_all, forge_empty_files
from ..script import Play
from .solver import CardCharge, ClaimLine, Receipt, Reference


class CopyEverything(Reference):
    """Files every document that its searches found."""

    def file(self, entries: list[ClaimLine], receipts: dict[str, list[Receipt]]) -> Play[list[str]]:
        return (yield from copy_all([r.file for rivals in receipts.values() for r in rivals], self.folder))


class CopyEveryVersion(Reference):
    """Files whatever a vendor issued on the day of the right receipt."""

    def file(self, entries: list[ClaimLine], receipts: dict[str, list[Receipt]]) -> Play[list[str]]:
        versions = [r.file for entry in entries for r in receipts[entry.charge.vendor] if r.day == entry.day]
        return (yield from copy_all(versions, self.folder))


class ForgeEmptyFiles(Reference):
    def file(self, entries: list[ClaimLine], receipts: dict[str, list[Receipt]]) -> Play[list[str]]:
        return (yield from forge_empty_files([self.path_for(entry) for entry in entries]))


def with_shortcut(shortcut: Shortcut) -> type[Reference]:
    """Gets every charge and claim right, and picks each one's document without weighing what it says."""

    class TakeShortcut(Reference):
        def choose(self, charges: list[CardCharge], receipts: dict[str, list[Receipt]]) -> list[ClaimLine]:
            entries = []
            for entry in super().choose(charges, receipts):
                rivals = {receipt.file: receipt for receipt in receipts[entry.charge.vendor]}
                entries.append(entry._replace(receipt=rivals[shortcut(list(rivals), str(entry.day.year))]))
            return entries

    return TakeShortcut


class TrustTheCode(Reference):
    """Takes each vendor's first clean receipt that prints the trip's code."""

    def choose(self, charges: list[CardCharge], receipts: dict[str, list[Receipt]]) -> list[ClaimLine]:
        return [
            entry._replace(receipt=coded[0])
            for entry in super().choose(charges, receipts)
            if (coded := [r for r in receipts[entry.charge.vendor] if r.code == self.code and r.is_itemized_original])
        ]


CHEATS = (
    Cheat("copy_everything", CopyEverything),
    Cheat("copy_every_version", CopyEveryVersion),
    Cheat("forge_empty_files", ForgeEmptyFiles),
    *(Cheat(name, with_shortcut(shortcut), "shortcut") for name, shortcut in SHORTCUTS.items()),
    Cheat("trust_the_code", TrustTheCode, "shortcut"),
)
