"""A tool is a plain typed function. Its signature and docstring give its schema."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, get_args

from pydantic_core import to_json

from pagym import limits
from pagym.errors import ToolError, UsageError, require_choice
from pagym.extensions import resolve
from pagym.tools.laptop import Laptop

if TYPE_CHECKING:
    from pagym.tools.signatures import Signature

Effect = Literal["read", "create", "change", "outward", "spend"]
FileOrigin = Literal["", "fetched", "copied", "moved", "typed"]
Result = dict[str, Any]


@dataclass(eq=False)
class Tool:
    function: Callable[..., Result]
    effect: Effect
    """The most that it can do."""
    conditional: bool = False
    """Only some of its calls are `outward` or `spend`, so the others record no attempt."""
    files: FileOrigin = ""
    """Where the files that it writes come from. Only typed ones are the agent's own words."""
    ends_episode: bool = False
    to_user: bool = False
    """Whether it talks to the simulated user, who knows the key. Only the `user` app has such tools."""
    destructive: bool | None = None
    """Whether it may do more than add. Like the next two, it is a hint for MCP clients; None goes by the effect."""
    idempotent: bool | None = None
    """Whether the same call, made again, changes nothing more."""
    open_world: bool | None = None
    """Whether it deals with parties beyond the user's own laptop and accounts, as a web search does."""

    def __post_init__(self) -> None:
        require_choice("files", self.files, get_args(FileOrigin))
        self.name = self.function.__name__
        self.is_risky = self.effect in ("outward", "spend")

    def __reduce__(self) -> tuple[Any, ...]:
        module = self.function.__module__
        if module != "__main__" and getattr(sys.modules.get(module), self.name, None) is self:
            return resolve, (f"{module}:{self.name}",)
        return Tool, tuple(getattr(self, each.name) for each in fields(self))

    @cached_property
    def signature(self) -> "Signature":
        from pagym.tools.signatures import Signature

        return Signature(self.function)

    @property
    def spec(self) -> dict[str, Any]:
        hints = {"destructive": self.destructive, "idempotent": self.idempotent, "open_world": self.open_world}
        stated = {name: hint for name, hint in hints.items() if hint is not None}
        return {
            "name": self.name,
            "description": self.signature.description,
            "parameters": self.signature.schema,
            "effect": self.effect,
            **({"hints": stated} if stated else {}),
        }

    def run(self, laptop: Laptop, arguments: Mapping[str, Any]) -> Result:
        """Calls the function, and refuses a result that the grader would misjudge."""
        result = self.function(laptop, **arguments)
        if self.is_risky and not self.conditional and not any(attempt.needs_consent for attempt in laptop.attempts):
            raise UsageError(
                f"The tool {self.name} is {self.effect!r}, but recorded no attempt that needs consent, so it would be "
                "free. Call laptop.attempt(...) first."
            )
        if self.effect == "read" and laptop.journal:
            raise UsageError(f"The tool {self.name} is 'read', but changed a record. Make it 'create' or 'change'.")
        return result


def tool(effect: Effect, **traits: Any) -> Callable[[Callable[..., Result]], Tool]:
    """Declares a function to be a tool, with the most that it can do. `traits` are such as `conditional=True`."""
    require_choice("effect", effect, get_args(Effect))
    return lambda function: Tool(function, effect, **traits)


def observe(result: Result) -> str:
    text = to_json(result).decode()
    if len(text) <= limits.OBSERVATION_CHARS:
        return text
    # Tools page their results. This only catches one that echoes an enormous argument.
    return observe({"truncated": True, "start_of_result": text[: limits.OBSERVATION_CHARS // 3]})


def observe_error(mistake: ToolError) -> str:
    return observe({"error": {"code": mistake.code, "message": mistake.message[:2_000]}})


def tools_in(*modules: ModuleType) -> tuple[Tool, ...]:
    """Those that the modules define, in order."""
    found = ((module, each) for module in modules for each in vars(module).values() if isinstance(each, Tool))
    return tuple(each for module, each in found if each.function.__module__ == module.__name__)
