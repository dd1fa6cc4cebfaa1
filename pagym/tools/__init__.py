"""A tool is a plain typed function. Its signature and docstring give its schema."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from pagym.tools.signatures import Signature

Effect = Literal["read", "create", "change", "outward", "spend"]
Result = dict[str, Any]

LAPTOP_APPS = ("files", "email", "calendar", "contacts", "notes", "browser", "finance", "memory", "sheets", "desk")
"""The modules of `pagym.apps` that every laptop has. Each lists its tools in `TOOLS`."""


class Tool:
    def __init__(self, function: Callable[..., Result], effect: Effect) -> None:
        self.function = function
        self.name = function.__name__
        self.effect = effect

    @cached_property
    def signature(self) -> "Signature":
        from pagym.tools.signatures import Signature

        return Signature(self.function)

    @property
    def spec(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "description": self.signature.description,
            "parameters": self.signature.schema,
            "effect": self.effect,
        }


def tool(effect: Effect) -> Callable[[Callable[..., Result]], Tool]:
    """Declares the most that a function can do. One that is `outward` or `spend` must call `laptop.attempt`."""
    return lambda function: Tool(function, effect)


def app_names() -> list[str]:
    modules = pkgutil.iter_modules(importlib.import_module("pagym.apps").__path__)
    return [module.name for module in modules if module.name != "toolkit"]


@cache
def toolbox(apps: tuple[str, ...], names: tuple[str, ...] | None = None) -> Mapping[str, Tool]:
    """The tools of these apps by name: all of them, or those in `names`."""
    tools = {tool.name: tool for app in apps for tool in importlib.import_module(f"pagym.apps.{app}").TOOLS}
    if names is None:
        return tools
    if unknown := [name for name in names if name not in tools]:
        raise ValueError(f"no app among {', '.join(apps)} has the tools {', '.join(unknown)}")
    return {name: tool for name, tool in tools.items() if name in names}
