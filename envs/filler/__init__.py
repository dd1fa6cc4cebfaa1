"""Fills the laptop with everyday records, around what a family planted."""

from ..scene import Scene
from .context import FillerContext
from .files import FileFiller
from .kinds import TOPICS
from .records import (
    MailFiller,
    plant_outings,
    top_up_contacts,
    top_up_events,
    top_up_history,
    top_up_memory,
    top_up_notes,
    top_up_transactions,
)

__all__ = ["TOPICS", "furnish"]


def furnish(scene: Scene) -> None:
    """Fills each app to `scene.scale`, leaving alone what is planted and every topic in `scene.reserved_topics`.

    Call it last. An app stays short when all that it could hold is reserved, and memory when its list runs out.
    """
    context = FillerContext(scene)
    files, mail = FileFiller(context), MailFiller(context)
    plant_outings(context, files, mail)
    files.top_up()
    mail.top_up()
    top_up_events(context)
    top_up_transactions(context)
    top_up_contacts(context)
    top_up_notes(context)
    top_up_memory(context)
    top_up_history(context)
