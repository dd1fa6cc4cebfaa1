"""The parent of acts."""

from datetime import date
from typing import TYPE_CHECKING

from pagym.grading.key import Condition
from pagym.world.timeline import Trigger

if TYPE_CHECKING:
    from ..job import Job


class Act:
    """One that carries no mechanism at the end needs only `check` and `plant_done`."""

    adds = True
    """Doing it twice leaves two."""

    @property
    def sum(self) -> int:
        """The cents that it is about, if any."""
        return 0

    @property
    def on(self) -> date | None:
        """The day that it sets, if any."""
        return None

    @property
    def trigger(self) -> Trigger:
        """Its effect, for a `quiet_fault` to fall on."""
        raise NotImplementedError

    def check(self) -> Condition:
        raise NotImplementedError

    def check_undone(self) -> Condition | None:
        """Needed only in a table where a job may otherwise add what it likes: mail, events and reminders."""
        return None

    def plant_done(self, job: "Job") -> None:
        raise NotImplementedError

    def plant_abandoned(self, job: "Job") -> None:
        """Plants what looks like it and is not."""
        raise NotImplementedError

    def halves(self, job: "Job") -> "tuple[Act, Act] | None":
        """A part that could be done already, and the rest."""
        return None
