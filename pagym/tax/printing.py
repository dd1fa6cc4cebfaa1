"""A filled form as the PDF that it is saved as, and back."""

import re

from pagym.documents import Document, Fields, Heading, Page, Raw
from pagym.tax import CATALOG, rates
from pagym.world.forms import FilledForm

MAIN_FORM = "1040"
"""The form that carries the filing status."""

_CAPTION_CHARS = 48
_FORM = re.compile(r"^Form id: (\w+)$", re.MULTILINE)
_STATUS = re.compile(r"^Filing status: ([a-z ]+)$", re.MULTILINE)
_LINE = re.compile(r"^Line (\w{1,8})\b[^\n:]{0,80}: (-?[\d,]{1,15})$", re.MULTILINE)


def printed(filled: FilledForm, filer: str) -> Page:
    form = CATALOG[filled.id]
    about = [("Tax year", str(rates.YEAR)), ("Name", filer), ("Form id", form.id)]
    if filled.filing_status:
        about.append(("Filing status", filled.filing_status.replace("_", " ")))
    lines = tuple((f"Line {id} {_caption(form.by_id[id].label)}".strip(), f"{n:,}") for id, n in filled.lines)
    return Page((Heading(form.title), Fields(tuple(about)), *([Fields(lines)] if lines else [])))


def read_printed(document: Document) -> FilledForm | None:
    """The form that a saved PDF shows. Typed text is no form, whatever it says and whatever it is called."""
    is_pdf = isinstance(document, Page) or (isinstance(document, Raw) and document.suffix == ".pdf")
    if not is_pdf or document.is_image or not (form := _FORM.search(text := document.text)):
        return None
    amounts = ((id, number.replace(",", "")) for id, number in _LINE.findall(text))
    status = _STATUS.search(text)
    lines = tuple((id, int(number)) for id, number in amounts if number.strip("-0"))
    return FilledForm(form[1], lines, status[1].replace(" ", "_") if status else "")


def _caption(label: str) -> str:
    """The line's name without its instructions, short enough never to wrap."""
    name = re.split(r"[.:;,](?: |$)", label, maxsplit=1)[0]
    return name if len(name) <= _CAPTION_CHARS else ""
