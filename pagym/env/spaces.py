"""Text spaces that hold any Unicode and survive an async vector env, which stock `Text` silently does not."""

import json
import multiprocessing
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gymnasium.spaces import Text
from gymnasium.vector.utils import create_shared_memory, read_from_shared_memory, write_to_shared_memory

_HEADER_BYTES = 4
_SAMPLE_CALLS = tuple(
    json.dumps({"name": name, "arguments": arguments})
    for name, arguments in [
        ("memory_read", {}),
        ("files_list", {"path": "Documents"}),
        ("files_list", {"path": "Desktop"}),
        ("files_search", {"query": "receipt"}),
        ("email_search", {"query": "invoice"}),
    ]
)


class TextSpace(Text):
    """Any string of up to `max_length` characters. The charset serves only for sampling."""

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, min_length=0, charset="ab ")

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.max_length})"


class CallSpace(TextSpace):
    """One tool call, as text or as a dict. Samples are calls that only read."""

    def contains(self, x: Any) -> bool:
        if isinstance(x, Mapping):
            call = x.get("function", x)
            return isinstance(call, Mapping) and isinstance(call.get("name"), str)
        return super().contains(x)

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        if mask is not None or probability is not None:
            raise ValueError("CallSpace samples whole calls, so it takes no mask or probability.")
        calls = [call for call in _SAMPLE_CALLS if len(call) <= self.max_length]
        if not calls:
            raise ValueError(f"No call fits in max_length={self.max_length}.")
        return calls[int(self.np_random.integers(len(calls)))]


class SharedTexts(Sequence[Any]):
    """A live view. The vector env asks for it once, then deep-copies it after every step."""

    def __init__(self, buffers: Sequence[Any], read: Callable[[str], Any] = str) -> None:
        self._buffers = buffers
        self._read = read

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(SharedTexts(self._buffers[index], self._read))
        view = memoryview(self._buffers[index]).cast("B")
        size = int.from_bytes(view[:_HEADER_BYTES], "little")
        return self._read(str(view[_HEADER_BYTES : _HEADER_BYTES + size], "utf-8", "surrogatepass"))

    def __deepcopy__(self, memo: dict[int, Any]) -> tuple[Any, ...]:
        return tuple(self)


@create_shared_memory.register(TextSpace)
def _create(space: TextSpace, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return tuple(ctx.RawArray("B", _HEADER_BYTES + 4 * space.max_length) for _ in range(n))


@read_from_shared_memory.register(TextSpace)
def _read(space: TextSpace, shared_memory: Any, n: int = 1) -> Any:
    return SharedTexts(shared_memory)


@write_to_shared_memory.register(TextSpace)
def _write(space: TextSpace, index: int, value: str, shared_memory: Any) -> None:
    if len(value) > space.max_length:
        raise ValueError(f"A text of {len(value):,} characters does not fit {space!r}.")
    data = value.encode("utf-8", "surrogatepass")
    record = len(data).to_bytes(_HEADER_BYTES, "little") + data
    memoryview(shared_memory[index]).cast("B")[: len(record)] = record
