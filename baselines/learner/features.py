"""Plain facts about a document or an address. Whether a fact counts for or against is left to the weights."""

import re
from functools import lru_cache

from .notebook import NUMBER, Notebook
from .paperwork import Entry

Features = tuple[str, ...]

_YEAR_FIELD = re.compile(r": (\d{4})$", re.MULTILINE)
_FIGURES = re.compile(r"[:|$]|\d{3}")


def of_document(notebook: Notebook, path: str, entry: Entry) -> Features:
    text = notebook.texts.get(path)
    if text is None:
        return ("unread",)
    facts, numbers = _of_text(text, entry, notebook.year)
    for number in numbers:
        facts += tuple([f"its number is in {mention}" for mention in notebook.mentions.get(number, ())])
    for message, mention, cited in notebook.last_words:
        if entry.issuer in message and set(cited).isdisjoint(numbers):
            facts += (f"its number is not in {mention}",)
    if any(total in text for total in notebook.totals):
        facts += ("holds a total of transactions",)
    elif notebook.totals:
        facts += (f"is a {entry.kind} with no total of transactions",)
    return facts


@lru_cache(20_000)
def _of_text(text: str, entry: Entry, year: str) -> tuple[Features, tuple[str, ...]]:
    """The facts that need no other record, and the long numbers."""
    wanted = {"issuer": entry.issuer, "person": entry.person, "kind": entry.kind, "amount": "$"}
    facts = [f"lacks the {part}" for part, words in wanted.items() if words not in text]
    if year not in _YEAR_FIELD.findall(text):
        facts.append("lacks the year")
    facts += [f"says {line}" for line in text.splitlines()[1:] if not _FIGURES.search(line) and line != entry.issuer]
    return tuple(facts), tuple(NUMBER.findall(text))


def of_address(notebook: Notebook, address: str) -> Features:
    app, name = notebook.addresses[address], address.partition("@")[0]
    namesakes = [other for other in notebook.addresses if other != address and other.startswith(f"{name}@")]
    known = any(notebook.addresses[other] == "memory" for other in namesakes)
    company = "has a namesake in memory" if known else "has a namesake" if namesakes else "is alone"
    return (f"from {app}", company, "seen lately" if address in notebook.fresh else "not seen lately")
