"""Keeps the readers' complaints about damaged files off the terminal."""

import logging
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

# Both settings are global, so overlapping threads would restore each other's.
_LOCK = threading.RLock()


@contextmanager
def quietly() -> Iterator[None]:
    logger = logging.getLogger("pypdf")
    with _LOCK, warnings.catch_warnings(action="ignore"):
        level = logger.level
        logger.setLevel(logging.CRITICAL + 1)
        try:
            yield
        finally:
            logger.setLevel(level)
