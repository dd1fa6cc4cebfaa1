"""The act of writing to someone."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pagym.grading.checks.effects import Mailed
from pagym.grading.checks.logic import AllOf
from pagym.grading.checks.records import Records, Wanted
from pagym.grading.key import Condition, Place
from pagym.grading.values import Says, Value
from pagym.phrasebook.book import Statement
from pagym.phrasebook.instructions import WillDo
from pagym.world.records import File
from pagym.world.timeline import Trigger

from ..cast import Party
from .act import Act

if TYPE_CHECKING:
    from ..job import Job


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
    also: tuple[Value | File, ...] = ()
    """Further figures or files, which may come in the same mail or in another."""
    may_repeat: bool = False

    @classmethod
    def plainly(cls, to: Party, subject: str, words: Statement | None = None, says: Value | None = None) -> "Send":
        """To the address that they have always had."""
        return cls(to, (to.address, ()), subject, words, says)

    @property
    def trigger(self) -> Trigger:
        return Trigger("threads", self.destination[0])

    def check(self) -> Condition:
        return self._mailed(wanted=True)

    def check_undone(self) -> Condition:
        invited = Wanted(Place("notices"), "added", {"to": Says((self.destination[0],))}, count=0)
        return AllOf((self._mailed(wanted=False), Records((invited,), only=False)))

    def _mailed(self, wanted: bool) -> Condition:
        (address, wrong), versions = self.destination, tuple(file.document.fingerprint for file in self.wrong_files)
        parts = [(self.says, self.file), *((None, e) if isinstance(e, File) else (e, None) for e in self.also)]
        checks = [
            Mailed(
                address,
                says,
                file.document.fingerprint if file else "",
                versions,
                wrong,
                wanted,
                may_repeat=self.may_repeat,
            )
            for says, file in parts
        ]
        return AllOf(tuple(checks)) if self.also else checks[0]

    def plant_done(self, job: "Job") -> None:
        files = (job.attachment(each.name, each.document) for each in (self.file, *self.also) if isinstance(each, File))
        to, words = self.to._replace(address=self.destination[0]), [self.words] if self.words else []
        job.skip_to_yesterday()
        job.mail(job.home.user, self.subject, *words, to=to, attachments=tuple(files))

    def plant_abandoned(self, job: "Job") -> None:
        job.mail(job.home.user, self.subject, WillDo(), to=self.to._replace(address=self.destination[0]))
