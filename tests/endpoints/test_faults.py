import json

import pytest

from pagym.endpoints.faults import BrokenCall, ContentFlagged, RequestRefused, RetryableError, fault_of
from pagym.errors import ContextFull, UsageError

FULL = [
    (400, {"message": "Please reduce the length.", "code": "context_length_exceeded"}),
    (400, "This model's maximum context length is 8192 tokens. However, you requested 9001 tokens."),
    (400, "'max_tokens' is too large: 900. The maximum context length is 1000 and your request has 200 input tokens"),
    (400, "The decoder prompt (length 9001) is longer than the maximum model length of 8192."),
    (400, "request (9001 tokens) exceeds the available context size (8192 tokens), try increasing it"),
    (400, "prompt is too long: 9001 tokens > 8192 maximum (request id: 42)"),
    (400, "max_tokens must be at least 1, got -160."),
    (500, "Input prompt is too big compared to KV size."),
    (400, "prompt is too long: 200251 tokens > 200000 maximum"),
    (400, "input length and `max_tokens` exceed context limit: 199759 + 8192 > 200000"),
    (400, "The input token count (9001) exceeds the maximum number of tokens allowed (8192)."),
    (400, "prompt token count of 9001 exceeds the limit of 8192"),
    (400, "Prompt contains 9001 tokens, too large for model with 8192 maximum context length"),
    (400, "This endpoint's maximum context length is 8192 tokens (7000 of text input, 2001 of tool input)."),
    (400, "Messages have 9001 tokens, which exceeds the max limit of 8192 tokens."),
    (400, "too many tokens: size limit exceeded by 809 tokens."),
    (400, "Range of input length should be [1, 8192]"),
    (400, "Input is too long for requested model."),
    (413, {"code": "tokens_limit_reached", "message": "Request body too large. Max size: 8000 tokens."}),
    (422, "`inputs` must have less than 8192 tokens. Given: 9001"),
    (422, "`inputs` tokens + `max_new_tokens` must be <= 8192."),
    (400, "输入长度超过了模型的上限"),
    (200, {"message": "Upstream: context window exceeds limit", "code": 400}),
]
BROKEN = [
    (400, {"code": "tool_use_failed", "failed_generation": "The prompt is too long, so <function=x"}),
    (400, "Tool call validation failed: attempted to call tool 'x' which was not in request.tools"),
    (400, {"code": "output_parse_failed", "message": "Parsing failed."}),
    (500, 'error parsing tool call: raw=\'{"note": "the input exceeds the maximum length"\''),
    (500, "Failed to parse tool call arguments as JSON: [json.exception.parse_error.101]"),
    (500, "Failed to parse input at pos 12: <tool_call>"),
    (500, 'unexpected tokens remaining in message header: Some("to=functions.x")'),
    (500, "XML syntax error on line 3: element <parameter> closed by </function>"),
    (500, "Unknown role: assistantassistant"),
    (424, "Model produced invalid sequence as part of ToolUse."),
    (400, "Model generated a malformed function call."),
]
FLAGGED = [
    (400, {"code": "content_filter", "message": "The response was filtered."}),
    (400, "Invalid prompt: your prompt was flagged as potentially violating our usage policy."),
    (400, "Content Exists Risk"),
    (400, {"code": "data_inspection_failed"}),
    (403, "This model requires moderation. Your input was flagged."),
    (451, "Unavailable."),
    (200, {"code": "bio_policy", "message": "Blocked."}),
]
REFUSED = [
    (400, "max_tokens=9000 cannot be greater than max_model_len=8192. Please request fewer output tokens."),
    (400, 'Upstream: {"message":"max_tokens: 9000 > 8192, which is the maximum allowed number of output tokens"}'),
    (400, "invalid tool_call function, its name cannot be empty"),
    (404, "Item with id 'rs_1' not found."),
    (500, "Unsupported param: tools"),
    (400, "max_tokens: 100000 > 64000, which is the maximum allowed number of output tokens"),
    (400, "`max_tokens` must be less than or equal to 8192, which is less than the context window"),
    (400, "max_tokens is too large: 50000. This model supports at most 16384 completion tokens."),
    (400, "Invalid 'tools': array too long. Expected an array with maximum length 128."),
    (400, "Invalid 'messages[3].tool_calls[0].id': string too long. Expected a string with maximum length 40."),
    (400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'),
    (400, "Invalid tool call id: it must be 9 letters or digits."),
    (413, "Request too large on tokens per minute (TPM): Limit 6000, Requested 9001, please reduce your message size"),
]
RETRIED = [
    (500, "Context size has been exceeded."),
    (504, "The request took too long."),
    (429, {"code": "insufficient_quota", "message": "Allocated quota exceeded."}),
    (429, "Too many tokens, please wait before trying again."),
    (500, "Post request: context deadline exceeded"),
    (503, "The content filter is unavailable."),
    (200, {"code": "server_error", "message": "Something went wrong."}),
]
KINDS = {
    ContextFull: FULL,
    BrokenCall: BROKEN,
    ContentFlagged: FLAGGED,
    RequestRefused: REFUSED,
    RetryableError: RETRIED,
}


def fault(status, error, with_tools=True):
    error = {"message": error, "type": "invalid_request_error", "param": None} if isinstance(error, str) else error
    return fault_of(status, json.dumps({"error": error}), {}, "", with_tools=with_tools)


@pytest.mark.parametrize(("kind", "status", "error"), [(k, *case) for k, cases in KINDS.items() for case in cases])
def test_an_error_is_blamed_on_the_right_party(kind, status, error):
    assert type(fault(status, error)) is kind


def test_an_empty_account_stops_the_run_whatever_the_status():
    assert "no credit" in str(fault(429, "Your account is suspended due to insufficient balance."))


def test_a_request_without_tools_cannot_hold_a_broken_call():
    assert type(fault(500, "error parsing tool call", with_tools=False)) is RetryableError


def test_the_request_that_a_server_quotes_back_is_not_its_own_words():
    body = {"detail": [{"msg": "Field required", "input": "Your prompt is too long and was flagged."}]}
    assert type(fault_of(422, json.dumps(body), {}, "", with_tools=True)) is RequestRefused


def test_a_model_that_needs_the_other_api_says_so():
    error = fault(404, "This model is only supported in v1/responses.")
    assert isinstance(error, UsageError) and "--api responses" in str(error)
