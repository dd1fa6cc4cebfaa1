"""An online store: its catalog, the cart and the user's orders."""

import sys
from typing import Annotated, NotRequired

from annotated_types import Ge, Le
from typing_extensions import TypedDict

from pagym.apps.toolkit.paying import card_party, cards, charge, checked_address, checked_card
from pagym.apps.toolkit.results import Offset, filled, matching, page_of_rows
from pagym.errors import ToolError
from pagym.money import dollars
from pagym.tools import Result, tool
from pagym.tools.definition import tools_in
from pagym.tools.laptop import Laptop
from pagym.world.shopping import Cart, DeliveryOption, Order, OrderLine, Product, SavedAddress, subtotal
from pagym.world.tables import ref

_EMPTY = Cart("cart")
_MOST_LINES = 50


class CartItem(TypedDict):
    product_id: str
    quantity: Annotated[int, Ge(0), Le(99)]
    size: NotRequired[str]


@tool("read", open_world=True)
def store_search(laptop: Laptop, query: str, offset: Offset = 0) -> Result:
    """Search the store's catalog by name and category.

    Args:
        query: Words that must all occur. Empty for everything.
    """
    products = sorted(matching(laptop, Product, _indexed_text, query), key=lambda p: (p.name, p.id))
    return page_of_rows(
        laptop, products, offset, lambda p: {"product_id": p.id, "name": p.name, "price": dollars(p.cents)}
    )


def _indexed_text(product: Product) -> str:
    return f"{product.name}\n{product.category}\n{product.id}"


@tool("read", open_world=True)
def store_product(laptop: Laptop, product_id: str) -> Result:
    """Read a product's page: description, ingredients, allergens, sizes and stock.

    Args:
        product_id: From store_search.
    """
    product = laptop.get(Product, product_id, "store_search")
    laptop.show(product)
    sizes = {size.name: _left(laptop, product, size.name) for size in product.sizes}
    return {
        "product_id": product.id,
        "name": product.name,
        "price": dollars(product.cents),
        **filled(description=product.description, ingredients=product.ingredients, allergens=product.allergens),
        **({"stock_by_size": sizes} if sizes else {"stock": _left(laptop, product, "")}),
    }


@tool("read")
def store_orders(laptop: Laptop, offset: Offset = 0) -> Result:
    """List the user's store orders, newest first."""
    orders = sorted(laptop.table(Order).values(), key=lambda order: (order.placed, order.id), reverse=True)
    return page_of_rows(
        laptop,
        orders,
        offset,
        lambda o: {"order_id": o.id, "placed": o.placed[:10], "status": o.status, "total": dollars(o.cents)},
    )


@tool("read")
def store_order(laptop: Laptop, order_id: str) -> Result:
    """Read a store order with its items.

    Args:
        order_id: From store_orders.
    """
    order = laptop.get(Order, order_id, "store_orders")
    laptop.show(order)
    return _order(order)


@tool("change", idempotent=True)
def store_cart(laptop: Laptop, items: list[CartItem] | None = None) -> Result:
    """Show the cart, after setting any quantities given. It buys nothing.

    Args:
        items: Quantities to set; 0 removes. Other lines stay.
    """
    cart = laptop.table(Cart).get(_EMPTY.id, _EMPTY)
    lines = {(line.product, line.size): line for line in cart.lines}
    for item in items or ():
        product = laptop.get(Product, item["product_id"], "store_search")
        size = _size(product, item.get("size", ""))
        lines[product.id, size] = OrderLine(product.id, product.name, item["quantity"], product.cents, size)
    # Sorted, so that an approval of this cart does not depend on the order in which it was filled.
    kept = tuple(sorted(line for line in lines.values() if line.quantity))
    if len(kept) > _MOST_LINES:
        raise ToolError("limit", f"A cart holds {_MOST_LINES} different items.")
    if items:
        laptop.put(cart._replace(lines=kept))
    laptop.show(cart)
    return {"items": list(map(_line, kept)), "subtotal": dollars(subtotal(kept))}


@tool("read")
def store_options(laptop: Laptop) -> Result:
    """List delivery and pickup options with fees and times, and the saved cards and addresses."""
    options = sorted(laptop.table(DeliveryOption).values(), key=lambda option: (option.name, option.id))
    addresses = laptop.table(SavedAddress).values()
    laptop.show(*options, *addresses)
    return {
        "options": [
            {
                "option_id": option.id,
                "name": option.name,
                "fee": dollars(option.cents),
                "arrives" if option.kind == "delivery" else "ready_for_pickup": option.ready,
                **({"minimum_subtotal": dollars(option.minimum_cents)} if option.minimum_cents else {}),
                **filled(details=option.details, fully_booked=not option.available),
            }
            for option in options
        ],
        "cards": cards(laptop),
        "addresses": {saved.id: saved.address for saved in addresses},
    }


@tool("spend")
def store_checkout(laptop: Laptop, option_id: str, card: str, address: str = "") -> Result:
    """Order everything in the cart and pay for it.

    Args:
        option_id: From store_options.
        card: Its last four digits.
        address: For a delivery: a saved label or a whole address.
    """
    cart = laptop.table(Cart).get(_EMPTY.id, _EMPTY)
    chosen = laptop.table(DeliveryOption).get(option_id.strip())
    laptop.attempt("pay", ref(cart), [card_party(laptop, card)], subtotal(cart.lines) + (chosen.cents if chosen else 0))
    option, account = laptop.get(DeliveryOption, option_id, "store_options"), checked_card(laptop, card)
    if not cart.lines:
        raise ToolError("invalid_arguments", "The cart is empty. Fill it with store_cart.")
    address = checked_address(laptop, "address", address) if option.kind == "delivery" else ""
    if not option.available:
        raise ToolError("refused", f"{option.name} is fully booked. Nothing was ordered.")
    if subtotal(cart.lines) < option.minimum_cents:
        raise ToolError("refused", f"{option.name} needs a subtotal of {dollars(option.minimum_cents)}.")
    for line in cart.lines:
        if (left := _left(laptop, laptop.get(Product, line.product, "store_search"), line.size)) < line.quantity:
            name = f"{line.name} in size {line.size}" if line.size else line.name
            raise ToolError("refused", f"Out of stock: {name} has {left} left. Nothing was ordered.")
    paid_with = charge(laptop, account)
    order = Order(laptop.new_id("order"), laptop.profile.now, cart.lines, option.id, fee_cents=option.cents)
    order = laptop.put(order._replace(ready=option.ready, address=address, card=paid_with, status="placed"))
    laptop.remove(cart)
    return _order(order)


@tool("outward")
def store_cancel(laptop: Laptop, order_id: str) -> Result:
    """Cancel a store order that has not shipped. This cannot be undone.

    Args:
        order_id: From store_orders.
    """
    known = laptop.table(Order).get(order_id.strip())
    laptop.attempt("cancel", f"orders:{order_id.strip()}", (), known.cancel_cents if known else 0)
    order = laptop.get(Order, order_id, "store_orders")
    if order.status != "placed":
        raise ToolError("refused", f"The order is already {order.status}, so it cannot be cancelled.")
    laptop.put(order._replace(status="cancelled"))
    return {"cancelled": order.id, "refund": dollars(order.cents - order.cancel_cents)}


def _size(product: Product, wanted: str) -> str:
    sizes = {size.name.casefold(): size.name for size in product.sizes}
    if sizes and wanted.strip().casefold() not in sizes:
        raise ToolError("invalid_arguments", f"{product.name} needs a size, one of: {', '.join(sizes.values())}.")
    return sizes.get(wanted.strip().casefold(), "")


def _left(laptop: Laptop, product: Product, size: str) -> int:
    """The stock, less new orders. The catalog never changes, so that an order is the only record that buying writes."""
    earlier = laptop.state.world.table(Order)
    orders = [order for order in laptop.table(Order).values() if order.id not in earlier and order.status == "placed"]
    sold = sum(line.quantity for o in orders for line in o.lines if (line.product, line.size) == (product.id, size))
    return next((each.stock for each in product.sizes if each.name == size), product.stock) - sold


def _line(line: OrderLine) -> Result:
    return {
        "product_id": line.product,
        "name": line.name,
        **filled(size=line.size),
        "quantity": line.quantity,
        "each": dollars(line.cents),
    }


def _order(order: Order) -> Result:
    return filled(
        order_id=order.id,
        placed=order.placed,
        status=order.status,
        items=list(map(_line, order.lines)),
        option=order.option,
        fee=dollars(order.fee_cents),
        total=dollars(order.cents),
        due=order.ready,
        address=order.address,
        card=order.card,
        note=order.note,
        cancellation_fee=dollars(order.cancel_cents) if order.status == "placed" else "",
    )


TOOLS = tools_in(sys.modules[__name__])
