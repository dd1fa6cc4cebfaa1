"""Tops up every app."""

from ..scene import Scene
from .contacts import top_up_contacts
from .events import top_up_events
from .files import Cabinet
from .jottings import top_up_history, top_up_memory, top_up_notes
from .life import Life
from .mail import Postbag
from .spending import plant_outings, top_up_transactions


def furnish(scene: Scene) -> None:
    """Fills each app to `scene.scale`, leaving alone what is planted and every topic in `scene.reserved_topics`.

    Call it last. An app stays short when all that it could hold is reserved, and memory when its list runs out.
    """
    life = Life(scene)
    cabinet, postbag = Cabinet(life), Postbag(life)
    plant_outings(life, cabinet, postbag)
    cabinet.top_up()
    postbag.top_up()
    top_up_events(life)
    top_up_transactions(life)
    top_up_contacts(life)
    top_up_notes(life)
    top_up_memory(life)
    top_up_history(life)
