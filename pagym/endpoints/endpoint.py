"""A model at an address."""

import json
import logging
import math
import os
import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from time import monotonic, sleep
from typing import Any, cast
from urllib.parse import urlsplit

from pagym.endpoints import transport, wire
from pagym.endpoints.faults import BrokenCall, ContentFlagged, EndpointDown, RequestRefused, RetryableError, fault_of
from pagym.endpoints.turns import ModelMessage, ModelReply, read_turn
from pagym.endpoints.wire import APIS, ApiName
from pagym.errors import UsageError, require_choice

LONGEST_BACKOFF = 60.0
WARNING_INTERVAL = 30.0

_fixed_temperature: set[tuple[str, str]] = set()
_last_warning: dict[str, float] = {}
_jitter = random.SystemRandom()


@dataclass(frozen=True, repr=False)
class Endpoint:
    """A model at an address. It holds the name of the key's variable, never the key, and can be shared and pickled."""

    model: str
    base_url: str | None = None
    """By default OPENAI_BASE_URL or ANTHROPIC_BASE_URL, and then the provider's own."""
    api: ApiName = "openai"
    key_variable: str | None = None
    """If it is unset, OPENAI_API_KEY or ANTHROPIC_API_KEY is used, but only at the default base URL."""
    extra_body: Mapping[str, Any] | None = field(default=None, hash=False)
    """Laid over each request's JSON body. A None removes that field."""
    _: KW_ONLY
    timeout: float = 600.0
    retries: int = 8
    backoff: float = 1.0
    """Seconds before the first retry. Each later wait is twice as long."""

    def __post_init__(self) -> None:
        require_choice("api", self.api, tuple(APIS))
        if not isinstance(self.model, str) or not self.model.strip():
            raise UsageError("An endpoint needs the name of a model.")
        # Neither message quotes the value, which may hold a secret.
        if self.key_variable is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", self.key_variable):
            raise UsageError("key_variable is the name of an environment variable, in capitals, not the key itself.")
        if not _is_url(url := self.base_url or self._default_url):
            raise UsageError("The base URL is not valid. It should look like http://localhost:8000/v1.")
        if not (self.timeout > 0 and self.retries >= 0 and self.backoff >= 0):
            raise UsageError("timeout must be above 0, and retries and backoff at least 0.")
        object.__setattr__(self, "base_url", url)
        object.__setattr__(self, "extra_body", parse_extra_body(self.extra_body, "extra_body"))

    @classmethod
    def for_role(cls, role: str) -> "Endpoint | None":
        """From PAGYM_<ROLE>_MODEL, _BASE_URL, _API, _API_KEY, _EXTRA_BODY and _RETRIES. None without a model."""
        prefix = f"PAGYM_{role.upper()}_"
        model, url, api, extra, retries = (
            os.environ.get(prefix + name, "").strip() for name in ("MODEL", "BASE_URL", "API", "EXTRA_BODY", "RETRIES")
        )
        if not model:
            if url:
                raise UsageError(f"{prefix}BASE_URL is set but {prefix}MODEL is not. Set both or neither.")
            return None
        require_choice(f"{prefix}API", api or "openai", tuple(APIS))
        body = parse_extra_body(extra, f"{prefix}EXTRA_BODY")
        if retries and not retries.isdecimal():
            raise UsageError(f"{prefix}RETRIES={retries!r} is not valid. Use a whole number.")
        wire_api = cast(ApiName, api or "openai")
        return cls(model, url or None, wire_api, f"{prefix}API_KEY", body, retries=int(retries or cls.retries))

    @property
    def config(self) -> dict[str, Any]:
        """What identifies this model in a stored run. It holds no secrets."""
        extra_body = transport.without_secrets(self.extra_body)
        return {"model": self.model, "base_url": self._address, "api": self.api, "extra_body": extra_body}

    def __repr__(self) -> str:
        return f"Endpoint({self.model!r}, {self._address!r}, api={self.api!r})"

    def check(self) -> None:
        """Raises UsageError if the SDK or a required key is missing. It sends nothing."""
        transport.sdk_for(self._sdk)
        self._key()

    def ask(self, system: str, user: str, temperature: float | None = 0, *, max_tokens: int | None = None) -> str:
        """The text of one answer. A model that refuses any temperature is asked without one."""
        messages = wire.opening(user, system)
        if temperature is not None and (self._address, self.model) not in _fixed_temperature:
            try:
                return self._text(self.chat(messages, temperature=temperature, max_tokens=max_tokens))
            except RequestRefused as refusal:
                if "temperature" not in str(refusal):
                    raise
                _fixed_temperature.add((self._address, self.model))
        return self._text(self.chat(messages, max_tokens=max_tokens))

    def _text(self, reply: ModelReply) -> str:
        if reply.ending == "flagged":
            raise ContentFlagged(f"{self._name} flagged its own answer ({reply.reason}).")
        return reply.text

    def chat(
        self,
        messages: Sequence[ModelMessage],
        tools: Sequence[Mapping[str, Any]] = (),
        *,
        temperature: float | None = None,
        max_tokens: int | None = None,
    ) -> ModelReply:
        """One turn, from OpenAI-style messages and pagym's tool specs. A turn that the server aborts is asked again.

        Raises ContextFull, UsageError for a mistake in the set-up, or EndpointDown when the retries run out.
        """
        body = APIS[self.api].request(messages, tools) | self._limit(max_tokens)
        body |= {"model": self.model, "temperature": temperature, **(self.extra_body or {})}
        content = _encode({name: value for name, value in body.items() if value is not None})
        tries = 0
        while isinstance(outcome := self._try(content, with_tools=bool(tools)), RetryableError):
            tries += 1
            if tries > self.retries:
                raise outcome.lasting or EndpointDown(f"{self._name} gave no answer in {tries} tries. {outcome}")
            self._warn(outcome)
            backoff = min(self.backoff * 2 ** min(tries - 1, 30), LONGEST_BACKOFF)
            # The jitter keeps hundreds of threads from coming back together.
            sleep(max(outcome.wait or 0, backoff) * _jitter.uniform(1, 1.25))
        if isinstance(outcome, BrokenCall):
            return ModelReply({"role": "assistant", "content": outcome.written}, ending="broken", reason=str(outcome))
        if isinstance(outcome, UsageError):
            raise type(outcome)(f"{self._name} {outcome}")
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _limit(self, max_tokens: int | None) -> dict[str, int | None]:
        if self.api == "anthropic":
            max_tokens = max_tokens or wire.ANTHROPIC_MAX_TOKENS
        # OpenAI's reasoning models refuse the old name, and some other servers know only that one.
        is_new = self.api == "openai" and self._hosted
        return {"max_completion_tokens" if is_new else APIS[self.api].limit_field: max_tokens}

    def _try(self, content: bytes, *, with_tools: bool) -> ModelReply | Exception:
        # Faults are returned, so that no traceback runs through this frame and its key.
        url, api = str(self.base_url), APIS[self.api]
        variable, key = self._key()
        secrets = [key, *transport.secrets_in_url(url), *transport.secrets_in_body(self.extra_body)]
        try:
            response = transport.post(api.sdk, self._address, url, key, api.path, content, self.timeout)
        except ConnectionError as error:
            return RetryableError(transport.scrub(str(error), secrets))
        if response.is_success and (reply := _reply_in(response, api)):
            aborted = RetryableError(transport.scrub(f"It aborted the turn ({reply.reason}).", secrets))
            return aborted if reply.ending == "aborted" else reply
        advice = f"It came from {variable}." if key else self._key_advice
        text = transport.scrub(response.text, secrets)
        return fault_of(response.status_code, text, response.headers, advice, with_tools=with_tools)

    def _warn(self, error: RetryableError) -> None:
        """Logs a failed try now and then. A wrong port would otherwise look like a slow model for minutes."""
        if monotonic() - _last_warning.get(self._name, -math.inf) > WARNING_INTERVAL:
            _last_warning[self._name] = monotonic()
            logging.getLogger("pagym").warning("%s gave no answer, and will be tried again. %s", self._name, error)

    def _key(self) -> tuple[str, str]:
        variables = [self.key_variable] if self.key_variable else []
        if self._hosted or self._address == _address_of(self._default_url, self.api):
            variables.append(f"{self._sdk.upper()}_API_KEY")
        for variable in variables:
            if key := os.environ.get(variable, "").strip():
                if not (key.isascii() and key.isprintable()):
                    raise UsageError(f"{variable} holds characters that no key has. Copy it again.")
                return variable, key
        if self._hosted:
            raise UsageError(f"{self._name} needs a key. Set {' or '.join(variables)}, or give another base URL.")
        return "", ""

    @property
    def _sdk(self) -> str:
        return APIS[self.api].sdk

    @property
    def _key_advice(self) -> str:
        where = self.key_variable or "a variable that key_variable names"
        return f"None was sent: put it in {where}. {self._sdk.upper()}_API_KEY goes only to the default base URL."

    @property
    def _default_url(self) -> str:
        return os.environ.get(f"{self._sdk.upper()}_BASE_URL") or APIS[self.api].hosted_url

    @property
    def _address(self) -> str:
        return _address_of(str(self.base_url), self.api)

    @property
    def _hosted(self) -> bool:
        return self._address == APIS[self.api].hosted_url

    @property
    def _name(self) -> str:
        return f"The model {self.model!r} at {self._address}"


def parse_extra_body(given: Mapping[str, Any] | str | None, name: str) -> dict[str, Any]:
    """A private copy of a JSON object, given as text or as a mapping. `name` is what an error calls it."""
    try:
        text = given if isinstance(given, str) else json.dumps(dict(given or {}), allow_nan=False)
        body = json.loads(text or "{}")
    except (ValueError, TypeError) as error:
        raise UsageError(f'{name} must be a JSON object, such as {{"top_p": 0.9}}: {error}.') from None
    if not isinstance(body, dict):
        raise UsageError(f'{name} must be a JSON object, such as {{"top_p": 0.9}}.')
    if taken := [field for field in ("model", "messages", "input", "tools", "stream", "background") if body.get(field)]:
        raise UsageError(f"{name} cannot set {taken[0]!r}.")
    return body


def _reply_in(response: Any, api: wire.Api) -> ModelReply | None:
    """None if the response holds an error, or no turn."""
    try:
        data = json.loads(_encode(response.json()))
        turn = data[api.turn_field]
        if data.get("error") or not isinstance(turn, list):
            return None
        if api.turn_field == "choices" and (turn[0].get("error") or not turn[0].keys() & {"message", "finish_reason"}):
            return None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return read_turn(data)


def _address_of(url: str, api: ApiName) -> str:
    # Anthropic's paths hold the version, but people give a server's URL as they would for OpenAI.
    return transport.bare_url(url).removesuffix("/v1" if api == "anthropic" else "")


def _encode(data: Any) -> bytes:
    # Half of a surrogate pair, from a turn cut short, would break every later request and the stored run.
    return json.dumps(data, ensure_ascii=False).encode(errors="replace")


def _is_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and " " not in url
    except (ValueError, AttributeError):
        return False
