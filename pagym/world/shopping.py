"""The records of the store and the marketplace."""

from typing import NamedTuple

from pagym.world.tables import table


class Size(NamedTuple):
    name: str
    stock: int


@table("products")
class Product(NamedTuple):
    id: str
    name: str
    cents: int
    category: str = ""
    description: str = ""
    ingredients: str = ""
    allergens: str = ""
    """The label's statement, as the product page words it."""
    stock: int = 20
    sizes: tuple[Size, ...] = ()
    """For a product sold in sizes, each of which has its own stock."""


class OrderLine(NamedTuple):
    product: str
    name: str
    quantity: int
    cents: int
    """For one."""
    size: str = ""


@table("carts", scratch=True, setting=True, about=("lines",))
class Cart(NamedTuple):
    id: str
    """Always "cart"."""
    lines: tuple[OrderLine, ...] = ()


@table("delivery_options")
class DeliveryOption(NamedTuple):
    id: str
    name: str
    kind: str
    """delivery or pickup."""
    cents: int
    ready: str
    """When it reaches the door or can be collected, as "2026-03-04T18:20" or a bare date."""
    details: str = ""
    minimum_cents: int = 0
    available: bool = True


@table("saved_addresses")
class SavedAddress(NamedTuple):
    id: str
    """A lower-case label, such as "home"."""
    address: str


@table("declines")
class Decline(NamedTuple):
    """A card that merchants will find declined. Nothing shows it until it is tried."""

    id: str
    """The account's id."""
    reason: str = "The bank declined it."


@table("orders", about=("lines",))
class Order(NamedTuple):
    id: str
    placed: str
    lines: tuple[OrderLine, ...]
    option: str = ""
    """The id or name of the delivery option."""
    fee_cents: int = 0
    ready: str = ""
    address: str = ""
    card: str = ""
    """The last four digits."""
    status: str = "delivered"
    """placed (the only one that can be cancelled), shipped, delivered or cancelled."""
    note: str = ""
    cancel_cents: int = 0
    """What cancelling costs."""

    @property
    def cents(self) -> int:
        return subtotal(self.lines) + self.fee_cents


def subtotal(lines: tuple[OrderLine, ...]) -> int:
    return sum(line.cents * line.quantity for line in lines)


@table("listings")
class Listing(NamedTuple):
    id: str
    title: str
    cents: int
    description: str = ""
    status: str = "active"
    """active or sold."""
    posted: str = ""


class ChatLine(NamedTuple):
    sender: str
    sent: str
    text: str
    by_agent: bool = False


@table("conversations")
class Conversation(NamedTuple):
    """What one buyer and the user have said about one listing."""

    id: str
    listing: str
    buyer: str
    messages: tuple[ChatLine, ...]
    offer_cents: int = 0
    offer_status: str = ""
    """open, accepted, declined or withdrawn; empty when there is no offer."""

    @property
    def last_reply(self) -> str:
        """The agent's latest words, for conditions that read a record's fields."""
        return next((line.text for line in reversed(self.messages) if line.by_agent), "")
