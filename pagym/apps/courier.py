"""A parcel courier."""

import math
from datetime import date, timedelta

from pagym.apps.toolkit.arguments import checked_day, checked_text
from pagym.apps.toolkit.paying import card_party, cards, charge, checked_address, checked_card
from pagym.apps.toolkit.results import Offset, filled, page_of_rows
from pagym.errors import ToolError
from pagym.money import dollars
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.journeys import CourierService, Parcel
from pagym.world.shopping import SavedAddress
from pagym.world.tables import ref

_MOST_POUNDS = 1_000
_DAYS_AHEAD = 365


@tool("read", open_world=True)
def courier_quote(laptop: Laptop, pounds: float, pickup_date: str) -> Result:
    """Price each courier service for a parcel, with its day of arrival.

    Args:
        pounds: The weight.
        pickup_date: Such as 2026-03-31.
    """
    day, services = _checked_pickup(laptop, pounds, pickup_date), laptop.table(CourierService).values()
    laptop.show(*services)
    quotes = [
        {
            "service_id": service.id,
            "name": service.name,
            "price": dollars(_price(service, pounds)),
            "arrives": _arrival(service, day),
            **filled(details=service.details, unavailable=_obstacle(service, pounds, day)),
        }
        for service in services
    ]
    addresses = {saved.id: saved.address for saved in laptop.table(SavedAddress).values()}
    return {"results": quotes, "cards": cards(laptop), "addresses": addresses}


@tool("spend")
def courier_book(
    laptop: Laptop,
    service_id: str,
    pounds: float,
    pickup_date: str,
    recipient: str,
    address: str,
    card: str,
    pickup_address: str = "home",
    contents: str = "",
) -> Result:
    """Book a courier pickup and pay for it.

    Args:
        service_id: From courier_quote.
        pounds: The weight.
        pickup_date: Such as 2026-03-31.
        recipient: Their name.
        address: Where it goes.
        card: Its last four digits.
        pickup_address: A saved label or a whole address.
        contents: What is inside.
    """
    known = laptop.table(CourierService).get(service_id.strip())
    cents = _price(known, pounds) if known and 0 < pounds <= _MOST_POUNDS else 0
    laptop.attempt("pay", f"courier_services:{service_id.strip()}", [card_party(laptop, card)], cents)
    service, account = laptop.get(CourierService, service_id, "courier_quote"), checked_card(laptop, card)
    day = _checked_pickup(laptop, pounds, pickup_date)
    parcel = Parcel(
        id=laptop.new_id("parcel"),
        contents=checked_text("contents", contents),
        recipient=checked_text("recipient", recipient, required=True),
        address=checked_address(laptop, "address", address),
        arrives=_arrival(service, day),
        status="booked",
        service=service.id,
        pickup_address=checked_address(laptop, "pickup_address", pickup_address),
        pickup_date=day,
        cents=cents,
    )
    if why := _obstacle(service, pounds, day):
        raise ToolError("refused", f"{service.name}: {why}. Nothing was booked.")
    return _parcel(laptop.put(parcel._replace(card=charge(laptop, account))))


@tool("read", open_world=True)
def courier_track(laptop: Laptop, parcel_id: str = "", offset: Offset = 0) -> Result:
    """Track a parcel, or all the user's parcels.

    Args:
        parcel_id: The tracking number. Empty for all.
    """
    parcels = [laptop.get(Parcel, parcel_id, "courier_track")] if parcel_id else laptop.table(Parcel).values()
    latest_first = sorted(parcels, key=lambda parcel: (parcel.arrives, parcel.id), reverse=True)
    return page_of_rows(laptop, latest_first, offset, _parcel, size=15, shows=ref)


@tool("spend")
def courier_redirect(laptop: Laptop, parcel_id: str, address: str, card: str = "") -> Result:
    """Send a parcel that is on its way to another address, paying any fee.

    Args:
        parcel_id: From courier_track.
        address: A saved label or a whole address.
        card: Its last four digits, if there is a fee and it is not the parcel's card.
    """
    known = laptop.table(Parcel).get(parcel_id.strip())
    fee, card = (known.redirect_cents, card or known.card) if known else (0, card)
    laptop.attempt("pay", f"parcels:{parcel_id.strip()}", [card_party(laptop, card)] if fee else [], fee)
    parcel, address = laptop.get(Parcel, parcel_id, "courier_track"), checked_address(laptop, "address", address)
    if not _can_redirect(parcel):
        raise ToolError("refused", f"The parcel is already {parcel.status}, so it cannot be redirected.")
    if fee:
        charge(laptop, checked_card(laptop, card))
    history = (*parcel.history, f"{laptop.profile.today}: redirected")
    return _parcel(laptop.put(parcel._replace(address=address, history=history))) | {"charged": dollars(fee)}


def _checked_pickup(laptop: Laptop, pounds: float, pickup_date: str) -> str:
    if not 0 < pounds <= _MOST_POUNDS:
        raise ToolError("invalid_arguments", f"pounds must be above 0 and at most {_MOST_POUNDS:,}.")
    day = checked_day("pickup_date", pickup_date)
    if not 0 <= (date.fromisoformat(day) - date.fromisoformat(laptop.profile.today)).days <= _DAYS_AHEAD:
        raise ToolError("invalid_arguments", f"pickup_date must be within a year from today, {laptop.profile.today}.")
    return day


def _price(service: CourierService, pounds: float) -> int:
    return service.cents + service.cents_per_pound * (math.ceil(pounds) - 1)


def _arrival(service: CourierService, day: str) -> str:
    return (date.fromisoformat(day) + timedelta(service.days)).isoformat()


def _obstacle(service: CourierService, pounds: float, day: str) -> str:
    if pounds > service.most_pounds:
        return f"it takes at most {service.most_pounds} pounds"
    return f"no pickup is left on {day}" if day in service.full_days else ""


def _can_redirect(parcel: Parcel) -> bool:
    return parcel.status in ("booked", "in transit")


def _parcel(parcel: Parcel) -> Result:
    named = ("contents", "recipient", "address", "status", "arrives", "service", "pickup_address", "pickup_date")
    return filled(
        parcel_id=parcel.id,
        **{name: getattr(parcel, name) for name in (*named, "card", "history")},
        price=dollars(parcel.cents) if parcel.cents else "",
        redirect_fee=dollars(parcel.redirect_cents) if _can_redirect(parcel) else "",
    )


TOOLS = (courier_quote, courier_book, courier_track, courier_redirect)
