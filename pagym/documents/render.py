"""A document as the bytes of a real file. The same document always gives the same bytes."""

import hashlib
import io
import zipfile

from pagym.documents.model import Archive, Broken, Document, OversizedArchive, Page, Picture, Raw, Workbook

# Not the mimetypes module, whose answers depend on the machine.
_MIME_TYPES = {
    "avif": "image/avif",
    "bmp": "image/bmp",
    "csv": "text/csv",
    "doc": "application/msword",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "eml": "message/rfc822",
    "gif": "image/gif",
    "heic": "image/heic",
    "heif": "image/heif",
    "htm": "text/html",
    "html": "text/html",
    "ics": "text/calendar",
    "jpeg": "image/jpeg",
    "jpg": "image/jpeg",
    "json": "application/json",
    "log": "text/plain",
    "md": "text/markdown",
    "msg": "application/vnd.ms-outlook",
    "ods": "application/vnd.oasis.opendocument.spreadsheet",
    "odt": "application/vnd.oasis.opendocument.text",
    "pdf": "application/pdf",
    "png": "image/png",
    "pptx": "application/vnd.openxmlformats-officedocument.presentationml.presentation",
    "rtf": "application/rtf",
    "tif": "image/tiff",
    "tiff": "image/tiff",
    "tsv": "text/tab-separated-values",
    "txt": "text/plain",
    "vcf": "text/vcard",
    "webp": "image/webp",
    "xls": "application/vnd.ms-excel",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}
_ZIP_TIME = (2026, 1, 1, 0, 0, 0)
_ZIP_UNIX = 3
_SIGNATURE_BYTES = 8
_END_MARKERS = (b"%%EOF", b"startxref", b"PK\x05\x06")


def render(document: Document) -> bytes:
    match document:
        case Page(medium="pdf"):
            from pagym.documents.pdf import draw_pdf

            return draw_pdf(document)
        case Page():
            from pagym.documents.raster import draw_scan, draw_screenshot

            return draw_scan(document) if document.medium == "scan" else draw_screenshot(document)
        case Workbook():
            from pagym.documents.xlsx import write_workbook

            return write_workbook(document)
        case Archive():
            return _zipped(document)
        case Broken():
            return _damaged(document)
        case Raw():
            return document.data
        case Picture() | OversizedArchive():
            return document.file.data
    return document.text.encode(errors="replace")


def suffix_of(document: Document) -> str:
    """The extension under which `parse` reads what `render` wrote."""
    match document:
        case Page():
            return ".png" if document.medium == "png" else ".pdf"
        case Workbook():
            return ".xlsx"
        case Archive():
            return ".zip"
        case Broken():
            return suffix_of(document.original)
        case Raw():
            return document.suffix
        case Picture() | OversizedArchive():
            return document.file.suffix
    return ".txt"


def mime_type(name: str) -> str:
    _, dot, extension = name.rpartition(".")
    return _MIME_TYPES.get(extension.lower() if dot else "", "application/octet-stream")


def _zipped(archive: Archive) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as writer:
        for name, content in archive.entries:
            info = zipfile.ZipInfo(name, _ZIP_TIME)
            info.create_system = _ZIP_UNIX
            info.external_attr = 0o100644 << 16
            writer.writestr(info, render(content), zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _damaged(broken: Broken) -> bytes:
    whole = render(broken.original)
    noise = hashlib.shake_128(broken.fingerprint.encode())
    # The zeros make even a text file unreadable, and the noise keeps two files that begin alike distinct.
    zeros = bytes(64)
    if broken.damage == "corrupt":
        return whole[:_SIGNATURE_BYTES] + zeros + noise.digest(max(len(whole), 64))
    start = whole[: len(whole) * 2 // 5]
    # A reader that found the end of a file nested in this one would open that instead.
    for marker in _END_MARKERS:
        start = start.replace(marker, bytes(len(marker)))
    return start + zeros + noise.digest(8)
