"""Gymnasium wrappers and trainer adapters. Installed as `pagym.wrappers`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .chat import ChatWrapper
    from .recording import RecordTrajectories

__all__ = ["ChatWrapper", "RecordTrajectories"]

_HOMES = {"ChatWrapper": ".chat", "RecordTrajectories": ".recording"}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that importing one trainer's adapter loads nothing else.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
