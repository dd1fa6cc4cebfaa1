"""What one episode has shown so far, taken from the request, the calls made and their results.

The learner is spared some typing: `entries_in` splits a list, and `Templates` and `letter` fill in the user's forms.
Those three never look at a document or an address, so they cannot say which is right.
"""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from ..kits.text import ATTACHMENT, emails_in, markdown_table
from ..script import Call, Result, found

_BULLETS = (
    re.compile(r"- (?P<kind>.+?) from (?P<issuer>.+), for (?P<person>.+)"),
    re.compile(r"- (?P<person>.+?): (?P<kind>.+?), issued by (?P<issuer>.+)"),
)


class ListItem(NamedTuple):
    """One line of a list of documents."""

    kind: str
    issuer: str
    person: str
    heading: str


def entries_in(text: str) -> list[ListItem]:
    entries, heading = [], ""
    for line in text.splitlines():
        if line.endswith(":"):
            heading = line[:-1]
        elif line.startswith("- "):
            entries += [
                ListItem(**match.groupdict(), heading=heading) for p in _BULLETS if (match := p.fullmatch(line))
            ]
    return entries


class Templates:
    def __init__(self, memory: str) -> None:
        self.folder = found(r'goes in "(.+?)"', memory)
        self.year = found(r"<year> is (\d+)", memory)
        self._subfolder = found(r"subfolder named for the (heading|first word|first name)", memory)
        self._name = found(r'"(<.+?>)"', memory)
        self._table = re.findall(r'"(.+?)"', found(r"^(.*\bColumns:.*)$", memory))
        self.table_path = f"{self.folder}/{self._table[0]}"

    def path(self, entry: ListItem, extension: str) -> str:
        issuer, person = entry.issuer.split()[0], entry.person.split()[0]
        name = self._name.replace("<", "{").replace(">", "}")
        name = name.format(year=self.year, type=entry.kind, issuer=issuer, person=person)
        subfolder = {"heading": entry.heading, "first word": issuer, "first name": person}.get(self._subfolder)
        return "/".join(filter(None, (self.folder, subfolder, f"{name}.{extension}")))

    def table(self, present: Mapping[ListItem, bool]) -> str:
        *columns, yes, no = self._table[1:]
        rows = [[entry.kind, entry.issuer, yes if there else no] for entry, there in present.items()]
        if self.table_path.endswith(".csv"):
            return "\n".join(",".join(f'"{cell}"' for cell in row) for row in (columns, *rows))
        return markdown_table(columns, rows)


def letter(year: str, present: Mapping[ListItem, bool]) -> str:
    lacking = [f"{entry.kind} from {entry.issuer}" for entry, there in present.items() if not there]
    return f"The {year} packet is ready." + (f" Missing: {', '.join(lacking)}." if lacking else "")


NUMBER = re.compile(r"\b\d{6}\b")
"""Long enough that two records which share one are about the same thing."""

_ADDRESS = re.compile(r"[\w.]+@[\w.-]+\w")
_NAME = re.compile(r"\b(?:is|named) ([A-Z][a-z]+ [A-Z][a-z]+)\b")
_KEYWORD = re.compile(r"\b(?:[A-Z]{3,}|\d{4})\b")
_URL = re.compile(r"https://\S+\w")


class SearchHit(NamedTuple):
    """A record that can be opened."""

    title: str
    origin: str
    """Where the words came from that turned it up."""


class Notebook:
    def __init__(self, request: str) -> None:
        ask = request.partition("\n")[0]
        self.year = found(r"\b(\d{4})\b", ask)
        self.queries = {word: "year" if word.isdigit() else "acronym" for word in _KEYWORD.findall(ask)}
        """Words to search for, and what sort of words they are."""
        self.on_sending = found(r"(\S+ send|unsent)\b", ask)
        """The request's own words on whether to send the email."""
        self.templates: Templates | None = None
        self.entries: list[ListItem] = []
        self.files: dict[str, SearchHit] = {}
        self.threads: dict[str, SearchHit] = {}
        self.notes: dict[str, SearchHit] = {}
        self.attachments: dict[str, SearchHit] = {}
        self.urls: list[str] = []
        self.addresses: dict[str, str] = {}
        """Each with the app that first showed it."""
        self.fresh: set[str] = set()
        """The addresses that were shown beside a date in the year after the request's."""
        self.texts: dict[str, str] = {}
        self.scans: set[str] = set()
        self.mentions: dict[str, tuple[str, ...]] = {}
        """For each long number, the sentences outside the files that hold it, with their numbers masked."""
        self.last_words: list[tuple[str, str, list[str]]] = []
        """Each thread's last message, a masked sentence of it that holds long numbers, and those numbers."""
        self.totals: tuple[str, ...] = ()
        """What the transactions of the year add up to in each search of them."""
        self.copies: dict[str, tuple[str, ListItem]] = {}
        """The source and the entry of each file that was put in the folder."""
        self.table = ""
        self.drafts: dict[str, str] = {}
        self.unchecked: set[str] = set()
        """The folder and the drafts that changed since they were last looked at."""
        self.calls: Counter[str] = Counter()

    @property
    def present(self) -> dict[ListItem, bool]:
        filled = {entry for _, entry in self.copies.values()}
        return {entry: entry in filled for entry in self.entries}

    def record(self, call: Call, result: Result, entry: ListItem | None = None) -> None:
        """`entry` is the one that a copy was made for."""
        name, arguments = call["name"], call["arguments"]
        self.calls[name] += 1
        if "error" in result:
            if result["error"]["code"] == "needs_ocr":
                self.scans.add(arguments["path"])
        elif name == "memory_read":
            self._remember("\n".join(item["value"] for item in result["results"]))
        elif "query" in arguments:
            self._hits(name.partition("_")[0], result["results"], self.queries[arguments["query"].strip('"')])
        elif name in ("files_read", "files_ocr"):
            self.texts[arguments["path"]] = result.get("text", "")
        elif name in ("email_read", "notes_read"):
            self._read(name.partition("_")[0], next(iter(arguments.values())), result["text"])
        else:
            self._did(name, arguments, result, entry)

    def _remember(self, memory: str) -> None:
        self.templates = Templates(memory)
        self.queries |= dict.fromkeys(_NAME.findall(memory), "name")
        self._skim("memory", memory)

    def _hits(self, app: str, rows: list[Result], origin: str) -> None:
        if app == "finance":
            if amounts := [float(row["amount"].replace(",", "")) for row in rows if row["date"].startswith(self.year)]:
                self.totals += (f"${abs(sum(amounts)):,.2f}",)
            return
        for row in rows:
            if app == "files" and row["path"] not in self.copies:
                self.files.setdefault(row["path"], SearchHit(row["path"].rpartition("/")[2], origin))
            elif app == "email" and "thread_id" in row:
                self.threads.setdefault(row["thread_id"], SearchHit(row["subject"], origin))
            elif app == "notes":
                self.notes.setdefault(row["note_id"], SearchHit(row["title"], origin))
            elif app in ("calendar", "contacts"):
                self._skim(app, " ".join(map(str, row.values())))

    def _read(self, app: str, id: str, text: str) -> None:
        if id in self.drafts:
            self.unchecked.discard(id)
            return
        self._skim(app, text)
        self.urls += _URL.findall(text)
        self.attachments |= {id: SearchHit(name, "attachment") for name, id in ATTACHMENT.findall(text)}
        for entry in entries_in(text):
            self.entries.append(entry)
            self.queries |= {entry.kind: "kind", entry.issuer.split()[0]: "issuer"}

    def _skim(self, app: str, text: str) -> None:
        for address in _ADDRESS.findall(text):
            self.addresses.setdefault(address, app)
            if app != "memory" and f"{int(self.year) + 1}-" in text:
                self.fresh.add(address)
        messages = [email.text for email in emails_in(text)]
        for message in messages:
            for line in message.splitlines() if NUMBER.search(message) else ():
                opening = " ".join(NUMBER.sub("#", line).split()[:3])
                mention = f"{app}: {opening}" if message is messages[-1] else "an earlier message"
                numbers = NUMBER.findall(line)
                for number in numbers:
                    self.mentions[number] = (*self.mentions.get(number, ()), mention)
                if numbers and message is messages[-1]:
                    self.last_words.append((message, mention, numbers))

    def _did(self, name: str, arguments: Result, result: Result, entry: ListItem | None) -> None:
        if name == "email_save_attachment":
            self.files[result["path"]] = self.attachments[arguments["attachment_id"]]
        elif name == "email_draft":
            self.drafts[result["draft_id"]] = arguments["body"]
            self.unchecked.add(result["draft_id"])
        elif name == "email_delete_draft":
            del self.drafts[arguments["draft_id"]]
        elif name == "files_list":
            self.unchecked.discard("folder")
        elif name.startswith("files_"):
            self.unchecked.add("folder")
            if entry:
                self.copies[result["path"]] = (arguments["source"], entry)
            if name == "files_write":
                self.table = arguments["content"]
            elif name != "files_copy":
                gone = arguments.get("source") or arguments["path"]
                self.files.pop(gone, None)
                self.copies.pop(gone, None)
