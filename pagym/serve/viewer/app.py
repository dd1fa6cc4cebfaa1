"""The viewer's server, and what keeps other sites away from it."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from pagym.serve.guards import refuse_bad_input
from pagym.serve.viewer.documents import DocumentCache, document_routes
from pagym.serve.viewer.runs import OpenRun, play_routes, run_routes
from pagym.serve.viewer.tasks import Tasks, laptop_routes

_LOOPBACK = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def create_viewer(folders: Sequence[Path]) -> FastAPI:
    """Each folder is a run or a bundle."""
    bundles = [folder for folder in folders if (folder / "task.json").exists()]
    runs = [OpenRun(folder) for folder in folders if folder not in bundles]
    tasks, documents = Tasks(bundles), DocumentCache()
    app = FastAPI(openapi_url=None)
    refuse_bad_input(app)
    app.middleware("http")(_own_pages_only)
    for routes in (run_routes(runs, tasks, documents), laptop_routes(tasks, documents), play_routes(tasks, documents)):
        app.include_router(routes, prefix="/api")
    app.include_router(document_routes(documents), prefix="/api")
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app


async def _own_pages_only(request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
    host, headers = request.headers.get("host", ""), request.headers
    # The host's name stops DNS rebinding. A header of our own cannot be set by another site without our consent.
    foreign = (
        host.partition(":")[0] not in _LOOPBACK
        or headers.get("origin", f"http://{host}") != f"http://{host}"
        or (
            request.url.path.startswith("/api") and headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        )
        or (request.method not in ("GET", "HEAD") and headers.get("x-pagym-viewer") != "1")
    )
    response = (
        JSONResponse({"detail": "Only the viewer's own pages may call it."}, 403) if foreign else await proceed(request)
    )
    response.headers.update(_HEADERS)
    return response
