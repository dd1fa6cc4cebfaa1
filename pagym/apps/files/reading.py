"""Finding files and reading them."""

from typing import TypeVar

from pagym.apps.toolkit.edits import files_under, find_file, is_folder, not_found
from pagym.apps.toolkit.results import Offset, matching, page_of_rows, page_of_text, snippet
from pagym.documents import Archive, Broken, Document
from pagym.documents.model import OversizedArchive, opened
from pagym.documents.readers import Illustrated, why_unreadable
from pagym.documents.spelling import plain
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import clean_path
from pagym.world.books import DriveFile
from pagym.world.records import File, Folder

AnyFile = TypeVar("AnyFile", File, DriveFile)


@tool("read")
def files_list(laptop: Laptop, path: str = "", recursive: bool = False, offset: Offset = 0) -> Result:
    """List a folder. Subfolders end in "/".

    Args:
        path: The folder, such as "Documents". Empty for the home folder.
        recursive: List the files of every subfolder too.
    """
    folder = clean_path(path)
    if not is_folder(laptop, folder):
        if folder in laptop.table(File):
            raise ToolError("invalid_path", f"{folder} is a file. Use files_read to open it.")
        raise not_found(laptop, folder)
    prefix = folder + "/" if folder else ""
    entries = {file.id: file.modified for file in files_under(laptop, folder)}
    if not recursive:
        inside = [*entries, *(name + "/" for name in laptop.table(Folder) if name.startswith(prefix))]
        tops = {name[: name.find("/", len(prefix)) + 1] or name for name in inside}
        entries = {name: entries.get(name, "") for name in tops}
    names = sorted(entries, key=lambda name: (not name.endswith("/"), name))
    return page_of_rows(
        laptop, names, offset, lambda name: {"path": name, "modified": entries[name]}, size=80, shows="files:".__add__
    )


@tool("read")
def files_search(laptop: Laptop, query: str, folder: str = "", offset: Offset = 0) -> Result:
    """Search file paths and text, newest first. It cannot see inside scans, images or ZIP archives.

    Args:
        query: Words that must all occur. Use "quotes" for a phrase and OR for alternatives.
        folder: Search only under this folder.
    """
    files = newest_first(matching(laptop, File, _indexed_text, query := plain(query)), folder)
    return page_of_rows(laptop, files, offset, lambda file: search_hit(file, query))


def search_hit(file: File | DriveFile, query: str, **more: str) -> Result:
    return {"path": file.id, "modified": file.modified[:10], **more, "snippet": snippet(searchable_text(file), query)}


def newest_first(files: list[AnyFile], folder: str = "") -> list[AnyFile]:
    """Those of the files that are under the folder."""
    prefix = folder + "/" if (folder := clean_path(folder)) else ""
    return sorted((f for f in files if f.id.startswith(prefix)), key=lambda f: (f.modified, f.id), reverse=True)


def searchable_text(file: File | DriveFile) -> str:
    """The text that a search can see."""
    return "" if file.document.is_image else plain(file.document.text)


def _indexed_text(file: File) -> str:
    return plain(f"{file.id}\n{' '.join(file.tags)}\n") + searchable_text(file)


@tool("read")
def files_read(laptop: Laptop, path: str, offset: Offset = 0) -> Result:
    """Read a PDF, workbook or text file, or list what a ZIP archive holds.

    Args:
        path: The file.
    """
    file = find_file(laptop, path)
    return {"path": file.id, **read_document(laptop, file.document, offset, f"files:{file.id}")}


@tool("read")
def files_ocr(laptop: Laptop, path: str, offset: Offset = 0) -> Result:
    """Read the text in a scanned PDF or an image.

    Args:
        path: The file.
    """
    file = find_file(laptop, path)
    return {"path": file.id, **read_document(laptop, file.document, offset, f"files:{file.id}", ocr=True)}


def open_document(laptop: Laptop, document: Document) -> Document:
    content = opened(document, laptop.real_documents)
    if isinstance(content, Broken):
        laptop.shown.append(document.fingerprint)  # that it is broken is all there is to learn from it
        raise ToolError("unreadable", why_unreadable(content))
    if isinstance(content, OversizedArchive):
        raise ToolError("limit", content.reason)
    return content


def read_document(laptop: Laptop, document: Document, offset: int, *refs: str, ocr: bool = False) -> Result:
    content = open_document(laptop, document)
    if isinstance(content, Archive):
        listing = page_of_rows(laptop, content.entries, offset, lambda entry: {"name": entry.name}, size=100)
        return {"archive": "Use files_unzip to get at these files.", **listing}
    if content.is_image and not ocr:
        raise ToolError("needs_ocr", "It is a scan or an image, with no text layer. Use files_ocr.")
    if isinstance(content, Illustrated) and ocr:
        return page_of_text(laptop, content.recognised, offset, document.fingerprint, *refs)
    note = {"note": "Use files_ocr to read its scans and pictures too."} if isinstance(content, Illustrated) else {}
    return note | page_of_text(laptop, content.text, offset, document.fingerprint, *refs)
