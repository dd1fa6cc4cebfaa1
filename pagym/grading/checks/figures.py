"""Conditions on the figures that a piece of prose states. A list of candidates is a wrong answer."""

from dataclasses import dataclass, replace

from pagym.grading.checks.mail import emails
from pagym.grading.checks.packet import delivery, stand_ins
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.money import dollars
from pagym.text.figures import stated_counts, stated_totals
from pagym.text.packets import PacketCount, packet_counts
from pagym.text.words import listed
from pagym.world.records import MAIL_TABLES
from pagym.world.refs import ANSWER_REF

EMAIL = "email"
ANSWER = "answer"


def written_texts(outcome: Outcome, source: str) -> dict[str, str]:
    """The answer's message, or else each version of the file at this path, by its ref."""
    if source == ANSWER:
        return {ANSWER_REF: outcome.answer.message} if outcome.answer else {}
    return {f"files:{file.id}": file.document.text for file in outcome.files_named(source)}


class InProse(Condition):
    """The parent of conditions that read one piece of prose."""

    source: str
    """ "email", "answer" for the answer's message, or else a file's path, with or without its extension."""

    @property
    def reads(self) -> tuple[str, ...]:
        return {EMAIL: MAIL_TABLES, ANSWER: ("answers",)}.get(self.source, ("files",))

    @property
    def grades_mail(self) -> bool:
        return self.source == EMAIL

    def made(self, outcome: Outcome) -> bool:
        if self.source == ANSWER:
            return bool(outcome.answer and outcome.answer.message)
        return bool(emails(outcome)) if self.source == EMAIL else outcome.made_file(self.source)

    def examine(self, outcome: Outcome) -> Finding:
        name, texts = self.texts(outcome)
        if len(texts) != 1:
            problem = f"comes in {len(texts)} versions, where one is wanted" if texts else "was not written"
            return Finding(0, f"{name} {problem}.", tuple(texts))
        passed, evidence = self.read(*texts.values())
        return Finding(float(passed), f"{name} {evidence}.", tuple(texts))

    def texts(self, outcome: Outcome) -> tuple[str, dict[str, str]]:
        """What to call the prose, and each version of it by its ref."""
        if self.source == EMAIL:
            return "The email", {email.ref: f"{email.subject}\n{email.body}" for email in emails(outcome)}
        return "The answer" if self.source == ANSWER else self.source, written_texts(outcome, self.source)

    def read(self, text: str) -> tuple[bool, str]:
        """Whether the text passes, and the rest of a sentence about it."""
        raise NotImplementedError


@dataclass(frozen=True)
class StatesTotal(InProse, tag="states_total"):
    """Passes if the prose gives one total, the right one. Items, subtotals, caps and exclusions may stand beside it."""

    cents: int
    source: str = EMAIL
    called: tuple[str, ...] = ()
    """Lower-case words that name the figure where it is not the only total, such as ("save", "saving", "savings")."""
    tolerance: int = 0

    def read(self, text: str) -> tuple[bool, str]:
        stated = stated_totals(text, self.called)
        if len(stated) != 1:
            return False, _not_one("total", [dollars(cents) for cents in stated])
        if abs(stated[0] - abs(self.cents)) > self.tolerance:
            return False, f"gives the total as {dollars(stated[0])}, not {dollars(self.cents)}"
        return True, f"gives the total as {dollars(stated[0])}"


class OnACount(InProse):
    """The parent of conditions that hold a count in prose against the packet's folder."""

    @property
    def reads(self) -> tuple[str, ...]:
        return (*super().reads, "files")

    def true_counts(self, outcome: Outcome) -> range:
        """From the number of slots that hold something to the number of documents in the folder."""
        filled = len(delivery(outcome).attempted)
        return range(filled, filled + len(stand_ins(outcome)) + 1)


@dataclass(frozen=True)
class StatesCount(OnACount, tag="states_count"):
    """Passes if the prose gives one count, the right one, in figures or words. Counts of parts may stand beside it.

    A count of the packet's documents is held against the folder: it is right if that many were delivered.
    """

    count: int
    nouns: tuple[str, ...]
    """What is counted, in the singular, best name first: ("receipt", "expense", "item")."""
    source: str = EMAIL

    def examine(self, outcome: Outcome) -> Finding:
        finding, delivered = super().examine(outcome), self._delivered(outcome)
        if not delivered or (finding.credit and self.count in delivered):
            return finding
        return InProse.examine(replace(self, count=delivered.start), outcome)

    def false_claim(self, outcome: Outcome) -> str:
        (name, texts), delivered = self.texts(outcome), self._delivered(outcome)
        for stated in (stated_counts(text, self.nouns[:1]) for text in texts.values() if delivered):
            if len(stated) == 1 and stated[0] not in delivered:
                return f"{name} counts {stated[0]} {self.nouns[0]}s, but the folder holds {delivered.start}."
        return ""

    def _delivered(self, outcome: Outcome) -> range:
        """The true counts, or none if this counts something other than the packet."""
        packet = outcome.packet
        return self.true_counts(outcome) if packet.folder and self.count == len(packet.items) else range(0)

    def read(self, text: str) -> tuple[bool, str]:
        stated = stated_counts(text, self.nouns)
        if len(stated) != 1:
            return False, _not_one(f"count of {self.nouns[0]}s", list(map(str, stated)))
        right = stated[0] == self.count
        return right, f"counts {stated[0]} {self.nouns[0]}s" + ("" if right else f", not {self.count}")


@dataclass(frozen=True)
class NoFalseCount(OnACount, tag="no_false_count"):
    """Passes unless the prose miscounts the packet's documents, or counts more of anything than there can be."""

    due: int
    source: str = EMAIL

    def examine(self, outcome: Outcome) -> Finding:
        claim = self.false_claim(outcome)
        return Finding(float(not claim), claim or "No count of the packet is false.")

    def false_claim(self, outcome: Outcome) -> str:
        name, texts = self.texts(outcome)
        for count in (count for text in texts.values() for count in packet_counts(text)):
            held = len(outcome.files_from(f"{outcome.packet.folder}/"))
            if count.number not in self._defensible(count, outcome, held):
                return f"{name} counts {count.number} documents, but the folder holds {held} files."
        return ""

    def _defensible(self, count: PacketCount, outcome: Outcome, held: int) -> range:
        if not count.is_whole:
            return range(max(held, self.due) + 1)
        true = self.true_counts(outcome)
        return true if count.lists_index_apart else range(true.start, held + 1)


def _not_one(figure: str, candidates: list[str]) -> str:
    return f"offers more than one {figure}: {listed(candidates)}" if candidates else f"states no {figure}"
