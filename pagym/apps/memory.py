"""The household memory: standing rules and facts that the user has asked the assistant to keep."""

from pagym.apps.toolkit.edits import discard, put_stamped
from pagym.apps.toolkit.results import Offset, matching, page_of_rows
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.records import Memory
from pagym.world.tables import ref


@tool("read")
def memory_read(laptop: Laptop, offset: Offset = 0) -> Result:
    """Read the household memory: the user's standing rules and remembered facts."""
    items = sorted(laptop.table(Memory).values())
    return page_of_rows(laptop, items, offset, _describe, size=60, shows=ref)


@tool("read")
def memory_get(laptop: Laptop, key: str) -> Result:
    """Read one item of the household memory.

    Args:
        key: The item's key.
    """
    item = laptop.get(Memory, key, "memory_read")
    laptop.show(item)
    return _describe(item)


@tool("change", idempotent=True)
def memory_set(laptop: Laptop, key: str, value: str) -> Result:
    """Add an item to the household memory, or replace one.

    Args:
        key: A short name, such as "travel.seat".
        value: What to remember.
    """
    if not 0 < len(key.strip()) <= 80 or len(value) > 4_000:
        raise ToolError("invalid_arguments", "A key has 1 to 80 characters, and a value at most 4,000.")
    return _describe(put_stamped(laptop, Memory(key.strip(), value), "updated", laptop.profile.today))


@tool("read")
def memory_search(laptop: Laptop, query: str, offset: Offset = 0) -> Result:
    """Search the household memory.

    Args:
        query: Words that must all occur.
    """
    return page_of_rows(laptop, sorted(matching(laptop, Memory, _indexed_text, query)), offset, _describe, shows=ref)


@tool("change", idempotent=True)
def memory_delete(laptop: Laptop, key: str) -> Result:
    """Forget an item of the household memory.

    Args:
        key: The item's key.
    """
    discard(laptop, item := laptop.get(Memory, key, "memory_read"))
    return {"deleted": item.id}


def _indexed_text(item: Memory) -> str:
    return f"{item.id}\n{item.value}"


def _describe(item: Memory) -> Result:
    return {"key": item.id, "value": item.value, "updated": item.updated}


TOOLS = (memory_read, memory_get, memory_search, memory_set, memory_delete)
