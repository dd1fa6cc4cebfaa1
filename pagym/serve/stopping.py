"""Running a server until it is told to stop, and storing its open episodes whichever way that happens."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue

import anyio
import uvicorn
from mcp.server.stdio import stdio_server
from starlette.types import ASGIApp

from pagym.env import PersonalAgentEnv
from pagym.serve.hosting import Host
from pagym.serve.mcp_server import mcp_server

_GRACE_SECONDS = 1
"""For replies that are on their way out, and for clients that have stopped in the middle of a request."""


def serve_http(app: ASGIApp, host: Host, address: str, port: int) -> None:
    # The access log is off, because an MCP address may hold an episode's key.
    server = uvicorn.Server(
        uvicorn.Config(app, address, port, access_log=False, timeout_graceful_shutdown=_GRACE_SECONDS)
    )
    with _on_stop_signals(lambda: setattr(server, "should_exit", True)):
        try:
            server.run()
        finally:
            host.close()  # uvicorn skips the app's own shutdown after a second Ctrl-C


def serve_stdio(host: Host, env: PersonalAgentEnv) -> None:
    """One episode, which is graded and stored when it ends, the client leaves or a signal comes."""
    # Unlike an Event, a SimpleQueue is safe to use from a signal handler.
    stops: SimpleQueue[None] = SimpleQueue()

    async def serve() -> None:
        server = mcp_server(host, lambda context: live, instructions=live.request, limiter=anyio.CapacityLimiter(1))
        async with stdio_server() as (read, write):
            try:
                await server.run(read, write, server.create_initialization_options())
            finally:
                stops.put(None)

    def run() -> None:
        try:
            anyio.run(serve)
        except* ConnectionError:
            pass  # the client has closed its end of a pipe
        finally:
            stops.put(None)

    with _on_stop_signals(lambda: stops.put(None)):
        live = host.start(env)
        # The transport cannot be cancelled while it waits for a line, so it gets a thread that can be left behind.
        (transport := threading.Thread(target=run, daemon=True)).start()
        _wait(stops)
        host.close()
        transport.join(_GRACE_SECONDS / 4)


def _wait(stops: SimpleQueue[None]) -> None:
    # In short waits, because a signal that lands on another thread does not end a long one.
    while True:
        with suppress(Empty):
            return stops.get(timeout=0.1)


@contextmanager
def _on_stop_signals(stop: Callable[[], None]) -> Iterator[None]:
    """No signal raises inside the block, so a second one cannot break off the storing that the first began."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        numbers.append(signal.SIGHUP)
    before = {number: signal.signal(number, lambda *_: stop()) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
