"""The CPA's list of documents, and the messages in a thread."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..script import found
from .vocabulary import READINGS

_LINES = (
    re.compile(r"- (?P<label>.+?) from (?P<issuer>.+), for (?P<holder>.+)"),
    re.compile(r"- (?P<holder>.+?): (?P<label>.+?), issued by (?P<issuer>.+)"),
    re.compile(r"\* (?P<issuer>.+) / (?P<label>.+) / (?P<holder>.+)"),
)


class Wanted(NamedTuple):
    label: str
    issuer: str
    holder: str
    section: str

    @property
    def issuer_word(self) -> str:
        return self.issuer.partition(" ")[0]


class Mail(NamedTuple):
    sent: str
    address: str
    text: str


def messages_from(name: str, threads: Iterable[str]) -> list[Mail]:
    """Oldest first. What others wrote in the same threads is passed over."""
    return sorted(
        Mail(found(r"^Date: (\S+)", text), address, text)
        for thread in threads
        for text in thread.split("\n\n-----\n")
        if (address := found(rf"^{re.escape(name)} <(.+)>", found(r"^From: (.+)", text)))
    )


def requested(messages: Iterable[Mail]) -> list[Wanted]:
    wanted, section = [], ""
    for line in (line for message in messages for line in message.text.splitlines()):
        section = found(r"(\w+):$", line, section)
        entry = next(filter(None, (pattern.fullmatch(line) for pattern in _LINES)), None)
        if entry and entry["label"] in READINGS:
            wanted.append(Wanted(entry["label"], entry["issuer"], entry["holder"], section))
    return wanted
