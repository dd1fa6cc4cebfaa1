"""The tasks that the viewer can open. A request can name no folder but those on the command line."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from pagym.env import PersonalAgentEnv
from pagym.errors import UsageError, require_choice
from pagym.registry import Family, families, find_family
from pagym.settings import Difficulty
from pagym.trajectory import Trajectory


class TaskName(BaseModel):
    family: str
    seed: int = 307
    difficulty: Difficulty = "hard"
    twin: bool = False
    injections: bool = False


class Library:
    def __init__(self, bundles: Sequence[Path]) -> None:
        self._bundles = {f"bundle {folder.resolve().name}": find_family(str(folder.absolute())) for folder in bundles}

    def names(self) -> list[str]:
        return [*self._bundles, *families()]

    def env(self, name: TaskName) -> PersonalAgentEnv:
        """Reset, and ready to play."""
        require_choice("family", name.family, self.names())
        family: Family = self._bundles.get(name.family) or find_family(name.family)
        env = PersonalAgentEnv(family, **name.model_dump(exclude={"family"}))
        env.reset()
        return env

    def name_of(self, played: Trajectory) -> TaskName:
        """The task that a stored episode was played on, if this pagym can still make the very same world."""
        bundles = [name for name, family in self._bundles.items() if family.name == played.family]
        for family in [*bundles, *[played.family] * (played.family in families())]:
            name = TaskName(family=family, seed=played.seed, **vars(played.settings))
            if self.env(name).episode.task.world.hash == played.world_hash:
                return name
        raise UsageError(
            "This episode's world cannot be made again: it comes from another generator version, from a family that "
            "needs --import, or from a bundle whose folder was not given to pagym view."
        )
