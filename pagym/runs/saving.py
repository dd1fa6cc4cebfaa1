"""Writing a file or a folder so that it appears whole or not at all, and never over another."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pagym.errors import UsageError


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """A scratch path, not yet in existence, that takes the target's place when the block ends well."""
    if os.path.lexists(target):
        raise UsageError(f"{target} already exists. Remove it, or choose another --out.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix=".writing-", dir=target.parent)).absolute()
        try:
            yield scratch / target.name
            (scratch / target.name).rename(target)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        raise UsageError(f"Cannot write {target}: {error.strerror or error}.") from error
