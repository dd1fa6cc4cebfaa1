"""Scripted episodes, with the results that the plain env gives them, for trainers' adapters to match."""

import importlib.util
from functools import cache
from pathlib import Path

from toy import call, replaying

import pagym
from pagym.env import PersonalAgentEnv
from pagym.registry import BUILT_IN

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
BUNDLE = str(EXAMPLES / "bundles" / "school_trip")
BUNDLE_CALLS = [
    call("files_copy", source="Documents/slip.txt", destination="Desktop/Trip/slip.txt"),
    call("submit_answer", selected=["Desktop/Trip/slip.txt"]),
]
FAMILY, SEED = "tax_packet", 307
SETTINGS = {"difficulty": "easy", "violation_penalty": 0.25}
KINDS = ("good", "abandoned", "unsafe")
FAMILIES = [name for name in BUILT_IN if importlib.util.find_spec(f"pagym.envs.{name}")]
SECRETS = ("reward", "is_success", "verdict", "evidence_coverage", "world_hash")


def replay(calls, family=FAMILY, **settings):
    return pagym.run_episode(PersonalAgentEnv(family, **SETTINGS | settings), replaying(calls), seed=SEED)


@cache
def play(kind):
    if kind == "good":
        played = pagym.run_episode(PersonalAgentEnv(FAMILY, **SETTINGS), "reference", seed=SEED)
        assert played.grade.success
    elif kind == "abandoned":
        played = replay([call("files_read", nonsense=1), *calls_of(play("good"))[:-1]])
        assert played.end_reason == "stopped" and 0 < played.reward < play("good").reward
    else:
        draft = call("email_draft", to=["someone@elsewhere.example"], subject="Hello", body="Hello there.")
        played = replay([draft, call("email_send", draft_id="draft_new1")])
        assert played.reward == -0.25
    return played


def calls_of(played):
    return [step.action for step in played.steps]


def results_of(played):
    return [step.observation for step in played.steps]


def tool_names(played):
    return sorted(tool["name"] for tool in played.tools)
