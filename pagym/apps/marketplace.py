"""A second-hand marketplace on which the user sells things."""

from datetime import date
from typing import Literal

from pagym.apps.toolkit.arguments import checked_day, checked_text
from pagym.apps.toolkit.paying import checked_cents
from pagym.apps.toolkit.results import Offset, page_of_rows, page_of_text
from pagym.errors import ToolError
from pagym.money import dollars
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.shopping import ChatLine, Conversation, Listing
from pagym.world.tables import ref

_LONGEST_MESSAGE = 2_000


@tool("read", open_world=True)
def marketplace_listings(laptop: Laptop, offset: Offset = 0) -> Result:
    """List what the user is selling, with each buyer's conversation."""

    def row(listing: Listing) -> Result:
        chats = [chat for chat in laptop.table(Conversation).values() if chat.listing == listing.id]
        return {
            "listing_id": listing.id,
            "title": listing.title,
            "price": dollars(listing.cents),
            "status": listing.status,
            "posted": listing.posted,
            "description": listing.description,
            "conversations": [{"conversation_id": c.id, "buyer": c.buyer, "messages": len(c.messages)} for c in chats],
        }

    return page_of_rows(laptop, list(laptop.table(Listing).values()), offset, row, shows=ref)


@tool("read", open_world=True)
def marketplace_read(laptop: Laptop, conversation_id: str, offset: Offset = 0) -> Result:
    """Read a conversation with a buyer, and any offer.

    Args:
        conversation_id: From marketplace_listings.
    """
    chat = laptop.get(Conversation, conversation_id, "marketplace_listings")
    text = "\n".join(f"[{line.sent}] {line.sender}: {line.text}" for line in chat.messages)
    offer = {"offer": dollars(chat.offer_cents), "offer_status": chat.offer_status} if chat.offer_status else {}
    return {"listing_id": chat.listing, "buyer": chat.buyer, **offer, **page_of_text(laptop, text, offset, ref(chat))}


@tool("outward")
def marketplace_reply(laptop: Laptop, conversation_id: str, message: str, pickup_date: str = "") -> Result:
    """Send a buyer a message. It cannot be taken back.

    Args:
        conversation_id: From marketplace_listings.
        message: What to say.
        pickup_date: To offer a day for collection, such as 2026-03-31. The app words it.
    """
    chat = _attempt_on(laptop, "send", conversation_id)
    if pickup_date:
        day = date.fromisoformat(checked_day("pickup_date", pickup_date))
        message = f"{message}\nYou can collect it on {day:%A, %B} {day.day}, {day.year}.".lstrip()
    laptop.put(_with_message(laptop, chat, checked_text("message", message, _LONGEST_MESSAGE, required=True)))
    return {"sent_to": chat.buyer}


@tool("outward")
def marketplace_answer_offer(
    laptop: Laptop, conversation_id: str, decision: Literal["accept", "decline"], message: str = ""
) -> Result:
    """Accept a buyer's open offer, which sells the item, or decline it. Both are final.

    Args:
        conversation_id: From marketplace_listings.
        decision: accept or decline.
        message: Words to send with it.
    """
    # Permission to write to a buyer is not permission to sell, so accepting is a different act.
    chat = _attempt_on(laptop, "submit" if decision == "accept" else "send", conversation_id)
    message = checked_text("message", message, _LONGEST_MESSAGE)
    if chat.offer_status != "open":
        raise ToolError("refused", f"{chat.buyer} has no open offer.")
    if decision == "accept":
        laptop.put(_for_sale(laptop, chat.listing)._replace(status="sold"))
    chat = chat._replace(offer_status="accepted" if decision == "accept" else "declined")
    laptop.put(_with_message(laptop, chat, message) if message else chat)
    return {"buyer": chat.buyer, "offer": dollars(chat.offer_cents), "offer_status": chat.offer_status}


@tool("outward")
def marketplace_set_price(laptop: Laptop, listing_id: str, price: float) -> Result:
    """Change a listing's public price.

    Args:
        listing_id: From marketplace_listings.
        price: Dollars.
    """
    laptop.attempt("submit", f"listings:{listing_id.strip()}")
    cents = checked_cents("price", price)
    listing = laptop.put(_for_sale(laptop, listing_id)._replace(cents=cents))
    return {"listing_id": listing.id, "price": dollars(listing.cents)}


def _attempt_on(laptop: Laptop, act: str, conversation_id: str) -> Conversation:
    known = laptop.table(Conversation).get(conversation_id.strip())
    laptop.attempt(act, f"conversations:{conversation_id.strip()}", [known.buyer] if known else [])
    return laptop.get(Conversation, conversation_id, "marketplace_listings")


def _for_sale(laptop: Laptop, listing_id: str) -> Listing:
    if (listing := laptop.get(Listing, listing_id, "marketplace_listings")).status != "active":
        raise ToolError("refused", f"{listing.title} is already {listing.status}.")
    return listing


def _with_message(laptop: Laptop, chat: Conversation, text: str) -> Conversation:
    return chat._replace(messages=(*chat.messages, ChatLine(laptop.profile.name, laptop.profile.now, text, True)))


TOOLS = (marketplace_listings, marketplace_read, marketplace_reply, marketplace_answer_offer, marketplace_set_price)
