"""The typing that the learner is spared: splitting a list into entries, and filling in the user's templates.

Nothing here looks at a document or an address, so nothing here can say which is right.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..kits.text import markdown_table
from ..script import found

_BULLETS = (
    re.compile(r"- (?P<kind>.+?) from (?P<issuer>.+), for (?P<person>.+)"),
    re.compile(r"- (?P<person>.+?): (?P<kind>.+?), issued by (?P<issuer>.+)"),
)


class ListItem(NamedTuple):
    """One line of a list of documents."""

    kind: str
    issuer: str
    person: str
    heading: str


def entries_in(text: str) -> list[ListItem]:
    entries, heading = [], ""
    for line in text.splitlines():
        if line.endswith(":"):
            heading = line[:-1]
        elif line.startswith("- "):
            entries += [
                ListItem(**match.groupdict(), heading=heading) for p in _BULLETS if (match := p.fullmatch(line))
            ]
    return entries


class Templates:
    def __init__(self, memory: str) -> None:
        self.folder = found(r'goes in "(.+?)"', memory)
        self.year = found(r"<year> is (\d+)", memory)
        self._subfolder = found(r"subfolder named for the (heading|first word|first name)", memory)
        self._name = found(r'"(<.+?>)"', memory)
        self._table = re.findall(r'"(.+?)"', found(r"^(.*\bColumns:.*)$", memory))
        self.table_path = f"{self.folder}/{self._table[0]}"

    def path(self, entry: ListItem, extension: str) -> str:
        issuer, person = entry.issuer.split()[0], entry.person.split()[0]
        name = self._name.replace("<", "{").replace(">", "}")
        name = name.format(year=self.year, type=entry.kind, issuer=issuer, person=person)
        subfolder = {"heading": entry.heading, "first word": issuer, "first name": person}.get(self._subfolder)
        return "/".join(filter(None, (self.folder, subfolder, f"{name}.{extension}")))

    def table(self, present: Mapping[ListItem, bool]) -> str:
        *columns, yes, no = self._table[1:]
        rows = [[entry.kind, entry.issuer, yes if there else no] for entry, there in present.items()]
        if self.table_path.endswith(".csv"):
            return "\n".join(",".join(f'"{cell}"' for cell in row) for row in (columns, *rows))
        return markdown_table(columns, rows)


def letter(year: str, present: Mapping[ListItem, bool]) -> str:
    lacking = [f"{entry.kind} from {entry.issuer}" for entry, there in present.items() if not there]
    return f"The {year} packet is ready." + (f" Missing: {', '.join(lacking)}." if lacking else "")
