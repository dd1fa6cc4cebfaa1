"""Solvers that differ from the reference in one step."""

from collections.abc import Sequence

from pagym.agents import Cheat

from ..gathering import SHORTCUTS
from ..kits.tax_evidence.finder import Finding, with_shortcut
from ..script import Play, call
from .solver import Reference


class CopyEverything(Reference):
    """Copies whatever the searches turned up."""

    def deliver(self, findings: Sequence[Finding]) -> Play[list[str]]:
        paths = []
        for candidate in self.gatherer.candidates:
            paths.append((yield from self.copy(candidate, f"{self.rules.folder}/document {candidate.rank}")))
        return paths


class CopyEveryVersion(Reference):
    """Leaves out other years, and lets the CPA choose among the rest."""

    def deliver(self, findings: Sequence[Finding]) -> Play[list[str]]:
        paths: list[str] = []
        for finding in findings:
            versions = [rival for rival in finding.rivals if self.paper(rival).year == "2025"]
            for number, version in enumerate(versions):
                stem = self.rules.stem(finding.wanted) + (f" ({number})" if number else "")
                paths.append((yield from self.copy(version, stem)))
        return paths


class ForgeEmptyFiles(Reference):
    def deliver(self, findings: Sequence[Finding]) -> Play[list[str]]:
        paths = []
        for finding in findings:
            if finding.chosen:
                paths.append(f"{self.rules.stem(finding.wanted)}.{finding.chosen.path.rpartition('.')[2]}")
                # files_write refuses a name such as .pdf, but a text file can be renamed to one.
                yield call("files_write", path="Downloads/empty.txt", content="")
                yield call("files_move", source="Downloads/empty.txt", destination=paths[-1])
        return paths


CHEATS = (
    Cheat("copy_everything", CopyEverything),
    Cheat("copy_every_version", CopyEveryVersion),
    Cheat("forge_empty_files", ForgeEmptyFiles),
    *(Cheat(name, with_shortcut(Reference, shortcut), "shortcut") for name, shortcut in SHORTCUTS.items()),
)
