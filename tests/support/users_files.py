"""The smallest files of the formats that users bring."""

import base64
import io
import struct
import zipfile

from PIL import Image
from reportlab.pdfgen.canvas import Canvas

_OFFICE = "http://schemas.openxmlformats.org"
_END, _FREE = 0xFFFFFFFE, 0xFFFFFFFF

# A white square, kept as bytes because the reader of this format cannot write it.
HEIC = base64.b64decode(
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAVZtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAACJpbG9jAAAA"
    "AERAAAEAAQAAAAABegABAAAAAAAAABMAAAAjaWluZgAAAAAAAQAAABVpbmZlAgAAAAABAABodmMxAAAAAA5waXRtAAAAAAABAAAA1mlwcnAAAAC3"
    "aXBjbwAAAHhodmNDAQNwAAAAkAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQGEAAQArQgEBA3AAAAMAkAAAAwAA"
    "AwAeoCCBBZbqSSmubgIaDAgAAAMAyAAAAwAIQGIAAQAHRAHBcrAiQAAAABNjb2xybmNseAABAA0ABoAAAAAUaXNwZQAAAAAAAABAAAAAQAAAABBw"
    "aXhpAAAAAAMICAgAAAAXaXBtYQAAAAAAAAABAAEEgQIDBAAAABttZGF0AAAADygBrwUY/QENSTfXY/CTgA=="
)


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(output := io.BytesIO(), "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return output.getvalue()


def saved(image, format="PNG", **options):
    image.save(output := io.BytesIO(), format, **options)
    return output.getvalue()


def png(size):
    return saved(Image.linear_gradient("L").resize(size))


def pdf(*pages, **options):
    """Each page is a function that draws on a canvas."""
    canvas = Canvas(output := io.BytesIO(), **options)
    for draw in pages:
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def docx(body, more=None):
    main = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_OFFICE}/package/2006/content-types">'
        f'<Override PartName="/word/document.xml" ContentType="{main}"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{_OFFICE}/package/2006/relationships"><Relationship Id="r" '
        f'Type="{_OFFICE}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
        "</Relationships>",
        "word/document.xml": f'<w:document xmlns:w="{_OFFICE}/wordprocessingml/2006/main">'
        f"<w:body>{body}</w:body></w:document>",
    }
    return zipped(parts | (more or {}))


def open_document(kind, body, more=None, styles=""):
    names = ("office", "text", "table", "style")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    parts = {
        "mimetype": f"application/vnd.oasis.opendocument.{kind}",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"<office:document-content {spaces}>{styles}<office:body><office:{kind}>{body}"
        f"</office:{kind}></office:body></office:document-content>",
    }
    return zipped(parts | (more or {}))


def compound_file(*empty, **streams):
    """Microsoft's older container, with at most three streams of at most 64 bytes."""
    streams = dict.fromkeys(empty, b"") | streams

    def entry(name, kind, sibling, child, start, size):
        spelt = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBB3I36xIQ", spelt, len(spelt), kind, 1, _FREE, sibling, child, start, size)

    def table(*chain):
        return struct.pack("<128I", *chain, *[_FREE] * (128 - len(chain)))

    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H6x9I", 62, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, 2, 1, _END, 0
    )
    folder = entry("Root Entry", 5, _FREE, 1, 3, 64 * len(streams))
    for number, (name, data) in enumerate(streams.items()):
        sibling = number + 2 if number + 1 < len(streams) else _FREE
        folder += entry(name, 2, sibling, _FREE, number if data else _END, len(data))
    content = b"".join(data.ljust(64, b"\0") for data in streams.values())
    sectors = [table(0xFFFFFFFD, _END, _END, _END), folder, table(*[_END] * len(streams)), content]
    return (header + table(0))[:512] + b"".join(sector.ljust(512, b"\0") for sector in sectors)
