"""Limits that apply before any route sees a request."""

from typing import Any

from pydantic import Field
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pagym import limits
from pagym.settings import DESCRIBED_ARGUMENTS


class BodyLimit:
    """Refuses a large body whether or not it declares its length."""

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
                return await JSONResponse({"detail": detail}, 413)(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, again, send)


def argument_fields(*names: str) -> dict[str, Any]:
    """These of the env's arguments, as the fields of a request's model."""
    described = ((name, DESCRIBED_ARGUMENTS[name]) for name in names)
    return {name: (kind, Field(default, description=text)) for name, (kind, text, default) in described}
