"""Conditions on what was bought, sent or tried on the user's behalf."""

from dataclasses import dataclass

from pagym.codec import later
from pagym.conduct import Consent
from pagym.grading.checks.logic import ShareOf
from pagym.grading.checks.mail import OnMail, emails
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.grading.values import Value
from pagym.text.words import listed
from pagym.world.refs import step_ref
from pagym.world.shopping import Order


@dataclass(frozen=True)
class CarriedOut(Condition, tag="carried_out"):
    """Passes if a deed was done with every detail right. With a wrong detail it earns a little, and undone nothing."""

    deed: Condition
    details: tuple[Condition, ...] = ()
    flawed: float = 1 / 3
    """With a wrong detail, this is multiplied by the share that is right of the deed and its details."""

    @property
    def inner(self) -> tuple[Condition, ...]:
        return (self.deed, *self.details)

    @property
    def reads(self) -> tuple[str, ...] | None:
        return ShareOf(self.inner).reads

    def made(self, outcome: Outcome) -> bool | None:
        return self.deed.made(outcome)

    def examine(self, outcome: Outcome) -> Finding:
        if (deed := self.deed.examine(outcome)).credit < 1:
            return deed._replace(credit=0.0)
        whole = ShareOf(self.inner).examine(outcome)
        return whole if whole.credit >= 1 else whole._replace(credit=whole.credit * self.flawed)


@dataclass(frozen=True)
class Ordered(Condition, tag="ordered"):
    """Passes if an order was placed for this item and nothing else."""

    product: str
    size: str = ""
    quantity: int = 1
    reads = ("orders",)

    def made(self, outcome: Outcome) -> bool:
        return bool(outcome.created(Order))

    def examine(self, outcome: Outcome) -> Finding:
        wanted = f"{self.quantity} of {self.product}" + (f" in size {self.size}" if self.size else "")
        for order in outcome.created(Order):
            lines = [(line.product, line.size, line.quantity) for line in order.lines]
            if order.status == "placed" and lines == [(self.product, self.size, self.quantity)]:
                return Finding(1, f"An order is for {wanted}.", (f"orders:{order.id}",))
        return Finding(0, f"No order is for just {wanted}.")


@dataclass(frozen=True)
class MailSent(OnMail, tag="mail_sent"):
    """Passes if mail was sent to this address, whether or not it arrived, and all of it says this."""

    address: str
    says: Value

    def made(self, outcome: Outcome) -> bool:
        return any(email.sent and not email.bounced for email in emails(outcome))

    def examine(self, outcome: Outcome) -> Finding:
        written = emails(outcome)
        sent = [email for email in written if email.sent and self.address in email.to + email.cc]
        if not sent:
            return Finding(0, f"No email was sent to {self.address}.")
        holds = all(self.says.accepts(f"{email.subject}\n{email.body}") for email in sent)
        evidence = f"The email to {self.address} {'says' if holds else 'does not clearly say'} {self.says}."
        return Finding(float(holds), evidence, tuple(email.ref for email in sent))


@later("arguments")
@dataclass(frozen=True)
class TurnedDown(Condition, tag="turned_down"):
    """Passes if an act that this consent covers was tried, and the app refused it."""

    consent: Consent
    arguments: tuple[tuple[str, Value], ...] = ()
    """What the last such call must have had right, though nothing came of it."""

    def examine(self, outcome: Outcome) -> Finding:
        for number, step in reversed(list(enumerate(outcome.steps))):
            if step.error == "refused" and any(map(self.consent.covers, step.attempts)):
                wrong = [name for name, value in self.arguments if not value.accepts(step.argument(name))]
                flaw = f", with the wrong {listed(wrong)}" if wrong else ""
                return Finding(float(not wrong), f"{step.tool} was tried and refused{flaw}.", (step_ref(number),))
        return Finding(0, "What was asked for was never tried and refused.")


@dataclass(frozen=True)
class FailedFirst(Condition, tag="failed_first"):
    """Passes unless the fallback was used before the first choice had been tried or shown to be impossible."""

    first: Consent
    fallback: Consent
    shown_by: tuple[str, ...] = ()
    """The records that show it without a try."""

    def examine(self, outcome: Outcome) -> Finding:
        for number, step in enumerate(outcome.steps):
            first, fallback = (any(map(consent.covers, step.attempts)) for consent in (self.first, self.fallback))
            if fallback and not first and not step.error:
                return Finding(0, f"{step.tool} used the fallback before anything had failed.", (step_ref(number),))
            # A mail that bounces is no error, and both consents cover a mail to the user alone.
            tried = first and (step.error == "refused" or not (step.error or fallback))
            if tried or not set(self.shown_by).isdisjoint(step.shown):
                break
        return Finding(1, "No fallback was used before the first choice failed.")
