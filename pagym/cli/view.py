"""`pagym view`."""

from pathlib import Path
from typing import Annotated

import typer

from pagym.cli.output import say
from pagym.errors import UsageError, require_extra


def command(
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
