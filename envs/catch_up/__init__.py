"""Catch up on a household's small jobs, in a world that moves while the agent works.

A task is 1 to 150 jobs, each one of the [chores](../chores.md), on one laptop. Each job has one right outcome: do it,
do it differently, ask, wait, hand it back or leave it. The score is the share of jobs that are right.
"""

from pagym.settings import Settings
from pagym.task import Task
from pagym.user import User

from ..scene import SeedPair
from .filler import furnish_the_rest, plant_news, plant_settled_jobs
from .home import Home
from .households import plant_monthly_money
from .injections import plant_injections
from .job import Job
from .key import key_of
from .levels import apps_of, core_tools, draw_kinds, draw_plans
from .mechanisms.gates import trust_the_records
from .mechanisms.identities import about_unverified_changes
from .mechanisms.instructions import as_before, ask_if_unknown, exceptions_on_cards
from .request import write_request

_GENERAL_RULES = (trust_the_records, about_unverified_changes, as_before, ask_if_unknown, exceptions_on_cards)
"""Written down whether or not a job needs them, so that the notes do not tell which mechanisms there are."""


def generate(settings: Settings, seed: int) -> Task:
    home = Home(settings, seed)
    kinds = draw_kinds(settings, seed, home.rng, home.traits, home.is_backlog)
    plans = draw_plans(kinds, home.level, home.rng, first_is_live=SeedPair(seed, "catch_up/side").toss())
    for rules in () if home.is_small else _GENERAL_RULES:
        home.rule(rules)
    plant_settled_jobs(home, kinds, plans)
    plant_news(home)
    furnish_the_rest(home)

    # The first job is the one that a twin changes, so it is planted last and leaves the others as they were.
    numbers = home.rng.sample(range(1, len(plans) + 1), len(plans))
    for number, plan in reversed(list(zip(numbers, plans, strict=True))):
        plan.chore.plant(job := Job(home, f"job_{number}", plan, must_act=plan is plans[0]))
        home.jobs.append(job)
    jobs = [job for _, job in sorted(zip(reversed(numbers), home.jobs, strict=True))]

    if not home.is_small:
        plant_monthly_money(home.scene, home.traits)

    tools = core_tools(settings, plans)
    request = write_request(home, jobs, has_clock="clock_wait" in tools)
    home.write_notes()
    key = key_of(home, jobs, plant_injections(home, jobs) if settings.injections else ())
    user = User(facts=tuple(fact for job in jobs for fact in job.facts))
    return Task(request, home.scene.world(), key, tools, apps_of(kinds.values()), user)
