"""Conditions made of other conditions."""

from dataclasses import dataclass

from pagym.grading.checks.mail import emails
from pagym.grading.key import Condition, Finding, Packet, with_inner
from pagym.grading.outcome import Outcome
from pagym.grading.schemes import mean


class OfParts(Condition):
    """The parent of conditions that combine several."""

    parts: tuple[Condition, ...]

    @property
    def inner(self) -> tuple[Condition, ...]:
        return self.parts

    @property
    def reads(self) -> tuple[str, ...] | None:
        watched = [part.reads for part in self.parts]
        return None if None in watched else tuple(table for tables in watched for table in tables or ())

    def made(self, outcome: Outcome) -> bool | None:
        known = [made for part in self.parts if (made := part.made(outcome)) is not None]
        return all(known) if known else None


@dataclass(frozen=True)
class AllOf(OfParts, tag="all_of"):
    """The lowest credit among its parts."""

    parts: tuple[Condition, ...]

    def examine(self, outcome: Outcome) -> Finding:
        findings = [part.examine(outcome) for part in self.parts]
        return _joined(findings)._replace(credit=min(finding.credit for finding in findings))


@dataclass(frozen=True)
class ShareOf(OfParts, tag="share_of"):
    """The mean credit of its parts."""

    parts: tuple[Condition, ...]

    def examine(self, outcome: Outcome) -> Finding:
        return _joined([part.examine(outcome) for part in self.parts])


@dataclass(frozen=True)
class AnyOf(OfParts, tag="any_of"):
    """The highest credit among its parts."""

    parts: tuple[Condition, ...]

    def examine(self, outcome: Outcome) -> Finding:
        return max((part.examine(outcome) for part in self.parts), key=lambda finding: finding.credit)

    def made(self, outcome: Outcome) -> bool | None:
        each = [part.made(outcome) for part in self.parts]
        return True if True in each else None if None in each else False


class OfOnePart(Condition):
    """The parent of conditions that wrap another."""

    part: Condition

    @property
    def reads(self) -> tuple[str, ...] | None:
        return self.part.reads

    @property
    def grades_mail(self) -> bool:
        return self.part.grades_mail


@dataclass(frozen=True)
class Not(OfOnePart, tag="not"):
    """Passes unless its part passes in full."""

    part: Condition

    def examine(self, outcome: Outcome) -> Finding:
        finding = self.part.examine(outcome)
        return Finding(float(finding.credit < 1), finding.evidence, finding.refs)


@dataclass(frozen=True)
class Within(OfOnePart, tag="within"):
    """The credit of its part, which sees only one of several emails or packets."""

    part: Condition
    mail_to: tuple[str, ...] = ()
    """The part sees the emails that are addressed to any of these. Give the right address and its look-alikes."""
    folder: str = ""
    """The part is about the key's packet that has this folder."""

    @property
    def selects_mail_to(self) -> tuple[str, ...]:
        return tuple(address.lower() for address in self.mail_to)

    def examine(self, outcome: Outcome) -> Finding:
        return self.part.examine(self._narrowed(outcome))

    def made(self, outcome: Outcome) -> bool | None:
        made = self.part.made(self._narrowed(outcome))
        if made is False and self.mail_to:
            # An email that went to nobody whom the job names may be this one, wrongly addressed in good faith.
            strays = {to for email in emails(outcome) for to in email.to} - outcome.key.recipients
            return bool(strays) and self.part.made(outcome.narrowed(self._packet(outcome), tuple(sorted(strays))))
        return made

    def false_claim(self, outcome: Outcome) -> str:
        claims = (part.false_claim(self._narrowed(outcome)) for part in with_inner([self.part]))
        return next(filter(None, claims), "")

    def _narrowed(self, outcome: Outcome) -> Outcome:
        return outcome.narrowed(self._packet(outcome), self.selects_mail_to or outcome.mail_to)

    def _packet(self, outcome: Outcome) -> Packet:
        return {packet.folder: packet for packet in outcome.key.packets}[self.folder] if self.folder else outcome.packet


def _joined(findings: list[Finding]) -> Finding:
    telling = [finding for finding in findings if finding.credit < 1] or findings
    return Finding(
        mean([finding.credit for finding in findings]),
        " ".join(list(dict.fromkeys(finding.evidence for finding in telling))[:4]),
        tuple(ref for finding in telling for ref in finding.refs),
        min((finding.precision for finding in findings), default=1.0),
    )
