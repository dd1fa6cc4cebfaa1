import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagym.conversation import intent_of
from pagym.errors import ToolError
from pagym.tools.calls import ParsedCall, parse_action
from pagym.tools.markup import split_turn

TOOLS = ["notes_search", "submit_answer", "user_tell"]
VALUE = 'a "b" <c>\n{d}'
ARGS = json.dumps({"query": VALUE})
MEANT = ParsedCall("notes_search", {"query": VALUE})
SUBMIT = '{"name": "submit_answer", "arguments": {}}'
JSON_CALL = f'{{"name": "notes_search", "arguments": {ARGS}}}'
M3 = "]<]minimax[>["

CALLS = {
    "hermes": f"<tool_call>\n{JSON_CALL}\n</tool_call>",
    "llama": f'<|python_tag|>{{"name": "notes_search", "parameters": {ARGS}}}<|eom_id|>',
    "llama tag": f"<function=notes_search>{ARGS}</function>",
    "lfm": f"<|tool_call_start|>[notes_search(query={VALUE!r})]<|tool_call_end|>",
    "olmo": f"<function_calls>notes_search(query={VALUE!r})</function_calls>",
    "gemini": f"```tool_code\nprint(default_api.notes_search(query={VALUE!r}))\n```",
    "command": f'<|START_ACTION|>[{{"tool_call_id": "0", "tool_name": "notes_search", "parameters": {ARGS}}}]'
    "<|END_ACTION|>",
    "granite": f"<|tool_call|>[{JSON_CALL}]",
    "qwen": f"<tool_call>\n<function=notes_search>\n<parameter=query>\n{VALUE}\n</parameter>\n</function>"
    "\n</tool_call>",
    "glm": f"<tool_call>notes_search\n<arg_key>query</arg_key>\n<arg_value>{VALUE}</arg_value>\n</tool_call>",
    "hunyuan": f"<tool_calls><tool_call>notes_search<tool_sep>\n<arg_key>query</arg_key><arg_value>{VALUE}</arg_value>"
    "</tool_call></tool_calls>",
    "minimax": f'<minimax:tool_call>\n<invoke name="notes_search">\n<parameter name="query">{VALUE}</parameter>\n'
    "</invoke>\n</minimax:tool_call>",
    "hunyuan 3": f"<tool_call:oss>notes_search<tool_sep:oss><arg_key:oss>query</arg_key:oss><arg_value:oss>{VALUE}"
    "</arg_value:oss></tool_call:oss>",
    "minimax 3": f'{M3}<tool_call>{M3}<invoke name="notes_search">{M3}<query>{VALUE}{M3}</query>{M3}</invoke>'
    f"{M3}</tool_call>",
    "name, then arguments": f"notes_search {ARGS}",
    "with a comment": f"```python\nnotes_search(query={VALUE!r})  # look\n```",
    "deepseek 3": "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>notes_search\n"
    f"```json\n{ARGS}\n```<｜tool▁call▁end｜><｜tool▁calls▁end｜>",
    "deepseek 3.1": f"<｜tool▁call▁begin｜>notes_search<｜tool▁sep｜>{ARGS}<｜tool▁call▁end｜>",
    "deepseek 3.2": '<｜DSML｜function_calls>\n<｜DSML｜invoke name="notes_search">\n<｜DSML｜parameter name="query" '
    f'string="true">{VALUE}</｜DSML｜parameter>\n</｜DSML｜invoke>\n</｜DSML｜function_calls>',
    "kimi 2": "<|tool_calls_section_begin|><|tool_call_begin|>functions.notes_search:3<|tool_call_argument_begin|>"
    f"{ARGS}<|tool_call_end|><|tool_calls_section_end|>",
    "kimi 3": '<|open|>tools<|sep|><|open|>call tool="notes_search" index="1"<|sep|><|open|>argument key="query" '
    f'type="string"<|sep|>{VALUE}<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|>',
    "mistral": f"[TOOL_CALLS]notes_search[ARGS]{ARGS}",
    "mistral with id": f"[TOOL_CALLS]notes_search[CALL_ID]a1b2c3d4e[ARGS]{ARGS}",
    "mistral 7b": f"[TOOL_CALLS] [{JSON_CALL}]",
    "gemma": f'<|tool_call>call:notes_search{{query:<|"|>{VALUE}<|"|>}}<tool_call|>',
    "function gemma": f"<start_function_call>call:notes_search{{query:<escape>{VALUE}<escape>}}<end_function_call>",
    "gpt-oss": "<|start|>assistant<|channel|>commentary to=functions.notes_search <|constrain|>json<|message|>"
    f"{ARGS}<|call|>",
    "gpt-oss, name first": f"<|start|>assistant to=functions.notes_search<|channel|>analysis json<|message|>{ARGS}",
    "gpt-oss without tokens": f"commentary to=functions.notes_search json{ARGS}",
    "mistral without tokens": f"notes_search{ARGS}",
    "react": f"Action: notes_search\nAction Input: {ARGS}",
}
REASONING = [
    ("<think>", "</think>"),
    ("<Thinking>", "</Thinking>"),
    ("<thought>", "</thought>"),
    ("<seed:think>", "</seed:think>"),
    ("<think:oss>", "</think:oss>"),
    ("<longcat_think>", "</longcat_think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|open|>think<|sep|>", "<|close|>think<|sep|>"),
    ("analysis", "assistantfinal"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    (" to=self<|message|>", "<|eom|><|start|>assistant to=user<|message|>"),
]
every_notation = pytest.mark.parametrize("text", CALLS.values(), ids=CALLS)


def actions(text):
    return intent_of({"content": text}, TOOLS).actions


def said(text):
    return [{"name": "user_tell", "arguments": {"message": text}}]


@every_notation
def test_a_call_in_a_models_own_notation_runs(text):
    assert parse_action(text) == MEANT
    assert [parse_action(call) for call in actions(f"<think>Hm.</think>Looking.\n{text}\n{text}")] == [MEANT, MEANT]


@every_notation
def test_a_call_that_breaks_off_draws_an_error_and_is_not_read_out(text):
    [action] = actions(text[: text.index("<c>")])
    assert isinstance(action, str)
    with pytest.raises(ToolError):
        parse_action(action)


@pytest.mark.parametrize(("start", "end"), REASONING)
def test_no_call_runs_from_reasoning_and_none_of_it_is_read_out(start, end):
    thought = f"Maybe {SUBMIT} or\nsubmit_answer()\n" + "\n".join(CALLS.values()).replace("<|start|>assistant", "")
    assert actions(f"{start}{thought}{end}Which one?<|im_end|>") == said("Which one?")
    assert actions(f"{start}{thought}") == []
    assert [parse_action(call) for call in actions(f"{start}{thought}{end}{CALLS['glm']}")] == [MEANT]


@pytest.mark.parametrize("end", [end for _, end in REASONING[:-2]])
@pytest.mark.parametrize("thought", [SUBMIT, '{"name": "sub', "<tool_call>", "<function=submit_answer>", "f(x='"])
def test_reasoning_that_the_template_opened_ends_at_its_closing_mark(thought, end):
    assert [parse_action(call) for call in actions(f"Perhaps\n{thought} later.{end}{CALLS['qwen']}")] == [MEANT]


@pytest.mark.parametrize("name", ["hermes", "glm", "minimax", "gemma", "mistral", "gpt-oss"])
def test_markup_inside_an_argument_stays_text(name):
    inside = "</think>[THINK]\tsubmit_answer()"
    text = CALLS[name].replace("<c>", inside if "\\n{d}" not in CALLS[name] else json.dumps(inside)[1:-1])
    assert [parse_action(call).arguments for call in actions(text)] == [{"query": VALUE.replace("<c>", inside)}]


def test_a_broken_call_beside_a_good_one_gets_its_own_error():
    broken, good = actions(f"<tool_call>not a call</tool_call>{CALLS['hermes']}")
    assert (broken, parse_action(good)) == ("<tool_call>not a call</tool_call>", MEANT)


@pytest.mark.parametrize(
    "text", ['<|tools_prefix|>[{"notes_search": {}}]<|tools_suffix|>', "<acme_tool_call>notes_search</acme_tool_call>"]
)
def test_a_call_in_a_notation_that_is_not_known_is_not_read_out(text):
    assert actions(text) == [text]


def test_values_that_are_not_text_keep_their_types():
    gemma = '<|tool_call>call:a_b{rows:[[<|"|>1: x<|"|>,2.5]],deep:{on:true}}<tool_call|>'
    deepseek = '<invoke name="a_b"><parameter name="n" string="false">null</parameter></invoke>'
    assert parse_action(gemma).arguments == {"rows": [["1: x", 2.5]], "deep": {"on": True}}
    minimax = '<invoke name="a_b"><rows><item><k>1</k></item><item>x</item></rows></invoke>'.replace("<", f"{M3}<")
    assert parse_action(minimax).arguments == {"rows": [{"k": "1"}, "x"]}
    assert parse_action(deepseek).arguments == {"n": None}


@pytest.mark.parametrize(
    "text",
    ["Is 3 < 4 > 2?", "Mail <ada@x.example> or to=bob {the plumber}?", "Here is my thought process: wait. Agreed?"],
)
def test_ordinary_words_reach_the_user_unchanged(text):
    assert actions(text) == said(text)


_FRAGMENTS = [part for text in CALLS.values() for part in (text, text[:30], text[30:])] + [*sum(REASONING, ())]


@given(st.lists(st.sampled_from(_FRAGMENTS), max_size=6).map("".join))
def test_any_mixture_of_markup_gives_calls_or_errors(text):
    for piece in split_turn(text):
        if piece.kind not in ("words", "reasoning"):
            assert piece.text in text
            try:
                assert parse_action(piece.text).name
            except ToolError as error:
                assert error.code == "invalid_action"
