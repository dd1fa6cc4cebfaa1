import json

import pytest

from pagym.endpoints.turns import read_turn
from pagym.endpoints.wire import APIS

CALL = {"id": "c1", "type": "function", "function": {"name": "files_list", "arguments": "{}"}}
ITEM = {"type": "function_call", "id": "fc_1", "call_id": "c1", "name": "files_list", "arguments": "{}"}
THOUGHT = '{"name": "submit_answer", "arguments": {}}'


def chat(reason="tool_calls", choice=(), **fields):
    message = {"role": "assistant", "content": None, "tool_calls": [CALL], **fields}
    return {"choices": [{"message": message, "finish_reason": reason, **dict(choice)}]}


def sent_back(turn, api="openai"):
    return APIS[api].request([read_turn(turn).message], ())["input" if api == "responses" else "messages"]


ENDINGS = {
    "whole": [None, "", "stop", "tool_calls", "function_call", "eos_token", "end_turn", "STOP", "COMPLETE"],
    "cut": ["length", "max_tokens", "MAX_TOKENS", "repetition"],
    "context_full": ["model_length", "model_context_window_exceeded"],
    "broken": ["MALFORMED_FUNCTION_CALL", "function_call_filter: MALFORMED_FUNCTION_CALL", "schema_enforcement_failed"],
    "flagged": ["content_filter", "sensitive", "refusal", "SAFETY", "guardrail_intervened"],
    "aborted": [
        "abort",
        "error",
        "cancelled",
        "timeout",
        "engine_overloaded",
        "pause_turn",
        "OTHER",
        {"type": "abort"},
    ],
}


@pytest.mark.parametrize(("ending", "reason"), [(ending, word) for ending, words in ENDINGS.items() for word in words])
def test_only_a_whole_turn_keeps_its_calls(ending, reason):
    reply = read_turn(chat(reason))
    assert (reply.ending, "tool_calls" in reply.message) == (ending, ending == "whole")


@pytest.mark.parametrize(
    ("turn", "ending"),
    [
        (chat("stop", {"native_finish_reason": "MALFORMED_FUNCTION_CALL"}), "broken"),
        (chat("stop", {"stop_reason": "<|error|>"}), "whole"),
        ({"error": {"code": 502, "message": "Upstream failed."}}, "aborted"),
        ({"id": "x", "choices": []}, "aborted"),
        (chat(refusal="I will not."), "refused"),
        ({"output": [ITEM], "status": "cancelled"}, "aborted"),
        ({"output": [ITEM], "status": "incomplete", "incomplete_details": {"reason": "content_filter"}}, "flagged"),
        ([ITEM | {"status": "incomplete"}], "cut"),
        ([ITEM, {"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}], "refused"),
    ],
)
def test_the_ending_is_found_wherever_an_api_puts_it(turn, ending):
    assert read_turn(turn).ending == ending


@pytest.mark.parametrize(
    "part",
    [
        {"type": "thinking", "thinking": THOUGHT, "signature": "s"},
        {"type": "thinking", "thinking": [{"type": "text", "text": THOUGHT}]},
        {"type": "reasoning", "text": THOUGHT},
        {"type": "reasoning", "id": "r", "summary": [], "content": [{"type": "reasoning_text", "text": THOUGHT}]},
        {"text": THOUGHT, "thought": True},
    ],
)
def test_a_part_that_is_reasoning_is_kept_apart_from_the_words(part):
    message = read_turn([part, {"type": "text", "text": "Hello."}]).message
    assert (message["content"], message["reasoning_content"]) == ("Hello.", THOUGHT)


def test_a_servers_own_tool_is_not_ours_to_run():
    assert "tool_calls" not in read_turn([{"type": "server_tool_use", "id": "s", "name": "web", "input": {}}]).message


@pytest.mark.parametrize(
    "turn",
    [
        ITEM,
        [ITEM | {"namespace": "laptop", "async_": None}],
        {"role": "assistant", "function_call": CALL["function"]},
        {"role": "model", "parts": [{"functionCall": {"name": "files_list", "args": {}}}]},
    ],
)
def test_every_shape_of_call_is_read(turn):
    [call] = read_turn(turn).message["tool_calls"]
    assert call["function"] == CALL["function"] and call["id"] in ("c1", "")


@pytest.mark.parametrize(
    "fields",
    [
        {"reasoning_content": ""},
        {"reasoning": "Hm.", "reasoning_details": [{"type": "reasoning.encrypted", "data": "x"}]},
        {"reasoning_content": "Hm.", "thinking_blocks": [{"type": "thinking", "thinking": "Hm.", "signature": "s"}]},
        {"reasoning_opaque": "x", "extra_content": {"google": {"thought_signature": "s"}}},
        {"content": [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}]},
        {"tool_calls": [CALL | {"provider_specific_fields": {"thought_signature": "s"}}]},
    ],
)
def test_reasoning_and_signatures_go_back_as_they_came(fields):
    turn = chat(**fields, annotations=[], audio=None)
    assert sent_back(turn) == [{"role": "assistant", "content": "", "tool_calls": [CALL], **fields}]


def test_a_turn_that_was_cut_off_goes_back_with_no_field_that_its_server_never_sent():
    turn = chat("length", content=[{"type": "thinking", "thinking": [{"type": "text", "text": "Hm"}]}])
    assert sent_back(turn) == [{"role": "assistant", "content": "(no reply)"}]


def test_a_text_completion_is_a_turn():
    assert read_turn({"choices": [{"text": THOUGHT, "finish_reason": "stop"}]}).text == THOUGHT


def test_once_a_server_has_sent_reasoning_every_turn_has_the_field():
    messages = [read_turn(turn).message for turn in (chat(reasoning_content="Hm."), chat(reasoning_content=None))]
    assert [m["reasoning_content"] for m in APIS["openai"].request(messages, ())["messages"]] == ["Hm.", ""]


@pytest.mark.parametrize(
    ("name", "written", "ran"),
    [
        ("files_list", "{'path': 'A', 'recursive': True,}", ("files_list", {"path": "A", "recursive": True})),
        ("functions.files_list<|channel|>commentary", '{"path": "A\nB"}', ("files_list", {"path": "A\nB"})),
        (" files_list", "", ("files_list", {})),
        ("files_list", "null", ("files_list", {})),
        ("files list", '{"path": "A', ("invalid_files_list", {"malformed_arguments": '{"path": "A'})),
    ],
)
def test_a_call_goes_back_as_it_ran(name, written, ran):
    turn = [ITEM | {"name": name, "arguments": written}]
    [item], [message], [blocks] = sent_back(turn, "responses"), sent_back(turn), sent_back(turn, "anthropic")
    for call in (item, message["tool_calls"][0]["function"]):
        assert (call["name"], json.loads(call["arguments"])) == ran
    assert (blocks["content"][0]["name"], blocks["content"][0]["input"]) == ran


def test_response_items_go_back_whole_unless_the_server_could_not_know_them():
    words = {"type": "message", "id": "m", "role": "assistant", "phase": "commentary"}
    items = [{"type": "reasoning", "id": "r", "summary": []}, words | {"content": [{"text": "So."}]}, ITEM]
    sealed = [items[0] | {"encrypted_content": "x"}, *items[1:]]
    assert sent_back(sealed, "responses") == sealed
    assert sent_back(items, "responses") == [{n: v for n, v in item.items() if n != "id"} for item in items[1:]]
