"""`pagym serve`."""

import os
import secrets
from pathlib import Path
from typing import Annotated, Any

import typer

from pagym.cli import options
from pagym.cli.output import complain
from pagym.errors import UsageError, require_extra

TOKEN_VARIABLE = "PAGYM_OPERATOR_TOKEN"
_SHORTEST_TOKEN = 16


@options.with_env_flags(but=["voices"])
def command(
    stdio: Annotated[
        str | None, typer.Option(metavar="FAMILY", help="Serve one episode of a family or bundle over MCP's stdio.")
    ] = None,
    out: Annotated[Path, typer.Option(help="The run that episodes are added to.")] = Path("runs/served"),
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8765,
    max_episodes: Annotated[int, typer.Option(min=1, help="How many may be live at once.")] = 2_000,
    idle_seconds: Annotated[float, typer.Option(min=0.1, help="An episode idle this long is ended.")] = 3_600,
    **env: Any,
) -> None:
    """Offer episodes over REST and MCP. The operator's token is PAGYM_OPERATOR_TOKEN, or else made up and printed."""
    require_extra("serve", "fastapi", "mcp", "uvicorn")
    import uvicorn

    from pagym.env import PersonalAgentEnv
    from pagym.serve.hosting import Host
    from pagym.serve.mcp_server import serve_stdio
    from pagym.serve.rest import create_app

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
    app = create_app(Host(out, max_episodes=max_episodes, idle_seconds=idle_seconds), token)
    # The access log is off, because an MCP address may hold an episode's key.
    uvicorn.run(app, host=host, port=port, access_log=False)
