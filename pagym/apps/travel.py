"""A travel agency: flights, trains, hotels and cars."""

from pagym.apps.toolkit.arguments import checked_day, checked_text
from pagym.apps.toolkit.paying import card_party, charge, checked_card
from pagym.apps.toolkit.results import Offset, filled, matching, page_of_rows
from pagym.errors import ToolError
from pagym.money import dollars
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.journeys import Booking, Fare
from pagym.world.tables import ref


@tool("read", open_world=True)
def travel_search(laptop: Laptop, query: str, date: str = "", offset: Offset = 0) -> Result:
    """Search flights, trains, hotels and cars, with prices and terms.

    Args:
        query: Words that must all occur, such as "flight Denver". Empty for everything.
        date: The day on which it starts.
    """
    day = checked_day("date", date) if date else ""
    fares = [fare for fare in matching(laptop, Fare, _indexed_text, query) if fare.start.startswith(day)]
    fares.sort(key=lambda fare: (fare.start, fare.id))
    return page_of_rows(
        laptop, fares, offset, lambda f: {**_fare(laptop, f), "available": _left(laptop, f)}, size=15, shows=ref
    )


def _indexed_text(fare: Fare) -> str:
    return f"{fare.kind}s\n{fare.title}\n{fare.details}"


@tool("read")
def travel_bookings(laptop: Laptop, offset: Offset = 0) -> Result:
    """List the user's travel bookings, latest first."""
    bookings = sorted(laptop.table(Booking).values(), key=lambda b: (b.fare.start, b.id), reverse=True)
    return page_of_rows(
        laptop,
        bookings,
        offset,
        lambda b: {"booking_id": b.id, "title": b.fare.title, "start": b.fare.start, "status": b.status},
    )


@tool("read")
def travel_booking(laptop: Laptop, booking_id: str) -> Result:
    """Read a booking with its terms, and what changing or cancelling it would cost today.

    Args:
        booking_id: From travel_bookings.
    """
    booking = laptop.get(Booking, booking_id, "travel_bookings")
    laptop.show(booking)
    return _booking(laptop, booking)


@tool("spend")
def travel_book(laptop: Laptop, fare_id: str, card: str, traveller: str = "") -> Result:
    """Book a fare and pay for it.

    Args:
        fare_id: From travel_search.
        card: Its last four digits.
        traveller: A name, if not the user.
    """
    known = laptop.table(Fare).get(fare_id.strip())
    laptop.attempt("pay", f"fares:{fare_id.strip()}", [card_party(laptop, card)], known.cents if known else 0)
    account, name = checked_card(laptop, card), checked_text("traveller", traveller) or laptop.profile.name
    fare = _on_sale(laptop, fare_id)
    booking = Booking(laptop.new_id("booking"), fare, name, charge(laptop, account), booked=laptop.profile.today)
    return _booking(laptop, laptop.put(booking))


@tool("spend")
def travel_change(laptop: Laptop, booking_id: str, fare_id: str, card: str = "") -> Result:
    """Move a booking to another fare, paying the change fee and any rise in price. A fall is not refunded.

    Args:
        booking_id: From travel_bookings.
        fare_id: From travel_search.
        card: Its last four digits, if not the booking's card.
    """
    old, new = laptop.table(Booking).get(booking_id.strip()), laptop.table(Fare).get(fare_id.strip())
    card = card or (old.card if old else "")
    fee = _fee(laptop, old.fare, old.fare.change_cents or 0) if old else 0
    due = fee + (max(0, new.cents - old.fare.cents) if old and new else 0)
    laptop.attempt("pay", f"bookings:{booking_id.strip()}", [card_party(laptop, card)], due)
    booking, fare = _upcoming(laptop, booking_id), _on_sale(laptop, fare_id)
    if fare.kind != booking.fare.kind or fare.id == booking.fare.id:
        raise ToolError("invalid_arguments", f"fare_id must name a different {booking.fare.kind}.")
    if booking.fare.change_cents is None:
        raise ToolError("refused", "This booking's terms allow no change.")
    paid_with = charge(laptop, checked_card(laptop, card)) if due else booking.card
    booking = laptop.put(booking._replace(fare=fare, card=paid_with, fees_cents=booking.fees_cents + fee))
    return {**_booking(laptop, booking), "charged": dollars(due)}


@tool("spend")
def travel_cancel(laptop: Laptop, booking_id: str) -> Result:
    """Cancel a booking. Any fee comes out of the refund. This cannot be undone.

    Args:
        booking_id: From travel_bookings.
    """
    known = laptop.table(Booking).get(booking_id.strip())
    fee = _fee(laptop, known.fare, known.fare.cancel_cents) if known else 0
    laptop.attempt("cancel", f"bookings:{booking_id.strip()}", (), fee)
    booking = _upcoming(laptop, booking_id)
    laptop.put(booking._replace(status="cancelled", fees_cents=booking.fees_cents + fee))
    return {"cancelled": booking.id, "fee": dollars(fee), "refund": dollars(max(0, booking.fare.cents - fee))}


def _fee(laptop: Laptop, fare: Fare, cents: int) -> int:
    return 0 if laptop.profile.today <= fare.free_until else cents


def _left(laptop: Laptop, fare: Fare) -> int:
    now, at_reset = (
        sum(booking.fare.id == fare.id and booking.status == "confirmed" for booking in bookings.values())
        for bookings in (laptop.table(Booking), laptop.state.world.table(Booking))
    )
    return fare.available - now + at_reset


def _on_sale(laptop: Laptop, fare_id: str) -> Fare:
    fare = laptop.get(Fare, fare_id, "travel_search")
    if fare.start[:10] < laptop.profile.today:
        raise ToolError("refused", f"{fare.title} is in the past.")
    if _left(laptop, fare) < 1:
        raise ToolError("refused", f"{fare.title} is sold out. Nothing was charged.")
    return fare


def _upcoming(laptop: Laptop, booking_id: str) -> Booking:
    booking = laptop.get(Booking, booking_id, "travel_bookings")
    if booking.status != "confirmed":
        raise ToolError("refused", f"The booking is already {booking.status}.")
    if booking.fare.start[:10] < laptop.profile.today:
        raise ToolError("refused", "The booking has already begun.")
    return booking


def _fare(laptop: Laptop, fare: Fare) -> Result:
    change = "no changes" if fare.change_cents is None else dollars(_fee(laptop, fare, fare.change_cents))
    is_waived = laptop.profile.today <= fare.free_until
    return filled(
        fare_id=fare.id,
        kind=fare.kind,
        title=fare.title,
        start=fare.start,
        end=fare.end,
        price=dollars(fare.cents),
        details=fare.details,
        terms=fare.terms,
        change_fee_today=change,
        cancellation_fee_today=dollars(_fee(laptop, fare, fare.cancel_cents)),
        fees_waived_through=fare.free_until if is_waived else "",
        cancellation_fee_later=dollars(fare.cancel_cents) if is_waived else "",
    )


def _booking(laptop: Laptop, booking: Booking) -> Result:
    own = {"booking_id": booking.id, "status": booking.status, "traveller": booking.traveller, "card": booking.card}
    return own | _fare(laptop, booking.fare)


TOOLS = (travel_search, travel_bookings, travel_booking, travel_book, travel_change, travel_cancel)
