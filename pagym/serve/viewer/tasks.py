"""The tasks that the viewer can open. A request can name no folder but those on the command line."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import create_model

from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError, require_choice
from pagym.registry import Family, families, find_family
from pagym.selection import select_family
from pagym.serve.guards import argument_fields
from pagym.trajectory import Trajectory

TaskQuery: Any = create_model(
    "TaskQuery", family=(str, ...), seed=(int, 307), **argument_fields("difficulty", "level", "twin", "injections")
)


class Tasks:
    def __init__(self, bundles: Sequence[Path]) -> None:
        self._bundles = {f"bundle {folder.resolve().name}": select_family(folder.absolute()) for folder in bundles}

    def names(self) -> list[str]:
        return [*self._bundles, *families()]

    def env(self, name: TaskQuery) -> PersonalAgentEnv:
        """Reset, and ready to play."""
        require_choice("family", name.family, self.names())
        family: Family = self._bundles.get(name.family) or find_family(name.family)
        env = PersonalAgentEnv(family, **name.model_dump(exclude={"family"}))
        env.reset()
        return env

    def name_of(self, played: Trajectory) -> TaskQuery:
        """The task that a stored episode was played on, if this pagym can still make the very same world."""
        bundles = [name for name, family in self._bundles.items() if family.name == played.family]
        for family in [*bundles, played.family] if played.family in families() else bundles:
            name = TaskQuery(family=family, seed=played.seed, **played.settings.arguments)
            if self.env(name).episode.task.world.hash == played.world_hash:
                return name
        raise UsageError(
            "This episode's world cannot be made again: it comes from another generator version, from a family that "
            "needs --import, or from a bundle whose folder was not given to pagym view."
        )
