"""Keeps secrets out of whatever is stored or shown."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import parse_qsl, quote, quote_plus, unquote, urlsplit

HIDDEN = "[hidden]"

_SECRET_NAME = re.compile(r"(.*[_-])?(api)?(key|secret|password|authorization)|((api|auth|access)[_-]?)?token", re.I)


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
