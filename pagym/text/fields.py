"""Finding the named fields in an agent's text: `name: value` lines, table rows, or a JSON object."""

import json
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from pagym.text.sentences import without_brackets
from pagym.text.vocabulary import HEDGES, word_set
from pagym.text.words import words

_BULLET = re.compile(r"\s*(?:[-+•–]|\*(?!\*)|\d{1,3}[.)])\s+")
_NAMED = re.compile(r"([^:=|]{1,80})(?:[:=|](.*))?")
_ENTRY = re.compile(r"(?:\([^()]{0,200}\)|(?<=\d),(?=\d{3})|[^,;])+")
_FENCE = re.compile(r"^[^\S\n]*+```.*$", re.MULTILINE)
_DEEPEST = 6
_REVISIONS = HEDGES | word_set("correction corrected actually instead update updated revised final")
_REMARK_WORDS = 4


class GivenField(NamedTuple):
    """One statement of a field."""

    text: str
    entries: tuple[str, ...]
    """The same, read as a list."""


class _Object(list[tuple[str, object]]):
    """A JSON object that keeps repeated names."""


class _Statement(NamedTuple):
    name: str
    inline: str
    below: list[str]
    section: int
    """The number of headings above it."""
    is_prose: bool


def read_fields(text: str, names: Collection[str]) -> dict[str, list[GivenField]]:
    """Every statement of each of these fields. Names match whatever their case and punctuation."""
    known = {words(name): name for name in names}
    found: dict[str, list[GivenField]] = {}
    prose = []
    for block in _FENCE.split(text):
        start, end = block.find("{"), block.rfind("}") + 1
        if statements := list(_in_json(_parsed(block[start:end]) if 0 <= start < end else None, known, 0)):
            block = f"{block[:start]}\n{block[end:]}"
        for name, given in statements:
            found.setdefault(name, []).append(given)
        prose.append(block)
    for name, given in _in_lines("\n".join(prose), known):
        found.setdefault(name, []).append(given)
    # A bare heading that a full statement follows is not a second, empty value.
    return {name: [given for given in all_given if given.text] or all_given for name, all_given in found.items()}


def _parsed(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_Object, strict=False)
    except (ValueError, RecursionError):
        return None


def _in_json(data: object, known: dict[str, str], depth: int) -> Iterator[tuple[str, GivenField]]:
    if not isinstance(data, list) or depth > _DEEPEST:
        return
    for name, value in data if isinstance(data, _Object) else [("", item) for item in data]:
        if words(name) not in known:
            yield from _in_json(value, known, depth + 1)
        elif isinstance(value, list):
            entries = tuple(_flat(_Object([item]) if isinstance(value, _Object) else item, 0) for item in value)
            yield known[words(name)], GivenField("; ".join(entries), entries)
        else:
            yield known[words(name)], _given(_flat(value, 0), [])


def _flat(value: object, depth: int) -> str:
    if value is None or depth > _DEEPEST:
        return ""
    if isinstance(value, _Object):
        return ", ".join(f"{name}: {_flat(inner, depth + 1)}" for name, inner in value)
    if isinstance(value, list):
        return ", ".join(_flat(inner, depth + 1) for inner in value)
    return (value if isinstance(value, str) else json.dumps(value)).encode(errors="replace").decode()


def _in_lines(text: str, known: dict[str, str]) -> Iterator[tuple[str, GivenField]]:
    fields: list[_Statement] = []
    depth = section = 0
    is_open = after_gap = False
    heading = ""
    for line in text.splitlines():
        if not line.strip():
            after_gap = True
            continue
        bullet = _BULLET.match(line)
        indent = 2 * (len(line) - len(line.lstrip())) + bool(bullet)
        bare = re.sub(r"[*`]|__", "", line[bullet.end() if bullet else 0 :]).strip().lstrip("#>| ").rstrip("| ")
        named = _NAMED.fullmatch(bare)
        name = known.get(words(without_brackets(named[1]))) if named else None
        if named and name and (named[2] is not None or not bullet):
            inline = (named[2] or "").strip()
            fields.append(_Statement(name, inline, [], section, _is_prose(heading, inline)))
            depth, is_open = indent, True
        elif is_open and _continues(line, fields[-1].inline, fields[-1].below, indent > depth, bool(bullet), after_gap):
            if line.lstrip().startswith("|") and not words(bare).strip():
                del fields[-1].below[-1:]  # the rule of a table: the row above it was its header
            else:
                fields[-1].below.append(bare)
        else:
            is_open = False
            if not bullet and (not named or named[2] is None or not named[2].strip()):
                section, heading = section + 1, bare[:200]
        after_gap = False
    return ((field.name, _given(field.inline, field.below)) for field in _without_remarks(fields))


def _is_prose(heading: str, inline: str) -> bool:
    is_long = sum(map(str.isalpha, words(inline).split())) >= _REMARK_WORDS
    return is_long and _REVISIONS.isdisjoint(words(heading).split() + words(inline).split()[:2])


def _without_remarks(fields: list[_Statement]) -> list[_Statement]:
    """Under another heading than the form's, "Dish: suits the guests' diet" remarks on a field and does not give it."""
    names: dict[int, set[str]] = {}
    for field in fields:
        names.setdefault(field.section, set()).add(field.name)
    form = max(names.values(), key=len, default=set())
    return [field for field in fields if not (field.is_prose and names[field.section] < form)]


def _continues(line: str, inline: str, below: list[str], is_deeper: bool, is_bullet: bool, after_gap: bool) -> bool:
    if inline:
        return is_deeper and not after_gap
    if line.lstrip().startswith("#"):
        return False
    if is_deeper or is_bullet or line.lstrip().startswith("|"):
        return True
    return not after_gap or not below


def _given(inline: str, below: list[str]) -> GivenField:
    """Lines under a value that is already stated, such as the parts of a total, only add to it as a list."""
    parts = re.split(r";|\n|<br ?/?>", inline)
    entries = [entry.strip() for entry in (*(parts if len(parts) > 1 else _ENTRY.findall(inline)), *below)]
    return GivenField(inline or "; ".join(below), tuple(filter(None, entries)))
