"""Email addresses and paths, each in the one form that records use."""

import re

from pagym import limits
from pagym.documents.spelling import plain
from pagym.errors import ToolError

ADDRESS = re.compile(r"[A-Za-z0-9._%+'-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){1,6}")


def address_of(mailbox: str) -> str:
    """The lower-case address that mail to this mailbox would reach."""
    found = ADDRESS.findall(mailbox)
    return str(found[-1] if found else mailbox).lower()


_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


def clean_path(path: str) -> str:
    """The path from the home folder, which is itself ""."""
    if len(path) > limits.PATH_CHARS or _CONTROL.search(path):
        raise ToolError("invalid_path", f"A path has at most {limits.PATH_CHARS} characters and no control characters.")
    parts: list[str] = []
    for part in plain(path).strip().replace("\\", "/").split("/"):
        if part == "..":
            if not parts:
                raise ToolError("invalid_path", "Paths cannot leave the home folder. Start at Documents/ or Desktop/.")
            parts.pop()
        elif part.strip() not in ("", ".") and (parts or part != "~"):
            parts.append(part.strip())
    return "/".join(parts)
