"""One request through a provider's SDK, and keeping its secrets out of what is shown."""

import importlib
import os
import re
import threading
from base64 import b64encode
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import parse_qsl, quote, quote_plus, unquote, urlsplit

from pagym.errors import UsageError

_NO_KEY = "none"
"""Without some key, the SDKs would go looking for the user's real one."""

HIDDEN = "[hidden]"
_SECRET_NAME = re.compile(r"(.*[_-])?(api)?(key|secret|password|authorization)|((api|auth|access)[_-]?)?token", re.I)

_pools: dict[str, Any] = {}
_lock = threading.Lock()


def sdk_for(api: str) -> Any:
    try:
        return importlib.import_module(api)
    except ImportError:
        raise UsageError(f"This needs the {api} package. In pagym's folder, run: pip install '.[{api}]'") from None


def post(api: str, address: str, url: str, key: str, path: str, body: bytes, timeout: float) -> Any:
    """The HTTP response, whatever its status, or ConnectionError. `url` is `address` with its login and query."""
    sdk, pool = _pool(api)
    http = _http_library(sdk)
    login = basic_login(url)
    # A client is a thin shell over the shared pool. Making one per request means that no key outlives its request.
    shell = {
        "api_key": key or _NO_KEY,
        "base_url": address,
        "default_query": dict(parse_qsl(urlsplit(url).query)),
        "default_headers": {"Authorization": f"Basic {login}"} if login else {},
        "http_client": pool,
        "max_retries": 0,
        "timeout": http.Timeout(timeout, connect=min(timeout, 30)),
    }
    client = sdk.OpenAI(admin_api_key="", **shell) if api == "openai" else sdk.Anthropic(**shell)
    try:
        # The typed `create` methods walk every message and schema again on each turn, and trust the reply's shape.
        return client.post(path, cast_to=http.Response, content=body)
    except sdk.APIStatusError as error:
        return error.response
    except sdk.APIConnectionError as error:
        problem = f"{error} {error.__cause__ or ''}".strip()
    raise ConnectionError(problem)


def _pool(api: str) -> tuple[Any, Any]:
    with _lock:
        sdk = sdk_for(api)
        if api not in _pools:
            limits = _http_library(sdk).Limits(max_connections=None, max_keepalive_connections=100)
            _pools[api] = sdk.DefaultHttpxClient(limits=limits)
        return sdk, _pools[api]


def _http_library(sdk: Any) -> Any:
    """httpx2, or httpx under the older openai that verifiers pins."""
    return importlib.import_module(sdk.DefaultHttpxClient.__mro__[1].__module__.partition(".")[0])


def _forget_pools() -> None:
    """A forked child must not share its parent's sockets."""
    global _lock
    _lock = threading.Lock()
    _pools.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_pools)


def bare_url(url: str) -> str:
    """The URL without its user, password and query."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}".rstrip("/")


def basic_login(url: str) -> str | None:
    """The URL's user and password, encoded for HTTP Basic authentication."""
    parts = urlsplit(url)
    if not parts.username and not parts.password:
        return None
    return b64encode(f"{unquote(parts.username or '')}:{unquote(parts.password or '')}".encode()).decode()


def secrets_in_url(url: str) -> list[str]:
    parts = urlsplit(url)
    query = [value for name, value in parse_qsl(parts.query) if "version" not in name]
    return [unquote(parts.password or parts.username or ""), basic_login(url) or "", *query]


def secrets_in_body(body: Any) -> Iterator[str]:
    for name, value in body.items() if isinstance(body, dict) else enumerate(body) if isinstance(body, list) else ():
        if _is_secret(name, value):
            yield value
        else:
            yield from secrets_in_body(value)


def without_secrets(body: Any) -> Any:
    if isinstance(body, dict):
        return {name: HIDDEN if _is_secret(name, value) else without_secrets(value) for name, value in body.items()}
    return [without_secrets(item) for item in body] if isinstance(body, list) else body


def scrub(text: str, secrets: Iterable[str]) -> str:
    """Servers quote a wrong key back, whole or with its middle starred out."""
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        for form in (secret, quote(secret), quote_plus(secret), secret.replace("/", r"\/")):
            # A placeholder such as "x" would otherwise eat letters out of the message.
            text = re.sub(rf"\b{re.escape(form)}\b" if len(secret) < 8 else re.escape(form), HIDDEN, text)
    return re.sub(r"[\w-]{1,40}\*{4,}[\w-]*", HIDDEN, text)


def _is_secret(name: object, value: object) -> bool:
    return isinstance(value, str) and _SECRET_NAME.fullmatch(str(name)) is not None
