"""Frozen dataclasses and named tuples to JSON data and back."""

import dataclasses
import importlib
import inspect
import pkgutil
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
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
            return core_schema.no_info_before_validator_function(cls._untagged, handler(source))
        return core_schema.no_info_plain_validator_function(cls._from_tagged)

    @classmethod
    def _from_tagged(cls, data: object) -> object:
        if cls.defined_in:
            import_modules(cls.defined_in)
        if isinstance(data, dict) and isinstance(tag := data.get("type"), str):
            # The first release stored an outside kind without the part before the dot.
            outside = (kind for name, kind in cls.kinds.items() if name.endswith(f".{tag}"))
            if kind := cls.kinds.get(tag) or next(outside, None):
                return from_data(kind, {name: value for name, value in data.items() if name != "type"})
            if "." in tag:
                raise ValueError(f"the type {tag!r} is from outside pagym; import the module that defines it")
        raise ValueError(f'expected an object whose "type" is one of: {", ".join(sorted(cls.kinds))}')

    @classmethod
    def _untagged(cls, data: object) -> object:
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


def to_data(value: Any) -> Any:
    """Plain dicts, lists and scalars. Lazy content is made."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        if hasattr(value, "_fields"):
            return {name: to_data(item) for name, item in stored_fields(value)}
        return [to_data(item) for item in value]
    if isinstance(value, Lazy):
        return to_data(value.get())
    if isinstance(value, Mapping):
        return {name: to_data(item) for name, item in value.items()}
    if isinstance(value, date):
        return value.isoformat()
    data = {"type": value.tag} if isinstance(value, Tagged) else {}
    for name, item in stored_fields(value):
        data[name] = to_data(item)
    return data


def from_data(kind: type[T], data: object) -> T:
    """The inverse of `to_data`. Raises pydantic's ValidationError, which names each bad field."""
    return cast(T, _adapter(cast(Any, kind)).validate_python(data))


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
