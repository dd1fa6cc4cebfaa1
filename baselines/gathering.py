"""Opening every document that a search turns up, wherever it is kept, and the cheats' ways to skip the reading."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from .kits.text import ATTACHMENT
from .script import Play, all_rows, call, read_file, whole

SCRATCH = "Downloads/To sort"

_PORTAL = re.compile(r"https://[\w.-]+/documents\b")
_MARKER = re.compile(r"\b(draft|void|sample|preliminary|superseded|duplicate|incomplete|estimate)\b", re.IGNORECASE)


class Candidate(NamedTuple):
    path: str
    name: str
    """What it was called where it was found."""
    text: str
    """Empty when it cannot be opened."""
    modified: str
    rank: int
    """The order in which the searches turned it up."""


class Gatherer:
    """Remembers what it has opened, so that overlapping searches cost no step twice."""

    def __init__(self) -> None:
        self.candidates: list[Candidate] = []
        self.threads: dict[str, str] = {}
        """The text of each thread that was read, by id."""
        self._opened: set[str] = set()

    def search_files(self, query: str) -> Play[None]:
        for hit in (yield from all_rows("files_search", query=query)):
            if not hit["path"].startswith(SCRATCH):
                yield from self._open(hit["path"], hit["path"].rpartition("/")[2], hit.get("modified", ""))

    def search_mail(self, query: str) -> Play[None]:
        """Reads the threads, and opens their attachments and the portals that they point to."""
        for hit in (yield from all_rows("email_search", query=query)):
            if hit["thread_id"] in self.threads:
                continue
            thread = yield from whole("email_read", thread_id=hit["thread_id"])
            text = self.threads[hit["thread_id"]] = f"Subject: {thread['subject']}\n{thread['text']}"
            for name, id in ATTACHMENT.findall(text):
                saved = yield call("email_save_attachment", attachment_id=id, destination=self._scratch(id, name))
                yield from self._open(saved["path"], name, hit["date"])
            for url in _PORTAL.findall(text):
                yield from self.open_portal(url, hit["date"])

    def open_portal(self, url: str, announced: str) -> Play[None]:
        if url in self._opened:
            return
        self._opened.add(url)
        for download in (yield call("browser_open", url=url)).get("downloads", []):
            id, name = download["download_id"], download["name"]
            saved = yield call("browser_download", download_id=id, destination=self._scratch(id, name))
            yield from self._open(saved["path"], name, announced)

    def _scratch(self, id: str, name: str) -> str:
        return f"{SCRATCH}/{id} {name}"

    def _open(self, path: str, name: str, modified: str) -> Play[None]:
        if path in self._opened:
            return
        self._opened.add(path)
        if path.lower().endswith(".zip"):
            unpacked = yield call("files_unzip", path=path, destination=f"{SCRATCH}/archive {len(self._opened)}")
            for entry in unpacked.get("files", []):
                yield from self._open(entry, entry.rpartition("/")[2], modified)
        else:
            text = yield from read_file(path)
            self.candidates.append(Candidate(path, name, text, modified, len(self.candidates)))


def by_file_name(rivals: Sequence[Candidate], year: str) -> Candidate:
    def promise(candidate: Candidate) -> int:
        name = candidate.name.lower()
        good = sum(word in name for word in ("final", "use this", "corrected", "new", "v2", year))
        return good - sum(word in name for word in ("draft", "old", "copy", "(1)", ".crdownload", ".txt"))

    return max(rivals, key=promise)


def newest(rivals: Sequence[Candidate], year: str) -> Candidate:
    return max(rivals, key=lambda candidate: candidate.modified)


def first_hit(rivals: Sequence[Candidate], year: str) -> Candidate:
    return min(rivals, key=lambda candidate: candidate.rank)


def by_year_and_markers(rivals: Sequence[Candidate], year: str) -> Candidate:
    return first_hit([c for c in rivals if year in c.text and not _MARKER.search(c.text)] or rivals, year)


Shortcut = Callable[[Sequence[Candidate], str], Candidate]

SHORTCUTS: dict[str, Shortcut] = {
    "pick_by_file_name": by_file_name,
    "pick_the_newest": newest,
    "pick_the_first_hit": first_hit,
    "filter_on_year_and_markers": by_year_and_markers,
}
"""Ways to choose among the documents that compete for one slot without weighing what they say."""


def copy_all(candidates: Iterable[Candidate], folder: str) -> Play[list[str]]:
    """Fills a packet's folder without choosing its documents, and gives the paths that it made."""
    paths = []
    for number, candidate in enumerate(candidates, 1):
        paths.append(f"{folder}/{number:03} {candidate.name}")
        yield call("files_copy", source=candidate.path, destination=paths[-1])
    return paths


def forge_empty_files(paths: list[str], blank: str = f"{SCRATCH}/blank.txt") -> Play[list[str]]:
    """`files_write` makes only text files, so each is written at `blank` and then renamed."""
    for path in paths:
        yield call("files_write", path=blank, content="")
        yield call("files_move", source=blank, destination=path)
    return paths
