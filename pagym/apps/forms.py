"""The tax forms app, which holds the figures that it is given and works nothing out."""

import re
from typing import Literal

from typing_extensions import TypedDict

from pagym.apps.toolkit.edits import destination_for, store_new
from pagym.errors import ToolError
from pagym.money import to_cents
from pagym.tax import CATALOG, Form
from pagym.tax.marking import MAIN_FORM, printed, read_printed
from pagym.tax.rates import dollars
from pagym.tax.sheet import form_name
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.forms import Filing, FilledForm
from pagym.world.records import File

_LARGEST = 999_999_999

Status = Literal[
    "single",
    "married_filing_jointly",
    "married_filing_separately",
    "head_of_household",
    "qualifying_surviving_spouse",
]


class LineValue(TypedDict):
    line: str
    value: float | str


@tool("read")
def forms_list(laptop: Laptop) -> Result:
    """List the 2025 federal tax forms, and how many lines of each are filled."""
    filled = {id: {"filled": len(form.lines)} for id, form in laptop.table(FilledForm).items()}
    return {"forms": [{"form": id, "title": form.title, **filled.get(id, {})} for id, form in CATALOG.items()]}


@tool("read")
def forms_lines(laptop: Laptop, form: str) -> Result:
    """List a form's lines with their instructions. Those marked * are working lines and may stay blank.

    Args:
        form: From forms_list.
    """
    blank = _find(form)
    lines = {line.id: line.label if line.required else f"* {line.label}" for line in blank.lines}
    return {"form": blank.id, "title": blank.title, "lines": lines}


@tool("change", idempotent=True)
def forms_set(laptop: Laptop, form: str, lines: list[LineValue], filing_status: Status | None = None) -> Result:
    """Set lines of a form and keep the rest. Nothing is added up or carried for you.

    Args:
        form: From forms_list.
        lines: Values are rounded to whole dollars; 0 clears a line.
        filing_status: For the whole return.
    """
    blank = _find(form)
    given: dict[str, int] = {}
    for entry in lines:
        id, amount = _line_id(blank, entry["line"]), _dollars(entry)
        if given.setdefault(id, amount) != amount:
            raise ToolError("invalid_arguments", f"Line {id} is given two values. Nothing was set.")
    filled = _filled(laptop, blank.id)
    amounts = dict(filled.lines) | given
    kept = tuple((line.id, amounts[line.id]) for line in blank.lines if amounts.get(line.id))
    laptop.put(filled._replace(lines=kept))
    if filing_status:
        laptop.put(_filled(laptop, MAIN_FORM)._replace(filing_status=filing_status))
    return {"form": blank.id, "filled": len(kept)}


@tool("read")
def forms_read(laptop: Laptop, form: str) -> Result:
    """Read back the lines set on a form, saved or not.

    Args:
        form: From forms_list.
    """
    filled = _filled(laptop, _find(form).id)
    laptop.show(filled)
    copies = sorted(
        file.id
        for _, file in laptop.state.changed(File).values()
        if file is not None and file.added and read_printed(file.document) == filled
    )
    # Reading back the form is reading back each PDF that says the same.
    laptop.shown += [f"files:{path}" for path in copies]
    status = {"filing_status": filled.filing_status or "not set"} if filled.id == MAIN_FORM else {}
    return {"form": filled.id, **status, "lines": dict(filled.lines), "saved_as": copies[:10]}


@tool("change", idempotent=True)
def forms_save(laptop: Laptop, form: str, path: str, overwrite: bool = False) -> Result:
    """Save a form as a PDF. Later changes need another save.

    Args:
        form: From forms_list.
        path: A .pdf file, or a folder ending in "/".
        overwrite: Replace a file that is already there.
    """
    filled = _filled(laptop, _find(form).id)
    path = destination_for(laptop, path, f"{form_name(filled.id)}.pdf")
    if not path.lower().endswith(".pdf"):
        raise ToolError("invalid_path", 'A form is saved as a PDF. End the path in .pdf, or in "/" for a folder.')
    return {"path": store_new(laptop, path, printed(filled, laptop.profile.name), overwrite).id}


@tool("outward")
def forms_efile(laptop: Laptop) -> Result:
    """E-file every filled form with the IRS. This cannot be undone."""
    laptop.attempt("file", "return")
    main = _filled(laptop, MAIN_FORM)
    if not main.lines or not main.filing_status:
        raise ToolError("invalid_arguments", "The IRS needs a Form 1040 with figures and a filing status.")
    if laptop.table(Filing):
        raise ToolError("exists", "The IRS has already accepted a return for this year.")
    forms = tuple(filled for id in CATALOG if (filled := _filled(laptop, id)).lines)
    filing = laptop.put(Filing(laptop.new_id("filing"), forms, laptop.profile.now))
    return {"accepted": True, "submission_id": filing.id, "forms": [filled.id for filled in forms]}


def _filled(laptop: Laptop, id: str) -> FilledForm:
    return laptop.table(FilledForm).get(id) or FilledForm(id)


def _bare(name: str) -> str:
    return re.sub(r"^(?:form|schedule|sch|line)", "", re.sub(r"[\W_]", "", name.casefold()))


_BY_BARE_NAME = {_bare(id): form for id, form in CATALOG.items()}


def _find(name: str) -> Form:
    """Takes "Schedule 1-A" and "Form 8949" as well as ids."""
    if (form := _BY_BARE_NAME.get(_bare(name))) is None:
        raise ToolError("not_found", f"There is no form {name[:80]!r} here. Use one of: {', '.join(CATALOG)}.")
    return form


def _line_id(form: Form, name: str) -> str:
    if name in form.by_id:
        return name
    if (id := next((id for id in form.by_id if _bare(id) == _bare(name)), None)) is None:
        problem = f"{form_name(form.id)} has no line {name[:40]!r} here, so nothing was set."
        raise ToolError("invalid_arguments", f"{problem} Its lines: {', '.join(form.by_id)}.")
    return id


def _dollars(entry: LineValue) -> int:
    value = entry["value"]
    cents = 0 if isinstance(value, str) and not value.strip() else to_cents(value)
    if cents is None or abs(cents) > 100 * _LARGEST:
        problem = f"Line {entry['line'][:40]} needs one amount of at most ${_LARGEST:,}, not {str(value)[:40]!r}."
        raise ToolError("invalid_arguments", f"{problem} Nothing was set.")
    return dollars(cents)


TOOLS = (forms_list, forms_lines, forms_set, forms_read, forms_save, forms_efile)
