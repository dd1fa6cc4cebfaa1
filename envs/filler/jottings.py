"""Notes, the assistant's memory and the browser's history."""

import re

from pagym.lazy import Lazy
from pagym.world.records import Memory, Note, Visit, WebPage

from .catalogue import NOTES, PAGES, PREFERENCES
from .ids import free_id
from .layout import write_prose
from .life import Life, iso
from .wording import fill

_NOT_IN_A_SLUG = re.compile(r"[^a-z0-9]+")


def top_up_notes(life: Life) -> None:
    scene = life.scene
    notes = scene.planted(Note)
    planted_titles = {note.title for note in notes.values()}
    for _, (kind, occasion) in zip(
        range(scene.scale.notes * 20), life.deal(scene.stream("filler/notes"), NOTES), strict=False
    ):
        if len(notes) >= scene.scale.notes:
            return
        if (title := fill(kind.title, occasion)) not in planted_titles:
            id, body = free_id("note", occasion.seed, notes), Lazy(write_prose, occasion.seed, kind.body, occasion)
            notes[id] = Note(id, title, body, occasion.stamp(), kind.place, occasion.seed % 31 == 0)


def top_up_memory(life: Life) -> None:
    scene = life.scene
    memory = scene.planted(Memory)
    for preference, occasion in life.deal(scene.stream("filler/memory"), PREFERENCES):
        if len(memory) >= scene.scale.memories:
            return
        memory.setdefault(preference.key, Memory(preference.key, fill(preference.value, occasion), iso(occasion.day)))


def top_up_history(life: Life) -> None:
    scene = life.scene
    visits, pages, profile = scene.planted(Visit), scene.planted(WebPage), scene.household.owner.first
    latest: dict[str, str] = {}
    for kind, occasion in life.deal(scene.stream("filler/visits"), PAGES):
        if len(visits) >= scene.scale.visits:
            return
        title, site = fill(kind.title, occasion), fill(kind.place, occasion)
        url = f"https://{site}/{_NOT_IN_A_SLUG.sub('-', title.lower()).strip('-')}"
        if url not in pages:
            body = Lazy(write_prose, occasion.seed, kind.body, occasion)
            pages[url] = WebPage(url, title, body, (latest[site],) if site in latest else ())
            latest[site] = url
        id = free_id("vis", occasion.seed, visits)
        visits[id] = Visit(id, url, title, occasion.stamp(), profile)
