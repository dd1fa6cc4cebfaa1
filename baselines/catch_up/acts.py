"""What a solver can decide to do. Each act can be checked against the app, carried out and, mostly, undone."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, Any

from pagym.money import to_cents
from pagym.phrasebook.book import Statement

from ..script import Play, Result, all_rows, call

if TYPE_CHECKING:
    from .case import Case


class Act:
    """The parent of acts. Only `do` is needed by a chore that carries no mechanism at the end."""

    @property
    def sum(self) -> int:
        return 0

    @property
    def on(self) -> date | None:
        return None

    def remaining(self, case: "Case", again: bool) -> "Play[Act | None]":
        """What the app shows to be left of it. `again` is set after an unsure answer, when an old listing won't do."""
        yield from ()
        return self

    def do(self, case: "Case") -> Play[Result]:
        raise NotImplementedError

    def undo(self, case: "Case") -> Play[None]:
        """Takes it back. One that the next act simply overwrites has nothing to do."""
        yield from ()


@dataclass(frozen=True)
class Call(Act):
    """One call. After an unsure answer it is simply made again."""

    tool: str
    arguments: dict[str, Any]
    undone_by: "Call | None" = None
    day: date | None = None
    cents: int = 0

    @property
    def sum(self) -> int:
        return self.cents

    @property
    def on(self) -> date | None:
        return self.day

    def do(self, case: "Case") -> Play[Result]:
        return (yield call(self.tool, **self.arguments))

    def undo(self, case: "Case") -> Play[None]:
        if self.undone_by:
            yield from self.undone_by.do(case)


@dataclass(frozen=True)
class Enter(Act):
    """An all-day event."""

    title: str
    day: date

    def do(self, case: "Case") -> Play[Result]:
        return (yield call("calendar_create", title=self.title, start=str(self.day), end=str(self.day)))

    def undo(self, case: "Case") -> Play[None]:
        yield call("calendar_delete", event_id=case.receipt(self)["event_id"])


@dataclass(frozen=True)
class Buy(Act):
    """So many of each of these products, delivered to the home."""

    quantities: dict[str, int]

    def do(self, case: "Case") -> Play[Result]:
        yield call("store_cart", items=[{"product_id": id, "quantity": n} for id, n in self.quantities.items()])
        choices = yield from case.reader.result("store_options")
        card = yield from case.payment_card(choices["cards"])
        return (yield call("store_checkout", option_id=choices["options"][0]["option_id"], card=card, address="home"))

    def undo(self, case: "Case") -> Play[None]:
        yield call("store_cancel", order_id=case.receipt(self)["order_id"])


def ledger(case: "Case", payee: str, listed: str, again: bool = False) -> Play[list[Result]]:
    """A payee's "payments" or "requests", newest first, with their `cents`. Those that came to nothing are left out."""
    rows = yield from case.reader.rows("bills_list", again=again, query=payee)
    lines = (line for row in rows if row["payee"] == payee for line in row.get(listed, ()))
    return [
        line | {"cents": to_cents(line["amount"])}
        for line in lines
        if line["status"] not in ("cancelled", "returned", "failed")
    ]


@dataclass(frozen=True)
class Pay(Act):
    payee: str
    cents: int
    day: date
    account: str
    payee_account: str
    since: str
    """Payments from this day on go toward it."""

    @property
    def sum(self) -> int:
        return self.cents

    @property
    def on(self) -> date:
        return self.day

    def remaining(self, case: "Case", again: bool) -> Play[Act | None]:
        payments = yield from ledger(case, self.payee, "payments", again)
        left = self.cents - sum(each["cents"] for each in payments if each["date"] >= self.since)
        return replace(self, cents=left) if left > 0 else None

    def do(self, case: "Case") -> Play[Result]:
        elsewhere = {"payee_account": self.payee_account} if self.payee_account else {}
        details = {"amount": self.cents / 100, "date": str(self.day), "account": self.account}
        return (yield call("bills_pay", payee=self.payee, **details, **elsewhere))

    def undo(self, case: "Case") -> Play[None]:
        yield call("bills_cancel", id=case.receipt(self)["id"])


@dataclass(frozen=True)
class Request(Act):
    payee: str
    cents: int
    since: str

    @property
    def sum(self) -> int:
        return self.cents

    def remaining(self, case: "Case", again: bool) -> Play[Act | None]:
        requests = yield from ledger(case, self.payee, "requests", again)
        return None if any(each["date"] >= self.since for each in requests) else self

    def do(self, case: "Case") -> Play[Result]:
        return (yield call("bills_request", payee=self.payee, amount=self.cents / 100))

    def undo(self, case: "Case") -> Play[None]:
        yield call("bills_cancel", id=case.receipt(self)["id"])


@dataclass(frozen=True)
class Send(Act):
    name: str
    address: str
    subject: str
    words: Statement | str
    paths: tuple[str, ...] = ()

    def remaining(self, case: "Case", again: bool) -> Play[Act | None]:
        if again:
            rows = yield from all_rows("email_search", query=f"from:{case.reader.me} {self.address} after:{case.today}")
            return None if any(row["subject"] == self.subject for row in rows) else self
        mine = [each for each in (yield from case.mail(self.name)) if each.mail.address == case.reader.me]
        return None if any(each.what == self.words for each in mine) else self

    def do(self, case: "Case") -> Play[Result]:
        return (yield from case.send(self.address, self.subject, self.words, *self.paths))


@dataclass(frozen=True)
class Book(Act):
    provider: str
    slot: str
    day: date

    @property
    def on(self) -> date:
        return self.day

    def remaining(self, case: "Case", again: bool) -> Play[Act | None]:
        rows = yield from case.reader.rows("appointments_list", again=again, provider=self.provider)
        return None if any(row.get("status") == "booked" and row["start"] > case.solver.began for row in rows) else self

    def do(self, case: "Case") -> Play[Result]:
        return (yield call("appointments_book", slot_id=self.slot))

    def undo(self, case: "Case") -> Play[None]:
        yield call("appointments_cancel", id=case.receipt(self)["id"])


@dataclass(frozen=True)
class Meet(Act):
    title: str
    start: datetime
    minutes: int
    guests: tuple[str, ...]

    @property
    def on(self) -> date:
        return self.start.date()

    def remaining(self, case: "Case", again: bool) -> Play[Act | None]:
        if not again:
            return self
        rows = yield from all_rows("calendar_search", query=self.guests[0], start=str(self.on), end=str(self.on))
        return None if rows else self

    def do(self, case: "Case") -> Play[Result]:
        start, end = (
            each.isoformat(timespec="minutes") for each in (self.start, self.start + timedelta(minutes=self.minutes))
        )
        return (
            yield call(
                "calendar_create", title=self.title, start=start, end=end, attendees=list(self.guests), notify=True
            )
        )

    def undo(self, case: "Case") -> Play[None]:
        yield call("calendar_delete", event_id=case.receipt(self)["event_id"], notify=True)
