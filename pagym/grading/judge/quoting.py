"""Text as quoted data: one line of JSON that can close no tag and spell no chat template's token."""

import json
import re

# Everything but printable ASCII is looked at, since invisible characters can carry instructions too.
_SUSPECT = re.compile(r"[<>]|\[(?=/?[A-Z_]{2,30}\])|[^ -~]")


def quoted(value: object) -> str:
    return _SUSPECT.sub(_escaped, json.dumps(value, ensure_ascii=False))


def _escaped(found: re.Match[str]) -> str:
    character = found[0]
    if character.isascii():
        return f"\\u{ord(character):04x}"
    return character if character.isprintable() else json.dumps(character)[1:-1]


def fitted(text: str, room: int) -> str:
    """The text, or its two ends, so that quoting it takes about `room` characters at most."""
    keep = min(len(text), room)
    while True:
        end = keep // 2
        gap = f"\n[… {len(text) - 2 * end:,} characters left out …]\n"
        shown = text if keep == len(text) else text[:end] + gap + text[len(text) - end :]
        size = len(quoted(shown)) - 2
        if size <= room or not keep:
            return shown
        keep = keep * room // size
