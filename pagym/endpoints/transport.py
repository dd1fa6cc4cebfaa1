"""One request through a provider's official SDK."""

import importlib
import os
import threading
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from pagym.endpoints.credentials import basic_login
from pagym.errors import UsageError

_NO_KEY = "none"
"""Without some key, the SDKs would go looking for the user's real one."""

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
