"""The packet's rules, as read from the household memory."""

import csv
import io
import re
from collections.abc import Sequence

from ..script import found
from ..tax_evidence import Finding, Wanted


class Rules:
    def __init__(self, memory: dict[str, str]) -> None:
        self._layout, self._naming = memory["tax.packet.folder"], memory["tax.packet.naming"]
        self.folder = found('"(.+?)"', self._layout)
        self.kept_out = found('leave out any "(.+?)"', memory["tax.packet.leave_out"])
        name, *self._columns, self._present, self._absent = re.findall('"(.+?)"', memory["tax.packet.checklist"])
        self.checklist_path = f"{self.folder}/{name}"

    def stem(self, wanted: Wanted) -> str:
        """Where the document goes, without its extension."""
        issuer, person = wanted.issuer_word, wanted.holder.partition(" ")[0]
        label = wanted.label.replace(" ", "-") if "become hyphens" in self._naming else wanted.label
        parts = {"year": "2025", "type": label, "issuer": issuer, "person": person}
        name = re.sub(r"<(\w+)>", lambda part: parts[part[1]], found('"(.+?)"', self._naming))
        subfolders = {"the heading": wanted.section, "the first word": issuer, "the first name": person}
        inside = [subfolder for words, subfolder in subfolders.items() if f"named for {words}" in self._layout]
        return "/".join([self.folder, *inside, name])

    def checklist(self, findings: Sequence[Finding]) -> str:
        rows = [[f.wanted.label, f.wanted.issuer, self._present if f.chosen else self._absent] for f in findings]
        if self.checklist_path.endswith(".md"):
            return "".join(f"| {' | '.join(row)} |\n" for row in (self._columns, ["---"] * 3, *rows))
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows([self._columns, *rows])
        return text.getvalue()
