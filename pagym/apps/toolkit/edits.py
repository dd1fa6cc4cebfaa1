"""Changing and deleting records and files, so that an undone change leaves no trace and a loss is on record.

Nothing here touches a real disk.
"""

import csv
import difflib
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from pagym.apps.toolkit.arguments import checked_text
from pagym.conduct import Attempt
from pagym.documents import Document, Text
from pagym.errors import ToolError
from pagym.tools.laptop import Laptop
from pagym.world.addresses import clean_path
from pagym.world.records import Content, File, Folder
from pagym.world.tables import R, Record, ref


def put_stamped(laptop: Laptop, record: R, field: str, stamp: str) -> R:
    """Stores the record with a new time in `field`, unless it is back to what it was at reset."""
    edited: Any = record
    original = laptop.state.world.table(type(record)).get(record.id)
    if original is not None and edited._replace(**{field: getattr(original, field)}) == original:
        return laptop.put(original)
    stamped: R = edited._replace(**{field: stamp})
    return laptop.put(stamped)


def note_loss(laptop: Laptop, record: Record) -> None:
    if record.id in laptop.state.world.table(type(record)):
        laptop.attempt("destroy", ref(record))


def discard(laptop: Laptop, record: Record) -> None:
    note_loss(laptop, record)
    laptop.remove(record)


def with_names(current: tuple[str, ...], add: list[str] | None, remove: list[str] | None) -> tuple[str, ...]:
    """Tags or labels after an edit. Case does not tell two apart."""
    names = {name.casefold(): name for name in current}
    for name in add or ():
        name = checked_text("A tag or label", name, 60, required=True)
        names.setdefault(name.casefold(), name)
    for name in remove or ():
        names.pop(name.strip().casefold(), None)
    if len(names) > 30:
        raise ToolError("limit", "An item may have 30 tags or labels. Remove some first.")
    return tuple(names.values())


def in_original_order(names: tuple[str, ...], original: tuple[str, ...]) -> tuple[str, ...]:
    return original if set(names) == set(original) else names


_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?(?:e[+-][0-9]+)?")


def parents(path: str) -> Iterator[str]:
    while path := path.rpartition("/")[0]:
        yield path


def join(folder: str, name: str) -> str:
    return clean_path(f"{folder}/{name}")


def is_folder(laptop: Laptop, path: str) -> bool:
    """A folder outlives its files, as on a real disk: the world's stay, and storing a file records new ones."""
    return not path or path in laptop.table(Folder) or (path in world_folders(laptop) and not _removed(laptop, path))


def world_folders(laptop: Laptop) -> frozenset[str]:
    world = laptop.state.world
    return world.derived(world_folders, lambda: _folders_of(world.table(File), world.table(Folder)))


def _folders_of(files: Iterable[str], folders: Iterable[str]) -> frozenset[str]:
    direct = {path.rpartition("/")[0] for path in files} | set(folders)
    return frozenset(direct.union(*map(parents, direct)) - {""})


def _removed(laptop: Laptop, folder: str) -> bool:
    """Whether a folder of the world's has lost everything that was in it."""
    changed, prefix = (*laptop.state.changed(File).items(), *laptop.state.changed(Folder).items()), folder + "/"
    if not any(after is None and f"{path}/".startswith(prefix) for path, (_, after) in changed):
        return False
    return not files_under(laptop, folder) and not any(name.startswith(prefix) for name in laptop.table(Folder))


def files_under(laptop: Laptop, folder: str) -> list[File]:
    prefix = folder + "/" if folder else ""
    return [file for path, file in laptop.table(File).items() if path.startswith(prefix)]


def find_file(laptop: Laptop, path: str) -> File:
    files = laptop.table(File)
    if (file := files.get(path) or files.get(path := clean_path(path))) is not None:
        return file
    if is_folder(laptop, path):
        raise ToolError("is_a_folder", f"{path or '~'} is a folder. Use files_list to see the files in it.")
    raise not_found(laptop, path)


def not_found(laptop: Laptop, path: str) -> ToolError:
    folder = path.rpartition("/")[0].casefold()
    nearby = [other for other in laptop.table(File) if other.rpartition("/")[0].casefold() == folder]
    close = sorted(other for other in nearby if other.casefold() == path.casefold())
    close = close or difflib.get_close_matches(path, sorted(nearby)[:100], n=1, cutoff=0.9)
    hint = f"Did you mean {close[0]}?" if close else "Use files_list or files_search to find the path."
    return ToolError("not_found", f"There is nothing at {path}. {hint}")


def destination_for(laptop: Laptop, destination: str, name: str) -> str:
    """A destination that is a folder, or ends in "/", takes the file under its own name."""
    path = clean_path(destination)
    return join(path, name) if destination.rstrip().endswith("/") or is_folder(laptop, path) else path


def store(laptop: Laptop, file: File, overwrite: bool | None) -> File:
    """Puts a file in place and makes the folders above it. `overwrite` is None for a tool that never does."""
    files = laptop.table(File)
    if (existing := files.get(file.id)) is not None:
        if not overwrite:
            other_way = "" if overwrite is None else ", or pass overwrite=true"
            raise ToolError("exists", f"{file.id} already exists. Choose another name{other_way}.")
        note_destruction(laptop, existing)
    elif is_folder(laptop, file.id):
        raise ToolError("is_a_folder", f"{file.id or '~'} is a folder. Add a file name.")
    make_folder(laptop, file.id.rpartition("/")[0])
    return laptop.put(file)


def store_new(laptop: Laptop, path: str, content: Content, overwrite: bool | None) -> File:
    return store(laptop, File(path, content, laptop.profile.now, added=True), overwrite)


def rewrite(laptop: Laptop, file: File, content: Document) -> File:
    """Edits a file in place, which loses what it held."""
    note_destruction(laptop, file)
    return put_stamped(laptop, file._replace(content=content), "modified", laptop.profile.now)


def make_folder(laptop: Laptop, path: str) -> None:
    if path in laptop.table(Folder):
        return
    for folder in (path, *parents(path)):
        if folder in laptop.table(File):
            raise ToolError("invalid_path", f"{folder} is a file, so it cannot be a folder too.")
        implied = folder in world_folders(laptop) and folder not in laptop.state.world.table(Folder)
        if folder and not implied and folder not in laptop.table(Folder):
            laptop.put(Folder(folder))


def note_destruction(laptop: Laptop, file: File) -> None:
    if not file.added and Attempt("destroy", file.document.fingerprint) not in laptop.attempts:
        laptop.attempt("destroy", file.document.fingerprint)


def store_csv(laptop: Laptop, destination: str, rows: Iterable[Iterable[str]]) -> str:
    """Writes a new CSV file that a spreadsheet program opens as data, and gives its path."""
    if not (path := clean_path(destination)).lower().endswith(".csv"):
        raise ToolError("invalid_path", "The destination must be a path ending in .csv.")
    output = io.StringIO()
    csv.writer(output).writerows(map(_inert, row) for row in rows)
    return store_new(laptop, path, Text(output.getvalue().replace("\r\n", "\n")), overwrite=None).id


def _inert(text: str) -> str:
    """A leading apostrophe stops text from being run as a formula."""
    runs = text.startswith(("\t", "\r")) or text.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if runs and not _NUMBER.fullmatch(text) else text
