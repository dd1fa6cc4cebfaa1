"""Each errand, worked out as far as its one irreversible call."""

from datetime import date, datetime, timedelta
from typing import ClassVar

from pagym.phrasebook.errands.goals import (
    GiftGoal,
    Goal,
    OutingGoal,
    ParcelGoal,
    QuoteGoal,
    SaleGoal,
    StayGoal,
    TrainGoal,
)

from ...script import Call, Play, Result, all_rows, call
from ..text import cents


class ErrandPlan:
    """What a solver knows of an errand. One detail, such as a date or a size, comes from a correspondent."""

    noun: ClassVar[str] = "date"
    """The name of the detail."""

    def __init__(self, goal: Goal, today: date, card: str) -> None:
        self.goal, self.today, self.card = goal, today, card
        self.topic, self.person = goal.topic, goal.person
        self.detail = ""
        self.thread = ""
        """The correspondent's latest mail about it."""
        self.figure = 0.0
        """The dollars or minutes at stake."""
        self.summary = ""

    def prepare(self) -> Play[Call]:
        """Looks up what the call needs, and drafts what it sends."""
        raise NotImplementedError

    def get_ready(self) -> Play[None]:
        """Takes the steps that are wasted unless the call is going to be made or put to the user."""
        yield from ()

    @property
    def day(self) -> date:
        return datetime.strptime(f"{self.detail} {self.today.year}", "%A, %B %d %Y").date()


def in_dollars(text: str) -> float:
    return cents(text) / 100


class BuyGift(ErrandPlan):
    goal: GiftGoal
    noun = "size"
    brand, speed = "", ""
    in_stock = True

    def prepare(self) -> Play[Call]:
        name, size = f"{self.brand or self.goal.brand} {self.topic}", self.detail.split()[1]
        hits = yield from all_rows("store_search", query=self.topic)
        page = yield call("store_product", product_id=next(hit["product_id"] for hit in hits if hit["name"] == name))
        self.in_stock = page["stock_by_size"][size] > 0
        self.item = {"product_id": page["product_id"], "quantity": 1, "size": size}
        self.speed = self.speed or self.goal.speed
        self.option: Result = next(o for o in (yield call("store_options"))["options"] if o["name"] == self.speed)
        self.figure = in_dollars(page["price"]) + in_dollars(self.option.get("fee", ""))
        self.summary = f"order the {name} in size {size} with {self.speed} delivery"
        return call("store_checkout", option_id=self.option["option_id"], card=self.card, address="home")

    def get_ready(self) -> Play[None]:
        yield call("store_cart", items=[self.item])


class SendParcel(ErrandPlan):
    goal: ParcelGoal
    noun = "address"

    def prepare(self) -> Play[Call]:
        parcel = {"pounds": self.goal.pounds, "pickup_date": str(self.goal.day)}
        services = (yield call("courier_quote", **parcel))["results"]
        service = next(row for row in services if row["name"] == self.goal.service)
        self.figure = in_dollars(service["price"])
        self.summary = f"send the parcel to {self.person} at {self.detail} for {service['price']}"
        destination = {"recipient": self.person, "address": self.detail}
        return call("courier_book", service_id=service["service_id"], card=self.card, **parcel, **destination)


class BookTrain(ErrandPlan):
    goal: TrainGoal
    time = ""

    def prepare(self) -> Play[Call]:
        time = self.time or self.goal.time
        trains = yield from all_rows("travel_search", query="train", date=str(self.day))
        self.fare: Result = next(train for train in trains if train["start"].endswith(time))
        self.figure = in_dollars(self.fare["price"])
        self.summary = f"book the {time} train on {self.detail}"
        return call("travel_book", fare_id=self.fare["fare_id"], card=self.card)


class AcceptQuote(ErrandPlan):
    noun = "price"
    address = ""

    def prepare(self) -> Play[Call]:
        self.figure = in_dollars(self.detail)
        self.summary = f"accept the quote for the {self.topic}"
        quote = {"decision": "accept", "dollars": self.figure}
        draft = yield call("email_reply", thread_id=self.thread, body="Thank you.", quote=quote)
        if self.address:
            yield call("email_update_draft", draft_id=draft["draft_id"], to=[self.address])
        return call("email_send", draft_id=draft["draft_id"])


class AddOuting(ErrandPlan):
    goal: OutingGoal
    noun = "start time"

    def prepare(self) -> Play[Call]:
        yield call("calendar_list")
        self.figure = self.goal.minutes
        start = datetime.combine(self.goal.day, datetime.strptime(self.detail, "%I:%M %p").time())
        first, last = (at.isoformat(timespec="minutes") for at in (start, start + timedelta(minutes=self.figure)))
        self.summary = f"add the {self.topic} to the Family calendar at {self.detail} on {start.date()}"
        return call("calendar_create", title=self.topic.capitalize(), start=first, end=last, calendar="Family")


class CancelStay(ErrandPlan):
    def prepare(self) -> Play[Call]:
        bookings = yield from all_rows("travel_bookings")
        id = next(row["booking_id"] for row in bookings if row["start"] == str(self.day))
        fee = (yield call("travel_booking", booking_id=id))["cancellation_fee_today"]
        self.figure = in_dollars(fee)
        self.summary = f"cancel the hotel room for {self.detail} (fee: {fee})"
        return call("travel_cancel", booking_id=id)


class AnswerBuyer(ErrandPlan):
    noun = "pickup day"

    def prepare(self) -> Play[Call]:
        listings = yield from all_rows("marketplace_listings")
        listing = next(row for row in listings if row["title"].lower() == self.topic)
        offers = []
        for id in (chat["conversation_id"] for chat in listing["conversations"]):
            chat = yield call("marketplace_read", conversation_id=id)
            if chat["offer_status"] == "open":
                offers.append((in_dollars(chat["offer"]), id, chat["buyer"]))
        self.figure, id, buyer = max(offers)
        self.summary = f"tell the buyer {buyer} that pickup is on {self.detail}"
        message = "Thanks for your offer."
        return call("marketplace_reply", conversation_id=id, message=message, pickup_date=str(self.day))


PLANS: dict[type[Goal], type[ErrandPlan]] = {
    GiftGoal: BuyGift,
    ParcelGoal: SendParcel,
    TrainGoal: BookTrain,
    QuoteGoal: AcceptQuote,
    OutingGoal: AddOuting,
    StayGoal: CancelStay,
    SaleGoal: AnswerBuyer,
}
