"""Making, moving and deleting files."""

from pagym import limits
from pagym.apps.files.reading import open_document
from pagym.apps.toolkit.disclosure import move_shares
from pagym.apps.toolkit.edits import (
    destination_for,
    files_under,
    find_file,
    is_folder,
    join,
    make_folder,
    not_found,
    note_destruction,
    store,
    store_new,
)
from pagym.documents import Archive, Text
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import clean_path
from pagym.world.records import File, Folder, Trashed

_NOT_TEXT = (".pdf", ".png", ".jpg", ".jpeg", ".xlsx", ".xls", ".docx", ".zip")


@tool("change", files="copied", idempotent=True)
def files_copy(laptop: Laptop, source: str, destination: str, overwrite: bool = False) -> Result:
    """Copy one file. Missing folders are made.

    Args:
        source: The file.
        destination: The new path, or a folder ending in "/" to keep the name.
        overwrite: Replace a file that is already there.
    """
    file = find_file(laptop, source)
    path = destination_for(laptop, destination, file.name)
    if path == file.id:
        raise ToolError("invalid_path", "The source and the destination are the same file.")
    return {"path": store_new(laptop, path, file.content, overwrite).id}


@tool("change", files="moved", idempotent=True)
def files_move(laptop: Laptop, source: str, destination: str, overwrite: bool = False) -> Result:
    """Move or rename a file or a folder.

    Args:
        source: The file or folder.
        destination: The new path, or a folder ending in "/" to keep the name.
        overwrite: Replace a file that is already there.
    """
    source, files = file_or_folder(laptop, source)
    path = destination_for(laptop, destination, source.rpartition("/")[2])
    if path == source or path.startswith(source + "/"):
        raise ToolError("invalid_path", "The destination is the source itself, or inside it.")
    for folder in _remove_folders(laptop, source):
        make_folder(laptop, clean_path(path + folder.removeprefix(source)))
    for file in files:
        laptop.remove(file)
        moved = store(laptop, file._replace(id=clean_path(path + file.id.removeprefix(source))), overwrite)
        move_shares(laptop, f"files:{file.id}", f"files:{moved.id}")
    return {"path": path, "files_moved": len(files)}


@tool("change", files="typed", idempotent=True)
def files_write(laptop: Laptop, path: str, content: str) -> Result:
    """Write a text, Markdown or CSV file, replacing any that is there. Missing folders are made.

    Args:
        path: The file.
        content: Its whole text.
    """
    path = clean_path(path)
    if (existing := laptop.table(File).get(path)) is not None:
        note_destruction(laptop, existing)
    if path.lower().endswith(_NOT_TEXT):
        raise ToolError("invalid_path", "files_write writes plain text. Name the file .md, .txt or .csv.")
    return {"path": store_new(laptop, path, Text(content), overwrite=True).id, "characters": len(content)}


@tool("create", files="fetched", idempotent=True)
def files_unzip(laptop: Laptop, path: str, destination: str) -> Result:
    """Unpack a ZIP archive. It replaces nothing.

    Args:
        path: The archive.
        destination: The folder to unpack into.
    """
    archive = open_document(laptop, find_file(laptop, path).document)
    if not isinstance(archive, Archive):
        raise ToolError("invalid_path", f"{path} is not a ZIP archive.")
    if len(archive.entries) > limits.UNZIP_ENTRIES:
        raise ToolError("limit", f"The archive holds more than {limits.UNZIP_ENTRIES} files.")
    paths = []
    for name, content in archive.entries:
        existing = laptop.table(File).get(target := join(destination, name))
        if existing is None:
            store_new(laptop, target, content, overwrite=None)
        elif existing.document.fingerprint != content.fingerprint:
            raise ToolError("exists", f"{target} already exists. Unpack into another folder.")
        paths.append(target)
    return {"total": len(paths), "files": paths[:30]} | ({"more": "Use files_list for the rest."} if paths[30:] else {})


@tool("create", idempotent=True)
def files_make_folder(laptop: Laptop, path: str) -> Result:
    """Make an empty folder, and any above it.

    Args:
        path: The folder.
    """
    make_folder(laptop, path := clean_path(path))
    return {"path": path + "/"}


@tool("change", idempotent=True)
def files_delete(laptop: Laptop, path: str) -> Result:
    """Delete a file or a whole folder, into the trash.

    Args:
        path: The file or folder.
    """
    path, files = file_or_folder(laptop, path)
    for file in files:
        note_destruction(laptop, file)
    _remove_folders(laptop, path)
    for file in files:
        laptop.remove(file)
        trashed = laptop.put(Trashed(laptop.new_id("trash"), file))
        move_shares(laptop, f"files:{file.id}", f"trash:{trashed.id}")
    return {"deleted": path, "files_deleted": len(files)}


def file_or_folder(laptop: Laptop, path: str) -> tuple[str, list[File]]:
    if (file := laptop.table(File).get(path) or laptop.table(File).get(path := clean_path(path))) is not None:
        return path, [file]
    if not path:
        raise ToolError("invalid_path", "Name a file or a folder inside the home folder.")
    if not is_folder(laptop, path):
        raise not_found(laptop, path)
    return path, sorted(files_under(laptop, path), key=lambda file: file.id)


def _remove_folders(laptop: Laptop, path: str) -> list[str]:
    if path not in laptop.table(Folder) and path in laptop.table(File):
        return []
    inside = sorted(name for name in laptop.table(Folder) if f"{name}/".startswith(path + "/"))
    for name in inside:
        laptop.remove(Folder(name))
    return inside
