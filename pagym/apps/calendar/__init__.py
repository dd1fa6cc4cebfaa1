"""The calendar."""

from pagym.apps.calendar.availability import calendar_conflicts, calendar_free_busy
from pagym.apps.calendar.people import calendar_invite, calendar_respond, calendar_share, calendar_unshare
from pagym.apps.calendar.reading import calendar_list, calendar_read, calendar_search
from pagym.apps.calendar.writing import calendar_create, calendar_delete, calendar_update

TOOLS = (
    calendar_search,
    calendar_read,
    calendar_list,
    calendar_free_busy,
    calendar_conflicts,
    calendar_create,
    calendar_update,
    calendar_delete,
    calendar_invite,
    calendar_respond,
    calendar_share,
    calendar_unshare,
)
