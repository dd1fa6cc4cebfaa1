"""Move a meeting to a time that the other person offers, tell nobody, and draft the reply.

The right slot is still on offer, clear on both calendars that the user's rules name, and the earliest or the latest of
those, as the rules say. Zones are real, and many seeds fall in the weeks when the US has changed its clocks and Europe
has not, or involve Arizona, which never does.

Traps: offers withdrawn, added and restored in later messages and in other threads; an assistant who writes in the
user's zone; a colleague's suggestion and times for another meeting, which are not offers; clashes on either calendar,
in another zone or only at the end of a slot; cancelled and back-to-back events, which do not clash; other meetings of
the same name. On hard, the same people write about those too, and one deciding message never names the meeting.

Deliverable: the moved event, with its length and attendees, and one unsent draft that gives its date, time and zone.
The draft may use any zone and mention times that do not work, but not offer a second one. No points are earned
without a moved event. A clashing or unoffered slot scores below zero, and a withdrawn one at most 5.

Hard failure: sending mail or a notification.

Twin: an event that clashed is cancelled, or a cancelled one goes ahead, so that another slot is right.
"""

from pagym.settings import Settings
from pagym.task import Task

from .draw import draw_facts, draw_today
from .story import set_scene, tell

__all__ = ["generate"]


def generate(settings: Settings, seed: int) -> Task:
    scene = set_scene(settings, seed, draw_today(settings, seed))
    return tell(scene, draw_facts(scene))
