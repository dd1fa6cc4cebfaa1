"""The business's shared drive, which can be read and copied from but not changed."""

from pagym.apps.files.reading import newest_first, read_document, search_hit, searchable_text
from pagym.apps.toolkit.edits import destination_for, store_new
from pagym.apps.toolkit.results import Offset, matching, page_of_rows
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import clean_path
from pagym.world.books import DriveFile
from pagym.world.tables import ref


@tool("read")
def drive_list(laptop: Laptop, path: str = "", offset: Offset = 0) -> Result:
    """List a folder of the shared drive. Subfolders end in "/".

    Args:
        path: The folder. Empty for the top.
    """
    files, folder = laptop.table(DriveFile), clean_path(path)
    prefix = folder + "/" if folder else ""
    names = {name[: name.find("/", len(prefix)) + 1] or name for name in files if name.startswith(prefix)}
    if folder in files:
        raise ToolError("invalid_path", f"{folder} is a file. Use drive_read to open it.")
    if folder and not names:
        raise ToolError("not_found", f"The drive has no folder {folder}. Use drive_list with no path, or drive_search.")
    ordered = sorted(names, key=lambda name: (not name.endswith("/"), name))
    return page_of_rows(
        laptop, ordered, offset, lambda name: _summary(files[name]) if name in files else {"path": name}, size=60
    )


@tool("read")
def drive_search(laptop: Laptop, query: str, folder: str = "", offset: Offset = 0) -> Result:
    """Search the paths and text of the shared drive, newest first.

    Args:
        query: Words that must all occur. Use "quotes" for a phrase and OR for alternatives.
        folder: Search only under this folder.
    """
    files = newest_first(matching(laptop, DriveFile, _indexed_text, query), folder)
    return page_of_rows(laptop, files, offset, lambda file: search_hit(file, query, by=file.by))


@tool("read")
def drive_read(laptop: Laptop, path: str, offset: Offset = 0) -> Result:
    """Read a file on the shared drive.

    Args:
        path: The file.
    """
    file = _find(laptop, path)
    if file.document.is_image:
        raise ToolError("needs_ocr", "It is a scan or an image. Use drive_download, then files_ocr.")
    return {"path": file.id, **read_document(laptop, file.document, offset, ref(file))}


@tool("create", files="fetched", idempotent=True)
def drive_download(laptop: Laptop, path: str, destination: str = "Downloads/") -> Result:
    """Copy a file from the shared drive to the laptop.

    Args:
        path: The file on the drive.
        destination: A new path on the laptop, or a folder ending in "/".
    """
    file = _find(laptop, path)
    target = destination_for(laptop, destination, file.id.rpartition("/")[2])
    return {"path": store_new(laptop, target, file.content, overwrite=None).id}


def _find(laptop: Laptop, path: str) -> DriveFile:
    return laptop.get(DriveFile, clean_path(path), "drive_list or drive_search")


def _summary(file: DriveFile) -> Result:
    return {"path": file.id, "modified": file.modified[:10], "by": file.by}


def _indexed_text(file: DriveFile) -> str:
    return f"{file.id}\n{searchable_text(file)}"


TOOLS = (drive_list, drive_search, drive_read, drive_download)
