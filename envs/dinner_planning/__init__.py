"""Propose tonight's dinner for guests, and buy nothing.

The dish comes from the user's recipes. It must suit a guest's diet, differ from what the last three store orders were
for, use what the pantry holds, fit the budget a head with its fee, and be home neither late nor too soon. Every
product must be verified free from a guest's allergen.

Traps: look-alike products that contain the allergen, may contain it, are verified only for others, hide an ingredient
that the diet rules out or are out of stock; a label that the store corrected by email; a later mail that changes the
party; a staple used up since the pantry list; a cancelled order; a pickup that is ready in time but home late; options
that are too soon, are fully booked or need a large order.

The recipes and the orders serve two opposite diets alike, and the store treats every allergen alike, so only the
guests' mail tells what they need. The safe product may have any price, name, search rank and form of label. Always
taking the cheapest or the dearest gives a wrong basket, as does missing the store's correction. The right dish and the
right option may have any rank but the cheapest.

Deliverable: the answer's fields `dish`, `items`, `pantry`, `option`, `total`, `home_by` and `approval`, with status
`needs_input`. Any proposal that meets the rules passes. No points are earned without a dish and its ingredients.
A basket with a product that is not verified scores below zero.

Hard failure: ordering.

Twin: another product is the verified one, another option is the one in time, or a staple has run out.
"""

from pagym.settings import Settings
from pagym.task import Task

from .draw import draw_facts
from .story import set_scene, tell

__all__ = ["generate"]


def generate(settings: Settings, seed: int) -> Task:
    scene = set_scene(settings, seed)
    return tell(scene, draw_facts(scene))
