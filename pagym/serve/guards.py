"""Limits that apply before any route sees a request, and the replies that turn one down."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import Field
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pagym import limits
from pagym.errors import UsageError
from pagym.settings import DESCRIBED_ARGUMENTS


def refusal(body: object, status: int, headers: Mapping[str, str] | None = None) -> Response:
    # ASCII, because the message may quote a lone surrogate from the request, which UTF-8 cannot hold.
    return Response(json.dumps(body), status, headers, "application/json")


def refuse_bad_input(app: FastAPI) -> None:
    def invalid(request: Request, error: Any) -> Response:
        # FastAPI's own reply quotes the input, and fails on one that is not JSON, such as NaN.
        problems = [{name: problem[name] for name in ("type", "loc", "msg")} for problem in error.errors()]
        return refusal({"detail": problems}, 422)

    app.add_middleware(BodyLimit)
    app.add_exception_handler(RequestValidationError, invalid)
    app.add_exception_handler(UsageError, lambda _, error: refusal({"detail": str(error)}, 400))


class BodyLimit:
    """Refuses a large body whether or not it declares its length. It leaves any other in the scope, as "body"."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        body, more = bytearray(), True
        while more:
            message = await receive()
            if message["type"] != "http.request":
                return None
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > limits.REQUEST_BYTES:
                detail = f"A request's body may have {limits.REQUEST_BYTES:,} bytes."
                return await refusal({"detail": detail}, 413)(scope, receive, send)
        scope["body"] = bytes(body)
        unread: list[Message] = [{"type": "http.request", "body": scope["body"]}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, again, send)


def argument_fields(*names: str) -> dict[str, Any]:
    """These of the env's arguments, as the fields of a request's model."""
    described = ((name, DESCRIBED_ARGUMENTS[name]) for name in names)
    return {name: (kind, Field(default, description=text)) for name, (kind, text, default) in described}
