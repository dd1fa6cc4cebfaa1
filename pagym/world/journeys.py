"""The records of the travel and courier apps."""

from typing import NamedTuple

from pagym.world.tables import table


@table("fares")
class Fare(NamedTuple):
    """Something that can be booked."""

    id: str
    kind: str
    """Such as flight, train, hotel or car."""
    title: str
    start: str
    """Local time as "2026-03-04T09:30", or a bare date."""
    end: str
    cents: int
    details: str = ""
    terms: str = ""
    available: int = 9
    change_cents: int | None = 0
    """The fee for a change, or None when none is allowed."""
    cancel_cents: int = 0
    """What is kept on cancelling: the whole price when it is not refundable."""
    free_until: str = ""
    """The last day on which both fees are waived."""


@table("bookings", about=("fare",))
class Booking(NamedTuple):
    id: str
    fare: Fare
    """As it stood when it was booked."""
    traveller: str
    card: str = ""
    """The last four digits."""
    status: str = "confirmed"
    """confirmed or cancelled."""
    booked: str = ""
    fees_cents: int = 0
    """What changing and cancelling have cost so far."""

    @property
    def fare_id(self) -> str:
        return self.fare.id


@table("courier_services")
class CourierService(NamedTuple):
    id: str
    name: str
    cents: int
    days: int
    """From pickup to arrival."""
    cents_per_pound: int = 0
    """For each pound, or part of one, after the first."""
    most_pounds: int = 70
    details: str = ""
    full_days: tuple[str, ...] = ()
    """Dates with no pickup left."""


@table("parcels", about=("recipient", "address", "contents"))
class Parcel(NamedTuple):
    id: str
    """The tracking number."""
    contents: str
    recipient: str
    address: str
    arrives: str
    status: str = "in transit"
    """booked, in transit, out for delivery or delivered. The last two cannot be redirected."""
    service: str = ""
    pickup_address: str = ""
    pickup_date: str = ""
    cents: int = 0
    card: str = ""
    """The last four digits."""
    redirect_cents: int = 0
    history: tuple[str, ...] = ()
