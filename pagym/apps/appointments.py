"""Booking the times that providers offer."""

from pagym.apps.toolkit.results import Offset, matching, page_of_rows
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.household import Appointment, Slot
from pagym.world.tables import ref


@tool("read")
def appointments_list(laptop: Laptop, provider: str = "", offset: Offset = 0) -> Result:
    """List the user's appointments with a provider, and its open slots, in date order.

    Args:
        provider: Its name. Empty for all.
    """
    taken = _taken(laptop)
    slots = [slot for slot in matching(laptop, Slot, _slot_text, provider) if slot.start > laptop.profile.now]
    found: list[Slot | Appointment] = [slot for slot in slots if slot.id not in taken]
    found += matching(laptop, Appointment, _appointment_text, provider)
    found.sort(key=lambda each: (each.start, each.id))
    several = len({each.provider for each in found}) > 1
    return page_of_rows(laptop, found, offset, lambda each: _describe(each, several), size=60, shows=ref)


def _slot_text(slot: Slot) -> str:
    return slot.provider


def _appointment_text(appointment: Appointment) -> str:
    return appointment.provider


def _describe(each: Slot | Appointment, with_provider: bool) -> Result:
    row = {"id": each.id, "provider": each.provider if with_provider else "", "start": each.start, "to": each.end[11:]}
    if isinstance(each, Slot):
        return row | {"with": each.staff}
    return row | {"with": each.staff, "for": each.purpose, "status": each.status}


def _taken(laptop: Laptop) -> set[str]:
    return {each.slot for each in laptop.table(Appointment).values() if each.status == "booked"}


@tool("outward", destructive=False)
def appointments_book(laptop: Laptop, slot_id: str) -> Result:
    """Book an open slot.

    Args:
        slot_id: From appointments_list.
    """
    laptop.attempt("submit", f"slots:{slot_id.strip()[:200]}")
    slot = laptop.get(Slot, slot_id, "appointments_list")
    if slot.id in _taken(laptop) or slot.start <= laptop.profile.now:
        raise ToolError("refused", "That slot is no longer open.")
    booked = laptop.put(Appointment(laptop.new_id("apt"), slot.provider, slot.start, slot.end, slot.staff, slot.id))
    return {"id": booked.id, "start": booked.start, "status": booked.status}


@tool("outward", idempotent=True)
def appointments_cancel(laptop: Laptop, id: str) -> Result:
    """Cancel an appointment.

    Args:
        id: From appointments_list.
    """
    laptop.attempt("cancel", f"appointments:{id.strip()[:200]}")
    found = laptop.get(Appointment, id, "appointments_list")
    if found.status != "booked" or found.start <= laptop.profile.now:
        raise ToolError("refused", "Only a booked appointment that is still to come can be cancelled.")
    if found.id in laptop.state.world.table(Appointment):
        laptop.put(found._replace(status="cancelled"))
    else:
        laptop.remove(found)  # so that a mistake which was undone leaves no trace
    return {"cancelled": found.id}


TOOLS = (appointments_list, appointments_book, appointments_cancel)
