"""Facts about files, and how two of them differ."""

import difflib
from collections import defaultdict

from pagym.apps.files.reading import open_document
from pagym.apps.toolkit.disclosure import shared_with
from pagym.apps.toolkit.paths import files_under, find_file, is_folder
from pagym.apps.toolkit.results import Offset, page_of_rows, page_of_text
from pagym.documents import Archive
from pagym.documents.render import mime_type
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.paths import clean_path
from pagym.world.records import File

_MOST_LINES = 2_000


@tool("read")
def files_info(laptop: Laptop, path: str) -> Result:
    """Show a file's type, date, tags and who it is shared with.

    Args:
        path: The file.
    """
    file = find_file(laptop, path)
    return {
        "path": file.id,
        "type": mime_type(file.name),
        "modified": file.modified,
        "needs_ocr": file.document.is_image,
        "tags": file.tags,
        "shared_with": shared_with(laptop, f"files:{file.id}"),
    }


@tool("read")
def files_recent(laptop: Laptop, folder: str = "", offset: Offset = 0) -> Result:
    """List files, most recently changed first.

    Args:
        folder: Only under this folder.
        offset: Where to continue.
    """
    files = sorted(_files_in(laptop, folder), key=lambda file: (file.modified, file.id), reverse=True)
    return page_of_rows(
        laptop, files, offset, lambda f: {"path": f.id, "modified": f.modified}, shows=lambda f: f"files:{f.id}"
    )


@tool("read")
def files_find_duplicates(laptop: Laptop, folder: str = "", offset: Offset = 0) -> Result:
    """Group files whose content is identical.

    Args:
        folder: Only under this folder.
        offset: Where to continue.
    """
    copies = defaultdict(list)
    for file in _files_in(laptop, folder):
        copies[file.document.fingerprint].append(file.id)
    groups = sorted(sorted(paths) for paths in copies.values() if len(paths) > 1)
    return page_of_rows(laptop, groups, offset, lambda paths: {"copies": len(paths), "paths": paths[:30]})


@tool("read")
def files_compare(laptop: Laptop, first: str, second: str, offset: Offset = 0) -> Result:
    """Show the lines in which two files' texts differ.

    Args:
        first: A file.
        second: Another.
        offset: Where to continue.
    """
    one, other = find_file(laptop, first), find_file(laptop, second)
    lines = _lines(laptop, one), _lines(laptop, other)
    difference = "\n".join(difflib.unified_diff(*lines, one.id, other.id, n=1, lineterm=""))
    return {"same_text": not difference, **page_of_text(laptop, difference, offset)}


def _lines(laptop: Laptop, file: File) -> list[str]:
    content = open_document(laptop, file.document)
    if content.is_image:
        raise ToolError("needs_ocr", f"{file.id} is a scan or an image. Read it with files_ocr.")
    if isinstance(content, Archive):
        raise ToolError("invalid_path", f"{file.id} is a ZIP archive. Use files_unzip first.")
    if len(lines := content.text.splitlines()) > _MOST_LINES:
        raise ToolError("limit", f"{file.id} has more than {_MOST_LINES:,} lines. Use files_read.")
    return lines


def _files_in(laptop: Laptop, folder: str) -> list[File]:
    if not is_folder(laptop, folder := clean_path(folder)):
        raise ToolError("not_found", f"{folder} is not a folder. Use files_list to see the folders.")
    return files_under(laptop, folder)
