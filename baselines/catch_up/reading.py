"""Reading the laptop into statements, each with who said it, when and about whom. Nothing is read twice."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any, Generic, NamedTuple, TypeVar

from pagym.phrasebook.book import statements_in
from pagym.phrasebook.instructions import Regarding
from pagym.world.addresses import address_of

from ..script import Play, Result, all_rows, found, whole

S = TypeVar("S", covariant=True)

_BETWEEN_MESSAGES = "\n\n-----\n"


class Mail(NamedTuple):
    sender: str = ""
    """The name that it shows, which anyone can choose."""
    address: str = ""
    to: str = ""
    cc: str = ""
    sent: str = ""
    attachments: tuple[tuple[str, str], ...] = ()
    """Each one's name and id."""
    body: str = ""


class Said(NamedTuple, Generic[S]):
    what: S
    mail: Mail
    """For a note, a reminder or the request, it has only the user's address."""
    line: tuple[Any, ...]
    """All the statements on its line."""
    about: str
    """The party that the line is headed with, or asks about."""

    def beside(self, *kinds: type) -> Any:
        return next((each for each in self.line if isinstance(each, kinds)), None)


def said_in(text: str, written: date, mail: Mail) -> Iterator[Said[Any]]:
    for line in statements_in(text, written):
        headed = [each for each in line if isinstance(each, Regarding)] or line[:1]
        yield from (Said(each, mail, tuple(line), getattr(headed[0], "party", "")) for each in line)


class Reader:
    def __init__(self, me: str) -> None:
        self.me = me
        self.threads: dict[str, tuple[list[Mail], list[Said[Any]]]] = {}
        self._found: dict[str, list[str]] = {}
        self._rows: dict[str, list[Result]] = {}

    def thread(self, row: Result) -> Play[list[Said[Any]]]:
        """The statements in the thread of a search's row. It is read again only if it has grown."""
        id = row["thread_id"]
        if len(self.threads.get(id, ((), ()))[0]) != row["messages"]:
            parts = (yield from whole("email_read", thread_id=id))["text"].split(_BETWEEN_MESSAGES)
            mails = [_mail(part) for part in parts]
            said = [each for mail in mails for each in said_in(mail.body, date.fromisoformat(mail.sent[:10]), mail)]
            self.threads[id] = mails, said
        return self.threads[id][1]

    def mail_with(self, name: str, search: bool = True) -> Play[list[Said[Any]]]:
        """What was said by, to or about a party, oldest first."""
        if name not in self._found:
            self._found[name] = []
            for row in (yield from all_rows("email_search", query=f'"{name}"')) if search else ():
                self._found[name].append(row["thread_id"])
                yield from self.thread(row)
        said = (each for id in self._found[name] for each in self.threads[id][1])
        return sorted((each for each in said if name in names_in(each)), key=lambda each: each.mail.sent)

    def take_in(self, rows: list[Result]) -> Play[set[str]]:
        """Reads mail that has just come, and gives the parties that it concerns."""
        names: set[str] = set()
        for row in rows:
            known = len(self.threads.get(row["thread_id"], ((), ()))[1])
            for name in {name for each in (yield from self.thread(row))[known:] for name in names_in(each)}:
                names.add(name)
                if name in self._found and row["thread_id"] not in self._found[name]:
                    self._found[name].append(row["thread_id"])
        return names

    def rows(self, tool: str, /, *, again: bool = False, **arguments: object) -> Play[list[Result]]:
        """Every row of a listing, as it was when it was first asked for."""
        name = repr((tool, arguments))
        if again or name not in self._rows:
            self._rows[name] = yield from all_rows(tool, **arguments)
        return self._rows[name]

    def result(self, tool: str, /, **arguments: object) -> Play[Result]:
        name = repr((tool, arguments))
        if name not in self._rows:
            self._rows[name] = [(yield from whole(tool, **arguments))]
        return self._rows[name][0]

    def text(self, tool: str, /, **arguments: object) -> Play[str]:
        return str((yield from self.result(tool, **arguments)).get("text", ""))


def names_in(said: Said[Any]) -> tuple[str, ...]:
    return said.about, said.mail.sender, said.mail.to.partition(" <")[0]


def _mail(text: str) -> Mail:
    head, _, body = text.partition("\n\n")
    sender, to, cc, sent = (found(rf"^{label}: (.*)$", head) for label in ("From", "To", "Cc", "Date"))
    attachments = tuple(re.findall(r"^Attachment: (.*) \(id (\w+)\)$", head, re.MULTILINE))
    return Mail(sender.partition(" <")[0], address_of(sender), to, cc, sent, attachments, body)
