"""Plays of catch_up that hold what a test needs. They are found by search, so they outlast changes to the worlds."""

from functools import cache

import pagym
from pagym.env import PersonalAgentEnv

NARROWED = {"chores": ["pay_bill"], "hints": True}


def env_of(played, **arguments):
    return PersonalAgentEnv(played.family, seed=played.seed, **played.settings.arguments | arguments)


@cache
def with_a_wait():
    """One bill at level 2, about which more mail comes while the agent waits."""
    return _first(_got_mail, "live_change", level=2, **NARROWED)


@cache
def eventful():
    """Twenty jobs, among which the agent waits for a reply, meets a quiet fault, flags and asks."""

    def is_eventful(played):
        tools = {step.tool for step in played.steps}
        met_fault = any(step.error == "timeout" or '"queued"' in step.observation for step in played.steps)
        return {"user_ask", "user_flag"} <= tools and met_fault and _got_mail(played)

    return _first(is_eventful, "late_reply", "quiet_fault", "gap", level=8, tools="core")


def _got_mail(played):
    return any(ref.startswith("threads:") for step in played.steps for ref in step.arrived)


def _first(wanted, *mechanisms, **arguments):
    env = PersonalAgentEnv("catch_up", **arguments)
    for seed in range(500):
        env.reset(seed=seed)
        if {name for job in env.episode.task.key.jobs for name in job.mechanisms}.issuperset(mechanisms):
            played = pagym.run_episode(env, "reference", seed=seed)
            if played.grade.success and wanted(played):
                return played
    raise AssertionError("No seed has such a play.")
