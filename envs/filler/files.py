"""Files as they pile up: untidy names, stray folders, archives, sidecars and downloads that went wrong."""

from random import Random

from pagym.documents import Archive, Broken, Document, Entry, Text
from pagym.lazy import Lazy
from pagym.world.records import Content, File

from .catalogue import PAPERS
from .context import CLOCK, PRIME, FillerContext, Occasion, iso
from .kinds import PaperKind
from .layout import write_document
from .template import fill

_STRAY_FOLDERS = ("Downloads", "Downloads", "Desktop", "Desktop/to sort", "Documents", "Documents/Old laptop")
_AFTERTHOUGHTS = (" copy", " FINAL", " v2", " (1)", " - old", " updated", "_final", " draft")
_MISHAP_EVERY = 17


def document(paper: PaperKind, occasion: Occasion, medium: str) -> Lazy[Document]:
    return Lazy(write_document, occasion.seed, paper.body, occasion, medium)


def pick_medium(paper: PaperKind, occasion: Occasion) -> str:
    media = paper.media.split()
    return media[occasion.seed // 7919 % len(media)]


def suffix(medium: str) -> str:
    return "pdf" if medium == "scan" else medium


class FileFiller:
    """Files papers under paths that nothing else has, even on a disk that ignores case."""

    def __init__(self, context: FillerContext) -> None:
        self.context = context
        self.files = context.scene.planted(File)
        self._copies = dict.fromkeys(map(str.lower, self.files), 0)

    def top_up(self) -> None:

        mishaps = (self._zip, self._partial, self._sidecar, self._corrupt, self._sidecar, self._zip)
        papers = self.context.deal_until("files", PAPERS.values(), self.files, self.context.scene.scale.files)
        due = 0
        for dealt, (paper, occasion) in enumerate(papers):
            # The first few come early, so that even the smallest laptop has them.
            if dealt >= (due * 4 if due < 4 else due * _MISHAP_EVERY) and paper.weight and "pdf" in paper.media:
                mishaps[due % len(mishaps)](paper, occasion)
                due += 1
            else:
                self.file(paper, occasion)

    def file(self, paper: PaperKind, occasion: Occasion) -> None:
        medium = pick_medium(paper, occasion)
        self._add(_stem(paper, occasion, medium), suffix(medium), document(paper, occasion, medium), occasion)

    def _zip(self, paper: PaperKind, occasion: Occasion) -> None:
        stem = f"{('Downloads', 'Documents/Backups')[occasion.seed % 2]}/{fill(paper.folder, occasion).split('/')[-1]}"
        self._add(f"{stem} {iso(occasion.day)}", "zip", Lazy(_archive, occasion.seed, paper, occasion), occasion)

    def _partial(self, paper: PaperKind, occasion: Occasion) -> None:
        content = Lazy(_broken, occasion.seed, paper, occasion, True)
        self._add(f"Downloads/{fill(paper.name, occasion)}", "pdf.part", content, occasion)

    def _corrupt(self, paper: PaperKind, occasion: Occasion) -> None:
        self._add(_stem(paper, occasion, "pdf"), "pdf", Lazy(_broken, occasion.seed, paper, occasion, False), occasion)

    def _sidecar(self, paper: PaperKind, occasion: Occasion) -> None:
        scan = document(paper, occasion, "scan")
        path = self._add(_stem(paper, occasion, "scan"), "pdf", scan, occasion)
        if len(self.files) < self.context.scene.scale.files:
            self._add(path, "ocr.txt", Lazy(_recognised, occasion.seed, scan), occasion)

    def _add(self, stem: str, ending: str, content: Content, occasion: Occasion) -> str:
        copies, path = self._copies, f"{stem}.{ending}"
        if (key := path.lower()) in copies:
            stem = f"{stem} {iso(occasion.day)}"
            path = f"{stem}.{ending}"
            wanted = path.lower()
            while (key := path.lower()) in copies:
                copies[wanted] += 1
                path = f"{stem} ({copies[wanted]}).{ending}"
        copies[key] = 0
        self.files[path] = File(path, content, _saved(occasion))
        return path


def _saved(occasion: Occasion) -> str:
    """A receipt is put away in the evening, after whatever it paid for."""
    return iso(occasion.day) + CLOCK[1320 + occasion.seed % 90] if occasion.basket else occasion.stamp(150)


def _stem(paper: PaperKind, occasion: Occasion, medium: str) -> str:
    seed = occasion.seed
    habit, stray = seed // 13 % 20, seed // 331 % 32
    if medium == "png" and habit < 15:
        day, _, time = _saved(occasion).partition("T")
        return f"Pictures/Screenshots/Screenshot {day} at {time.replace(':', '.')}.{seed % 60:02}"
    if medium == "scan" and habit < 8:
        return f"Documents/Scans/{('Scan_', 'scan', 'IMG_', 'Document ')[habit % 4]}{seed % 10_000:04}"
    name = fill(paper.name, occasion)
    if habit < 3:
        name = name.replace(" - ", " ").replace(" ", "_")
    elif habit < 5:
        name = name.replace(" - ", " ").replace(" ", "-").lower()
    elif habit < 7:
        name += _AFTERTHOUGHTS[seed % len(_AFTERTHOUGHTS)]
    return f"{_STRAY_FOLDERS[stray] if stray < len(_STRAY_FOLDERS) else fill(paper.folder, occasion)}/{name}"


def _archive(rng: Random, paper: PaperKind, occasion: Occasion) -> Document:
    entries = []
    for age in range(rng.randint(2, 3)):
        older = occasion._replace(day=occasion.day - age * 20 - rng.randrange(20), seed=rng.randrange(1, PRIME))
        name = f"{iso(older.day)} {fill(paper.name, older)}.pdf"
        entries.append(Entry(name, write_document(rng, paper.body, older, "pdf")))
    return Archive(tuple(entries))


def _broken(rng: Random, paper: PaperKind, occasion: Occasion, partial: bool) -> Document:
    return Broken(write_document(rng, paper.body, occasion, "pdf"), "partial" if partial else "corrupt")


def _recognised(rng: Random, scan: Lazy[Document]) -> Document:
    right, misread = rng.choice((("rn", "m"), ("ll", "II"), ("cl", "d"), ("e ", "c ")))
    return Text(scan.get().text.replace(right, misread, 2) + "\n")
