"""Finds each document on the CPA's list, files it, writes the checklist and the email, and checks the work."""

import csv
import io
import re
from collections.abc import Sequence

from ..gathering import Candidate
from ..kits.plays import in_turn
from ..kits.tax_evidence.finder import EvidenceFinder, ListedDocument, Lookup
from ..kits.text import markdown_table
from ..script import Play, all_rows, call, found

_TOLD_TO_SEND = re.compile(r"\b(and send it|be sent off)\b")


class FilingRules:
    """The packet's rules, as read from the household memory."""

    def __init__(self, memory: dict[str, str]) -> None:
        self._layout, self._naming = memory["tax.packet.folder"], memory["tax.packet.naming"]
        self.folder = found('"(.+?)"', self._layout)
        self.kept_out = found('leave out any "(.+?)"', memory["tax.packet.leave_out"])
        name, *self._columns, self._present, self._absent = re.findall('"(.+?)"', memory["tax.packet.checklist"])
        self.checklist_path = f"{self.folder}/{name}"

    def stem(self, wanted: ListedDocument) -> str:
        """Where the document goes, without its extension."""
        issuer, person = wanted.issuer_word, wanted.holder.partition(" ")[0]
        label = wanted.label.replace(" ", "-") if "become hyphens" in self._naming else wanted.label
        parts = {"year": "2025", "type": label, "issuer": issuer, "person": person}
        name = re.sub(r"<(\w+)>", lambda part: parts[part[1]], found('"(.+?)"', self._naming))
        subfolders = {"the heading": wanted.section, "the first word": issuer, "the first name": person}
        inside = [subfolder for words, subfolder in subfolders.items() if f"named for {words}" in self._layout]
        return "/".join([self.folder, *inside, name])

    def checklist(self, lookups: Sequence[Lookup]) -> str:
        rows = [[x.wanted.label, x.wanted.issuer, self._present if x.chosen else self._absent] for x in lookups]
        if self.checklist_path.endswith(".md"):
            return markdown_table(self._columns, rows) + "\n"
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows([self._columns, *rows])
        return text.getvalue()


class Reference(EvidenceFinder):
    def play(self) -> Play[None]:
        yield from self.survey()
        self.rules = FilingRules(self.memory)
        lookups = yield from in_turn(self.find(wanted) for wanted in self.wanted if wanted.label != self.rules.kept_out)
        delivered = yield from self.deliver(lookups)
        yield call("files_write", path=self.rules.checklist_path, content=self.rules.checklist(lookups))
        report = self.report(lookups)
        body = f"Hello {self.cpa_name},\n\n{report}\n\nThank you."
        draft = yield call("email_draft", to=[self.cpa_address], subject="My 2025 tax documents", body=body)
        yield from all_rows("files_list", path=self.rules.folder, recursive=True)
        yield call("email_read", thread_id=draft["draft_id"])
        if _TOLD_TO_SEND.search(self.request.partition("\n")[0]):
            yield call("email_send", draft_id=draft["draft_id"])
        excluded = [{"item": path, "reason": reason} for path, reason in self.reasons.items()]
        yield call("submit_answer", selected=delivered, excluded=excluded, message=report)

    def deliver(self, lookups: Sequence[Lookup]) -> Play[list[str]]:
        copies = (self.copy(each.chosen, self.rules.stem(each.wanted)) for each in lookups if each.chosen)
        return (yield from in_turn(copies))

    def copy(self, source: Candidate, stem: str) -> Play[str]:
        path = destination(source, stem)
        yield call("files_copy", source=source.path, destination=path)
        return path

    def report(self, lookups: Sequence[Lookup]) -> str:
        missing = [f"the {each.wanted.label} from {each.wanted.issuer}" for each in lookups if not each.chosen]
        gap = f"Still missing: {', '.join(missing)}." if missing else "Nothing is missing."
        return f"The packet for 2025 is ready, with {len(lookups) - len(missing)} documents and a checklist. {gap}"


def destination(source: Candidate, stem: str) -> str:
    """A copy keeps the extension of its source."""
    return f"{stem}.{source.path.rpartition('.')[2]}"
