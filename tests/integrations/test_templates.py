"""TRL ships the chat templates of the common open models, which say how each of them writes a turn."""

import json
from pathlib import Path

import pytest

trl = pytest.importorskip("trl")

import toy
from mock_endpoint import Fault, MockEndpoint, Turn, by_turn
from toy import call
from transformers.utils.chat_template_utils import render_jinja_template

import pagym
from pagym.baselines.model import ModelAgent
from pagym.conversation import intent_of
from pagym.env import PersonalAgentEnv
from pagym.runs.exports import export
from pagym.tools.calls import parse_action

LOOK = call("files_search", query="W-2 & <others>", limit=3)
SUBMIT = call("submit_answer", message="Nothing.", selected=["a.pdf", "b.pdf"])
ENV = PersonalAgentEnv(toy.FAMILY, seed=0, tools="full")
ENV.reset()
TOOLS = ENV.tools("openai")
ASK = [{"role": "system", "content": "Help."}, {"role": "user", "content": "THE REQUEST"}]


def render(template, messages, tools=TOOLS):
    text = template.read_text()
    return render_jinja_template([messages], tools=tools, chat_template=text, bos_token="", eos_token="</s>")[0][0]


def turn_with(*calls, **fields):
    made = [{"id": f"call0000{n}", "type": "function", "function": function} for n, function in enumerate(calls)]
    return {"role": "assistant", "content": "", "tool_calls": made, **fields}


def knows_calls(template):
    """Some have no tools. DeepSeek V3's own take arguments only as text, and TRL trains with its `_training` ones."""
    result = {"role": "tool", "tool_call_id": "call00000", "content": "THE RESULT"}
    try:
        text = render(template, [*ASK, turn_with(LOOK), result], TOOLS[:1])
    except Exception:
        return False
    return "THE RESULT" in text and "others" in text


TEMPLATES = sorted(filter(knows_calls, (Path(trl.__file__).parent / "chat_templates").glob("*.jinja")))
every_template = pytest.mark.parametrize("template", TEMPLATES, ids=lambda path: path.stem)


def test_the_common_models_are_among_them():
    common = {"qwen3", "qwen3_coder", "glm4moe", "gptoss", "llama3_1", "mistral_nemo", "gemma4", "deepseekv3_training"}
    assert common <= {template.stem for template in TEMPLATES}


@every_template
def test_a_turn_as_the_model_writes_it_runs_its_call_and_not_its_reasoning(template):
    turn = turn_with(SUBMIT, reasoning_content=f"I could send {json.dumps(LOOK)} first.")
    text = render(template, [*ASK, turn], TOOLS[:1]).rpartition("THE REQUEST")[2]
    [action] = intent_of({"content": text}, [*ENV.episode.tools, "user_tell"]).actions
    name, arguments = parse_action(action)
    checked = ENV.episode.tools[name].signature.validate
    assert (name, checked(arguments)) == ("submit_answer", checked(SUBMIT["arguments"]))


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exports")
    unruly = by_turn(
        Turn("Looking.", [LOOK | {"id": "functions.files_search:0"}, call("files_list") | {"id": ""}], "Look first."),
        Turn(None, [{"name": "files_list", "arguments": ""}, {"name": "files list", "arguments": '{"path": "Doc'}]),
        Turn(None),
        Turn("<|channel|>analysis<|message|>Hm.<|end|><|channel|>commentary to=functions.memory_read<|message|>{}"),
        Turn("<|channel|>final<|message|>I think", [SUBMIT], cut_short=True),
        Turn("<tool_call>not a call</tool_call>"),
        Fault(500, "error parsing tool call"),
        Turn("Done?", reasoning="Ask."),
        Turn(calls=[*toy.SOLUTION, LOOK]),
    )
    with MockEndpoint(unruly) as mock:
        agents = {"model": ModelAgent("mock", mock.url), "script": toy.replaying(["garbled", SUBMIT])}
        runs = [
            pagym.rollout(toy.FAMILY, seeds=[0], agent=agent, out=folder / name, tools="full")
            for name, agent in agents.items()
        ]
    assert runs[0][0].end_reason == "submitted"
    found = []
    for format in ("sft", "preference"):
        export(runs, format, folder / format)
        found += map(json.loads, (folder / format).read_text().splitlines())
    return found


@every_template
def test_every_exported_chat_renders_with_all_its_calls(template, rows):
    for row in rows:
        chats = [row["messages"]] if "messages" in row else [row["prompt"] + row[s] for s in ("chosen", "rejected")]
        for chat in chats:
            text = render(template, chat, json.loads(row["tools"]))
            assert "a.pdf" in text
            assert all(made["function"]["name"] in text for message in chat for made in message.get("tool_calls", ()))
