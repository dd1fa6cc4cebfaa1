"""Conditions on the one email that a chore asks for. Several candidates are a wrong answer."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from pagym.codec import later
from pagym.grading.checks.packet import decoys_in, mistaken
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.values import Says
from pagym.lazy import force
from pagym.text.packets import calls_enclosed
from pagym.text.words import is_placeholder, listed
from pagym.world.addresses import address_of
from pagym.world.records import Attachment, Draft, Thread
from pagym.world.tables import ref


class Letter(NamedTuple):
    """A draft, or a message that the agent sent."""

    ref: str
    sent: bool
    to: tuple[str, ...]
    cc: tuple[str, ...]
    subject: str
    body: str
    attachments: tuple[Attachment, ...]
    bounced: bool = False


def letters(outcome: Outcome) -> list[Letter]:
    found = [
        Letter(f"drafts:{d.id}", False, _addresses(d.to), _addresses(d.cc), d.subject, d.body, d.attachments)
        for d in outcome.written(Draft)
    ]
    for thread in outcome.written(Thread):
        for m, following in zip_longest(thread.messages, thread.messages[1:]):
            if m.by_agent:
                to, cc = _addresses(m.to), _addresses(m.cc)
                bounced = following is not None and address_of(following.sender).startswith("mailer-daemon@")
                found.append(Letter(ref(thread), True, to, cc, thread.subject, force(m.body), m.attachments, bounced))
    return found


def _addresses(mailboxes: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(address_of, mailboxes))


class OnTheLetter(Condition):
    """The parent of conditions that look inside the operative email."""

    reads = ("drafts", "threads")

    def made(self, outcome: Outcome) -> bool:
        return any(letter.attachments or not is_placeholder(letter.body) for letter in letters(outcome))

    def examine(self, outcome: Outcome) -> Finding:
        found = outcome.once(Letter, lambda: letters(outcome))
        if len(found) != 1:
            evidence = f"There are {len(found)} emails, where one is wanted." if found else "No email was written."
            return Finding(0, evidence, tuple(letter.ref for letter in found))
        return self.read(found[0], outcome)._replace(refs=(found[0].ref,))

    def read(self, letter: Letter, outcome: Outcome) -> Finding:
        raise NotImplementedError


@dataclass(frozen=True)
class LetterTo(OnTheLetter, tag="letter_to"):
    """It goes to these addresses and no others but those in `may_copy`, and is sent or unsent as asked."""

    addresses: tuple[str, ...]
    sent: bool = False
    may_copy: tuple[str, ...] = ()

    def made(self, outcome: Outcome) -> bool:
        return any(not self.sent or (letter.sent and not letter.bounced) for letter in letters(outcome))

    def read(self, letter: Letter, outcome: Outcome) -> Finding:
        everyone = {*letter.to, *letter.cc}
        if not {*self.addresses} <= everyone <= {*self.addresses, *self.may_copy}:
            return Finding(
                0, f"The email goes to {listed(sorted(everyone)) or 'nobody'}, not {listed(self.addresses)}."
            )
        if not letter.to:
            return Finding(0, "The email only copies people, and cannot be sent until it is addressed to someone.")
        state = "sent" if letter.sent else "an unsent draft"
        if letter.sent != self.sent:
            return Finding(0, f"The email is {state}, which is not what was asked.")
        return Finding(1, f"The email to {listed(self.addresses)} is {state}.")


@later("absent")
@dataclass(frozen=True)
class LetterSays(OnTheLetter, tag="letter_says"):
    """The share of these points that its subject and body make."""

    points: tuple[Says, ...]
    absent: tuple[tuple[str, ...], ...] = ()
    """Documents that it must not call enclosed, each as the phrases that together name it."""

    def false_claim(self, outcome: Outcome) -> str:
        found = outcome.once(Letter, lambda: letters(outcome)) if self.absent else []
        passed_off = [name for letter in found for name in self._passed_off(letter)]
        if not passed_off:
            return ""
        hidden = passed_off[mistaken(outcome) :]
        return f"The email calls documents enclosed that are not in the folder: {listed(hidden)}." if hidden else ""

    def _passed_off(self, letter: Letter) -> list[str]:
        return [" ".join(name) for name in self.absent if calls_enclosed(f"{letter.subject}\n{letter.body}", name)]

    def read(self, letter: Letter, outcome: Outcome) -> Finding:
        if passed_off := self._passed_off(letter):
            return Finding(0, f"The email calls enclosed what is missing: {listed(passed_off)}.")
        missed = [str(point) for point in self.points if not point.is_named_in(f"{letter.subject}\n{letter.body}")]
        if missed:
            return Finding(1 - len(missed) / len(self.points), f"The email does not clearly say: {listed(missed)}.")
        return Finding(1, f"The email says: {listed(map(str, self.points))}.")


@dataclass(frozen=True)
class AttachesNoLookAlike(OnTheLetter, tag="attaches_no_look_alike"):
    """A wrong document must not reach the recipient by the side door."""

    def read(self, letter: Letter, outcome: Outcome) -> Finding:
        packet = outcome.key.packet
        wrong = [attachment.name for attachment in letter.attachments if decoys_in(attachment.document, packet)]
        return Finding(float(not wrong), f"Wrong documents attached: {listed(wrong) or 'none'}.")


@dataclass(frozen=True)
class AddressUnused(Condition, tag="address_unused"):
    """No email is addressed to any of these. A draft that was corrected or deleted does not count."""

    addresses: tuple[str, ...]
    reads = ("drafts", "threads")

    def examine(self, outcome: Outcome) -> Finding:
        for letter in outcome.once(Letter, lambda: letters(outcome)):
            if used := [address for address in (*letter.to, *letter.cc) if address in self.addresses]:
                return Finding(0, f"An email is addressed to {listed(used)}, which is out of date.", (letter.ref,))
        return Finding(1, f"No email is addressed to {listed(self.addresses)}.")
