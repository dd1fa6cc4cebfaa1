"""`pagym serve`."""

import os
import secrets
from pathlib import Path
from typing import Annotated

import typer

from pagym.cli import options
from pagym.cli.output import complain
from pagym.errors import UsageError, require_extra

TOKEN_VARIABLE = "PAGYM_OPERATOR_TOKEN"
_SHORTEST_TOKEN = 16


def command(
    stdio: Annotated[
        str | None, typer.Option(metavar="FAMILY", help="Serve one episode of a family or bundle over MCP's stdio.")
    ] = None,
    out: Annotated[Path, typer.Option(help="The run that episodes are added to.")] = Path("runs/served"),
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8765,
    max_episodes: Annotated[int, typer.Option(min=1, help="How many may be live at once.")] = 2_000,
    idle_seconds: Annotated[float, typer.Option(min=0.1, help="An episode idle this long is ended.")] = 3_600,
    seed: Annotated[int | None, typer.Option(help="With --stdio: the task's seed.")] = None,
    difficulty: options.Difficulty = None,
    tools: options.Tools = None,
    reward: options.Reward = None,
    documents: options.Documents = None,
    twin: options.Twin = False,
    injections: options.Injections = False,
    max_steps: options.MaxSteps = None,
    violation_penalty: options.ViolationPenalty = None,
) -> None:
    """Offer episodes over REST and MCP. The operator's token is PAGYM_OPERATOR_TOKEN, or else made up and printed."""
    require_extra("serve", "fastapi", "mcp", "uvicorn")
    import uvicorn

    from pagym.env import PersonalAgentEnv
    from pagym.serve.hosting import Host
    from pagym.serve.mcp_server import serve_stdio
    from pagym.serve.rest import create_app

    settings = options.env_kwargs(
        seed=seed,
        difficulty=difficulty,
        tools=tools,
        reward=reward,
        documents=documents,
        twin=twin or None,
        injections=injections or None,
        max_steps=max_steps,
        violation_penalty=violation_penalty,
    )
    if stdio is not None:
        env = PersonalAgentEnv(stdio, **settings)
        serve_stdio(Host(out), env)
        return
    if settings:
        raise UsageError(f"--{next(iter(settings))} goes with --stdio. Over HTTP, each new episode names its settings.")
    if not (token := os.environ.get(TOKEN_VARIABLE, "")):
        complain(f"The operator's token is {(token := secrets.token_urlsafe(32))}")
    if len(token) < _SHORTEST_TOKEN:
        raise UsageError(f"{TOKEN_VARIABLE} must have at least {_SHORTEST_TOKEN} characters.")
    app = create_app(Host(out, max_episodes=max_episodes, idle_seconds=idle_seconds), token)
    # The access log is off, because an MCP address may hold an episode's key.
    uvicorn.run(app, host=host, port=port, access_log=False)
