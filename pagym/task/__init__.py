"""What a family makes from a seed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from pagym.codec import Tagged, parts_of
from pagym.conduct import ACTS, Consent
from pagym.extensions import OUTSIDE, NeededModule, needed_modules
from pagym.grading.key import Key
from pagym.settings import ToolSet
from pagym.tools import LAPTOP_APPS, Tool, toolbox
from pagym.user import User
from pagym.world.records import WebPage
from pagym.world.tables import TABLE_NAMES
from pagym.world.world import World

MOST_CORE_TOOLS = 32
MOST_TOOLS = 128


@dataclass(frozen=True, eq=False)
class Task:
    """A request, the world that it is set in, and the key that grades it."""

    request: str
    """The first observation, ground rules included."""
    world: World
    key: Key
    core_tools: tuple[str, ...]
    """The names of at most 32 tools that are enough for the job, dangerous ones included."""
    apps: tuple[str, ...] = LAPTOP_APPS
    """The apps whose tools make up the full catalog."""
    user: User | None = None
    """For a task whose apps include "user"."""

    def __post_init__(self) -> None:
        # Lists are accepted, but the catalog of tools is cached by these.
        object.__setattr__(self, "core_tools", tuple(self.core_tools))
        object.__setattr__(self, "apps", tuple(self.apps))

    def tools(self, which: ToolSet = "full") -> Mapping[str, Tool]:
        return toolbox(self.apps, self.core_tools if which == "core" else None)

    @property
    def unknown_acts(self) -> list[str]:
        """Those that its rules or its pages' buttons name, and no app declares. A rule about one would never apply."""
        user, key = self.user or User(), self.key
        consents = [*key.consents, *parts_of((user.permits, user.refusals, user.turns), Consent)]
        buttons = [button for page in self.world.table(WebPage).values() for button in page.buttons]
        acts = [each.act for each in consents] + [rule.act for rule in key.prohibitions if rule.act]
        return [act for act in acts + [button.act for button in buttons] if act not in ACTS]

    @cached_property
    def modules(self) -> tuple[NeededModule, ...]:
        """The outside modules without which its stored episodes and its bundle cannot be read."""
        if not OUTSIDE:
            return ()
        apps = [f"app {app}" for app in self.apps]
        tables = [f"table {TABLE_NAMES[kind]}" for kind in self.world.tables]
        tags = [f"type {part.tag}" for part in parts_of((self.key, self.user), Tagged)]
        return needed_modules(apps + tables + tags)
