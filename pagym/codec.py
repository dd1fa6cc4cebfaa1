"""Frozen dataclasses and named tuples to JSON data and back."""

import dataclasses
import importlib
import inspect
import json
import pkgutil
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from pagym.extensions import claim, is_ours
from pagym.lazy import Lazy

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")
K = TypeVar("K", bound=type)

_LATER: dict[type, dict[str, Any]] = {}


class Strict:
    """A dataclass that refuses unknown fields when it is read, so that a misspelt one is not silently dropped."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}


class Tagged(Strict):
    """The parent of a base class whose dataclasses are stored with their tag under "type".

    A kind gives its tag as `class Amount(Value, tag="amount")`, so the class can be renamed and the tag never is.
    A class of pagym's with no tag is only a parent. An outside class's tag has a dot: "library.renewed". One that
    lacks it gets its module's name in front, and a missing one is the class's name in snake case.
    """

    tag: ClassVar[str]
    kinds: ClassVar[dict[str, type]]
    defined_in: ClassVar[str | None] = None
    """A package whose modules must be imported before every kind is known."""

    def __init_subclass__(cls, tag: str = "") -> None:
        if Tagged in cls.__bases__:
            cls.kinds = {}
        elif not is_ours(cls.__module__):
            # `slots=True` makes the class again, with its attributes and without its keywords.
            tag = tag or vars(cls).get("tag") or re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
            cls.tag = tag if "." in tag else f"{cls.__module__}.{tag}"
            cls.register_outside()
        elif tag:
            cls.tag = tag
            if cls.kinds.setdefault(cls.tag, cls).__module__ != cls.__module__:
                raise TypeError(f"{cls.kinds[cls.tag].__module__} already defines the tag {cls.tag!r}")

    @classmethod
    def register_outside(cls) -> None:
        claim(f"type {cls.tag}", cls.__module__)
        cls.kinds[cls.tag] = cls

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        if Tagged not in cls.__bases__:
            return core_schema.with_info_before_validator_function(cls._untagged, handler(source))
        return core_schema.with_info_plain_validator_function(cls._from_tagged)

    @classmethod
    def _from_tagged(cls, data: object, info: Any) -> object:
        if isinstance(data := _unpooled(data, info.context), cls) and info.context:
            return data
        if cls.defined_in:
            import_modules(cls.defined_in)
        if isinstance(data, dict) and isinstance(tag := data.get("type"), str):
            # The first release stored an outside kind without the part before the dot.
            outside = (kind for name, kind in cls.kinds.items() if name.endswith(f".{tag}"))
            if kind := cls.kinds.get(tag) or next(outside, None):
                return from_data(kind, {name: value for name, value in data.items() if name != "type"}, info.context)
            if "." in tag:
                raise ValueError(f"the type {tag!r} is from outside pagym; import the module that defines it")
        raise ValueError(f'expected an object whose "type" is one of: {", ".join(sorted(cls.kinds))}')

    @classmethod
    def _untagged(cls, data: object, info: Any) -> object:
        data = _unpooled(data, info.context)
        if isinstance(data, dict) and data.get("type") == cls.tag:
            return {name: value for name, value in data.items() if name != "type"}
        return data


def later(*names: str) -> Callable[[K], K]:
    """Marks the fields that a stored type gained after its first release. They come last, and have defaults.

    While such a field holds its default it is left out of JSON and of the world's hash, so adding it changes neither.
    """

    def mark(kind: K) -> K:
        parameters = inspect.signature(kind).parameters
        defaults = {name: parameters[name].default for name in list(parameters)[-len(names) :]}
        if tuple(defaults) != names or inspect.Parameter.empty in defaults.values():
            raise TypeError(f"the later fields of {kind.__name__} must be its last ones, and have defaults")
        _LATER[kind] = defaults
        return kind

    return mark


def later_fields(kind: type) -> Mapping[str, Any]:
    """Each one's default, by name."""
    return _LATER.get(kind, {})


def stored_fields(value: Any) -> Iterable[tuple[str, Any]]:
    """The names and values that are stored of a dataclass or a named tuple."""
    kind = value.__class__
    if isinstance(value, tuple):
        fields: Iterable[tuple[str, Any]] = zip(kind._fields, value, strict=True)
    else:
        fields = [(name, getattr(value, name)) for name in _field_names(kind)]
    if defaults := _LATER.get(kind):
        return [(name, item) for name, item in fields if name not in defaults or item != defaults[name]]
    return fields


@cache
def import_modules(package: str) -> None:
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        importlib.import_module(f"{package}.{module.name}")


class Pool:
    """Holds each value of one kind once, however often it occurs. `to_data` leaves {"pooled": position} for it."""

    def __init__(self, kind: type[Tagged]) -> None:
        self.kind = kind
        self.data: list[dict[str, Any]] = []
        """A value comes after those that it contains."""
        self._by_content: dict[str, int] = {}
        # Copies are usually one object, so they cost no time either. Holding the object keeps its id from being reused.
        self._by_object: dict[int, tuple[Tagged, int]] = {}

    def position(self, value: Tagged) -> int:
        if id(value) not in self._by_object:
            data = _fields_data(value, self)
            position = self._by_content.setdefault(json.dumps(data), len(self.data))
            if position == len(self.data):
                self.data.append(data)
            self._by_object[id(value)] = value, position
        return self._by_object[id(value)][1]


def from_pool(kind: type[T], data: Iterable[object]) -> list[T]:
    """The values in a Pool's `data`, for `from_data` to share among all the places that name them."""
    values: list[T] = []
    for item in data:
        values.append(from_data(kind, item, values))
    return values


def _unpooled(data: object, pooled: Sequence[object] | None) -> object:
    if not (pooled and isinstance(data, dict) and data.keys() == {"pooled"}):
        return data
    if data["pooled"] not in range(len(pooled)):
        raise ValueError(f"the pool has no position {data['pooled']!r}")
    return pooled[data["pooled"]]


def to_data(value: Any, pool: Pool | None = None) -> Any:
    """Plain dicts, lists and scalars. Lazy content is made."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        if hasattr(value, "_fields"):
            return {name: to_data(item, pool) for name, item in stored_fields(value)}
        return [to_data(item, pool) for item in value]
    if isinstance(value, Lazy):
        return to_data(value.get(), pool)
    if isinstance(value, Mapping):
        return {name: to_data(item, pool) for name, item in value.items()}
    if isinstance(value, date):
        return value.isoformat()
    if pool and isinstance(value, pool.kind):
        return {"pooled": pool.position(value)}
    return _fields_data(value, pool)


def _fields_data(value: Any, pool: Pool | None) -> dict[str, Any]:
    data = {"type": value.tag} if isinstance(value, Tagged) else {}
    for name, item in stored_fields(value):
        data[name] = to_data(item, pool)
    return data


def from_data(kind: type[T], data: object, pooled: Sequence[object] | None = None) -> T:
    """The inverse of `to_data`. Raises pydantic's ValidationError, which names each bad field."""
    return cast(T, _adapter(cast(Any, kind)).validate_python(data, context=pooled))


def map_leaves(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {name: map_leaves(item, change) for name, item in value.items()}
    return [map_leaves(item, change) for item in value] if isinstance(value, list) else change(value)


def parts_of(value: object, kind: type[T]) -> Iterator[T]:
    """Everything of this kind inside a key, a condition or a call's arguments."""
    waiting = [value]
    while waiting:
        if isinstance(value := waiting.pop(), kind):
            yield value
        if isinstance(value, (tuple, list)):
            waiting += reversed(value)
        elif isinstance(value, dict):
            waiting += reversed(value.values())
        elif hasattr(value, "__dataclass_fields__"):
            waiting += [getattr(value, name) for name in reversed(_field_names(cast(type, type(value))))]


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind))


@cache
def _adapter(kind: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
