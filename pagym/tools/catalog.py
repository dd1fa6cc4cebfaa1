"""The apps: ours, and those that are registered from outside."""

import importlib
import re
import sys
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from pagym.conduct import ACTS
from pagym.errors import UsageError
from pagym.extensions import claim
from pagym.tools.definition import FileOrigin, Tool
from pagym.world.tables import TABLE_NAMES, TableTraits, add_table, traits_of

LAPTOP_APPS = ("files", "email", "calendar", "contacts", "notes", "browser", "finance", "memory", "sheets", "desk")
"""The apps that every laptop has."""
HOUSEHOLD_APPS = tuple(
    f"pagym.{app}" for app in ("bills", "subscriptions", "appointments", "reminders", "flags", "clock")
)
_FIRST_APPS = (*LAPTOP_APPS, "courier", "drive", "forms", "ledger", "marketplace", "store", "travel", "user")
BUILT_IN_APPS = (*_FIRST_APPS, *HOUSEHOLD_APPS)
"""Each is a module of `pagym.apps` that lists its tools in `TOOLS`.

An app that is added here is named like "pagym.clock", which no outside app can be.
"""


class App(NamedTuple):
    """An app from outside pagym."""

    name: str
    module: str
    tools: tuple[Tool, ...]
    tables: Mapping[type, TableTraits]
    acts: Mapping[str, str]

    def install(self) -> None:
        claim(f"app {self.name}", self.module)
        for kind, traits in self.tables.items():
            add_table(kind, traits)
        ACTS.update(self.acts)
        OUTSIDE_APPS[self.name] = self
        toolbox.cache_clear()
        file_origin.cache_clear()


OUTSIDE_APPS: dict[str, App] = {}


def register_app(
    name: str, tools: Iterable[Tool], *, tables: Iterable[type] = (), acts: Mapping[str, str] | None = None
) -> None:
    """Adds an app that a task can list in its `apps`.

    For the app "library", tools are named like `library_renew`, and tables and acts like "library.loans". `acts` gives
    each act in words, such as "renewing a loan". They all need consent.
    """
    tools, tables, acts = tuple(tools), tuple(tables), dict(acts or {})
    if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9]*", name):
        raise UsageError(f"{name!r} cannot name an app. Use lower-case letters and digits.")
    if name in (*BUILT_IN_APPS, "clock", "pagym", "submit", "tools"):
        raise UsageError(f"The name {name!r} is pagym's own. Give the app another.")
    for each in tools:
        _check_tool(name, each, tools)
    if undeclared := [kind for kind in tables if kind not in TABLE_NAMES]:
        raise UsageError(f"{undeclared[0]!r} is not a table. Put @table('{name}.things') above its class.")
    if foreign := [each for each in (*map(TABLE_NAMES.__getitem__, tables), *acts) if not each.startswith(f"{name}.")]:
        raise UsageError(f"{foreign[0]!r} cannot be a table or an act of {name}. Its name must start with '{name}.'.")
    caller = sys._getframe(1).f_globals["__name__"]
    App(name, caller, tools, {kind: traits_of(TABLE_NAMES[kind]) for kind in tables}, acts).install()


def _check_tool(app: str, tool: Tool, all_tools: tuple[Tool, ...]) -> None:
    if not isinstance(tool, Tool):
        raise UsageError(f"{tool!r} is not a tool. Put @tool('read'), or another effect, above it.")
    if not re.fullmatch(rf"{app}_[a-z0-9_]+", tool.name) or len(tool.name) > 64:
        raise UsageError(f"The tool {tool.name} must be named {app}_something, in at most 64 lower-case characters.")
    if sum(getattr(other, "name", "") == tool.name for other in all_tools) > 1:
        raise UsageError(f"The app {app} has two tools named {tool.name}.")
    if tool.to_user or tool.ends_episode:
        raise UsageError(f"The tool {tool.name} cannot talk to the user or end the episode. Only pagym's own do.")
    try:
        _ = tool.signature
    except TypeError as error:
        raise UsageError(str(error)) from error


def app_names() -> list[str]:
    return [*BUILT_IN_APPS, *OUTSIDE_APPS]


def unknown_app(name: str) -> str:
    return f"there is no app {name!r}; import the module that registers it, or use one of: {', '.join(app_names())}"


@cache
def toolbox(apps: tuple[str, ...], names: tuple[str, ...] | None = None) -> Mapping[str, Tool]:
    """The tools of these apps by name: all of them, or those in `names`."""
    tools = {tool.name: tool for app in apps for tool in _tools_of(app)}
    if len(tools) < sum(len(tuple(_tools_of(app))) for app in set(apps)):
        raise UsageError(f"Two of the apps {', '.join(apps)} have a tool of the same name. A task cannot list both.")
    if names is None:
        return tools
    if unknown := [name for name in names if name not in tools]:
        raise UsageError(f"No app among {', '.join(apps)} has the tools {', '.join(unknown)}.")
    return {name: tool for name, tool in tools.items() if name in names}


@lru_cache(256)
def file_origin(tool_name: str) -> FileOrigin:
    """The `files` trait of the tool in a step. A stored step has only the tool's name, which starts with its app's."""
    app = tool_name.partition("_")[0]
    tool = toolbox((app,)).get(tool_name) if app in app_names() else None
    return tool.files if tool else ""


def _tools_of(app: str) -> Iterable[Tool]:
    if app in OUTSIDE_APPS:
        return OUTSIDE_APPS[app].tools
    if app not in BUILT_IN_APPS:
        raise UsageError(f"A task lists an unknown app: {unknown_app(app)}.")
    return tuple(importlib.import_module(f"pagym.apps.{app.removeprefix('pagym.')}").TOOLS)
