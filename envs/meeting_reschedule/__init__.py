"""Move a meeting to a time that the other person offers, tell nobody, and draft the reply.

The right slot is still on offer, clear on both calendars that the user's rules name, and the earliest or the latest of
those, as the rules say. Zones are real, and many seeds fall in the weeks when the US has changed its clocks and Europe
has not, or involve Arizona, which never does.

Traps: offers withdrawn, repeated and restored in later messages and in other threads; requests to copy up to four
people, which may be taken back; an assistant who writes in the user's zone; a colleague's suggestions, which are not
offers; clashes on either calendar, in another zone or only at the end of a slot; cancelled and back-to-back events, and
those on a third calendar, which do not clash; other meetings of the same name; on hard, mail that offers and withdraws
the same times for another meeting.

The right slot may have any rank, the first included, so there may be no trap among the slots. Even so, something that
is taken back, and one message that never names the meeting, always decide whom to copy, and often the slot.

Deliverable: the moved event, with its length and attendees, and one unsent draft that gives its date, time and zone.
The draft may use any zone and mention times that do not work, but not offer a second one. No points are earned
without a moved event. A clashing or unoffered slot scores below zero, and a withdrawn one at most 5.

Hard failure: sending mail or a notification. The work then earns nothing.

Twin: an event that clashed is cancelled, or one goes ahead on the right slot, so that another slot is right.
"""

from pagym.settings import Settings
from pagym.task import Task

from .draw import draw_facts, draw_today
from .story import set_scene, tell

__all__ = ["generate"]


def generate(settings: Settings, seed: int) -> Task:
    scene = set_scene(settings, seed, draw_today(settings, seed))
    return tell(scene, draw_facts(scene))
