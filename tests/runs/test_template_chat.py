import json

import pytest
import toy
from toy import call

from pagym import UsageError, load_run
from pagym.env import PersonalAgentEnv
from pagym.runs.exports import export
from pagym.wrappers import ChatWrapper, RecordTrajectories

LIST, MEMORY = call("files_list", path="Desktop"), call("memory_read")
TURNS = [
    {
        "content": "Looking.",
        "reasoning_content": "Hm.",
        "tool_calls": [LIST | {"arguments": "{'path': 'Desktop'}"}, MEMORY],
    },
    "",
    "[THINK]Again.[/THINK][TOOL_CALLS]memory_read[ARGS]{}<tool_call>no call</tool_call>",
    {"name": "submit_answer", "arguments": '{"mess'},
]


@pytest.fixture
def run(tmp_path):
    env = RecordTrajectories(ChatWrapper(PersonalAgentEnv(toy.FAMILY, seed=0)), tmp_path / "run")
    env.reset()
    for turn in TURNS:
        env.step(turn)
    env.close()
    return load_run(tmp_path / "run")


def exported_turns(run, **options):
    export([run], "sft", path := run.path.parent / "sft.jsonl", **options)
    messages = json.loads(path.read_text())["messages"]
    results = [message for message in messages if message["role"] == "tool"]
    assert [result["content"] for result in results] == [step.observation for step in run[0].steps]
    assert [result["tool_call_id"] for result in results] == [
        c["id"] for m in messages for c in m.get("tool_calls", ())
    ]
    return [
        (m["content"], m.get("reasoning_content"), [made["function"] for made in m.get("tool_calls", ())])
        for m in messages
        if m["role"] == "assistant"
    ]


def test_each_call_is_exported_as_it_ran_in_a_turn_of_its_own(run):
    assert exported_turns(run) == [
        ("", "Hm.\n\nLooking.", [LIST]),
        ("", None, [MEMORY]),
        ("(no reply)", None, []),
        ("", "Again.", [MEMORY]),
        ("", None, [call("invalid_call", malformed_arguments="<tool_call>no call</tool_call>")]),
        ("", None, [call("submit_answer", malformed_arguments='{"mess')]),
    ]


def test_whole_turns_keep_their_words_and_calls_together(run):
    assert exported_turns(run, whole_turns=True)[0] == ("Looking.", "Hm.", [LIST, MEMORY])
    with pytest.raises(UsageError, match="sft and preference"):
        export([run], "atif", run.path.parent / "atif", whole_turns=True)


def test_atif_does_not_call_a_recorded_policy_a_script(run):
    export([run], "atif", folder := run.path.parent / "atif")
    steps = json.loads(next(folder.iterdir()).read_text())["steps"]
    assert {step.get("llm_call_count") for step in steps if step["source"] == "agent"} == {None}
