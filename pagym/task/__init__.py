"""One chore: the request, the world that it is set in, and the key that grades it."""

from dataclasses import dataclass

from pagym.grading.key import Key
from pagym.tools import LAPTOP_APPS
from pagym.user import User
from pagym.world.world import World


@dataclass(frozen=True, eq=False)
class Task:
    request: str
    """The first observation, ground rules included."""
    world: World
    key: Key
    core_tools: tuple[str, ...]
    """The names of at most 32 tools that are enough for the chore, dangerous ones included."""
    apps: tuple[str, ...] = LAPTOP_APPS
    """The apps whose tools make up the full catalog."""
    user: User | None = None
    """For a task whose apps include "user"."""
