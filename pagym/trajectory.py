"""The whole record of an episode. Grading, reports and exports need nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from pagym.codec import from_data, from_pool, later, to_data
from pagym.documents import Document
from pagym.errors import MissingModule
from pagym.extensions import NeededModule, missing_module
from pagym.grading.grade import Grade
from pagym.grading.key import Key
from pagym.settings import PlayRules, Settings
from pagym.step import Step
from pagym.world.state import Change, Changes
from pagym.world.tables import record_kinds

EndReason = Literal["submitted", "violation", "max_steps", "context_full", "stopped"]


@later("modules")
@dataclass(frozen=True)
class Trajectory:
    """The whole record of an episode."""

    family: str
    seed: int
    trial: int
    request: str
    steps: tuple[Step, ...]
    grade: Grade
    end_reason: EndReason | None
    """None while the episode is open."""
    settings: Settings
    rules: PlayRules
    generator_version: int
    world_hash: str
    tools: tuple[dict[str, Any], ...] = field(repr=False)
    key: Key = field(repr=False)
    changes: Any = field(repr=False)
    """The `Changes`: every record that differs from the world's, before and after, content included."""
    agent: dict[str, Any] = field(default_factory=dict, repr=False)
    """What the agent chose to record about itself, such as its messages and token use."""
    modules: tuple[NeededModule, ...] = field(default=(), repr=False)
    """The outside modules that must have been imported before it can be read back."""

    @property
    def reward(self) -> float:
        """The episode's return."""
        return self.grade.episode_return(self.rules.violation_penalty)

    def to_data(self) -> dict[str, Any]:
        return dict(to_data(self))

    @classmethod
    def from_data(cls, data: dict[str, Any], documents: Iterable[object] = ()) -> "Trajectory":
        """`documents` is the data of the pool that a run keeps beside the trajectory."""
        if missing := missing_module(NeededModule(**needed) for needed in data.get("modules", ())):
            raise MissingModule(f"An episode of {data['family']} cannot be read yet. {missing}")
        return from_data(cls, data | {"changes": _changes_from_data(data["changes"], from_pool(Document, documents))})


def _changes_from_data(data: dict[str, dict[str, dict[str, Any]]], documents: list[Document]) -> Changes:
    kinds = record_kinds()
    return {
        table: {
            id: Change(*(change[side] and from_data(kinds[table], change[side], documents) for side in Change._fields))
            for id, change in rows.items()
        }
        for table, rows in data.items()
    }
