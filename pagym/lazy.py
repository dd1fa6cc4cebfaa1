"""Content that is written only when somebody looks at it."""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Lazy(Generic[T]):
    """`make(Random(seed), *arguments)`, on first use. Most filler is never read, and this keeps a new world quick."""

    __slots__ = ("_value", "arguments", "make", "seed")

    def __init__(self, make: Callable[..., T], seed: int, *arguments: object) -> None:
        self.make = make
        self.seed = seed
        self.arguments = arguments
        self._value: T | None = None

    def get(self) -> T:
        if self._value is None:
            self._value = self.make(Random(self.seed), *self.arguments)
        return self._value

    def __eq__(self, other: object) -> bool:
        return self is other or self.get() == force(other)

    def __hash__(self) -> int:
        return hash(self.get())

    def __reduce__(self) -> tuple[Any, ...]:
        return force, (self.get(),)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        # Stored content is always made, so it reads back as the plain type.
        return handler.generate_schema(source.__args__[0])


def force(value: T | Lazy[T]) -> T:
    return value.get() if isinstance(value, Lazy) else value
