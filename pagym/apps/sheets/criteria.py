"""Which cells equal a value, or fit a pattern with wildcards."""

import re

from pagym.apps.sheets.operands import Operand, rank_of, texts_in

_TOKEN = re.compile(r"~[*?~]|.", re.DOTALL)


def equalling(wanted: float | bool, cells: list[Operand]) -> list[bool]:
    kind, rank = type(wanted), rank_of(wanted)
    # Rounding is slow, so only a number that comes close is rounded.
    low, high = wanted - abs(wanted) * 1e-11, wanted + abs(wanted) * 1e-11
    return [type(cell) is kind and low <= cell <= high and rank_of(cell) == rank for cell in cells]


def stretches_of(pattern: str) -> list[re.Pattern[str]]:
    """What lies between the stars of a pattern. ? is any character, and ~ makes a wildcard literal."""
    pieces = [""]
    for token in _TOKEN.findall(pattern):
        if token == "*":
            pieces.append("")
        else:
            pieces[-1] += "." if token == "?" else re.escape(token[-1])
    return [re.compile(piece, re.DOTALL) for piece in pieces]


def position_of(stretches: list[re.Pattern[str]], text: str, start: int = 0) -> int:
    """Where the pattern first occurs, or -1. A stretch's earliest place is its best, so none is tried twice."""
    starts = []
    for stretch in stretches:
        if not (found := stretch.search(text, start)):
            return -1
        starts.append(found.start())
        start = found.end()
    return starts[0]


def fitting(wanted: str, cells: list[Operand]) -> list[bool]:
    wanted = wanted.lower()
    if {*"*?~"}.isdisjoint(wanted):
        return [cell.lower() == wanted if type(cell) is str else cell is None and not wanted for cell in cells]
    # The marks at both ends make it a match of the whole cell.
    stretches = stretches_of(f"\0{wanted}\1")
    fits = {text for text in texts_in(cells) if position_of(stretches, f"\0{text.lower()}\1") == 0}
    return [type(cell) is str and cell in fits for cell in cells]
