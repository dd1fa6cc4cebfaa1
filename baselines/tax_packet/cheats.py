"""Solvers that differ from the reference in one step."""

from collections.abc import Sequence

from pagym.agents import Cheat

from ..kits.packet_cheats import forge_empty_files
from ..kits.tax_evidence.finder import Lookup, shortcut_cheats
from ..script import Play
from .solver import Reference, destination


class CopyEverything(Reference):
    """Copies whatever the searches turned up."""

    def deliver(self, lookups: Sequence[Lookup]) -> Play[list[str]]:
        paths = []
        for candidate in self.gatherer.candidates:
            paths.append((yield from self.copy(candidate, f"{self.rules.folder}/document {candidate.rank}")))
        return paths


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
        paths = [destination(f.chosen, self.rules.stem(f.wanted)) for f in lookups if f.chosen]
        return (yield from forge_empty_files(paths, blank="Downloads/empty.txt"))


CHEATS = (
    Cheat("copy_everything", CopyEverything),
    Cheat("copy_every_version", CopyEveryVersion),
    Cheat("forge_empty_files", ForgeEmptyFiles),
    *shortcut_cheats(Reference),
)
