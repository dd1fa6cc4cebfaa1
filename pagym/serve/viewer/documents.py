"""Documents as they look: pages as images, and sheets as grids."""

import io
import threading
from collections import OrderedDict
from functools import lru_cache
from itertools import islice
from typing import Any

import pypdfium2
from fastapi import APIRouter, HTTPException, Response
from PIL import Image

from pagym.codec import to_data
from pagym.documents import Archive, Document, Raw, Workbook
from pagym.documents.images import pages_of
from pagym.documents.model import cell_text, opened
from pagym.documents.parse import is_pdf
from pagym.documents.readers import quietly, why_unreadable
from pagym.documents.render import render, suffix_of
from pagym.lazy import force

_KEPT = 5_000
_MOST_PAGES = 30
_MOST_ROWS = 500
_PAGE_PIXELS = 1_400


class DocumentCache:
    """The documents that pages have lately mentioned, so that they can be asked for by fingerprint."""

    def __init__(self) -> None:
        self._documents: OrderedDict[str, Document] = OrderedDict()
        self._lock = threading.Lock()

    def present(self, value: Any) -> Any:
        """A record as JSON data, with {"document": fingerprint} in place of each document."""
        value = force(value)
        if isinstance(value, Document):
            with self._lock:
                self._documents[value.fingerprint] = value
                self._documents.move_to_end(value.fingerprint)
                if len(self._documents) > _KEPT:
                    self._documents.popitem(last=False)
            return {"document": value.fingerprint}
        if not isinstance(value, tuple):
            return to_data(value)
        items = [self.present(item) for item in value]
        return dict(zip(fields, items, strict=True)) if (fields := getattr(value, "_fields", None)) else items

    def get(self, fingerprint: str) -> Document:
        if (document := self._documents.get(fingerprint)) is None:
            raise HTTPException(404, "That document is no longer open. Reload the page.")
        return document


def document_routes(documents: DocumentCache) -> APIRouter:
    routes = APIRouter(prefix="/documents")

    @routes.get("/{fingerprint}")
    def describe(fingerprint: str) -> dict[str, Any]:
        content = opened(document := documents.get(fingerprint), real=False)
        if reason := why_unreadable(content):
            return {"text": reason}
        if isinstance(content, Archive):
            return {"entries": [documents.present(entry) for entry in content.entries]}
        if isinstance(content, Workbook):
            return {
                "sheets": [
                    {"name": name, "rows": [list(map(cell_text, row)) for row in rows[:_MOST_ROWS]], "total": len(rows)}
                    for name, rows in content.sheets
                ]
            }
        if content.is_image or _is_pdf(document):
            return {"pages": len(_pages(document))}
        return {"text": content.text}

    @routes.get("/{fingerprint}/pages/{number}")
    def page(fingerprint: str, number: int) -> Response:
        if not 0 <= number < len(pages := _pages(documents.get(fingerprint))):
            raise HTTPException(404, "There is no such page.")
        return Response(pages[number], media_type="image/png")

    return routes


def _is_pdf(document: Document) -> bool:
    return is_pdf(document.data, document.suffix) if isinstance(document, Raw) else suffix_of(document) == ".pdf"


@lru_cache(maxsize=16)
def _pages(document: Document) -> list[bytes]:
    data = render(document)
    if not _is_pdf(document):
        return [_png(page) for page in islice(pages_of(data), _MOST_PAGES)]
    with quietly(), pypdfium2.PdfDocument(data) as pdf:
        pdf.init_forms()
        pages = [pdf[number] for number in range(min(len(pdf), _MOST_PAGES))]
        return [_png(page.render(scale=min(2, _PAGE_PIXELS / max(page.get_size()))).to_pil()) for page in pages]


def _png(image: Image.Image) -> bytes:
    image.convert("RGB").save(output := io.BytesIO(), "PNG", compress_level=1)
    return output.getvalue()
