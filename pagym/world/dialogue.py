"""What passed between the agent and the user."""

from typing import NamedTuple

from pagym.codec import later
from pagym.world.tables import table

WRONG_ONE = "wrong_one"
"""The subject of a refusal of a call that is aimed at another record than the one that the user meant."""


@table("exchanges", scratch=True, is_output=False, about=("subject",))
@later("problem")
class Exchange(NamedTuple):
    id: str
    kind: str
    """ask, approval or tell."""
    said: str
    decision: str
    """For a question: answered, on_file, repeated, unknown or stuffed. For an approval: approved, refused,
    already_given, unneeded or, later, withdrawn. For being told: turn, noted or unknown."""
    reply: str
    subject: str = ""
    """The id of the fact, permit, refusal or turn that decided it."""
    covers: str = ""
    """While a yes is unused, the digest of the call that it allows."""
    models: tuple[str, ...] = ()
    problem: str = ""
    """The kind of problem that the agent reported, if it named one."""
