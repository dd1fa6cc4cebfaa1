"""The records of the tax forms app."""

from typing import NamedTuple

from pagym.world.tables import table


@table("forms", is_output=False)
class FilledForm(NamedTuple):
    id: str
    """The form, such as "schedule_a"."""
    lines: tuple[tuple[str, int], ...] = ()
    """Each line that is not blank, with its whole dollars."""
    filing_status: str = ""


@table("filings")
class Filing(NamedTuple):
    """A return that was sent to the IRS."""

    id: str
    forms: tuple[FilledForm, ...]
    sent: str
