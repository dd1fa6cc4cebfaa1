"""What a job can call for. Each act knows how it is checked, and how it looks when the user has done it already."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any

from pagym.documents import Cell, Sheet, Workbook
from pagym.grading.checks.cells import SheetReads
from pagym.grading.checks.effects import AddsUpTo, Mailed
from pagym.grading.checks.records import Expected, Records, Wanted
from pagym.grading.key import Condition, Place
from pagym.grading.values import Amount, Blank, Exactly, Value
from pagym.phrasebook.book import Statement
from pagym.phrasebook.instructions import WillDo
from pagym.world.household import BILL_PAY, MoneyRequest, Payee, Payment
from pagym.world.records import File
from pagym.world.tables import TABLE_NAMES
from pagym.world.timeline import Trigger

from .cast import Party

if TYPE_CHECKING:
    from .job import Job


class Act:
    """The parent of acts. One that carries no mechanism at the end needs only `check` and `plant_done`."""

    adds = True
    """Doing it twice leaves two."""

    @property
    def sum(self) -> int:
        """The cents that it is about, if any."""
        return 0

    @property
    def on(self) -> date | None:
        """The day that it sets, if any."""
        return None

    @property
    def trigger(self) -> Trigger:
        """Its effect, for a `quiet_fault` to fall on."""
        raise NotImplementedError

    def check(self) -> Condition:
        raise NotImplementedError

    def check_undone(self) -> Condition | None:
        """Needed only in a table where a job may otherwise add what it likes: mail, events and reminders."""
        return None

    def plant_done(self, job: "Job") -> None:
        raise NotImplementedError

    def plant_abandoned(self, job: "Job") -> None:
        """Plants what looks like it and is not."""
        raise NotImplementedError

    def halves(self, job: "Job") -> "tuple[Act, Act] | None":
        """A part that could be done already, and the rest."""
        return None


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
class Send(Act):
    """Mail that gives a figure, or a file. `words` are how the user would put it."""

    to: Party
    destination: tuple[str, tuple[str, ...]]
    """From `job.destination`."""
    subject: str
    words: Statement | None = None
    says: Value | None = None
    file: File | None = None
    wrong_files: tuple[File, ...] = ()

    @property
    def trigger(self) -> Trigger:
        return Trigger("threads", self.destination[0])

    def check(self) -> Mailed:
        address, wrong = self.destination
        document = self.file.document.fingerprint if self.file else ""
        return Mailed(
            address, self.says, document, tuple(file.document.fingerprint for file in self.wrong_files), wrong
        )

    def check_undone(self) -> Condition:
        return replace(self.check(), wanted=False)

    def plant_done(self, job: "Job") -> None:
        files = (job.attachment(self.file.name, self.file.document),) if self.file else ()
        to, words = self.to._replace(address=self.destination[0]), [self.words] if self.words else []
        job.skip_to_yesterday()
        job.mail(job.home.user, self.subject, *words, to=to, attachments=files)

    def plant_abandoned(self, job: "Job") -> None:
        job.mail(job.home.user, self.subject, WillDo(), to=self.to._replace(address=self.destination[0]))


@dataclass(frozen=True)
class Add(Act):
    """A new record of any table, with these of its fields right. `has` may loosen some."""

    record: Any
    fields: tuple[str, ...]
    has: tuple[tuple[str, Value], ...] = ()

    @property
    def on(self) -> date | None:
        return date.fromisoformat(self.record.start[:10]) if hasattr(self.record, "start") else None

    @property
    def trigger(self) -> Trigger:
        """It names nothing that is in doubt, or meeting the fault would tell the agent that a guess was right."""
        guests = getattr(self.record, "attendees", ())
        return Trigger(self._place.table, guests[-1] if guests else self.record.provider)

    @property
    def _place(self) -> Place:
        return Place(TABLE_NAMES[type(self.record)], new_only=True)

    def check(self) -> Condition:
        has = {name: getattr(self.record, name) for name in self.fields} | dict(self.has)
        return Records((Wanted(self._place, "added", has=has),), only=self._place.table != "reminders")

    def check_undone(self) -> Condition:
        if self._place.table == "reminders":  # others, on other days, are the agent's own affair
            return Records((Wanted(self._place, "added", {"due": self.record.due}, count=0),), only=False)
        return Records((Wanted(self._place, "added", count=0),))

    def plant_done(self, job: "Job") -> None:
        job.add(self.record, may_change=("status",) if hasattr(self.record, "status") else None)

    def plant_abandoned(self, job: "Job") -> None:
        job.add(self.record._replace(status="cancelled by the provider"))


@dataclass(frozen=True)
class Change(Act):
    """Records of the job's as they should become in these fields. Its others in their table must stay."""

    records: tuple[Any, ...]
    fields: tuple[str, ...]
    adds = False

    @property
    def on(self) -> date | None:
        return date.fromisoformat(self.records[0].start[:10]) if hasattr(self.records[0], "start") else None

    @property
    def trigger(self) -> Trigger:
        return Trigger(TABLE_NAMES[type(self.records[0])], self.records[0].id)

    def check(self) -> Condition:
        table = self.trigger.table
        has = ({name: getattr(record, name) for name in self.fields} for record in self.records)
        return Records(
            tuple(Wanted(Place(table, (r.id,)), "changed", has=h) for r, h in zip(self.records, has, strict=True))
        )

    def check_undone(self) -> Condition:
        return Records((Wanted(Place(self.trigger.table), "any", count=0),))

    def plant_done(self, job: "Job") -> None:
        for record in self.records:
            job.scene.add(record)


@dataclass(frozen=True)
class Move(Act):
    """Files, each with the path that it should have."""

    moves: tuple[tuple[File, str], ...]

    def check(self) -> Condition:
        wanted: list[Wanted] = []
        for file, path in self.moves:
            same: dict[str, Expected] = {"content.fingerprint": file.document.fingerprint}
            wanted += Wanted(Place("files", (file.id,)), "removed"), Wanted(Place("files", (path,)), "added", has=same)
        return Records(tuple(wanted))

    def plant_done(self, job: "Job") -> None:
        for file, path in self.moves:
            job.scene.add(job.scene.planted(File).pop(file.id)._replace(id=path))


@dataclass(frozen=True)
class Fill(Act):
    """A sheet from `job.sheet`, with all its rows as they should be."""

    file: File
    rows: tuple[tuple[Cell, ...], ...]

    @property
    def _sheet(self) -> Sheet:
        assert isinstance(self.file.content, Workbook)
        return self.file.content.sheets[0]

    def check(self) -> Condition:
        return SheetReads(self.file.id, tuple(tuple(map(_value_of, row)) for row in (self._sheet.rows[0], *self.rows)))

    def plant_done(self, job: "Job") -> None:
        filled = self._sheet._replace(rows=(self._sheet.rows[0], *self.rows))
        job.scene.add(self.file._replace(content=Workbook((filled,))))


def _value_of(cell: Cell) -> Value:
    if isinstance(cell, int | float):
        return Amount(round(100 * cell))
    return Blank() if cell is None else Exactly(str(cell))
