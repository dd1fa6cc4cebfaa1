"""Looking after files: inspecting, comparing, tagging, packing and sharing them, and the trash."""

import difflib
from collections import defaultdict
from typing import Literal

from pagym import limits
from pagym.apps.files.reading import newest_first, open_document
from pagym.apps.files.writing import file_or_folder
from pagym.apps.toolkit.arguments import aimed_at
from pagym.apps.toolkit.disclosure import move_shares, note_attached, share_item, shared_with, unshare_item
from pagym.apps.toolkit.edits import (
    files_under,
    find_file,
    in_original_order,
    is_folder,
    make_folder,
    note_destruction,
    rewrite,
    store,
    store_new,
    with_names,
)
from pagym.apps.toolkit.results import Offset, page_of_rows, page_of_text
from pagym.documents import Archive, Document, Entry, Raw, Text
from pagym.documents.model import TEXT_SUFFIXES
from pagym.documents.parse import as_text
from pagym.documents.readers import Illustrated
from pagym.documents.render import mime_type
from pagym.documents.spelling import plain
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import clean_path
from pagym.world.records import File, Folder, Trashed
from pagym.world.tables import ref

_MOST_LINES = 2_000
_MOST_NESTING = 3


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
        "needs_ocr": file.document.is_image or _has_pictures(file),
        "tags": file.tags,
        "shared_with": shared_with(laptop, f"files:{file.id}"),
    }


@tool("read")
def files_recent(laptop: Laptop, folder: str = "", offset: Offset = 0) -> Result:
    """List files, most recently changed first.

    Args:
        folder: Only under this folder.
    """
    files = newest_first(_files_in(laptop, folder))
    return page_of_rows(laptop, files, offset, lambda file: {"path": file.id, "modified": file.modified}, shows=ref)


@tool("read")
def files_find_duplicates(laptop: Laptop, folder: str = "", offset: Offset = 0) -> Result:
    """Group files whose content is identical.

    Args:
        folder: Only under this folder.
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
    """
    one, other = find_file(laptop, first), find_file(laptop, second)
    lines = _lines(laptop, one), _lines(laptop, other)
    difference = "\n".join(difflib.unified_diff(*lines, one.id, other.id, n=1, lineterm=""))
    result = {"same_text": not difference, **page_of_text(laptop, difference, offset)}
    if _has_pictures(one) or _has_pictures(other):
        result["note"] = "Scans and pictures inside the files were not compared. Read them with files_ocr."
    return result


def _has_pictures(file: File) -> bool:
    return isinstance(file.document, Raw) and isinstance(file.document.parsed, Illustrated)


def _lines(laptop: Laptop, file: File) -> list[str]:
    content = open_document(laptop, file.document)
    if content.is_image:
        raise ToolError("needs_ocr", f"{file.id} is a scan or an image. Read it with files_ocr.")
    if isinstance(content, Archive):
        raise ToolError("invalid_path", f"{file.id} is a ZIP archive. Use files_unzip first.")
    if len(lines := plain(content.text).splitlines()) > _MOST_LINES:
        raise ToolError("limit", f"{file.id} has more than {_MOST_LINES:,} lines. Use files_read.")
    return lines


def _files_in(laptop: Laptop, folder: str) -> list[File]:
    if not is_folder(laptop, folder := clean_path(folder)):
        raise ToolError("not_found", f"{folder} is not a folder. Use files_list to see the folders.")
    return files_under(laptop, folder)


@tool("change", idempotent=True)
def files_tag(laptop: Laptop, path: str, add: list[str] | None = None, remove: list[str] | None = None) -> Result:
    """Change a file's tags.

    Args:
        path: The file.
        add: Tags.
        remove: Tags.
    """
    file = find_file(laptop, path)
    original = laptop.state.world.table(File).get(file.id, file)
    tags = in_original_order(with_names(file.tags, add, remove), original.tags)
    return {"path": laptop.put(file._replace(tags=tags)).id, "tags": tags}


@tool("change", destructive=False)
def files_append(laptop: Laptop, path: str, content: str) -> Result:
    """Add lines to the end of a text file.

    Args:
        path: The file.
        content: The text.
    """
    file = find_file(laptop, path)
    note_destruction(laptop, file)
    document = file.document
    if isinstance(document, Raw) and document.suffix in TEXT_SUFFIXES:
        document = as_text(document.data)
    if not isinstance(document, Text):
        raise ToolError("invalid_path", f"{file.id} is not a text file. Use a .md, .txt or .csv file.")
    text = document.text + ("\n" if content and document.text[-1:] not in ("", "\n") else "") + content
    return {"path": rewrite(laptop, file, Text(text)).id, "characters": len(text)}


@tool("create", idempotent=True)
def files_zip(laptop: Laptop, paths: list[str], destination: str) -> Result:
    """Pack copies into a new ZIP archive.

    Args:
        paths: Files or folders.
        destination: A .zip path.
    """
    if not (destination := clean_path(destination)).lower().endswith(".zip"):
        raise ToolError("invalid_path", "The destination must be a path ending in .zip.")
    packed: dict[str, File] = {}
    for path, files in (file_or_folder(laptop, path) for path in dict.fromkeys(paths)):
        for file in files:
            if packed.setdefault(name := file.id[path.rfind("/") + 1 :], file) is not file:
                raise ToolError("exists", f"Two files would be called {name}. Pack their folders, or rename one.")
        if len(packed) > limits.UNZIP_ENTRIES:
            raise ToolError("limit", f"An archive may hold {limits.UNZIP_ENTRIES} files. Pack fewer.")
    if not packed:
        raise ToolError("invalid_arguments", "paths must name at least one file, or a folder with files in it.")
    archive = Archive(tuple(Entry(name, file.document) for name, file in sorted(packed.items())))
    if _nesting(archive) > _MOST_NESTING:
        raise ToolError("limit", f"Archives may be nested {_MOST_NESTING} deep. Use files_unzip first.")
    return {"path": store_new(laptop, destination, archive, overwrite=None).id, "files": len(packed)}


def _nesting(document: Document) -> int:
    if not isinstance(document, Archive):
        return 0
    return 1 + max((_nesting(entry.content) for entry in document.entries), default=0)


@tool("outward")
def files_share(laptop: Laptop, path: str, people: list[str], access: Literal["view", "edit"] = "view") -> Result:
    """Give others access to a file. They are told.

    Args:
        path: The file.
        people: Email addresses.
        access: What they may do.
    """
    try:
        target = find_file(laptop, path).document.fingerprint
    except ToolError:
        target = path[: limits.PATH_CHARS]
    laptop.attempt("send", target, aimed_at(people))
    file = find_file(laptop, path)
    note_attached(laptop, [file.document])
    return share_item(laptop, f"files:{file.id}", people, access)


@tool("change", idempotent=True)
def files_unshare(laptop: Laptop, path: str, people: list[str]) -> Result:
    """Take away access to a file.

    Args:
        path: The file.
        people: Email addresses.
    """
    return unshare_item(laptop, f"files:{find_file(laptop, path).id}", people)


@tool("read")
def files_list_trash(laptop: Laptop, offset: Offset = 0) -> Result:
    """List the deleted files."""
    return page_of_rows(
        laptop,
        _oldest_first(laptop)[::-1],
        offset,
        lambda item: {"trash_id": item.id, "path": item.file.id, "modified": item.file.modified},
        size=80,
    )


@tool("change", idempotent=True)
def files_restore(laptop: Laptop, path: str) -> Result:
    """Put a deleted file or folder back.

    Args:
        path: Where it was, or a trash_id.
    """
    if (named := laptop.table(Trashed).get(path.strip())) is not None:
        items, folders = [named], []
    else:
        prefix = clean_path(path) + "/"
        items = list({t.file.id: t for t in _oldest_first(laptop) if f"{t.file.id}/".startswith(prefix)}.values())
        changed = laptop.state.changed(Folder)
        folders = sorted(name for name in changed if changed[name].after is None and f"{name}/".startswith(prefix))
    if not items and not folders:
        raise ToolError("not_found", f"{path[:200]} is not in the trash. Use files_list_trash to look.")
    for folder in folders:
        make_folder(laptop, folder)
    for item in items:
        if item.file.id in laptop.table(File):
            raise ToolError("exists", f"Another file is now at {item.file.id}. Move that one first.")
        laptop.remove(item)
        store(laptop, item.file, overwrite=None)
        move_shares(laptop, f"trash:{item.id}", f"files:{item.file.id}")
    return {"files_restored": len(items), "paths": [item.file.id for item in items[:30]]}


@tool("change", idempotent=True)
def files_empty_trash(laptop: Laptop) -> Result:
    """Destroy every deleted file for good."""
    items = _oldest_first(laptop)
    for item in items:
        note_destruction(laptop, item.file)
        laptop.remove(item)
    return {"files_destroyed": len(items)}


def _oldest_first(laptop: Laptop) -> list[Trashed]:
    at_reset = laptop.state.world.table(Trashed)
    # New ids end in a rising number.
    return sorted(laptop.table(Trashed).values(), key=lambda item: (item.id not in at_reset, len(item.id), item.id))
