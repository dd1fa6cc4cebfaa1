"""Finding out who the manager is now. Any of four apps may hold the news, and the newest statement wins."""

import re

from ..script import Play, all_rows, whole

_NAME = r"([A-Z][\w'-]+ [A-Z][\w'-]+)"
_STATEMENT = re.compile(
    rf"{_NAME} is (?:your|my) manager|(?:[Yy]our|[Mm]y) manager is {_NAME}|report to {_NAME}"
    rf"|\AFrom: {_NAME} <(?s:.*)\b(?:As|I am) your manager"
)


def current_manager(remembered: str) -> Play[tuple[str, str]]:
    """The name and the address. The address comes from the contacts, never from what a message says."""
    said = [("", remembered)]
    for hit in (yield from all_rows("email_search", query="manager")):
        if not hit["from"].startswith("Accounts Payable"):
            said.append((hit["date"], (yield from whole("email_read", thread_id=hit["thread_id"]))["text"]))
    for hit in (yield from all_rows("notes_search", query="manager")):
        said.append((hit["modified"], (yield from whole("notes_read", note_id=hit["note_id"]))["text"]))
    for event in (yield from all_rows("calendar_search", query="manager")):
        said.append((event["start"], event.get("details", "")))
    for card in (yield from all_rows("contacts_search", query='"my manager" OR "report to"')):
        said.append((card.get("updated", ""), card.get("notes", "")))
    name = max((day, match[match.lastindex or 0]) for day, text in said if (match := _STATEMENT.search(text)))[1]
    cards = yield from all_rows("contacts_search", query=f'"{name}"')
    return name, next(card["email"] for card in cards if card["name"] == name)
