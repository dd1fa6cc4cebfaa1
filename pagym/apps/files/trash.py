"""Where deleted files wait."""

from pagym.apps.toolkit.paging import Offset, page_of_rows
from pagym.apps.toolkit.paths import make_folder, note_destruction, store
from pagym.apps.toolkit.sharing import move_shares
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.paths import clean_path
from pagym.world.records import File, Folder, Trashed


@tool("read")
def files_list_trash(laptop: Laptop, offset: Offset = 0) -> Result:
    """List the deleted files.

    Args:
        offset: Where to continue.
    """
    return page_of_rows(
        laptop,
        _oldest_first(laptop)[::-1],
        offset,
        lambda item: {"trash_id": item.id, "path": item.file.id, "modified": item.file.modified},
        size=80,
    )


@tool("change")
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


@tool("change")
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
