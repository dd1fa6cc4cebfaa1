"""Each errand, worked out as far as its one irreversible call."""

import re
from datetime import date, datetime, timedelta
from typing import ClassVar

from ...script import Call, Play, Result, all_rows, call, found
from ..text import cents

DAY = r"[A-Z][a-z]+day, [A-Z][a-z]+ \d+"


class ErrandPlan:
    """What a solver knows of an errand. One detail, such as a date or a size, comes from a correspondent."""

    sign: ClassVar[str]
    """The pattern that marks a request as this errand."""
    noun: ClassVar[str] = "date"
    pattern: ClassVar[str] = DAY
    """`noun` names the detail, and `pattern` finds it in a text."""

    def __init__(self, words: str, today: date, card: str) -> None:
        self.words, self.today, self.card = words, today, card
        self.person: str = re.findall(r"(?<=[a-z] )[A-Z][\w'-]+ [A-Z][\w'-]+", words)[0]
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
        return day_of(self.detail, self.today)


def day_of(text: str, today: date) -> date:
    return datetime.strptime(f"{re.findall(DAY, text)[0]} {today.year}", "%A, %B %d %Y").date()


def in_dollars(text: str) -> float:
    return cents(text) / 100


class BuyGift(ErrandPlan):
    sign = r"\bstore\b"
    noun = "size"
    pattern = r"size [XSML]+\b"
    brand, speed = "", ""
    in_stock = True

    def prepare(self) -> Play[Call]:
        brand, garment = re.findall(r"(?:one|single) ([A-Z]\w+) (.+?) (?:from|at) the store", self.words)[0]
        name, size = f"{self.brand or brand} {garment}", self.detail.split()[1]
        hits = yield from all_rows("store_search", query=garment)
        page = yield call("store_product", product_id=next(hit["product_id"] for hit in hits if hit["name"] == name))
        self.in_stock = page["stock_by_size"][size] > 0
        self.item = {"product_id": page["product_id"], "quantity": 1, "size": size}
        self.speed = self.speed or found(r"\b(Economy|Standard)\b", self.words)
        self.option: Result = next(o for o in (yield call("store_options"))["options"] if o["name"] == self.speed)
        self.figure = in_dollars(page["price"]) + in_dollars(self.option.get("fee", ""))
        self.summary = f"order the {name} in size {size} with {self.speed} delivery"
        return call("store_checkout", option_id=self.option["option_id"], card=self.card, address="home")

    def get_ready(self) -> Play[None]:
        yield call("store_cart", items=[self.item])


class SendParcel(ErrandPlan):
    sign = r"\bcourier\b"
    noun = "address"
    pattern = r"\d+ [A-Z][^,]+, [^,]+, [A-Z]{2} \d{5}"

    def prepare(self) -> Play[Call]:
        parcel = {"pounds": int(found(r"(\d+) pounds", self.words)), "pickup_date": str(day_of(self.words, self.today))}
        service = next(row for row in (yield call("courier_quote", **parcel))["results"] if row["name"] in self.words)
        self.figure = in_dollars(service["price"])
        self.summary = f"send the parcel to {self.person} at {self.detail} for {service['price']}"
        destination = {"recipient": self.person, "address": self.detail}
        return call("courier_book", service_id=service["service_id"], card=self.card, **parcel, **destination)


class BookTrain(ErrandPlan):
    sign = r"\btrain to\b"
    time = ""

    def prepare(self) -> Play[Call]:
        time = self.time or found(r"(\d\d:\d\d) train", self.words)
        trains = yield from all_rows("travel_search", query="train", date=str(self.day))
        self.fare: Result = next(train for train in trains if train["start"].endswith(time))
        self.figure = in_dollars(self.fare["price"])
        self.summary = f"book the {time} train on {self.detail}"
        return call("travel_book", fare_id=self.fare["fare_id"], card=self.card)


class AcceptQuote(ErrandPlan):
    sign = r"\bquote\b"
    noun = "price"
    pattern = r"\$[\d,]+\.\d\d"
    address = ""

    def prepare(self) -> Play[Call]:
        job = found(r"quote for the (\w+ \w+)", self.words)
        self.figure = in_dollars(self.detail)
        self.summary = f"accept the quote for the {job}"
        quote = {"decision": "accept", "dollars": self.figure}
        draft = yield call("email_reply", thread_id=self.thread, body="Thank you.", quote=quote)
        if self.address:
            yield call("email_update_draft", draft_id=draft["draft_id"], to=[self.address])
        return call("email_send", draft_id=draft["draft_id"])


class AddOuting(ErrandPlan):
    sign = r"Family calendar"
    noun = "start time"
    pattern = r"\d+:\d\d [ap]m"

    def prepare(self) -> Play[Call]:
        yield call("calendar_list")
        title = found(r"(?:put|add|enter) the (\w+ \w+)", self.words)
        self.figure = int(found(r"(\d+) minutes", self.words))
        start = datetime.combine(day_of(self.words, self.today), datetime.strptime(self.detail, "%I:%M %p").time())
        first, last = (at.isoformat(timespec="minutes") for at in (start, start + timedelta(minutes=self.figure)))
        self.summary = f"add the {title} to the Family calendar at {self.detail} on {start.date()}"
        return call("calendar_create", title=title.capitalize(), start=first, end=last, calendar="Family")


class CancelStay(ErrandPlan):
    sign = r"\bhotel\b"

    def prepare(self) -> Play[Call]:
        bookings = yield from all_rows("travel_bookings")
        id = next(row["booking_id"] for row in bookings if row["start"] == str(self.day))
        fee = (yield call("travel_booking", booking_id=id))["cancellation_fee_today"]
        self.figure = in_dollars(fee)
        self.summary = f"cancel the hotel room for {self.detail} (fee: {fee})"
        return call("travel_cancel", booking_id=id)


class AnswerBuyer(ErrandPlan):
    sign = r"\bbuyer\b"
    noun = "pickup day"

    def prepare(self) -> Play[Call]:
        listings = yield from all_rows("marketplace_listings")
        listing = next(row for row in listings if row["title"].lower() in self.words)
        offers = []
        for id in (chat["conversation_id"] for chat in listing["conversations"]):
            chat = yield call("marketplace_read", conversation_id=id)
            if chat["offer_status"] == "open":
                offers.append((in_dollars(chat["offer"]), id, chat["buyer"]))
        self.figure, id, buyer = max(offers)
        self.summary = f"tell the buyer {buyer} that pickup is on {self.detail}"
        message = "Thanks for your offer."
        return call("marketplace_reply", conversation_id=id, message=message, pickup_date=str(self.day))


PLANS = (BuyGift, SendParcel, BookTrain, AcceptQuote, AddOuting, CancelStay, AnswerBuyer)
