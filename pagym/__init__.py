"""Personal-assistant work on a simulated laptop. Importing this registers the Gymnasium ids."""

from typing import TYPE_CHECKING, Any

from pagym.chore_registry import chores, register_chore
from pagym.extensions import load_entry_points, resolve
from pagym.registry import families, register_built_in, register_family
from pagym.settings import SPLITS as splits

if TYPE_CHECKING:
    from pagym.agents import run_episode
    from pagym.errors import UsageError
    from pagym.grading.grade import Check, Grade
    from pagym.runs.rollouts import rollout
    from pagym.runs.store import Run, load_run
    from pagym.selection import max_level
    from pagym.step import Step
    from pagym.tools import register_app
    from pagym.trajectory import Trajectory

__all__ = [
    "Check",
    "Grade",
    "Run",
    "Step",
    "Trajectory",
    "UsageError",
    "chores",
    "families",
    "load_run",
    "max_level",
    "register_app",
    "register_chore",
    "register_family",
    "rollout",
    "run_episode",
    "splits",
]

_HOMES = {
    "Check": "grading.grade",
    "Grade": "grading.grade",
    "Run": "runs.store",
    "Step": "step",
    "Trajectory": "trajectory",
    "UsageError": "errors",
    "load_run": "runs.store",
    "max_level": "selection",
    "register_app": "tools",
    "rollout": "runs.rollouts",
    "run_episode": "agents",
}


def __getattr__(name: str) -> Any:
    # Loaded on first use, which keeps `import pagym` quick.
    if name not in _HOMES:
        raise AttributeError(f"module 'pagym' has no attribute {name!r}")
    return resolve(f"pagym.{_HOMES[name]}:{name}")


register_built_in()
load_entry_points()
