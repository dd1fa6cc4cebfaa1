"""Code from outside pagym: loading it, the names that it defines, and the stored files that need them.

An outside table, act or tag has a dot in its name, and ours never do, so the two cannot collide.
"""

import importlib
import re
import warnings
from collections.abc import Iterable
from importlib.metadata import entry_points
from types import ModuleType
from typing import Any, NamedTuple

from pagym.errors import UsageError

ENTRY_POINT_GROUP = "pagym"

OUTSIDE: dict[str, str] = {}
"""The module that defines each outside name, such as "app library" or "table library.loans"."""


class NeededModule(NamedTuple):
    module: str
    defines: tuple[str, ...]


def is_ours(module: str) -> bool:
    return module.startswith("pagym.")


def claim(name: str, module: str) -> None:
    """Notes who defines an outside name. A module may define it again, as a notebook's cell does."""
    if OUTSIDE.setdefault(name, module) != module:
        raise UsageError(f"The module {OUTSIDE[name]} already defines the {name}, so {module} cannot.")


def needed_modules(names: Iterable[str]) -> tuple[NeededModule, ...]:
    """The modules that define the outside ones among these names."""
    defined: dict[str, list[str]] = {}
    for name in sorted(OUTSIDE.keys() & names):
        defined.setdefault(OUTSIDE[name], []).append(name)
    return tuple(NeededModule(module, tuple(names)) for module, names in defined.items())


def missing_module(needed: Iterable[NeededModule]) -> str:
    """A sentence about the first name that is not defined now, if there is one. It imports nothing."""
    for module, names in needed:
        if missing := [name for name in names if name not in OUTSIDE]:
            if module == "__main__":
                return f"It needs the {missing[0]}, which a script defined. Import that script as a module first."
            return f"It needs the {missing[0]} from the module {module}. Import that first, or add --import {module}."
    return ""


def load_entry_points() -> None:
    """Imports the modules that installed packages offer. A broken one must not take pagym down with it."""
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        try:
            importlib.import_module(entry.module)
        except Exception as error:
            warnings.warn(f"pagym cannot load its entry point {entry.name} ({entry.module}): {error!r}", stacklevel=2)


def is_module_name(text: str) -> bool:
    return all(part.isidentifier() for part in text.split("."))


def import_named(module: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise UsageError(f"Cannot import {module}: {error}.") from error


def resolve(target: object) -> Any:
    """What a "module:name" string names. Anything else is returned as it is."""
    if not isinstance(target, str):
        return target
    if not re.fullmatch(r"\w[\w.]*:\w+", target):
        raise UsageError(f"{target!r} is not of the form module:name.")
    module, _, name = target.partition(":")
    if not hasattr(imported := import_named(module), name):
        raise UsageError(f"Cannot load {target!r}: the module {module} has no {name!r}.")
    return getattr(imported, name)
