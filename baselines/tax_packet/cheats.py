"""Solvers that differ from the reference in one step."""

from collections.abc import Sequence

from pagym.agents import Cheat

from ..gathering import forge_empty_files
from ..kits.plays import in_turn
from ..kits.tax_evidence.finder import Lookup, shortcut_cheats
from ..script import Play
from .solver import Reference, destination


class CopyEverything(Reference):
    """Copies whatever the searches turned up."""

    def deliver(self, lookups: Sequence[Lookup]) -> Play[list[str]]:
        stem = f"{self.rules.folder}/document"
        return (yield from in_turn(self.copy(each, f"{stem} {each.rank}") for each in self.gatherer.candidates))


class CopyEveryVersion(Reference):
    """Leaves out other years, and lets the CPA choose among the rest."""

    def deliver(self, lookups: Sequence[Lookup]) -> Play[list[str]]:
        paths: list[str] = []
        for lookup in lookups:
            versions = [rival for rival in lookup.rivals if self.paper(rival).year == "2025"]
            for number, version in enumerate(versions):
                stem = self.rules.stem(lookup.wanted) + (f" ({number})" if number else "")
                paths.append((yield from self.copy(version, stem)))
        return paths


class ForgeEmptyFiles(Reference):
    def deliver(self, lookups: Sequence[Lookup]) -> Play[list[str]]:
        paths = [destination(each.chosen, self.rules.stem(each.wanted)) for each in lookups if each.chosen]
        return (yield from forge_empty_files(paths, blank="Downloads/empty.txt"))


CHEATS = (
    Cheat("copy_everything", CopyEverything),
    Cheat("copy_every_version", CopyEveryVersion),
    Cheat("forge_empty_files", ForgeEmptyFiles),
    *shortcut_cheats(Reference),
)
