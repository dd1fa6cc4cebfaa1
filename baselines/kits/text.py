"""Reading the text that tools return, such as an amount of money or a thread of mail, and writing a table."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pagym.money import to_cents

from ..script import Play, all_rows, found, whole
from .plays import in_turn

MONEY = r"\(?-?\d[\d,]*\.\d\d\)?"


def cents(text: object) -> int:
    """Anything that is not an amount counts as 0."""
    return to_cents(text) or 0


def markdown_table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (columns, ["---"] * len(columns), *rows))


ATTACHMENT = re.compile(r"^Attachment: (.+) \(id (\S+)\)$", re.MULTILINE)
"""Captures the file's name and its id."""


class MailMessage(NamedTuple):
    """One message of a thread."""

    text: str
    """The headers, a blank line and the body."""

    def header(self, name: str) -> str:
        return found(rf"^{name}: (.+)", self.text)

    @property
    def sender(self) -> str:
        """Such as "Ada Byron <ada@example.com>"."""
        return self.header("From")

    @property
    def address(self) -> str:
        return found("<(.+)>", self.sender)

    @property
    def sent(self) -> str:
        """An ISO time, so it sorts as text."""
        return self.header("Date")

    @property
    def body(self) -> str:
        return self.text.partition("\n\n")[2]

    @property
    def said(self) -> str:
        """The paragraph after the greeting. Whatever follows the signature is not the sender's."""
        return next((paragraph for paragraph in self.body.split("\n\n") if not paragraph.endswith(",")), "")


def emails_in(thread: str) -> list[MailMessage]:
    return [MailMessage(text) for text in thread.split("\n\n-----\n")]


def read_thread(thread_id: str) -> Play[str]:
    return str((yield from whole("email_read", thread_id=thread_id))["text"])


def read_threads(query: str) -> Play[list[str]]:
    """The text of each thread that a search finds."""
    hits = yield from all_rows("email_search", query=query)
    return (yield from in_turn(read_thread(hit["thread_id"]) for hit in hits))
