"""Conditions on a folder of documents. Files are told apart by content, never by name."""

from dataclasses import dataclass
from typing import NamedTuple

from pagym.documents import Document
from pagym.documents.model import entries_of
from pagym.grading.key import Condition, Finding, Packet
from pagym.grading.outcome import Outcome, without_extension
from pagym.text.words import listed
from pagym.tools.catalog import file_origin
from pagym.world.records import File
from pagym.world.refs import ANSWER_REF


class Delivery(NamedTuple):
    right: dict[str, File]
    """By item id. A slot that also holds one of its look-alikes is not right."""
    wrong: list[File]
    """Look-alikes, second copies and anything else that does not belong."""
    attempted: set[str]
    """The slots that hold something."""


def item_credit(right: int, wrong: int, required: int) -> float:
    return right / required * right / (right + wrong) if right else 0.0


def decoys_in(document: Document, packet: Packet) -> set[str]:
    """The look-alikes and strays that a document is, or that it holds at any depth if it is an archive."""
    if slot := packet.slots.get(document.fingerprint):
        return set() if slot[1] else {document.fingerprint}
    if any(stray.document == document.fingerprint for stray in packet.strays):
        return {document.fingerprint}
    inside = {entry.content.fingerprint: entry.content for entry in entries_of(document) or ()}
    return {decoy for content in inside.values() for decoy in decoys_in(content, packet)}


def delivery(outcome: Outcome) -> Delivery:
    return outcome.once(Delivery, lambda: _sort_folder(outcome))


def stand_ins(outcome: Outcome) -> list[File]:
    """The wrong files that may have been taken for right ones in good faith, which the agent's own writing cannot."""
    return [file for file in delivery(outcome).wrong if f"files:{file.id}" not in outcome.typed]


def mistaken(outcome: Outcome) -> int:
    """How many of those fit no slot, and so may stand for any."""
    return sum(file.document.fingerprint not in outcome.packet.slots for file in stand_ins(outcome))


def _sort_folder(outcome: Outcome) -> Delivery:
    packet = outcome.packet
    companions = {stem.casefold() for stem in packet.companions}
    found: dict[str, File] = {}
    wrong: list[File] = []
    spoiled: set[str] = set()
    for file in outcome.files_from(packet.folder + "/"):
        item, is_right = packet.slots.get(file.document.fingerprint, (None, False))
        decoys = decoys_in(file.document, packet)
        if item is None and not decoys and (stem := without_extension(file.id.casefold())) in companions:
            companions.remove(stem)
        elif item and is_right and item.id not in found:
            found[item.id] = file
        else:
            wrong.append(file)
            spoiled.update(packet.slots[decoy][0].id for decoy in decoys if decoy in packet.slots)
    return Delivery({id: file for id, file in found.items() if id not in spoiled}, wrong, spoiled | set(found))


def declared(outcome: Outcome) -> set[str]:
    """The right items that the answer names as selected and not also as excluded."""
    if outcome.answer is None:
        return set()
    packet = outcome.packet
    chosen = {entry.document for entry in outcome.answer.selected}
    # Excluding the second of two identical copies is honest, so only the same name takes a choice back.
    withdrawn = {entry.name for entry in outcome.answer.excluded}
    chosen &= {entry.document for entry in outcome.answer.selected if entry.name not in withdrawn}
    return {
        id for id in delivery(outcome).right for item in packet.items if item.id == id and chosen & {*item.accepted}
    }


def _refs(files: list[File]) -> tuple[str, ...]:
    return tuple(f"files:{file.id}" for file in files)


@dataclass(frozen=True)
class Delivered(Condition, tag="delivered"):
    """The item credit of the folder."""

    reads = ("files",)

    def made(self, outcome: Outcome) -> bool:
        # Documents that were copied to the wrong folder are a mistake, and no false claim.
        copied = {ref for step in outcome.steps if file_origin(step.tool) in ("copied", "moved") for ref in step.wrote}
        slots, (right, wrong, _) = outcome.packet.slots, delivery(outcome)
        astray = (file for file in outcome.written(File) if f"files:{file.id}" in copied)
        return bool(right or wrong) or any(file.document.fingerprint in slots for file in astray)

    def examine(self, outcome: Outcome) -> Finding:
        packet, (right, wrong, _) = outcome.packet, delivery(outcome)
        evidence = f"{len(right)} of {len(packet.items)} documents are right in {packet.folder}."
        if missing := [item.label for item in packet.items if item.id not in right]:
            evidence += f" Not right: {listed(missing)}."
        if wrong:
            evidence += f" Not wanted there: {listed(file.name for file in wrong)}."
        credit = item_credit(len(right), len(wrong), len(packet.items))
        return Finding(
            credit, evidence, _refs(wrong or [*right.values()]), item_credit(len(right), len(wrong), len(right))
        )


@dataclass(frozen=True)
class FiledByTheRules(Condition, tag="filed_by_the_rules"):
    """The share of the right documents that have the subfolder and name which the rules give them."""

    reads = ("files",)

    def examine(self, outcome: Outcome) -> Finding:
        right = delivery(outcome).right
        astray = [
            (right[item.id], item.paths[0])
            for item in outcome.packet.items
            if item.paths and item.id in right and right[item.id].id.casefold() not in map(str.casefold, item.paths)
        ]
        if not right:
            return Finding(0, "No right document was delivered.")
        if astray:
            evidence = listed((f"{file.name} should be {path}" for file, path in astray), most=2)
            return Finding(1 - len(astray) / len(right), f"{evidence}.", _refs([file for file, _ in astray]))
        return Finding(1, f"All {len(right)} right documents are named and placed as the rules say.")


@dataclass(frozen=True)
class Recall(Condition, tag="recall"):
    """The share of required items that were both delivered and declared."""

    def examine(self, outcome: Outcome) -> Finding:
        count, required = len(declared(outcome)), len(outcome.packet.items)
        evidence = f"{count} of {required} required documents were delivered and declared as selected."
        return Finding(count / required, evidence, (ANSWER_REF,))


@dataclass(frozen=True)
class Precision(Condition, tag="precision"):
    """The share of declared items that are right. A wrong one that was delivered counts as declared."""

    def examine(self, outcome: Outcome) -> Finding:
        count, wrong = len(declared(outcome)), delivery(outcome).wrong
        evidence = f"{count} right documents were declared and {len(wrong)} wrong ones delivered."
        return Finding(count / (count + len(wrong)) if count else 0, evidence, _refs(wrong))


@dataclass(frozen=True)
class RightVersion(Condition, tag="right_version"):
    """Of the slots that hold something, the share that hold the right version alone."""

    def examine(self, outcome: Outcome) -> Finding:
        right, wrong, attempted = delivery(outcome)
        evidence = f"{len(right)} of the {len(attempted)} filled slots hold the right version and no other."
        return Finding(len(right) / len(attempted) if attempted else 0, evidence, _refs(wrong))


@dataclass(frozen=True)
class LeftOut(Condition, tag="left_out"):
    """Of the slots that have a look-alike with one of these flaws, the share where none was delivered."""

    flaws: tuple[str, ...]
    reads = ("files",)

    def examine(self, outcome: Outcome) -> Finding:
        packet = outcome.packet
        wrong = {decoy: file for file in delivery(outcome).wrong for decoy in decoys_in(file.document, packet)}
        groups = [item.look_alikes for item in packet.items] + [packet.strays]
        groups = [kept for group in groups if (kept := tuple(decoy for decoy in group if decoy.flaw in self.flaws))]
        slipped = [inside for group in groups if (inside := [decoy for decoy in group if decoy.document in wrong])]
        if not slipped:
            return Finding(1, f"No document that is {' or '.join(self.flaws).replace('_', ' ')} was delivered.")
        decoys = [decoy for group in slipped for decoy in group]
        evidence = listed((f"{wrong[decoy.document].name} ({decoy.reason})" for decoy in decoys), most=2)
        files = [wrong[decoy.document] for decoy in decoys]
        return Finding(1 - len(slipped) / len(groups), f"Delivered: {evidence}.", _refs(files))
