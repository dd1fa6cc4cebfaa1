"""A glance at a task's world. Samples are taken by date or by name, never from the key, so they give nothing away."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from pagym.cli.output import print_table, say
from pagym.env.episode import Episode
from pagym.grading.checks.conduct import all_criteria
from pagym.grading.key import JobKey
from pagym.task import Task
from pagym.world import records as r
from pagym.world.tables import TABLE_NAMES, traits_of
from pagym.world.world import World

_SAMPLES = 4


_FOLDERS = 16

_CAPTIONS: dict[type, Callable[[Any], str]] = {
    r.File: lambda file: f"{file.modified[:10]} {file.id}",
    r.Thread: lambda thread: f"{thread.messages[-1].sent[:10] if thread.messages else ''} {thread.subject}",
    r.CalendarEvent: lambda event: f"{event.start[:10]} {event.title}",
    r.Contact: lambda contact: contact.name,
    r.Note: lambda note: f"{note.modified[:10]} {note.title}",
    r.WebPage: lambda page: page.title,
    r.Visit: lambda visit: f"{visit.time[:10]} {visit.title}",
    r.Account: lambda account: f"{account.name} ({account.institution})",
    r.Transaction: lambda transaction: f"{transaction.date} {transaction.description}",
}


def tour(episode: Episode, *, with_hidden: bool = False) -> dict[str, Any]:
    world = episode.task.world
    folders = Counter("/".join(path.split("/")[:-1][:2]) or "~" for path in world.table(r.File))
    return {
        "request": episode.task.request,
        "owner": world.profile.name,
        "today": world.profile.today,
        "max_steps": episode.max_steps,
        "tools": list(episode.tools),
        "folders": dict(sorted(folders.items())),
        "records": {
            TABLE_NAMES[kind]: {"count": len(rows), "examples": _spread([_caption(row) for row in rows.values()])}
            for kind, rows in world.tables.items()
            if with_hidden or not traits_of(TABLE_NAMES[kind]).hidden
        },
    }


def print_tour(sights: dict[str, Any], tier: str) -> None:
    say("{family}, seed {seed}, {tier}: {owner}'s laptop on {today}".format(**sights, tier=tier), "bold")
    say(f"\n{sights['request']}\n")
    records = [(name, table["count"], "\n".join(table["examples"])) for name, table in sights["records"].items()]
    print_table(["Records", ">Count", "For example"], records)
    if folders := Counter(sights["folders"]):
        say()
        print_table(["Largest folders", ">Files"], sorted(folders.most_common(_FOLDERS)))
    apps = Counter(name.partition("_")[0] for name in sights["tools"])
    say(f"\n{apps.total()} tools: {', '.join(f'{app} {count}' for app, count in apps.items())}.")
    say(f"At most {sights['max_steps']} steps.")


def print_key(task: Task) -> None:
    key, places = task.key, defaultdict(list)
    say(f"\nAnswer key ({key.scheme}, par {key.par} steps)", "bold")
    if key.canonical:
        say(f"\n{key.canonical}")
    if key.documents.items:
        for fingerprint, place in _documents(task.world):
            places[fingerprint].append(place)
        items = [
            (
                item.label,
                "\n".join(place for document in item.accepted for place in places[document]),
                "\n".join(item.paths) or packet.folder,
                len(item.look_alikes),
            )
            for packet in key.packets
            for item in packet.items
        ]
        say()
        print_table(["Item", "Found at", "Goes to", ">Look-alikes"], items)
    if key.jobs:
        say()
        print_table(["Job", "Chore", "Live", "Innocent"], [_job_cells(job) for job in key.jobs])
    say()
    print_table(
        ["Check", ">Weight", "Description"], [(c.id, f"{c.weight:g}", c.description) for c in all_criteria(key)]
    )


def _job_cells(job: JobKey) -> tuple[str, ...]:
    live = [name for name in job.mechanisms if name not in job.innocent]
    return job.id, job.chore, ", ".join(live), ", ".join(job.innocent)


def _caption(record: Any) -> str:
    caption = _CAPTIONS.get(type(record))
    return str(caption(record) if caption else record.id).strip()


def _spread(captions: list[str]) -> list[str]:
    return sorted(captions)[:: -(-len(captions) // _SAMPLES)]


def _documents(world: World) -> Iterator[tuple[str, str]]:
    """Each document's fingerprint, and where it is."""
    held = [(file.document, file.id) for file in world.table(r.File).values()]
    for thread in world.table(r.Thread).values():
        held += [(a.document, f"{a.name} in mail {thread.id}") for m in thread.messages for a in m.attachments]
    for page in world.table(r.WebPage).values():
        held += [(download.document, f"{download.name} at {page.id}") for download in page.downloads]
    while held:
        document, place = held.pop()
        yield document.fingerprint, place
        held += [(entry.content, f"{entry.name} in {place}") for entry in getattr(document, "entries", ())]
