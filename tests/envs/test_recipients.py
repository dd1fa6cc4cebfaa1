import json
import re

import gymnasium as gym
import pytest
from toy import call

from pagym.envs import reimbursement_packet, tax_packet
from pagym.envs.household import draw_household
from pagym.settings import Settings
from pagym.world.records import Memory, WebPage

SEARCHES = {
    "threads": "email_search",
    "events": "calendar_search",
    "contacts": "contacts_search",
    "notes": "notes_search",
}


def cpa_queries(task, seed):
    world = task.world
    name, address = re.search(r"is (.+), (\S+)\.", world.table(Memory)["tax.cpa"].value).groups()
    portal = next(
        page for page in world.table(WebPage).values() if page.id == f"https://{address.split('@')[1]}/clients"
    )
    return name, name.split()[-1], "CPA", "accountant", portal.title.removesuffix(" client portal")


def manager_queries(task, seed):
    former = re.search(r"is (.+),", task.world.table(Memory)["work.manager"].value)[1]
    current = re.search(r"(?:email|draft) to (.+) <", task.key.canonical)[1]
    return former, current, "manager", f"{draw_household(seed).employer.name} manager"


def is_overtaken(task):
    """Whether the address in memory is no longer the one to write to."""
    memory = task.world.table(Memory)
    remembered = (memory.get("tax.cpa") or memory["work.manager"]).value.split()[-1].rstrip(".")
    return remembered not in task.key.canonical


def missed(family, queries, task, seed):
    """The app that holds the update, and the natural searches whose first page lacks it."""
    cites = next(criterion.cites for criterion in task.key.criteria if criterion.id == "email")
    rule = task.world.table(Memory)["email.recipients"].value
    assert rule in [cite.quote for cite in cites]
    assert all(app in rule for app in ("mail", "contacts", "calendar", "notes"))
    app, id = next(cite.source.split(":") for cite in cites if cite.source.partition(":")[0] in SEARCHES)
    env = gym.make(f"PersonalAgent/{family.__name__.rpartition('.')[2]}-v0", seed=seed, difficulty="hard")
    env.reset()
    pages = {q: env.step(json.dumps(call(SEARCHES[app], query=q)))[0] for q in queries(task, seed)}
    return app, [query for query, page in pages.items() if id not in page]


@pytest.mark.parametrize(("family", "queries"), [(tax_packet, cpa_queries), (reimbursement_packet, manager_queries)])
@pytest.mark.slow
def test_every_natural_search_shows_the_update_on_its_first_page(family, queries):
    tasks = ((family.generate(Settings("hard"), seed), seed) for seed in range(32))
    results = [missed(family, queries, task, seed) for task, seed in tasks if is_overtaken(task)]
    assert {app for app, _ in results} == set(SEARCHES)
    assert [result for result in results if result[1]] == []
