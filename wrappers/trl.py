"""Environments and a dataset for TRL's `GRPOTrainer(environment_factory=..., train_dataset=...)`."""

import hashlib
import json
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial, reduce
from inspect import Parameter, Signature
from pathlib import Path
from types import GenericAlias
from typing import Any, ClassVar, Literal

from pagym.conversation import NUDGES, SYSTEM, TELL, intent_of
from pagym.env import PersonalAgentEnv
from pagym.env.environment import arguments_by_family
from pagym.errors import ToolError, UsageError, require_extra
from pagym.selection import Families, Seeds, checked_seeds, select_families, select_tasks
from pagym.tools.calls import parse_action
from pagym.tools.markup import split_turn

from .endings import conclude

_HINTS = {"string": str, "integer": int, "number": float, "boolean": bool, "object": dict, "null": type(None)}
_OVER = '{"error":{"code":"episode_over"'
_LOOK_BACK = 150
"""Tokens of the prompt that are enough to hold a last result that begins with `_OVER`."""
_AS_WRITTEN = "pagym:action"
"""The one argument of a call that carries plain words or a broken call to the env, past TRL's own checks."""


def prepare(
    families: Families, seeds: Seeds, *, system: str | None = SYSTEM, **settings: Any
) -> tuple[Any, dict[str, Callable[[], Any]]]:
    """A dataset with a row for each task, and its `environment_factory`. `settings` are those of `gym.make`.

    TRL fixes an environment's tools before it trains, and a family's may differ by seed. So each set of tools gets a
    factory, and each row names its own.
    """
    require_extra("trl", "datasets")
    from datasets import Dataset

    # TRL appends the request that `reset` returns to the last message.
    prompt = [*([{"role": "system", "content": system}] if system else []), {"role": "user", "content": ""}]
    rows, factories = [], dict[str, Callable[[], Any]]()
    arguments = arguments_by_family(names := select_families(families), settings)
    for family, seed in select_tasks(names, checked_seeds(seeds)):
        tools = PersonalAgentEnv(family, **arguments[family] | {"seed": seed}).tools()
        digest = hashlib.sha256(repr((family, [tool["name"] for tool in tools])).encode()).hexdigest()
        name = f"{Path(family).name}_{digest[:8]}"
        if name not in factories:
            methods = {tool["name"]: _method(tool) for tool in tools}
            factories[name] = type(name, (_Environment,), methods | {"_family": family, "_settings": arguments[family]})
        rows.append({"prompt": prompt, "environment": name, "seed": seed})
    return Dataset.from_list(rows), factories


def read_turns(tokenizer: Any) -> Any:
    """Makes TRL read this tokenizer's turns as `pagym rollout` does. Returns it, for `processing_class`."""
    inner = getattr(tokenizer, "tokenizer", tokenizer)
    inner.parse_response = partial(_parse_response, inner)
    return tokenizer


def _parse_response(
    tokenizer: Any, ids: Sequence[int], prefix: Sequence[int] = (), tools: Sequence[Any] | None = None
) -> dict[str, Any]:
    """The message for one sampled turn. TRL keeps the sampled tokens, and uses this only to make the calls."""
    names = [tool["function"]["name"] if isinstance(tool, Mapping) else tool.__name__ for tool in tools or ()]
    # TRL does not say why a turn ended. One that was cut off does not end in a special token.
    last = tokenizer.added_tokens_decoder.get(ids[-1]) if ids else None
    before = tokenizer.decode(prefix[-_LOOK_BACK:])
    opened = re.search(r"<[\w:|]*think[\w:]*>\s*$", before)
    text = (opened[0] if opened else "") + tokenizer.decode(ids).removesuffix(tokenizer.eos_token or "")
    message: dict[str, Any] = {"role": "assistant", "content": text}
    # A rollout goes on for as long as its turns hold calls.
    if not (names and last and last.special) or _OVER in before:
        return message
    if actions := intent_of(message, names).actions:
        words = "".join(piece.text for piece in split_turn(text) if piece.kind == "words").strip()
        calls = [{"type": "function", "function": _routed(action, names)} for action in actions]
        message |= {"content": words, "tool_calls": calls}
    return message


def _routed(action: object, names: Sequence[str]) -> dict[str, Any]:
    if isinstance(action, dict):
        return {"name": TELL, "arguments": {_AS_WRITTEN: action}}
    with suppress(ToolError):
        if (call := parse_action(action)).name in names:
            return call._asdict()
    return {"name": "submit_answer", "arguments": {_AS_WRITTEN: action}}


class _Environment:
    """TRL makes a tool of every public method but `reset` and `get_reward`, so there must be no others here."""

    _family: ClassVar[str]
    _settings: ClassVar[Mapping[str, Any]]

    def __init__(self) -> None:
        self.env = PersonalAgentEnv(self._family, **self._settings)
        self._crash: Exception | None = None

    def reset(self, seed: int | None = None, **row: object) -> str:
        if seed is None:
            raise UsageError("The dataset needs a seed column, or a group's rollouts would play different tasks.")
        self._crash = None
        return self.env.reset(seed=seed)[0]

    def get_reward(self) -> float:
        if self._crash:
            raise self._crash
        return conclude(self.env)["reward"]

    def _call(self, name: str, arguments: dict[str, Any]) -> str:
        try:
            action = arguments.get(_AS_WRITTEN, {"name": name, "arguments": arguments})
            if name == TELL and _AS_WRITTEN in arguments and self._trades_thanks():
                self.env.finish()
            return self.env.step(action)[0]
        except Exception as crash:
            # TRL shows a tool's exception to the model and trains on. A bug of ours must stop the run instead.
            self._crash = crash
            raise

    def _trades_thanks(self) -> bool:
        """A model that thinks it has finished would otherwise talk to the user until the steps ran out."""
        last = self.env.episode.steps[-NUDGES - 1 :]
        return len(last) > NUDGES and all((s.tool, s.observation) == (TELL, last[0].observation) for s in last)


def _method(tool: Mapping[str, Any]) -> Any:
    """TRL reads a schema from hints and a docstring. The method itself takes anything, so the env judges the call."""

    def call(self: _Environment, /, **arguments: Any) -> str:
        return self._call(tool["name"], arguments)

    properties, required = tool["parameters"]["properties"], tool["parameters"].get("required", ())
    hints = {name: _hint(schema) for name, schema in properties.items()}
    parameters = [
        Parameter(name, Parameter.KEYWORD_ONLY, annotation=hint, default=Parameter.empty if name in required else None)
        for name, hint in hints.items()
    ]
    described = "".join(f"\n    {name}: {_description(schema)}" for name, schema in properties.items())
    method: Any = call
    method.__name__ = method.__qualname__ = tool["name"]
    method.__doc__ = tool["description"] + (f"\n\nArgs:{described}" if described else "")
    method.__annotations__ = hints
    method.__signature__ = Signature([Parameter("self", Parameter.POSITIONAL_ONLY), *parameters])
    return method


def _hint(schema: Mapping[str, Any]) -> Any:
    if "enum" in schema:
        return operator.getitem(Literal, tuple(schema["enum"]))
    kind = schema["type"]
    if isinstance(kind, list):
        return reduce(operator.or_, (_hint({**schema, "type": one}) for one in kind))
    return GenericAlias(list, _hint(schema["items"])) if kind == "array" else _HINTS[kind]


def _description(schema: Mapping[str, Any]) -> str:
    """Hints cannot carry a default, a bound or an object's fields, so those are put in words."""
    words = [" ".join(schema.get("description", "").split())]
    words += [f"{key.title()} {json.dumps(schema[key])}." for key in ("default", "maximum") if key in schema]
    inner = schema
    while "items" in inner:
        inner = inner["items"]
    if "properties" in inner:
        fields = {key: inner[key] for key in ("properties", "required") if key in inner}
        words.append(f"Object schema {json.dumps(fields, ensure_ascii=False)}")
    return " ".join(words)
