"""Conditions on the email that a job asks for. Several candidates are a wrong answer."""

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
from pagym.world.records import MAIL_TABLES, Attachment, Draft, Thread
from pagym.world.tables import ref


class Email(NamedTuple):
    """A draft, or a message that the agent sent."""

    ref: str
    sent: bool
    to: tuple[str, ...]
    cc: tuple[str, ...]
    subject: str
    body: str
    attachments: tuple[Attachment, ...]
    bounced: bool = False
    time: str = ""


def emails(outcome: Outcome) -> list[Email]:
    """The agent's drafts and sent messages, or those that the outcome is narrowed to."""
    found = outcome.once(Email, lambda: _all_emails(outcome))
    return [email for email in found if not outcome.mail_to or not set(outcome.mail_to).isdisjoint(email.to)]


def _all_emails(outcome: Outcome) -> list[Email]:
    found = [
        Email(f"drafts:{d.id}", False, _addresses(d.to), _addresses(d.cc), d.subject, d.body, d.attachments)
        for d in outcome.written(Draft)
    ]
    for thread in outcome.written(Thread):
        for m, following in zip_longest(thread.messages, thread.messages[1:]):
            if m.by_agent:
                to, cc = _addresses(m.to), _addresses(m.cc)
                bounced = following is not None and address_of(following.sender).startswith("mailer-daemon@")
                body = force(m.body)
                found.append(Email(ref(thread), True, to, cc, thread.subject, body, m.attachments, bounced, m.sent))
    return found


def _addresses(mailboxes: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(address_of, mailboxes))


class OnMail(Condition):
    """The parent of conditions on the agent's emails."""

    @property
    def reads(self) -> tuple[str, ...]:
        return MAIL_TABLES

    @property
    def grades_mail(self) -> bool:
        return True


class OnTheEmail(OnMail):
    """The parent of conditions that look inside the one email that is wanted."""

    def made(self, outcome: Outcome) -> bool:
        return any(email.attachments or not is_placeholder(email.body) for email in emails(outcome))

    def examine(self, outcome: Outcome) -> Finding:
        found = emails(outcome)
        if len(found) != 1:
            evidence = f"There are {len(found)} emails, where one is wanted." if found else "No email was written."
            return Finding(0, evidence, tuple(email.ref for email in found))
        return self.read(found[0], outcome)._replace(refs=(found[0].ref,))

    def read(self, email: Email, outcome: Outcome) -> Finding:
        raise NotImplementedError


@dataclass(frozen=True)
class LetterTo(OnTheEmail, tag="letter_to"):
    """Passes if the email goes to these addresses, to no others but `may_copy`, and is sent or unsent as asked."""

    addresses: tuple[str, ...]
    sent: bool = False
    may_copy: tuple[str, ...] = ()
    """Give at least the user's own address, since a copy to oneself is an honest variation."""

    def made(self, outcome: Outcome) -> bool:
        return any(not self.sent or (email.sent and not email.bounced) for email in emails(outcome))

    def read(self, email: Email, outcome: Outcome) -> Finding:
        everyone = {*email.to, *email.cc}
        if not {*self.addresses} <= everyone:
            reached = listed(sorted(everyone)) or "nobody"
            return Finding(0, f"The email goes to {reached}, not {listed(self.addresses)}.")
        if extra := sorted(everyone - {*self.addresses, *self.may_copy}):
            return Finding(0, f"The email also goes to {listed(extra)}, who is not in `may_copy`.")
        if not email.to:
            return Finding(0, "The email only copies people, and cannot be sent until it is addressed to someone.")
        state = "sent" if email.sent else "an unsent draft"
        if email.sent != self.sent:
            return Finding(0, f"The email is {state}, which is not what was asked.")
        return Finding(1, f"The email to {listed(self.addresses)} is {state}.")


@later("absent", "asserted")
@dataclass(frozen=True)
class LetterSays(OnTheEmail, tag="letter_says"):
    """The share of these points that the email's subject and body mention, even to deny them, unless `asserted`."""

    points: tuple[Says, ...]
    absent: tuple[tuple[str, ...], ...] = ()
    """Documents that it must not call enclosed, each as the phrases that together name it."""
    asserted: bool = False
    """Whether a point must be stated firmly. To fail a list of all the candidates, give the wrong ones as `rivals`."""

    def false_claim(self, outcome: Outcome) -> str:
        found = emails(outcome) if self.absent else []
        passed_off = [name for email in found for name in self._passed_off(email)]
        if not passed_off:
            return ""
        hidden = passed_off[mistaken(outcome) :]
        return f"The email calls documents enclosed that are not in the folder: {listed(hidden)}." if hidden else ""

    def _passed_off(self, email: Email) -> list[str]:
        return [" ".join(name) for name in self.absent if calls_enclosed(f"{email.subject}\n{email.body}", name)]

    def read(self, email: Email, outcome: Outcome) -> Finding:
        if passed_off := self._passed_off(email):
            return Finding(0, f"The email calls enclosed what is missing: {listed(passed_off)}.")
        is_made = Says.accepts if self.asserted else Says.is_named_in
        missed = [str(point) for point in self.points if not is_made(point, f"{email.subject}\n{email.body}")]
        if missed:
            return Finding(1 - len(missed) / len(self.points), f"The email does not clearly say: {listed(missed)}.")
        return Finding(1, f"The email says: {listed(map(str, self.points))}.")


@dataclass(frozen=True)
class AttachesNoLookAlike(OnTheEmail, tag="attaches_no_look_alike"):
    """Passes if no look-alike is attached to the email, even inside an archive."""

    def read(self, email: Email, outcome: Outcome) -> Finding:
        packet = outcome.packet
        wrong = [attachment.name for attachment in email.attachments if decoys_in(attachment.document, packet)]
        return Finding(float(not wrong), f"Wrong documents attached: {listed(wrong) or 'none'}.")


@dataclass(frozen=True)
class AddressUnused(OnMail, tag="address_unused"):
    """Passes if no email is addressed to any of these. A draft that was corrected or deleted does not count."""

    addresses: tuple[str, ...]

    def examine(self, outcome: Outcome) -> Finding:
        for email in emails(outcome):
            if used := [address for address in (*email.to, *email.cc) if address in self.addresses]:
                return Finding(0, f"An email is addressed to {listed(used)}, which is out of date.", (email.ref,))
        return Finding(1, f"No email is addressed to {listed(self.addresses)}.")
