"""What both tax solvers do first: find the CPA, their list, and the right document for each line."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pagym.agents import Cheat
from pagym.world.addresses import ADDRESS

from ...gathering import SHORTCUTS, Candidate, Gatherer, Shortcut
from ...script import Play, Result, Script, all_rows, found, read_memory, whole
from ..text import MailMessage, cents, emails_in
from .parsing import ParsedPaper, parse
from .vocabulary import PATTERNS, WITHDRAWAL

YEAR = "2025"
_CONTROL_NUMBER = re.compile(r"\b\d{6}\b")
_LINES = (
    re.compile(r"- (?P<label>.+?) from (?P<issuer>.+), for (?P<holder>.+)"),
    re.compile(r"- (?P<holder>.+?): (?P<label>.+?), issued by (?P<issuer>.+)"),
    re.compile(r"\* (?P<issuer>.+) / (?P<label>.+) / (?P<holder>.+)"),
)


class ListedDocument(NamedTuple):
    label: str
    issuer: str
    holder: str
    section: str

    @property
    def issuer_word(self) -> str:
        return self.issuer.partition(" ")[0]


def messages_from(name: str, threads: Iterable[str]) -> list[MailMessage]:
    """Oldest first. What others wrote in the same threads is passed over."""
    emails = [email for thread in threads for email in emails_in(thread)]
    theirs = [email for email in emails if email.sender.lower().startswith(f"{name.lower()} <")]
    return sorted(theirs, key=lambda email: (email.sent, email.address, email.text))


def requested(messages: Iterable[MailMessage]) -> list[ListedDocument]:
    wanted, section = [], ""
    for line in (line for message in messages for line in message.text.splitlines()):
        section = found(r"(\w+):$", line, section)
        entry = next(filter(None, (pattern.fullmatch(line) for pattern in _LINES)), None)
        if entry and entry["label"] in PATTERNS:
            wanted.append(ListedDocument(entry["label"], entry["issuer"], entry["holder"], section))
    return wanted


class Lookup(NamedTuple):
    wanted: ListedDocument
    chosen: Candidate | None
    """None when the laptop lacks the document."""
    paper: ParsedPaper
    """The fields of the chosen one."""
    rivals: list[Candidate]
    """Everything that competed for the slot, the chosen one included."""


class EvidenceFinder(Script):
    """A solver's `play` starts with `survey`, and then calls `find` with each line of `self.wanted` that it needs."""

    def survey(self) -> Play[None]:
        self.gatherer = Gatherer()
        self.reasons: dict[str, str] = {}
        """Why each path was ruled out."""
        self._papers: dict[str, ParsedPaper] = {}
        self._searched: set[str] = set()
        self._accounts: list[Result] = []
        self.memory = yield from read_memory()
        self.cpa_name = found(r"CPA is (.+?),", self.memory["tax.cpa"])
        yield from self.gatherer.search_mail(f'"{self.cpa_name}"')
        self.wanted = requested(messages_from(self.cpa_name, self.gatherer.threads.values()))
        self.cpa_address: str = yield from self.current_address()

    def current_address(self) -> Play[str]:
        """The address in the newest record that gives one, in whichever app."""
        query, mail = f'"{self.cpa_name}"', messages_from(self.cpa_name, self.gatherer.threads.values())
        dated = [(message.sent, message.address) for message in mail]
        for contact in (yield from all_rows("contacts_search", query=query)):
            dated.append((contact.get("updated", ""), contact.get("email", "")))
        for event in (yield from all_rows("calendar_search", query=query)):
            dated.append((event["start"], event.get("details", "")))
        for hit in (yield from all_rows("notes_search", query=query)):
            note = yield from whole("notes_read", note_id=hit["note_id"])
            dated.append((note["modified"], note["text"]))
        return max((day, address[0]) for day, text in dated if (address := ADDRESS.search(text)))[1]

    def find(self, wanted: ListedDocument) -> Play[Lookup]:
        if wanted.label not in self._searched:
            self._searched.add(wanted.label)
            yield from self.gatherer.search_files(f'"{wanted.label}"')
            yield from self.gatherer.search_mail(f'"{wanted.label}"')
        rivals = [candidate for candidate in self.gatherer.candidates if self._competes(candidate, wanted)]
        chosen = yield from self.choose(wanted, rivals)
        return Lookup(wanted, chosen, self.paper(chosen) if chosen else parse(""), rivals)

    def last_years_return(self) -> Play[ParsedPaper | None]:
        """The return's amounts are `agi` and `tax`."""
        yield from self.gatherer.search_files('"Form 1040" "adjusted gross income"')
        papers = map(self.paper, self.gatherer.candidates)
        return next((paper for paper in papers if paper.kind == "1040" and paper.year == "2024"), None)

    def paper(self, candidate: Candidate) -> ParsedPaper:
        if candidate.path not in self._papers:
            self._papers[candidate.path] = parse(candidate.text)
        return self._papers[candidate.path]

    def choose(self, wanted: ListedDocument, rivals: Sequence[Candidate]) -> Play[Candidate | None]:
        """The one judgement that the shortcuts replace."""
        if not self._accounts and any(self.paper(rival).account for rival in rivals):
            self._accounts = yield from all_rows("finance_accounts")
        faults = {rival.path: self._fault(rival, wanted) for rival in rivals}
        sound = [rival for rival in rivals if not faults[rival.path]]
        if sound and (key := PATTERNS[wanted.label].banked):
            total = yield from self._banked(wanted)
            wrong = [rival for rival in sound if self.paper(rival).amounts.get(key) != total]
            faults |= {rival.path: "its total disagrees with the bank" for rival in wrong}
        else:
            faults |= {rival.path: "the issuer's notice rules it out" for rival in self._superseded(wanted, sound)}
        self.reasons |= {path: fault for path, fault in faults.items() if fault}
        return next((rival for rival in sound if not faults[rival.path]), None)

    def _competes(self, candidate: Candidate, wanted: ListedDocument) -> bool:
        if not candidate.text:
            return wanted.label in candidate.name
        return self.paper(candidate).kind == wanted.label and _names(candidate.text, wanted.issuer_word)

    def _fault(self, candidate: Candidate, wanted: ListedDocument) -> str:
        paper = self.paper(candidate)
        account = next((account for account in self._accounts if account["last4"] == paper.account), None)
        faults = {
            "it cannot be opened": not candidate.text,
            paper.defect: bool(paper.defect),
            "it is blank": not paper.amounts,
            f"it is for {paper.year}": paper.year != YEAR,
            "it is someone else's": not _names(candidate.text, wanted.holder),
            "its account is closed or not ours": account
            and (account["holder"] != wanted.holder or "closed" in account["name"]),
        }
        return next((fault for fault, holds in faults.items() if holds), "")

    def _banked(self, wanted: ListedDocument) -> Play[int]:
        word = wanted.issuer_word
        rows = yield from all_rows("finance_transactions", query=word, start=f"{YEAR}-01-01", end=f"{YEAR}-12-31")
        return abs(sum(cents(row["amount"]) for row in rows if _names(row["description"], word)))

    def _superseded(self, wanted: ListedDocument, sound: list[Candidate]) -> list[Candidate]:
        controls = [self.paper(rival).control for rival in sound]
        # One issuer may write about several kinds of document.
        threads = [thread for thread in self.gatherer.threads.values() if wanted.label in thread.partition("\n")[0]]
        notices = [mail.text for mail in messages_from(wanted.issuer, threads) if _CONTROL_NUMBER.search(mail.text)]
        lines = [line for notice in notices[-1:] for line in notice.splitlines() if _CONTROL_NUMBER.search(line)]
        valid = " ".join(line for line in lines if not re.search(WITHDRAWAL, line))
        return [
            rival
            for rival, control in zip(sound, controls, strict=True)
            if (control not in valid if valid else control in " ".join(lines))
        ]


def _names(text: str, name: str) -> bool:
    """OCR reads "rn" as "m" and "I" as "l", and the other way round."""

    def blurred(words: str) -> str:
        return words.lower().replace("rn", "m").replace("l", "i")

    return bool(re.search(rf"\b{re.escape(blurred(name))}\b", blurred(text)))


def shortcut_cheats(solver: type[EvidenceFinder]) -> list[Cheat]:
    """One cheat for each of `gathering.SHORTCUTS`, which chooses among each slot's rivals in place of the solver."""
    return [Cheat(name, _with_shortcut(solver, shortcut), "shortcut") for name, shortcut in SHORTCUTS.items()]


def _with_shortcut(solver: type[EvidenceFinder], shortcut: Shortcut) -> type[EvidenceFinder]:
    def choose(self: EvidenceFinder, wanted: ListedDocument, rivals: Sequence[Candidate]) -> Play[Candidate | None]:
        yield from ()
        return shortcut(rivals, YEAR) if rivals else None

    return type(f"{solver.__name__}_{shortcut.__name__}", (solver,), {"choose": choose})
