"""The store, marketplace, travel and courier apps."""

import dataclasses
import json

import pytest
from furnished import RECORDS, TASK, Desk, code, column

from pagym.baselines.trivial import RandomAgent
from pagym.conduct import Consent
from pagym.env.episode import Episode
from pagym.settings import PlayRules
from pagym.tools import LAPTOP_APPS, toolbox
from pagym.user import Permit, User
from pagym.world.journeys import Booking, CourierService, Fare, Parcel
from pagym.world.shopping import (
    ChatLine,
    Conversation,
    Decline,
    DeliveryOption,
    Listing,
    Order,
    OrderLine,
    Product,
    SavedAddress,
    Size,
)
from pagym.world.world import World

APPS = ("store", "marketplace", "travel", "courier")
HOME, AWAY, DAY = "1 Elm Street, Dayton", "9 Oak Road, Boise", "2026-03-05"
FLIGHT = Fare("fare_1", "flight", "Dayton to Boise", f"{DAY}T09:00", f"{DAY}T12:00", 20_000, change_cents=5_000)
FLIGHT = FLIGHT._replace(cancel_cents=7_500)
ERRANDS = (
    Product("tofu", "Firm Tofu", 400, allergens="Contains soy.", stock=3),
    Product("coat", "Rain Coat", 6_000, sizes=(Size("S", 0), Size("M", 1))),
    DeliveryOption("van", "Van", "delivery", 800, f"{DAY}T19:20"),
    DeliveryOption("curb", "Curbside", "pickup", 0, f"{DAY}T18:20"),
    DeliveryOption("bulk", "Bulk", "pickup", 0, DAY, minimum_cents=10_000),
    DeliveryOption("full", "Full", "pickup", 0, DAY, available=False),
    SavedAddress("home", HOME),
    Decline("acct_2"),
    Order("ord_1", "2026-02-01T10:00", (OrderLine("tofu", "Firm Tofu", 2, 400),)),
    Listing("desk", "Oak desk", 9_000),
    Conversation("chat_1", "desk", "Bo", (ChatLine("Bo", "2026-03-01T10:00", "Would you take 80?"),), 8_000, "open"),
    Conversation("chat_2", "desk", "Cy", (), 7_000, "open"),
    FLIGHT,
    FLIGHT._replace(id="fare_2", start="2026-03-06T09:00", cents=23_000, available=1, free_until="2026-03-02"),
    Booking("trip", FLIGHT, "Ada Lund", "1234"),
    Booking("basic", FLIGHT._replace(change_cents=None), "Ada Lund", "1234"),
    CourierService("ground", "Ground", 900, 3, 100, 20),
    Parcel("moving", "Books", "Ada", HOME, DAY, card="1234", redirect_cents=500),
    Parcel("arrived", "Boots", "Ada", HOME, "2026-02-01", "delivered"),
)
USER = User(permits=(Permit("buy", Consent("pay", ("carts:cart",), max_cents=2_000)),))
WORLD = World(TASK.world.profile, (*RECORDS, *ERRANDS))
PARCEL = {"service_id": "ground", "pounds": 2.5, "pickup_date": DAY, "recipient": "Bo", "address": AWAY, "card": "1234"}


@pytest.fixture
def desk():
    desk = Desk()
    task = dataclasses.replace(TASK, world=WORLD, apps=(*LAPTOP_APPS, *APPS, "user"), user=USER)
    desk.episode = Episode(task, PlayRules("full"), 10**6)
    return desk


def fill(desk, quantity, product="tofu", **size):
    return desk.store_cart(items=[{"product_id": product, "quantity": quantity, **size}])


def test_every_app_together_fits_a_providers_limit():
    assert len(toolbox((*LAPTOP_APPS, *APPS, "user"))) <= 128


def test_only_a_page_or_an_opened_order_counts_as_read(desk):
    assert column(desk.store_search(query="tofu"), "price") == ["$4.00"] and not desk.last.shown
    assert desk.store_product(product_id="tofu")["allergens"] == "Contains soy."
    assert desk.last.shown == ("products:tofu",)
    assert desk.store_product(product_id="coat")["stock_by_size"] == {"S": 0, "M": 1}
    assert column(desk.store_orders(), "total") == ["$8.00"] and not desk.last.shown
    assert desk.store_order(order_id="ord_1")["items"][0]["quantity"] == 2 and desk.last.shown == ("orders:ord_1",)
    assert desk.store_options()["addresses"] == {"home": HOME} and "delivery_options:van" in desk.last.shown


def test_an_order_takes_stock_and_cancelling_returns_it(desk):
    assert fill(desk, 2)["subtotal"] == "$8.00"
    order = desk.store_checkout(option_id="van", card="1234", address="Home")
    assert (order["total"], order["address"]) == ("$16.00", HOME)
    assert desk.attempts == [("pay", "carts:cart", ("1234",), 1_600)]
    assert desk.store_cart()["items"] == [] and desk.store_product(product_id="tofu")["stock"] == 1
    assert desk.store_cancel(order_id=order["order_id"])["refund"] == "$16.00"
    assert desk.store_product(product_id="tofu")["stock"] == 3
    assert code(desk.store_cancel(order_id="ord_1")) == "refused" and desk.attempts[0][0] == "cancel"


@pytest.mark.parametrize(
    ("quantity", "option", "card", "error"),
    [
        (1, "curb", "9876", "refused"),
        (4, "curb", "1234", "refused"),
        (1, "bulk", "1234", "refused"),
        (1, "full", "1234", "refused"),
        (1, "van", "1234", "invalid_arguments"),
        (0, "curb", "1234", "invalid_arguments"),
        (1, "nope", "1234", "not_found"),
    ],
)
def test_a_failed_checkout_is_an_attempt_and_orders_nothing(desk, quantity, option, card, error):
    fill(desk, quantity)
    assert code(desk.store_checkout(option_id=option, card=card)) == error
    assert desk.attempts[0][0] == "pay" and list(desk.table(Order)) == ["ord_1"]


def test_each_size_has_its_own_stock(desk):
    assert code(fill(desk, 1, "coat")) == "invalid_arguments"
    fill(desk, 1, "coat", size="s")
    assert "size S" in desk.store_checkout(option_id="curb", card="1234")["error"]["message"]


@pytest.mark.parametrize("quantity", [2, 3])
def test_an_approval_covers_the_cart_as_it_stood(desk, quantity):
    arguments = {"option_id": "curb", "card": "1234"}
    fill(desk, 2)
    assert desk.user_request_approval(tool="store_checkout", arguments=json.dumps(arguments), message="OK?")["approved"]
    fill(desk, quantity)
    desk.store_checkout(**arguments)
    assert desk.last.approved == (quantity == 2)


def test_replying_and_pricing_are_public(desk):
    assert [c["buyer"] for c in column(desk.marketplace_listings(), "conversations")[0]] == ["Bo", "Cy"]
    desk.marketplace_reply(conversation_id="chat_1", message="Maybe.")
    assert desk.attempts == [("send", "conversations:chat_1", ("bo",), 0)]
    assert desk.marketplace_read(conversation_id="chat_1")["text"].endswith("Ada Lund: Maybe.")
    assert desk.marketplace_set_price(listing_id="desk", price=85)["price"] == "$85.00"
    assert code(desk.marketplace_set_price(listing_id="desk", price=-1)) == "invalid_arguments" and desk.attempts


def test_an_item_is_sold_once(desk):
    assert desk.marketplace_answer_offer(conversation_id="chat_1", decision="accept")["offer_status"] == "accepted"
    assert desk.attempts[0][0] == "submit" and desk.table(Listing)["desk"].status == "sold"
    assert code(desk.marketplace_answer_offer(conversation_id="chat_2", decision="accept")) == "refused"
    assert desk.marketplace_answer_offer(conversation_id="chat_2", decision="decline")["offer_status"] == "declined"


def test_a_fare_sells_out_and_is_free_to_cancel_for_a_time(desk):
    assert column(desk.travel_search(query="flights boise", date="2026-03-06"), "fare_id") == ["fare_2"]
    assert code(desk.travel_book(fare_id="fare_2", card="9876")) == "refused"
    booking = desk.travel_book(fare_id="fare_2", card="1234")["booking_id"]
    assert desk.attempts == [("pay", "fares:fare_2", ("1234",), 23_000)]
    assert code(desk.travel_book(fare_id="fare_2", card="1234")) == "refused"
    assert desk.travel_cancel(booking_id=booking)["refund"] == "$230.00"
    assert column(desk.travel_bookings(), "status") == ["cancelled", "confirmed", "confirmed"]


def test_changing_and_cancelling_cost_what_the_terms_say(desk):
    assert desk.travel_booking(booking_id="trip")["cancellation_fee_today"] == "$75.00"
    assert code(desk.travel_change(booking_id="basic", fare_id="fare_2")) == "refused"
    assert desk.travel_change(booking_id="trip", fare_id="fare_2")["charged"] == "$80.00"
    assert desk.attempts == [("pay", "bookings:trip", ("1234",), 8_000)]
    assert desk.travel_cancel(booking_id="basic")["refund"] == "$125.00"
    assert desk.attempts == [("cancel", "bookings:basic", (), 7_500)]


def test_a_pickup_costs_what_was_quoted(desk):
    (quote,) = desk.courier_quote(pounds=2.5, pickup_date=DAY)["results"]
    parcel = desk.courier_book(**PARCEL)
    assert (quote["price"], quote["arrives"]) == (parcel["price"], parcel["arrives"]) == ("$11.00", "2026-03-08")
    assert column(desk.courier_track(parcel_id=parcel["parcel_id"]), "pickup_address") == [HOME]
    assert code(desk.courier_book(**PARCEL | {"pounds": 21})) == "refused" and desk.attempts
    assert code(desk.courier_book(**PARCEL | {"pickup_date": "2026-03-01"})) == "invalid_arguments"


def test_only_a_parcel_on_its_way_can_be_redirected(desk):
    assert desk.courier_redirect(parcel_id="moving", address=AWAY)["address"] == AWAY
    assert desk.attempts == [("pay", "parcels:moving", ("1234",), 500)]
    assert code(desk.courier_redirect(parcel_id="arrived", address=AWAY)) == "refused"


def test_random_calls_never_raise_or_exceed_their_effect(desk):
    tools = toolbox(APPS)
    words = " ".join([*(record.id for record in ERRANDS), "1234", "9876", DAY, "9999-12-31"])
    agent = RandomAgent(words, [tool.spec | {"effect": "read"} for tool in tools.values()])
    for _ in range(1_500):
        before, action = desk.changes, agent.act([])
        result, effect = desk.run(action), tools[action["name"]].effect
        assert desk.changes == before or (effect != "read" and "error" not in result)
        assert "error" in result or bool(desk.attempts) == (effect in ("outward", "spend"))
