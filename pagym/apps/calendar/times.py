"""Wall-clock times in IANA zones, and the instants that they stand for."""

from datetime import UTC, date, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from pagym.errors import ToolError
from pagym.tools.laptop import Laptop
from pagym.world.records import CalendarEvent

_YEARS = range(1970, 2200)


@cache
def _zone_names() -> dict[str, str]:
    # Without names such as EST, which sound local but never change to summer time.
    names = files("tzdata").joinpath("zones").read_text().split()
    return {name.casefold(): name for name in names if "/" in name or name == "UTC"}


@cache
def _load(name: str) -> ZoneInfo:
    # From the package, since the host's own database may be older or absent.
    with files("tzdata").joinpath(f"zoneinfo/{name}").open("rb") as data:
        return ZoneInfo.from_file(data, name)


def find_zone(laptop: Laptop, name: str) -> ZoneInfo:
    """An empty name means the laptop's own zone."""
    if (known := _zone_names().get((name.strip() or laptop.profile.zone).casefold())) is None:
        raise ToolError("invalid_arguments", f"{name[:80]!r} is not an IANA zone. Use one such as America/Los_Angeles.")
    return _load(known)


def parse_moment(name: str, text: str, zone: ZoneInfo) -> date:
    """A whole day, or else a datetime in UTC. A time that occurs twice means the first, unless it has an offset."""
    text = text.strip()
    try:
        moment = date.fromisoformat(text) if len(text) <= 10 else datetime.fromisoformat(text)
    except ValueError:
        moment = date.min
    if moment.year not in _YEARS:
        raise ToolError(
            "invalid_arguments",
            f"{name} must be a time such as 2026-03-04T14:30 or a date, from 1970 to 2199, not {text[:40]!r}.",
        )
    if not isinstance(moment, datetime):
        return moment
    instant = moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)
    if moment.tzinfo is None and instant.astimezone(zone).replace(tzinfo=None) != moment:
        raise ToolError("invalid_arguments", f"{text} does not exist in {zone.key}: clocks skip it. Use a later time.")
    return instant.replace(second=0, microsecond=0)


def is_all_day(event: CalendarEvent) -> bool:
    return "T" not in event.start


def span(laptop: Laptop, event: CalendarEvent) -> tuple[datetime, datetime]:
    """In UTC. An event of whole days includes its last one."""
    zone = find_zone(laptop, event.zone)
    return _instant(event.start, zone, 0), _instant(event.end, zone, 1)


def _instant(text: str, zone: ZoneInfo, days_if_bare: int) -> datetime:
    day, _, clock = text.partition("T")
    later = timedelta(hours=int(clock[:2]), minutes=int(clock[3:5])) if clock else timedelta(days_if_bare)
    return (datetime.fromisoformat(day) + later).replace(tzinfo=zone).astimezone(UTC)


def window(start: str, end: str, zone: ZoneInfo) -> tuple[datetime, datetime]:
    """The instants between two times, or from the start of one day to the end of another."""
    first, last = parse_moment("start", start, zone), parse_moment("end", end, zone)
    opens = first if isinstance(first, datetime) else _instant(first.isoformat(), zone, 0)
    closes = last if isinstance(last, datetime) else _instant(last.isoformat(), zone, 1)
    if closes <= opens:
        raise ToolError("invalid_arguments", "end must come after start.")
    return opens, closes


def wall_clock(instant: datetime, zone: ZoneInfo) -> str:
    return f"{instant.astimezone(zone):%Y-%m-%dT%H:%M}"


def scheduled(laptop: Laptop, event: CalendarEvent, start: date, end: date) -> CalendarEvent:
    """The event at these moments, still written in its own zone."""
    if isinstance(start, datetime) != isinstance(end, datetime):
        raise ToolError("invalid_arguments", "start and end must both be times, or both be dates.")
    if end < start or (end == start and isinstance(end, datetime)):
        raise ToolError("invalid_arguments", "end must come after start.")
    if not (isinstance(start, datetime) and isinstance(end, datetime)):
        return event._replace(start=start.isoformat(), end=end.isoformat())
    zone = find_zone(laptop, event.zone)
    if start.astimezone(zone).fold or end.astimezone(zone).fold:
        # A wall-clock time cannot name the second pass through the hour that autumn repeats.
        event, zone = event._replace(zone="UTC"), _load("UTC")
    return event._replace(start=wall_clock(start, zone), end=wall_clock(end, zone))
