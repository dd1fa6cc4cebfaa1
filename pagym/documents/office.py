"""Word processors' and presentation programs' files, and telling them from the workbooks that are packed alike."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any, Literal

from pagym.documents.model import Document, Raw, Text
from pagym.documents.readers import LOCKED, CannotRead, Scan, decoded, parse_xml, require_reader, text_of_parts
from pagym.documents.workbooks import read_workbook, require_modest_size

_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument."
_ODF_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_MEDIA = ("word/media/", "ppt/media/", "Pictures/")
_UNREAD_PICTURES = "[It holds pictures that cannot be read in this format. Save it as a PDF to read them.]"
_RTF_MARGINS = re.compile(r"\\(?:header|footer)[flr]?\b|(?:\\\*\s*)?\\footnote\b")
_RTF_PIXELS = re.compile(r"^[0-9a-f]{64,}$", re.MULTILINE)
"""Lines of a picture, which the reader is slow to skip."""
_RTF_DELETED = re.compile(r"\\deleted\b")


def read_package(data: bytes) -> Document | None:
    """The document that a ZIP file is, or None for a plain archive."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        names = {name.replace("\\", "/") for name in package.namelist()}
        folders = {name.partition("/")[0] for name in names} if "[Content_Types].xml" in names else set()
        if "xl" in folders:
            return read_workbook(data)
        if folders & {"word", "ppt"}:
            require_modest_size(package)
            return text_of_parts([_microsoft(data, "docx" if "word" in folders else "pptx"), *_pictures(package)])
        if {"content.xml", "mimetype"} <= names:
            require_modest_size(package)
            return _open_document(package, data)
        if "Index/Document.iwa" in names:
            raise CannotRead("It is a Pages, Numbers or Keynote file, for which there is no reader. Export it as PDF.")
    return None


def _open_document(package: zipfile.ZipFile, data: bytes) -> Document | None:
    from pagym.documents.markup import text_in

    def part(name: str) -> bytes:
        if name not in package.namelist():
            return b"<none/>"
        with package.open(name) as stream:
            return stream.read(package.getinfo(name).file_size)

    if b"encryption-data" in part("META-INF/manifest.xml"):
        raise CannotRead(LOCKED)
    if not (kind := part("mimetype")).startswith(_OPEN_DOCUMENT):
        return None
    if b".spreadsheet" in kind:
        return read_workbook(data)
    styles = parse_xml(part("styles.xml"))
    headers, footers = (styles.iter(f"{{*}}{name}", f"{{*}}{name}-first") for name in ("header", "footer"))
    content = parse_xml(part("content.xml"))
    _mark_struck_out(content)
    texts = map(text_in, [*headers, *content.iter("{*}body"), *footers])
    return text_of_parts([*filter(None, dict.fromkeys(texts)), *_pictures(package)])


def _mark_struck_out(content: Any) -> None:
    """OpenDocument says so in a style, where HTML has a tag."""
    struck = {
        look.getparent().get(f"{_ODF_STYLE}name")
        for look in content.iter("{*}text-properties")
        if look.get(f"{_ODF_STYLE}text-line-through-style", "none") != "none"
    }
    for each in content.iter("{*}span", "{*}p"):
        if struck.intersection(each.attrib.values()):
            marked = each.makeelement("del")
            marked.text, each.text = each.text, None
            marked.extend(list(each))
            each.append(marked)


def _pictures(package: zipfile.ZipFile) -> Iterator[Scan]:
    from pagym.documents.images import may_hold_text

    for info in package.infolist():
        if info.filename.startswith(_MEDIA):
            with package.open(info) as stream:
                data = stream.read(info.file_size)
            if may_hold_text(data):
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
        return Text(_microsoft(data, "doc" if "worddocument" in streams else "ppt"))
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
    parts = [rtf_to_text(source, errors="replace").strip()]  # type: ignore[no-untyped-call]
    if "\\shptxt" in source:
        parts.append("[It holds text boxes that cannot be read in this format. Save it as a PDF to read them.]")
    if "\\pict" in source:
        parts.append(_UNREAD_PICTURES)
    return text_of_parts(parts)
