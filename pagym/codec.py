"""Frozen dataclasses and named tuples to JSON data and back."""

import dataclasses
import importlib
import pkgutil
import re
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from pagym.lazy import Lazy

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")


class Strict:
    """A dataclass that refuses unknown fields when it is read, so that a misspelt one is not silently dropped."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}


class Tagged(Strict):
    """The parent of a base class whose dataclasses are stored with their snake-case name under "type"."""

    tag: ClassVar[str]
    kinds: ClassVar[dict[str, type]]
    defined_in: ClassVar[str | None] = None
    """A package whose modules must be imported before every kind is known."""

    def __init_subclass__(cls) -> None:
        if Tagged in cls.__bases__:
            cls.kinds = {}
        else:
            cls.tag = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
            if cls.kinds.setdefault(cls.tag, cls).__module__ != cls.__module__:
                raise TypeError(f"{cls.kinds[cls.tag].__module__} already defines {cls.__name__}")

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
        if not isinstance(data, dict) or not isinstance(tag := data.get("type"), str) or tag not in cls.kinds:
            raise ValueError(f'expected an object whose "type" is one of: {", ".join(sorted(cls.kinds))}')
        return from_data(cls.kinds[tag], data)

    @classmethod
    def _untagged(cls, data: object) -> object:
        if isinstance(data, dict) and data.get("type") == cls.tag:
            return {name: value for name, value in data.items() if name != "type"}
        return data


@cache
def import_modules(package: str) -> None:
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        importlib.import_module(f"{package}.{module.name}")


def to_data(value: Any) -> Any:
    """Plain dicts, lists and scalars. Lazy content is made."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        if names := getattr(value, "_fields", None):
            return dict(zip(names, map(to_data, value), strict=True))
        return [to_data(item) for item in value]
    if isinstance(value, Lazy):
        return to_data(value.get())
    if isinstance(value, Mapping):
        return {name: to_data(item) for name, item in value.items()}
    if isinstance(value, date):
        return value.isoformat()
    data = {"type": value.tag} if isinstance(value, Tagged) else {}
    for name in _field_names(value.__class__):
        data[name] = to_data(getattr(value, name))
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
    if isinstance(value, kind):
        yield value
    if isinstance(value, dict):
        value = list(value.values())
    elif dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    for item in value if isinstance(value, tuple | list) else ():
        yield from parts_of(item, kind)


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind))


@cache
def _adapter(kind: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
