"""What a hand-written eval_key.json may leave out."""

from typing import Any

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
