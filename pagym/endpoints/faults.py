"""Whose fault it is when a server answers with an error: the model's, the episode's, the set-up's or its own."""

import json
import re
import time
from collections.abc import Iterator, Mapping
from email.utils import parsedate_to_datetime
from typing import Any

from pagym.errors import ContextFull, UsageError

LONGEST_WAIT = 300.0


class EndpointDown(Exception):
    """The endpoint gave no usable answer. Neither the agent nor the set-up is to blame, so try again later."""


class RequestRefused(UsageError):
    """The endpoint refused this request's content or options."""


class ContentFlagged(RequestRefused):
    """The provider's filter stopped the request or its answer."""


class BrokenCall(Exception):
    """The server could not read the call that its model wrote."""

    def __init__(self, message: str, written: str = "") -> None:
        super().__init__(message)
        self.written = written


class RetryableError(Exception):
    """One failed try that may succeed later."""

    def __init__(self, message: str, wait: float | None = None, lasting: Exception | None = None) -> None:
        super().__init__(message)
        self.wait = wait
        self.lasting = lasting
        """What it means if every try ends so."""


_TOO_MUCH = (
    r"exceed|too[ _](long|large|big|many)|(longer|larger|greater|more|less) than|over(flow| the)|beyond|maximum|reduce"
    r"|must be <|should be \[|is (only|full)|not fit|limit[ _]reached"
)
_CONTEXT = r"context[ _-]?(length|window|size|limit|overflow|is full)|model'?s? context\b|\bn_ctx\b|\bnum_ctx\b"
_INPUT = (
    r"\b(prompts?|inputs?|messages?|conversation|history|request|sequence|total|context(?! (window|length|size|limit)))"
    r"(\b|_(tokens|length|too))"
)
_SIZE = r"\b(tokens?|length|long|kv size)\b|(prompt|input)_(tokens|length|too_long)"
_FULL_ANYWAY = (
    r"context shift is disabled|(context|tokens)_\w*(exceeded|reached)|exceed_context|too many (\w+ )?tokens"
    r"|max_tokens must be at least 1, got -"  # vLLM, which has subtracted the prompt from the context
    r"|(输入|上下文|prompt).{0,20}(超长|过长|超过|超出)"
)
_NOT_THE_CONTEXT = r"rate.?limit|per.(min|hour|day|second)|\btp[md]\b|quota|please wait|deadline|timed? ?out|took too"
_TURN_LIMIT = r"\bmax_(\w+_)?tokens"
_PROMPT = r"\b(prompt|inputs?|messages)\b|, got -"
_ONE_FIELD = r"(messages|input|tools)(\[|\.)\d|\b(name|description|tools?)\b"
_HISTORY = r"messages(\[|\.)\d|cannot be empty|must be followed|preceding|history"
_NO_CREDIT = r"insufficient_quota|insufficient (account )?balance|credit balance is too low|余额不足"
_CALL = r"(the |a |valid )*(tool|function)[ _-]?(calls?|use)\b(?![ _-](ids?|type|parser|order|sequence))"
_BROKEN_CALL = re.compile(
    rf"((error|failed|unable|could not|cannot) (to |while )?(pars|decod|generat|extract)(e|ing)?|malformed|invalid)"
    rf"[ _]{_CALL}|{_CALL}( arguments?)?[ _](validation|parse|parsing|parser)[ _](failed|error)"
    r"|tool_use_failed|output_parse_failed|failed to call a function|invalid_tool_generation"  # Groq, Cohere
    r"|failed to parse input at pos|(model|output) (produced|generated) (an? )?(invalid|malformed|output that)"
    r"|harmonyerror|unexpected tokens? (remaining in message header|\d+ while expecting)|xml syntax error"
    r"|unknown role: assistant\w|channel marker present|list\[function-wrap.{0,200}invalid json"  # vLLM
)
_FLAGGED = re.compile(
    r"content[ _]?(filter|policy|management|exists risk|moderation|safety|blocked)|flagged|moderation|usage polic"
    r"|(inappropriate|unsafe|sensitive|prohibited|harmful)[ _]content|data_?inspection|safety (reasons|system|check)"
    r"|(bio|cyber)_policy|policy_violation|guardrail|high risk|敏感"
)
_QUOTED_FIELDS = ("failed_generation", "input", "flagged_input", "output")


def fault_of(status: int, text: str, headers: Mapping[str, str], key_advice: str, *, with_tools: bool) -> Exception:
    """The exception for a response that held no turn. `text` must be free of secrets."""
    said = f"HTTP {status}: {' '.join(text.split())[:600]}"
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        body = text
    error = _error_in(body)
    # Servers go on to quote the model's words or ours, so only the start is their own.
    own = " ".join(" ".join(_strings(error)).split())[:600]
    # A gateway puts the error from behind it, keys and all, into one string.
    words = re.sub(r"""["']\w+\\*["']: ?""", "", own.lower())
    if "context size has been exceeded" in words:
        # llama.cpp's slots share their memory, and it says this to every request in flight when that runs out.
        return RetryableError(said, lasting=ContextFull(said))
    if status not in (401, 402, 408, 429, 504):
        broken = _BROKEN_CALL.search(words) if with_tools and not re.search(_HISTORY, words[:120]) else None
        if _says_full(words[: broken.start()] if broken else words):
            return ContextFull(said)
        if broken:
            written = error.get("failed_generation") if isinstance(error, dict) else None
            return BrokenCall(own, written if isinstance(written, str) else "")
        if status == 451 or (status not in (502, 503) and _FLAGGED.search(words)):
            return ContentFlagged(f"flagged the content. {said}")
    # DashScope uses OpenAI's code for its limit of tokens a minute.
    if status == 402 or (re.search(_NO_CREDIT, words) and not re.search("token-limit|allocated quota", words)):
        return UsageError(f"says that the account has no credit left. {said}")
    if status == 401:
        return UsageError(f"refused the key. {key_advice} {said}")
    if status == 403:
        # A firewall gives this answer too, to a request whose text it dislikes.
        return RequestRefused(f"refused the key or the request. {key_advice} {said}")
    if "/responses" in words and status in (400, 404) and "support" in words:
        return RequestRefused(f"may need the Responses API: try --api responses. {said}")
    if re.search("item with id|unsupported param|requires --jinja", words):
        return RequestRefused(f"refused the request. {said}")
    if status in (404, 405) or (status < 500 and re.search(r"model_not_found|(invalid|valid|unknown) model", words)):
        return UsageError(f"was not found. Check the model's name and the base URL. {said}")
    if status < 300 or status in (408, 409, 425, 429, 498, 499) or status >= 500:
        return RetryableError(said, _retry_after(headers))
    return RequestRefused(f"refused the request. {said}")


def _says_full(words: str) -> bool:
    """No two servers agree on the phrase, so this asks what the words are about."""

    def has(pattern: str) -> bool:
        return re.search(pattern, words) is not None

    if has(_NOT_THE_CONTEXT) or (has(_TURN_LIMIT) and not has(_PROMPT)):
        return False
    about_input = has(_INPUT) and has(_SIZE) and not has(_ONE_FIELD)
    return has(_FULL_ANYWAY) or (has(_TOO_MUCH) and (has(_CONTEXT) or about_input))


def _error_in(body: Any) -> Any:
    """An error may come with status 200, beside or inside what the model wrote so far."""
    if not isinstance(body, dict):
        return body
    choices = body.get("choices")
    first = choices[0] if isinstance(choices, list) and choices and isinstance(choices[0], dict) else {}
    if isinstance(error := body.get("error") or first.get("error"), dict):
        return error
    return error if first else body


def _strings(data: Any, depth: int = 0) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list) and depth < 6:
        inner = (
            [value for name, value in data.items() if name not in _QUOTED_FIELDS] if isinstance(data, dict) else data
        )
        for value in inner:
            yield from _strings(value, depth + 1)


def _retry_after(headers: Mapping[str, str]) -> float | None:
    try:
        if "retry-after-ms" in headers:
            seconds = float(headers["retry-after-ms"]) / 1000
        elif (value := headers.get("retry-after", "")).replace(".", "", 1).isdigit():
            seconds = float(value)
        else:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
    except ValueError:
        return None
    return min(seconds, LONGEST_WAIT) if seconds > 0 else None
