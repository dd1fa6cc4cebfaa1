"""Refs: the text by which steps, findings and keys point at things. Each form is stored, so none may change.

A record's ref is "<table>:<id>", from `tables.ref`. A document's ref is its fingerprint, "doc:<digest>".
"""

from functools import cache

ANSWER_REF = "answers:answer"


def is_document(ref: str) -> bool:
    return ref.startswith("doc:")


@cache
def step_ref(number: int) -> str:
    return f"step:{number}"


def is_step(ref: str) -> bool:
    return ref.startswith("step:")


def export_ref(fingerprint: str) -> str:
    """A file that an app made from the user's records."""
    return f"export:{fingerprint}"


def is_export(ref: str) -> bool:
    return ref.startswith("export:")


def busy_ref(event_id: str) -> str:
    """An event of which only the time was shown."""
    return f"busy:{event_id}"


def part_ref(ref: str, end: int) -> str:
    """A text that has been shown up to this character."""
    return f"{ref}@{end}"


def whole_of(ref: str) -> str:
    """The inverse of `part_ref`. Any other ref is returned as it is."""
    whole, _, end = ref.rpartition("@")
    return whole if whole and end.isdigit() else ref


def sheet_ref(fingerprint: str, sheet: str, end: int | None = None) -> str:
    """A sheet of a workbook that has been shown, whole or up to this row."""
    return f"{fingerprint}!{sheet}/{end}" if end else f"{fingerprint}!{sheet}"
