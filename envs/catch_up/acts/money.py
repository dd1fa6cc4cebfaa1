"""The acts that move money, or ask for it."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import TYPE_CHECKING

from pagym.grading.checks.effects import AddsUpTo
from pagym.grading.checks.records import Expected
from pagym.grading.key import Condition
from pagym.world.household import BILL_PAY, MoneyRequest, Payee, Payment
from pagym.world.records import Account
from pagym.world.timeline import Trigger

from .act import Act

if TYPE_CHECKING:
    from ..job import Job


@dataclass(frozen=True)
class Pay(Act):
    payee: Payee
    cents: int
    day: date
    account: str
    payee_account: str
    memo: str = ""

    @property
    def sum(self) -> int:
        return self.cents

    @property
    def on(self) -> date:
        return self.day

    @property
    def trigger(self) -> Trigger:
        return Trigger("payments", self.payee.id)

    def check(self) -> Condition:
        has: dict[str, Expected] = {"date": str(self.day), "account": self.account, "payee_account": self.payee_account}
        return AddsUpTo("payments", "payee", {self.payee.id: self.cents}, has)

    def plant_done(self, job: "Job", status: str = "") -> None:
        status = status or ("sent" if self.day <= job.home.today else "scheduled")
        details = self.cents, str(self.day), self.account, self.payee_account, self.memo, status
        job.add(Payment(job.new_id("pay"), self.payee.id, *details), may_change=("status",))
        if status == "sent":
            job.transaction(self.payee.name, -self.cents, self.day, BILL_PAY, self.account)

    def plant_abandoned(self, job: "Job") -> None:
        job.chance.choice([self, self.halves(job)[0]]).made_lately(job).plant_done(job, "returned")

    def halves(self, job: "Job") -> "tuple[Pay, Pay]":
        part = max(self.cents * job.chance.randint(20, 70) // 10_000 * 100, 1)
        return replace(self, cents=part).made_lately(job), replace(self, cents=self.cents - part)

    def made_lately(self, job: "Job") -> "Pay":
        return replace(self, day=job.today - timedelta(1))


@dataclass(frozen=True)
class Request(Act):
    """Asks each of these payees for so many cents."""

    shares: tuple[tuple[Payee, int], ...]
    memo: str = ""

    @property
    def sum(self) -> int:
        return self.shares[0][1] if len(self.shares) == 1 else 0

    @property
    def trigger(self) -> Trigger:
        return Trigger("money_requests", self.shares[0][0].id)

    def check(self) -> Condition:
        return AddsUpTo("money_requests", "payee", {payee.id: cents for payee, cents in self.shares})

    def plant_done(self, job: "Job", status: str = "") -> None:
        status, day = status or ("paid" if job.today < job.home.away_since else "open"), str(job.today - timedelta(1))
        for payee, cents in self.shares:
            job.add(MoneyRequest(job.new_id("req"), payee.id, cents, day, self.memo, status), may_change=("status",))

    def plant_abandoned(self, job: "Job") -> None:
        replace(self, shares=self.shares[:1]).plant_done(job, "failed")

    def halves(self, job: "Job") -> "tuple[Request, Request] | None":
        if len(self.shares) < 2:
            return None
        cut = job.chance.randrange(1, len(self.shares))
        return replace(self, shares=self.shares[:cut]), replace(self, shares=self.shares[cut:])


@dataclass(frozen=True)
class Transfer(Act):
    source: Account
    destination: Account
    cents: int

    @property
    def sum(self) -> int:
        return self.cents

    def check(self) -> Condition:
        return AddsUpTo("transactions", "account", {self.source.id: -self.cents, self.destination.id: self.cents})
