"""What each episode made, as real files."""

import hashlib
import re
from email.message import EmailMessage
from pathlib import Path

from pagym.documents import Text
from pagym.documents.render import mime_type, render
from pagym.money import to_cents
from pagym.runs.exports import Selection
from pagym.world.records import Answer, Draft, File

_UNSAFE = re.compile(r'[<>:"|?*\\\x00-\x1f]|^\.+$')
_CELL_LIKE_A_FORMULA = re.compile(r'(?<![^,;\t\r\n])("? {0,20})([=+@-][^,;\t\r\n"]*)')
_LONGEST_NAME = 200


def write(selection: Selection, path: Path) -> int:
    count = 0
    for entry in selection.kept():
        (folder := path / _safe(entry.id)).mkdir(parents=True)
        for record in (change.after for rows in entry.load().changes.values() for change in rows.values()):
            if isinstance(record, File):
                _save(folder.joinpath("home", *map(_safe, record.id.split("/"))), _content(record))
            elif isinstance(record, Draft):
                _save(folder / "drafts" / _safe(f"{record.id}.eml"), _message(record))
            elif isinstance(record, Answer):
                _save(folder / "answer.txt", f"Status: {record.status}\n\n{record.message}\n".encode())
        count += 1
    return count


def _save(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    while path.exists():  # names that differ only in letter case meet on some disks
        path = path.with_stem(path.stem + "_")
    path.write_bytes(data)


def _safe(name: str) -> str:
    """An agent chose the name, so it is made harmless and short enough for any disk."""
    clean = _UNSAFE.sub("_", name) or "_"
    if clean == name and len(name.encode()) <= _LONGEST_NAME:
        return name
    return f"{hashlib.sha256(name.encode()).hexdigest()[:6]}_{clean[-45:]}"


def _content(file: File) -> bytes:
    document = file.document
    if not isinstance(document, Text) or not file.name.lower().endswith((".csv", ".tsv")):
        return render(document)
    return _CELL_LIKE_A_FORMULA.sub(_as_text, document.text).encode()


def _as_text(cell: re.Match[str]) -> str:
    """A spreadsheet would run such a cell, whichever separator it assumes. Negative amounts stay numbers."""
    return cell[0] if cell[2].startswith("-") and to_cents(cell[2]) is not None else f"{cell[1]}'{cell[2]}"


def _message(draft: Draft) -> bytes:
    message = EmailMessage()
    for header, value in (("To", ", ".join(draft.to)), ("Cc", ", ".join(draft.cc)), ("Subject", draft.subject)):
        if value:
            message[header] = " ".join(value.split())
    message["X-Unsent"] = "1"
    message.set_content(draft.body)
    for attachment in draft.attachments:
        kind, _, subtype = mime_type(attachment.name).partition("/")
        message.add_attachment(render(attachment.document), kind, subtype, filename=_safe(attachment.name))
    return message.as_bytes()
