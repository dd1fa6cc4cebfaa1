"""`pagym serve` and `pagym view`."""

import os
import secrets
from pathlib import Path
from typing import Annotated, Any

import typer

from pagym.cli import options
from pagym.cli.output import complain, say
from pagym.errors import UsageError, require_extra

TOKEN_VARIABLE = "PAGYM_OPERATOR_TOKEN"
_SHORTEST_TOKEN = 16


@options.with_env_flags(but=["voices"])
def serve(
    stdio: Annotated[
        str | None, typer.Option(metavar="FAMILY", help="Serve one episode of a family or bundle over MCP's stdio.")
    ] = None,
    out: Annotated[Path, typer.Option(help="The run that episodes are added to.")] = Path("runs/served"),
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8765,
    max_episodes: Annotated[int, typer.Option(min=1, help="How many may be live at once.")] = 2_000,
    idle_seconds: Annotated[float, typer.Option(min=0.1, help="An episode idle this long is ended.")] = 3_600,
    allow_origin: Annotated[
        list[str] | None, typer.Option(metavar="ORIGIN", help="Let web pages from this origin call the server.")
    ] = None,
    **env: Any,
) -> None:
    """Offer episodes over REST and MCP. The operator's token is PAGYM_OPERATOR_TOKEN, or else made up and printed."""
    require_extra("serve", "fastapi", "mcp", "uvicorn")
    from pagym.env import PersonalAgentEnv
    from pagym.serve.hosting import Host
    from pagym.serve.rest import create_app
    from pagym.serve.stopping import serve_http, serve_stdio

    if stdio is not None:
        game = PersonalAgentEnv(stdio, **env)
        serve_stdio(Host(out), game)
        return
    if env:
        raise UsageError(f"--{next(iter(env))} goes with --stdio. Over HTTP, each new episode names its settings.")
    if not (token := os.environ.get(TOKEN_VARIABLE, "")):
        complain(f"The operator's token is {(token := secrets.token_urlsafe(32))}")
    if len(token) < _SHORTEST_TOKEN:
        raise UsageError(f"{TOKEN_VARIABLE} must have at least {_SHORTEST_TOKEN} characters.")
    episodes = Host(out, max_episodes=max_episodes, idle_seconds=idle_seconds)
    serve_http(create_app(episodes, token, allow_origin or ()), episodes, host, port)


def view(
    folders: Annotated[list[Path] | None, typer.Argument(metavar="[RUN...]", help="Runs, and bundles too.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8766,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Look at runs, episodes and laptops in a browser, play a task, and answer the judge's queue."""
    require_extra("view", "fastapi", "pypdfium2", "uvicorn")
    import socket
    import threading
    import webbrowser

    import uvicorn

    from pagym.serve.viewer import create_viewer

    app = create_viewer(folders or [])
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise UsageError(f"Cannot listen on port {port}: {error.strerror}. Choose another with --port.") from None
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    say(f"The viewer is at {url} until you press Ctrl-C.")
    if browser:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
