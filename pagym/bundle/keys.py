"""eval_key.json as people write it: with files named by path, and with what is usual left out."""

from typing import Any

from pagym.bundle import FILESYSTEM
from pagym.bundle.files import Reader, listed_path
from pagym.documents import Raw
from pagym.documents.model import entries_of

KEY = "eval_key.json"
PATH_TABLES = ("files", "folders", "drive")
"""Those whose ids are paths."""
_PATH_FIELDS = ("folder", "paths", "companions", "under", "file", "source")


def with_plain_paths(value: Any, files: dict[str, Raw], is_path: bool = False) -> Any:
    """A path that was pasted into a key is spelt as the laptop's paths are."""
    if isinstance(value, list):
        return [with_plain_paths(item, files, is_path) for item in value]
    if isinstance(value, dict):
        fields = (*_PATH_FIELDS, "ids") if value.get("table") in PATH_TABLES else _PATH_FIELDS
        return {name: with_plain_paths(item, files, name in fields) for name, item in value.items()}
    if isinstance(value, str) and value.partition(":")[0] in PATH_TABLES:
        table, colon, path = value.partition(":")
        return table + colon + listed_path(path, files)
    # A citation's source may be a record, whose id stays as it is.
    return listed_path(value, files) if is_path and isinstance(value, str) and ":" not in value else value


def with_fingerprints(reader: Reader, value: Any, files: dict[str, Raw], where: str) -> Any:
    """In a key, "file:PATH" stands for that file's content, and "file:PATH!ENTRY" for an entry of a ZIP archive."""
    if isinstance(value, list):
        return [with_fingerprints(reader, item, files, f"{where}[{n}]") for n, item in enumerate(value)]
    if isinstance(value, dict):
        return {name: with_fingerprints(reader, item, files, f"{where}.{name}") for name, item in value.items()}
    if not isinstance(value, str) or not value.startswith("file:"):
        return value
    path = listed_path(value.removeprefix("file:"), files)
    if path in files:
        return files[path].fingerprint
    for archive in (name for name in files if path.startswith(name + "!")):
        for entry in entries_of(files[archive]) or ():
            if f"{archive}!{entry.name}" == path:
                return entry.content.fingerprint
    reader.note(KEY, where.removeprefix("."), f"{path!r} is not in {FILESYSTEM}/")
    return value


DEFAULT_PAR = 40


def expanded_key(data: dict[str, Any]) -> dict[str, Any]:
    """Fills in defaults, and leaves anything malformed for validation to name."""
    key: dict[str, Any] = {"scheme": "weighted", "par": DEFAULT_PAR, "criteria": [], **data}
    packet = key["packet"] if isinstance(key.get("packet"), dict) else {}
    if isinstance(packet.get("items"), list):
        key["packet"] = packet | {"items": _each(packet["items"], label="id")}
    if not isinstance(key["criteria"], list):
        return key
    criteria = [{"weight": 1, **entry} if isinstance(entry, dict) else entry for entry in key["criteria"]]
    if "work" not in key and packet.get("folder"):
        key["work"] = {"type": "delivered"}
        criteria = [
            {"id": "documents", "condition": key["work"], "weight": 5},
            {"id": "filing", "condition": {"type": "filed_by_the_rules"}, "weight": 1, "gated": True},
            *criteria,
        ]
    earning = [c for c in criteria if isinstance(c, dict) and "condition" in c and not c.get("gated") and c["weight"]]
    parts = [c["condition"] for c in earning if not str(c["weight"]).startswith("-")]
    return {"work": {"type": "share_of", "parts": parts}, **key, "criteria": _each(criteria, description="id")}


def _each(entries: list[Any], **copied: str) -> list[Any]:
    """Gives each entry the named fields, copied from others of its own, where it lacks them."""
    return [
        {name: entry.get(source, "") for name, source in copied.items()} | entry if isinstance(entry, dict) else entry
        for entry in entries
    ]
