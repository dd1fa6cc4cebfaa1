"""Word processors' and presentation programs' files, and telling them from the workbooks that are packed alike."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any, Literal

from pagym.documents.model import Document, Raw, Text
from pagym.documents.packages import packed, read_part, require_modest_size, unpacked
from pagym.documents.readers import LOCKED, RAISED, CannotRead, Scan, decoded, parse_xml, require_reader, text_of_parts
from pagym.documents.workbooks import read_workbook

_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument."
_ODF_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_ODF_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_MEDIA = ("word/media/", "ppt/media/", "Pictures/")
_UNREAD_PICTURES = "[It holds pictures that cannot be read in this format. Save it as a PDF to read them.]"
_UNREAD_CHOICES = "[It has tick boxes or form controls whose answers cannot be read in this format.]"
_CHOICES = ("FORMCHECKBOX", "FORMDROPDOWN", "<draw:control")
_WINGDING = re.compile(rb'<w:sym(?=[^>]*"Wingdings")[^>]* w:char="[0Ff]0(\w\w)"[^>]*/>')
_RTF_MARGINS = re.compile(r"\\(?:header|footer)[flr]?\b")
_RTF_FOOTNOTE = re.compile(r"(?:\\\*\s*)?\\footnote\b ?")
_RTF_PIXELS = re.compile(r"^[0-9a-f]{64,}$", re.MULTILINE)
"""Lines of a picture, which the reader is slow to skip."""
_RTF_DELETED = re.compile(r"\\deleted\b")
_RTF_LOOK = re.compile(
    r"\\(super|strike|v)(?:d?1)?\b ?((?:[^\\{}]|\{[^{}]*\}|\\(?!(?:\1d?0|nosupersub|plain|par|cell)\b).)*+)", re.DOTALL
)
"""Raised, struck or hidden words, as far as the end of their group or the command that ends the look."""
_RTF_DIGITS = re.compile(r"\\'..|\\[a-z]+-?\d*|(\d+)")


def read_package(data: bytes) -> Document | None:
    """The document that a ZIP file is, or None for a plain archive."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        names = {name.replace("\\", "/") for name in package.namelist()}
        folders = {name.partition("/")[0] for name in names} if "[Content_Types].xml" in names else set()
        if "xl" in folders:
            return read_workbook(data)
        if folders & {"word", "ppt"}:
            require_modest_size(package)
            text = _microsoft(_spelt_out(package) or data, "docx") if "word" in folders else _microsoft(data, "pptx")
            return text_of_parts([text, *_pictures(package)])
        if {"content.xml", "mimetype"} <= names:
            require_modest_size(package)
            return _open_document(package, data)
        if "Index/Document.iwa" in names:
            raise CannotRead("It is a Pages, Numbers or Keynote file, for which there is no reader. Export it as PDF.")
    return None


def _spelt_out(package: zipfile.ZipFile) -> bytes | None:
    """A copy of a Word file, if it needs one: the reader gives a Wingdings tick as "þ", and a half as "12"."""
    parts = unpacked(package)
    body = parts.get("word/document.xml", b"")
    spelt = _WINGDING.sub(rb"<w:t>&#xF0\1;</w:t>", body).replace(b"</m:num>", b"<m:r><m:t>/</m:t></m:r></m:num>")
    return None if spelt == body else packed(parts | {"word/document.xml": spelt})


def _unread_choices(data: bytes) -> list[str]:
    found = any(name.encode(encoding) in data for name in _CHOICES for encoding in ("ascii", "utf-16-le"))
    return [_UNREAD_CHOICES] if found else []


def _open_document(package: zipfile.ZipFile, data: bytes) -> Document | None:
    from pagym.documents.markup import UNREAD_NUMBERS, text_in

    def part(name: str) -> bytes:
        return read_part(package, name) if name in package.namelist() else b"<none/>"

    if b"encryption-data" in part("META-INF/manifest.xml"):
        raise CannotRead(LOCKED)
    if not (kind := part("mimetype")).startswith(_OPEN_DOCUMENT):
        return None
    if b".spreadsheet" in kind:
        return read_workbook(data)
    styles = parse_xml(part("styles.xml"))
    headers, footers = (styles.iter(f"{{*}}{name}", f"{{*}}{name}-first") for name in ("header", "footer"))
    content = parse_xml(part("content.xml"))
    _tag_looks(content, styles)
    texts = [*map(text_in, [*headers, *content.iter("{*}body"), *footers]), *_unread_choices(part("content.xml"))]
    numbered = {
        level.getparent().get(f"{_ODF_STYLE}name")
        for root in (styles, content)
        for level in root.iter("{*}list-level-style-number")
    }
    if any(each.get(f"{_ODF_TEXT}style-name", "") in numbered for each in content.iter("{*}list")):
        texts.append(UNREAD_NUMBERS)
    return text_of_parts([*filter(None, dict.fromkeys(texts)), *_pictures(package)])


def _tag_looks(content: Any, styles: Any) -> None:
    """OpenDocument says in a style that words are struck out, raised or hidden, where HTML has a tag."""
    tags = {}
    for look in (*styles.iter("{*}text-properties"), *content.iter("{*}text-properties")):
        name = look.getparent().get(f"{_ODF_STYLE}name")
        if look.get(f"{_ODF_TEXT}display") == "none":
            tags[name] = "template"
        elif look.get(f"{_ODF_STYLE}text-line-through-style", "none") != "none":
            tags[name] = "del"
        elif re.match("super|[1-9]", look.get(f"{_ODF_STYLE}text-position", "")):
            tags[name] = "sup"
    for each in content.iter("{*}span", "{*}p"):
        if tag := tags.get(each.get(f"{_ODF_TEXT}style-name", "")):
            marked = each.makeelement(tag)
            marked.text, each.text = each.text, None
            marked.extend(list(each))
            each.append(marked)


def _pictures(package: zipfile.ZipFile) -> Iterator[Scan]:
    from pagym.documents.images import may_hold_text

    for name in package.namelist():
        if name.startswith(_MEDIA) and may_hold_text(data := read_part(package, name)):
            yield Scan("[It holds a picture.]", Raw.of(data, ""))


def read_compound_file(data: bytes) -> Document:
    """Microsoft's older container. It also wraps any newer Office file that has a password."""
    import olefile

    with olefile.OleFileIO(io.BytesIO(data)) as container:
        streams = {path[0].lower() for path in container.listdir()}
    if streams & {"encryptedpackage", "encryptedsummary"}:
        raise CannotRead(LOCKED)
    if streams & {"workbook", "book"}:
        return read_workbook(data)
    if streams & {"worddocument", "powerpoint document"}:
        return text_of_parts([_microsoft(data, "doc" if "worddocument" in streams else "ppt"), *_unread_choices(data)])
    if "__properties_version1.0" in streams:
        from pagym.documents.mail import read_outlook

        return read_outlook(data)
    if not streams:
        raise ValueError("no streams")
    raise CannotRead("It is a Microsoft file of a kind for which there is no reader.")


def _microsoft(data: bytes, format: Literal["docx", "pptx", "doc", "ppt"]) -> str:
    require_reader("office_oxide", "a Word document" if format.startswith("doc") else "a PowerPoint presentation")
    import office_oxide

    from pagym.documents.markup import html_text

    try:
        # Its plain text would lose the rows of a table, and which words are struck out.
        html = office_oxide.Document.from_bytes(data, format).to_html()
    except office_oxide.OfficeOxideError as error:
        if re.search("password|encrypted", str(error), re.IGNORECASE):
            raise CannotRead(LOCKED) from None
        if "unsupported" in str(error).lower():
            raise CannotRead(f"Its version of the format has no reader ({error}). Save it again.") from None
        raise
    text = html_text(html)
    has_pictures = format in ("doc", "ppt") and (b"\x89PNG" in data or b"\xff\xd8\xff\xe0" in data or "<img" in html)
    return f"{text}\n{_UNREAD_PICTURES}" if has_pictures else text


def read_rtf(data: bytes) -> Text:
    require_reader("striprtf", "a rich text file")
    from striprtf.striprtf import rtf_to_text

    if not (source := decoded(data.rstrip(b"\0"))).rstrip().endswith("}"):
        raise ValueError("cut short")
    # The reader would leave out headers, footers and footnotes, and keep the words that a tracked change deleted.
    source = _RTF_DELETED.sub(r"\\*", _RTF_MARGINS.sub("", _RTF_PIXELS.sub("", source)))
    source = _RTF_FOOTNOTE.sub(" [footnote] ", source)
    text = rtf_to_text(_RTF_LOOK.sub(_rtf_look, source), errors="replace")  # type: ignore[no-untyped-call]
    parts = [text.replace("[struck out: ]", "").strip(), *_unread_choices(data)]
    if "\\shptxt" in source:
        parts.append("[It holds text boxes that cannot be read in this format. Save it as a PDF to read them.]")
    if "\\pict" in source:
        parts.append(_UNREAD_PICTURES)
    return text_of_parts(parts)


def _rtf_look(found: re.Match[str]) -> str:
    look, words = found.groups()
    if look == "super":
        words = _RTF_DIGITS.sub(lambda each: each[0].translate(RAISED) if each[1] else each[0], words)
    # The empty group ends any command that stands just before.
    return "{}" + {"super": words, "strike": f"[struck out: {words}]", "v": ""}[look]
