"""Writes the gallery of catch_up's chores and mechanisms."""

import sys

from reference import table

import pagym
from pagym.chore_registry import AREAS, CHORES
from pagym.codec import import_modules
from pagym.env import PersonalAgentEnv
from pagym.envs.catch_up.mechanisms import MECHANISMS
from pagym.extensions import resolve
from pagym.phrasebook.book import CHORE_BOOK
from pagym.phrasebook.errands import ERRAND_BOOK
from pagym.text.requests import own_words
from pagym.tools import toolbox
from pagym.tools.catalog import BUILT_IN_APPS

SEED = pagym.splits["demo"][0]


def chore_row(name, kind):
    request, _ = PersonalAgentEnv("catch_up", seed=SEED, level=1, chores=[name]).reset()
    what = sys.modules[kind.plant.__module__].__doc__
    only = ["Test seeds"] * CHORES[name].held_out + [f"`{kind.needs}`"] * bool(kind.needs)
    return f"`{name}`", what, f'"{own_words(request).strip()}"', ", ".join(only), ", ".join(kind.carries)


def size_of(book):
    kinds = [kind for name, kind in book.kinds.items() if name.startswith("pagym.")]
    return f"{len(kinds)} statements with {sum(len(kind.forms) for kind in kinds):,} wordings"


def gallery_page():
    import_modules("pagym.phrasebook")
    import_modules("pagym.phrasebook.chores")
    kinds = {name: resolve(CHORES[name].plant) for names in AREAS.values() for name in names.split()}
    used = {tool for kind in kinds.values() for tool in (*kind.tools, *kind.undo)}
    page = (
        f"# The chores\n\n[`catch_up`](chores.md) has {len(kinds)} chores and {len(MECHANISMS)} mechanisms, in "
        f"{sum(len(kind.carries) for kind in kinds.values())} pairs. The chores use {len(used)} of the "
        f"[catalog](tools.md)'s {len(toolbox(BUILT_IN_APPS))} tools. Their phrasebook has {size_of(CHORE_BOOK)}, and "
        f"that of the four conduct errands {size_of(ERRAND_BOOK)}. Each request is that of seed {SEED} at level 1.\n"
    )
    for area, names in AREAS.items():
        rows = [chore_row(name, kinds[name]) for name in names.split()]
        page += f"\n## {area}\n\n" + table(("Chore", "The job", "A request", "Only for", "Mechanisms"), rows)
    rows = [
        (f"`{name}`", each.plant.__doc__, each.hint, str(sum(name in kind.carries for kind in kinds.values())))
        for name, each in MECHANISMS.items()
    ]
    return page + "\n## Mechanisms\n\n" + table(("Mechanism", "What it plants", "Its hint", "Chores"), rows)
