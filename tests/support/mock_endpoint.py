"""A scriptable model server on 127.0.0.1 that speaks OpenAI's two wire formats and Anthropic's.

    with MockEndpoint("first answer", Fault(429), Turn(calls=[call("files_list")])) as mock:
        mock.endpoint().ask("system", "user")     # or mock.url, or mock.environment("JUDGE")
        mock.requests[0].body

Script entries are used in order, and the last one repeats. An entry is a text, a Turn, a Fault, or a function from
the Request to one of those. Like the real servers, it answers 400 to a history that breaks the API's rules.
"""

import json
import re
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pagym.endpoints import Endpoint


@dataclass
class Turn:
    text: str | None = None
    calls: list | tuple = ()
    """{"name", "arguments"} and perhaps "id". Arguments that are a string go out as they are."""
    reasoning: str = ""
    usage: tuple = (10, 5)
    cut_short: bool = False
    ending: str = ""
    """The server's word for why the turn ended, in place of the usual one."""


@dataclass
class Fault:
    status: int
    """0 hangs up without an answer."""
    body: dict | str = "Something went wrong."
    headers: dict = field(default_factory=dict)
    raw: bool = False
    """Sends a text body as it is, and not as the message of an error object."""


@dataclass
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def api(self):
        return "anthropic" if "/messages" in self.path else "responses" if "/responses" in self.path else "openai"

    @property
    def messages(self):
        return self.body["input" if self.api == "responses" else "messages"]

    @property
    def key(self):
        return self.headers.get("x-api-key") or self.headers.get("authorization", "").removeprefix("Bearer ")

    @property
    def turn(self):
        """How many turns the model has already taken in this conversation."""
        ours = [m.get("role", m.get("type")) in _THE_MODELS for m in self.messages]
        return sum(this and not before for before, this in zip([False, *ours], ours, strict=False))

    @property
    def system(self):
        return self.body.get("system") or next((m["content"] for m in self.messages if m.get("role") == "system"), "")

    @property
    def user(self):
        """The text of the last message."""
        content = self.messages[-1].get("content", self.messages[-1].get("output"))
        return content if isinstance(content, str) else "".join(b.get("text") or b.get("content", "") for b in content)


def by_turn(*entries):
    """A script entry that gives each conversation these entries in order, however many run at once."""
    return lambda request: entries[min(request.turn, len(entries) - 1)]


class MockEndpoint:
    def __init__(self, *script, key=None):
        self.script = list(script or ["OK"])
        self.key = key
        self.requests = []
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.mock = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def endpoint(self, api="openai", **options):
        return Endpoint("mock", self.url, api, **{"retries": 2, "backoff": 0.001, **options})

    def environment(self, role):
        """The variables that point a role at this server. With no retries, an outage is not waited for."""
        return {f"PAGYM_{role}_MODEL": "mock", f"PAGYM_{role}_BASE_URL": self.url, f"PAGYM_{role}_RETRIES": "0"}

    def answer(self, request):
        with self._lock:
            self.requests.append(request)
            if request.path.partition("?")[0] not in ("/v1/chat/completions", "/v1/messages", "/v1/responses"):
                return Fault(404, "No such path.")
            if self.key and request.key != self.key:
                return Fault(401, f"Incorrect API key provided: {request.key}")
            if complaint := _COMPLAINTS[request.api](request):
                return Fault(400, complaint)
            entry = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        while callable(entry):
            entry = entry(request)
        return Turn(entry) if isinstance(entry, str) else entry


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        answer = self.server.mock.answer(request)
        if isinstance(answer, Turn):
            self._send(200, json.dumps(_RESPONSES[request.api](answer, request)), {})
        elif answer.status == 0:
            self.close_connection = True
        else:
            error = {"error": {"message": answer.body}} if isinstance(answer.body, str) else answer.body
            self._send(answer.status, answer.body if answer.raw else json.dumps(error), answer.headers)

    def _send(self, status, text, headers):
        self.send_response(status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(text.encode()),
            **headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


def _openai(turn, request):
    message = {"role": "assistant", "content": turn.text}
    for index, call in enumerate(turn.calls):
        arguments = call["arguments"] if isinstance(call["arguments"], str) else json.dumps(call["arguments"])
        function = {"name": call["name"], "arguments": arguments}
        id = call.get("id", f"call_{request.turn}_{index}")
        message.setdefault("tool_calls", []).append({"id": id, "type": "function", "function": function})
    if turn.reasoning:
        message["reasoning_content"] = turn.reasoning
    reason = turn.ending or ("length" if turn.cut_short else "tool_calls" if turn.calls else "stop")
    return {
        "id": "chatcmpl-mock",
        "object": "chat.completion",
        "created": 0,
        "model": request.body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": reason}],
        "usage": {"prompt_tokens": turn.usage[0], "completion_tokens": turn.usage[1], "total_tokens": sum(turn.usage)},
    }


def _anthropic(turn, request):
    blocks = []
    if turn.reasoning:
        blocks.append({"type": "thinking", "thinking": turn.reasoning, "signature": f"signed {turn.reasoning}"})
    if turn.text:
        blocks.append({"type": "text", "text": turn.text})
    for index, call in enumerate(turn.calls):
        id = call.get("id", f"toolu_{request.turn}_{index}")
        blocks.append({"type": "tool_use", "id": id, "name": call["name"], "input": call["arguments"]})
    return {
        "id": "msg_mock",
        "type": "message",
        "role": "assistant",
        "model": request.body["model"],
        "content": blocks,
        "stop_reason": turn.ending or ("max_tokens" if turn.cut_short else "tool_use" if turn.calls else "end_turn"),
        "usage": {"input_tokens": turn.usage[0], "output_tokens": turn.usage[1]},
    }


def _responses(turn, request):
    items, n = [], request.turn
    if turn.reasoning:
        summary = [{"type": "summary_text", "text": turn.reasoning}]
        items.append({"type": "reasoning", "id": f"rs_{n}", "summary": summary, "encrypted_content": "sealed"})
    if turn.text:
        content = [{"type": "output_text", "text": turn.text, "annotations": []}]
        items.append(
            {"type": "message", "id": f"m_{n}", "role": "assistant", "status": "completed", "content": content}
        )
    for index, call in enumerate(_openai(turn, request)["choices"][0]["message"].get("tool_calls", ())):
        items.append({"type": "function_call", "id": f"fc_{n}_{index}", "call_id": call["id"], **call["function"]})
    reason = turn.ending or ("max_output_tokens" if turn.cut_short else None)
    return {
        "id": "resp_mock",
        "object": "response",
        "status": "incomplete" if reason else "completed",
        "incomplete_details": reason and {"reason": reason},
        "error": None,
        "output": items,
        "usage": {"input_tokens": turn.usage[0], "output_tokens": turn.usage[1]},
    }


def _responses_complaint(request):
    if any("name" not in tool or "strict" not in tool for tool in request.body.get("tools", ())):
        return "A tool needs its name and strict at the top."
    waiting, items = [], request.messages
    for item, following in zip(items, [*items[1:], {}], strict=True):
        kind = item.get("type")
        if None in item.values():
            return "A field is null."
        if kind == "reasoning" and not (item.get("encrypted_content") and following.get("id")):
            return "A reasoning item needs its encrypted content and the item that followed it."
        if kind == "function_call":
            if not item["call_id"] or item["call_id"] in waiting or not re.fullmatch(r"[\w-]{1,64}", item["name"]):
                return "A call needs an id of its own and a valid name."
            waiting.append(item["call_id"])
        elif kind == "function_call_output":
            if item["call_id"] not in waiting:
                return "An output must answer a call."
            waiting.remove(item["call_id"])
    return "Every call needs an output." if waiting else None


def _openai_complaint(request):
    waiting = []
    for message in request.messages:
        if unknown := message.keys() - {"role", "content", "tool_calls", "tool_call_id", *_REASONING}:
            return f"Unknown message field {unknown}."
        if message["role"] == "assistant" and not message.get("content") and not message.get("tool_calls"):
            return "An assistant turn needs content or calls."
        if message["role"] == "tool":
            if message["tool_call_id"] not in waiting:
                return "A tool message must answer a call."
            waiting.remove(message["tool_call_id"])
        elif waiting:
            break
        for call in message.get("tool_calls", ()):
            if not call["id"] or call["id"] in waiting or not re.fullmatch(r"[\w-]{1,64}", call["function"]["name"]):
                return "A call needs an id of its own and a valid name."
            try:
                json.loads(call["function"]["arguments"]).keys()
            except (ValueError, AttributeError):
                return "Failed to parse tool call arguments as JSON."
            waiting.append(call["id"])
    return "Every call needs a tool message." if waiting else None


def _anthropic_complaint(request):
    waiting = []
    for message in request.messages:
        blocks = message["content"]
        if message["role"] not in ("user", "assistant") or not blocks:
            return "Messages need content, and the role user or assistant."
        if [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"] != waiting:
            return "Each tool_use needs its tool_result in the next message."
        if blocks[-1]["type"] == "thinking":
            return "The final block cannot be thinking."
        waiting = [block["id"] for block in blocks if block["type"] == "tool_use"]
        for block in blocks:
            if block["type"] == "text" and not block["text"].strip():
                return "Text content blocks must be non-empty."
            if block["type"] == "thinking" and block["signature"] != f"signed {block['thinking']}":
                return "Invalid signature in thinking block."
            if block["type"] == "tool_use" and not isinstance(block["input"], dict):
                return "tool_use.input must be an object."
    return None if "max_tokens" in request.body else "max_tokens: Field required."


_REASONING = ("reasoning_content", "reasoning", "reasoning_details", "thinking_blocks", "extra_content")
_THE_MODELS = ("assistant", "reasoning", "function_call")
_RESPONSES = {"openai": _openai, "anthropic": _anthropic, "responses": _responses}
_COMPLAINTS = {"openai": _openai_complaint, "anthropic": _anthropic_complaint, "responses": _responses_complaint}
