"""The exceptions that are somebody else's doing. Any other is a bug of ours."""

import importlib.util
from collections.abc import Collection


class ToolError(Exception):
    """An agent's mistake. It becomes an error observation, so the message says how to fix the call."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class UsageError(ValueError):
    """A caller's mistake: a bad argument, file or set-up. The command line prints it without a traceback."""


class MissingModule(UsageError):
    """A stored episode uses names that only a module from outside pagym defines."""


class ContextFull(Exception):
    """Raised by an agent that can take no more input. The episode is graded as it stands."""


def require_choice(name: str, value: object, choices: Collection[object]) -> None:
    # Types are compared too, because 1 == True would let a number pass for a flag.
    if not any(isinstance(value, type(choice)) and value == choice for choice in choices):
        raise UsageError(f"{name}={value!r} is not valid. Use one of: {', '.join(map(repr, choices))}.")


def require_extra(extra: str, *modules: str) -> None:
    if missing := [module for module in modules if importlib.util.find_spec(module) is None]:
        raise UsageError(f"This needs {', '.join(missing)}. In pagym's folder, run: pip install '.[{extra}]'")
