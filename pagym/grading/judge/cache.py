"""Models' replies, kept so that no question is paid for twice."""

import json
import os
import threading
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Any

CACHE_VERSION = 1
MOST_IN_MEMORY = 4_096


class ReplyCache:
    """In a folder, each reply is a file that appears whole or not at all, so processes share it with no lock.

    It is only a shortcut: an entry that cannot be read is asked again, and one that cannot be written stays in memory.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self._memory: dict[str, str] = {}
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return ReplyCache, (self.folder,)

    def get(self, key: str) -> str | None:
        if self.folder:
            with suppress(OSError, ValueError, LookupError, TypeError):
                entry = json.loads((self.folder / f"{key}.json").read_bytes())
                if entry["version"] == CACHE_VERSION and isinstance(entry["reply"], str):
                    return entry["reply"]
        return self._memory.get(key)

    def put(self, key: str, reply: str) -> None:
        if self.folder and _write(self.folder, key, reply):
            return
        with self._lock:
            self._memory[key] = reply
            if len(self._memory) > MOST_IN_MEMORY:
                del self._memory[next(iter(self._memory))]


def _write(folder: Path, key: str, reply: str) -> bool:
    draft = folder / f".{token_hex(8)}.part"
    try:
        # Not its parents: a worker on another machine has no run folder, and should not grow one.
        folder.mkdir(exist_ok=True)
        draft.write_text(json.dumps({"version": CACHE_VERSION, "reply": reply}), "ascii")
        os.replace(draft, folder / f"{key}.json")
    except OSError:
        with suppress(OSError):
            draft.unlink()
        return False
    return True
