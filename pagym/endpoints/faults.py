"""What a failed request means: wait and try again, a full context, or a mistake in the set-up."""

import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime

from pagym.errors import ContextFull, UsageError

LONGEST_WAIT = 300.0

_FULL_CONTEXT = re.compile(
    "|".join(
        (
            r"context_length_exceeded|maximum context length|exceeds? the context window",  # OpenAI, vLLM
            r"longer than the (maximum model|model's context) length|context length is only",  # vLLM, SGLang
            r"exceed_context_size_error|exceeds the available context size|context shift is disabled",  # llama.cpp
            r"prompt is too long|exceed context limit",  # Anthropic
            r"input token count .{0,20}exceeds the maximum",  # Gemini
        )
    ),
    re.IGNORECASE,
)


class EndpointDown(Exception):
    """The endpoint gave no usable answer. Neither the agent nor the set-up is to blame, so try again later."""


class RequestRefused(UsageError):
    """The endpoint took the key and the model, but refused this request's content or options."""


class Setback(Exception):
    """One failed try that may succeed later."""

    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait


def fault_of(status: int, text: str, headers: Mapping[str, str], key_advice: str) -> Exception:
    """The exception for a response that held no turn. `text` must be free of secrets."""
    said = f"HTTP {status}: {' '.join(text.split())[:600]}"
    if status != 429 and _FULL_CONTEXT.search(text):
        return ContextFull(said)
    if status == 402 or "insufficient_quota" in text or "credit balance is too low" in text:
        return UsageError(f"says that the account has no credit left. {said}")
    if status in (401, 403):
        return UsageError(f"refused the key. {key_advice} {said}")
    if status in (404, 405) or (
        status < 500 and re.search(r"model_not_found|(invalid|valid|unknown) model", text, re.I)
    ):
        return UsageError(f"was not found. Check the model's name and the base URL. {said}")
    if status < 300 or status in (408, 409, 425, 429) or status >= 500:
        return Setback(said, _retry_after(headers))
    return RequestRefused(f"refused the request. {said}")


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
