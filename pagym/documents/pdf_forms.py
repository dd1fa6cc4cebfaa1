"""What was typed, ticked or noted on a PDF. Each value stands in brackets, in its place among the printed words."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdf.generic import NameObject, NullObject, StreamObject, create_string_object

from pagym.documents.pdf_layout import Letter, Piece, laid_out, pieces_of, upright
from pagym.documents.readers import parse_xml

_HIDDEN = 0b100010
_PASSWORD, _PUSH_BUTTON = 1 << 13, 1 << 16
_NOTES = {"/Stamp": "stamp: ", "/FreeText": ""}
_DRAWINGS = {"/Ink": "handwriting or a drawing, not read", "/Circle": "a drawn ring", "/Line": "a drawn line"}
_NOT_NOTES = ("/Link", "/Popup")
_CAPTION_GAP = 14
_MOST_PARENTS = 30


class Value(NamedTuple):
    piece: Piece
    field: Any = None
    """Its widget, if it is a field whose value may need a label."""


def filled_page(page: Any, letters: list[Letter], angle: int) -> str:
    """The text of pypdf's page, whose print runs at this angle. Empty if nothing was added to what is printed."""
    notes = (note.get_object() for note in _entry(page, "/Annots") or ())
    values = [value for note in notes if isinstance(note, dict) and (value := _value(note, page, letters, angle))]
    if not any(value.piece.text for value in values):
        return ""
    boxes = [value.piece for value in values]
    printed = list(pieces_of(letters))
    return laid_out(printed, [_labelled(value, printed, boxes) for value in values if value.piece.text])


def _is_under(letter: Letter, boxes: list[Piece]) -> bool:
    x, y = (letter.left + letter.right) / 2, letter.baseline - letter.size / 3
    return any(box.left < x < box.right and box.top < y < box.bottom for box in boxes)


def _entry(dictionary: Any, name: str) -> Any:
    """Unlike `get`, it follows a reference. PDF's null is None."""
    found = dictionary[name] if isinstance(dictionary, dict) and name in dictionary else None
    return None if isinstance(found, NullObject) else found


def _inherited(field: Any, name: str) -> Any:
    for _ in range(_MOST_PARENTS):
        if (found := _entry(field, name)) is not None or (field := _entry(field, "/Parent")) is None:
            break
    return found


def _box(numbers: list[Any], angle: int) -> Piece:
    points = (upright(float(x), float(y), angle) for x, y in zip(numbers[::2], numbers[1::2], strict=True))
    xs, ys = zip(*points, strict=True)
    return Piece("", min(xs), min(ys), max(xs), max(ys))


def _value(note: Any, page: Any, letters: list[Letter], angle: int) -> Value | None:
    kind, corners = _entry(note, "/Subtype"), [each.get_object() for each in _entry(note, "/Rect") or ()]
    if kind in _NOT_NOTES or len(corners) != 4 or int(_entry(note, "/F") or 0) & _HIDDEN:
        return None
    box = _box(corners, angle)
    if kind != "/Widget":
        text = _words(_entry(note, "/Contents")) or (kind in _NOTES and _appearance(note, page))
        text = text or (kind == "/Stamp" and _words(_entry(note, "/Name")))
        mark = _DRAWINGS.get(kind)
        if kind == "/StrikeOut":
            points = list(_entry(note, "/QuadPoints") or corners)
            lines = [_box(points[start : start + 8], angle) for start in range(0, len(points), 8)]
            struck = pieces_of([letter for letter in letters if _is_under(letter, lines)])
            mark = f"struck out: {' '.join(piece.text for piece in struck)}"
        text = "; ".join(filter(None, [mark, text and f"{_NOTES.get(kind, 'note: ')}{text}"]))
        return Value(box._replace(text=text)) if text else None
    field_type, flags = _inherited(note, "/FT"), int(_inherited(note, "/Ff") or 0)
    if flags & (_PUSH_BUTTON if field_type == "/Btn" else _PASSWORD):
        return None
    if field_type == "/Btn":
        return Value(box._replace(text="x" if _is_ticked(note) else " "), note)
    if field_type == "/Sig":
        return Value(box._replace(text="signed" if _inherited(note, "/V") else ""), note)
    # The appearance of a list shows every choice, chosen or not.
    text = _typed(note) or ("" if field_type == "/Ch" else _appearance(note, page))
    return Value(box._replace(text=text), note)


def _is_ticked(widget: Any) -> bool:
    """Some programs set only the field's value, and others only the state in which its box is drawn."""
    value, state = _words(_inherited(widget, "/V")), _words(_entry(widget, "/AS"))
    if value in ("", "Off"):
        return state not in ("", "Off")
    if states := _entry(_entry(widget, "/AP"), "/N"):
        is_alone = len(_inherited(widget, "/Kids") or ()) <= 1
        return state not in ("", "Off") or (f"/{value}" in states and (is_alone or not _any_drawn_ticked(widget)))
    return state not in ("", "Off") or "/T" in widget


def _any_drawn_ticked(widget: Any) -> bool:
    return any(_words(_entry(kid.get_object(), "/AS")) not in ("", "Off") for kid in _inherited(widget, "/Kids"))


def _typed(field: Any) -> str:
    value = _inherited(field, "/V")
    # A choice may be stored as a code, beside the words that are shown for it.
    options = (option.get_object() for option in _inherited(field, "/Opt") or ())
    shown = {_words(option[0]): _words(option[-1]) for option in options if isinstance(option, list) and option}
    chosen = map(_words, value if isinstance(value, list) else [value])
    return ", ".join(shown.get(each, each) for each in chosen if each)


def _words(value: Any) -> str:
    value = value.get_object() if hasattr(value, "get_object") else value
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    if isinstance(value, NameObject):
        value = value[1:]
    return " ".join(str(value).replace("\0", "").split()) if isinstance(value, str | int | float) else ""


def _appearance(note: Any, page: Any) -> str:
    drawing = _entry(_entry(note, "/AP"), "/N")
    return _words(page.extract_xform_text(drawing)) if hasattr(drawing, "get_data") else ""


def _labelled(value: Value, printed: list[Piece], boxes: list[Piece]) -> Piece:
    """The value in brackets, with its label inside them unless that is printed just before it."""
    box, label = value.piece, ""
    if value.field is not None:
        level = [piece for piece in (*printed, *boxes) if piece.is_level_with(box) and piece is not box]
        before = max((piece for piece in level if piece.left < box.left), key=lambda p: p.right, default=None)
        gap = box.left - before.right if before and before in printed else None
        if _inherited(value.field, "/FT") == "/Btn":
            label = "" if any(piece in printed for piece in level) else _own_name(value.field)
        elif caption := _caption(box, printed, _CAPTION_GAP if gap is None else min(gap, _CAPTION_GAP)):
            label = "" if before and gap is not None and before.text.endswith(":") else caption
        elif gap is None:
            label = _own_name(value.field)
    return box._replace(text=f"[{label.rstrip(': ')}: {box.text}]" if label else f"[{box.text}]")


def _caption(box: Piece, printed: list[Piece], within: float) -> str:
    """The words just above a field, or those just under it where they are clearly nearer."""
    gaps = [
        (box.top - piece.bottom if piece.middle < box.middle else piece.top - box.bottom + 4, piece.left, piece.text)
        for piece in printed
        if box.left - _CAPTION_GAP <= piece.left < box.right and not piece.is_level_with(box)
    ]
    nearest = min((gap for gap, _, _ in gaps), default=within)
    line = sorted((left, text) for gap, left, text in gaps if gap < min(nearest + 2, within))
    return " ".join(text for _, text in line)


def _own_name(field: Any) -> str:
    return _words(_inherited(field, "/TU") or _inherited(field, "/T"))


def unplaced_values(reader: Any) -> list[str]:
    """The values that no page shows: those of an XFA form, and of fields that have no box."""
    form = _entry(reader.root_object, "/AcroForm")
    waiting, fields = list(_entry(form, "/Fields") or ()), {}
    while waiting:
        if id(field := waiting.pop(0).get_object()) not in fields:
            fields[id(field)] = field
            waiting += _entry(field, "/Kids") or ()
    boxless = [field for field in fields.values() if not _entry(field, "/Kids") and not _entry(field, "/Rect")]
    named = [(_own_name(field), _typed(field)) for field in boxless]
    shown = {_typed(field) for field in fields.values()}
    named += [(name, text) for name, text in _xfa_values(_entry(form, "/XFA")) if text not in shown]
    return [f"[{name}: {text}]" for name, text in named if text]


def _xfa_values(packets: Any) -> Iterator[tuple[str, str]]:
    if not packets:
        return
    streams = [each.get_object() for each in packets] if isinstance(packets, list) else [packets]
    source = b"".join(stream.get_data() for stream in streams if hasattr(stream, "get_data"))
    try:
        root = parse_xml(b"<all>" + re.sub(rb"<\?xml .{0,100}?\?>", b"", source) + b"</all>")
    except SyntaxError:
        yield "form data", "it is damaged, so values may be missing"
        return
    captions = {
        field.get("name"): " ".join(" ".join(caption.itertext()).split()).rstrip(":")
        for field in root.iter("{*}field")
        for caption in field.iterchildren("{*}caption")
    }
    for leaf in root.iterfind(".//{*}datasets/{*}data//*"):
        if text := " ".join((leaf.text or "").split()):
            name = leaf.tag.rpartition("}")[2]
            yield captions.get(name) or name, text
