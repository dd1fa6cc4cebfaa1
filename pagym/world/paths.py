"""Paths in the simulated home folder."""

import re

from pagym import limits
from pagym.errors import ToolError

_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


def clean_path(path: str) -> str:
    """The path from the home folder, which is itself ""."""
    if len(path) > limits.PATH_CHARS or _CONTROL.search(path):
        raise ToolError("invalid_path", f"A path has at most {limits.PATH_CHARS} characters and no control characters.")
    parts: list[str] = []
    for part in path.strip().replace("\\", "/").split("/"):
        if part == "..":
            if not parts:
                raise ToolError("invalid_path", "Paths cannot leave the home folder. Start at Documents/ or Desktop/.")
            parts.pop()
        elif part.strip() not in ("", ".") and (parts or part != "~"):
            parts.append(part.strip())
    return "/".join(parts)
