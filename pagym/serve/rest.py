"""The HTTP server: REST for the operator and for agents, and MCP at /mcp."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecurityMiddleware, TransportSecuritySettings
from mcp.types import INVALID_REQUEST, JSONRPCRequest
from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from starlette.types import ASGIApp, Receive, Scope, Send

from pagym.env import PersonalAgentEnv
from pagym.grading.grade import Grade
from pagym.registry import families
from pagym.selection import select_family
from pagym.serve.guards import argument_fields, refusal, refuse_bad_input
from pagym.serve.hosting import Host, LiveEpisode, Refused
from pagym.serve.mcp_server import mcp_server
from pagym.settings import DESCRIBED_ARGUMENTS

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]

API_VERSION = "1"
_SWEEP_SECONDS = 10.0
_LOOPBACK_ORIGINS = [
    f"{scheme}://{name}{port}"
    for scheme in ("http", "https")
    for name in ("localhost", "127.0.0.1", "[::1]")
    for port in ("", ":*")
]
_ANY_BODY = {"requestBody": {"content": {"application/json": {"schema": {"type": "object"}}}}}


NewEpisode: Any = create_model(
    "NewEpisode",
    __doc__="The family, or a bundle's folder on the server, and any of `gym.make`'s arguments.",
    __config__=ConfigDict(extra="forbid", strict=True),
    family=(str, ...),
    judge=(bool, False),
    **argument_fields(*DESCRIBED_ARGUMENTS),
)


class Ticket(BaseModel):
    episode_id: str
    key: str
    request: str


class Result(BaseModel):
    episode_id: str
    family: str
    seed: int
    steps: int
    end_reason: str | None
    reward: float
    step_rewards: list[float]
    grade: Grade
    stored_as: str | None


class Brief(BaseModel):
    request: str
    tools: list[dict[str, Any]]


class Observation(BaseModel):
    observation: str
    done: bool


def create_app(host: Host, token: str, origins: Sequence[str] = ()) -> FastAPI:
    """`token` is the operator's. Web pages may call only from this machine, or from one of `origins`."""
    server = mcp_server(host, lambda context: context.request.scope["episode"])
    sessions = StreamableHTTPSessionManager(server, json_response=True, stateless=True)

    async def sweep() -> None:
        while True:
            await asyncio.sleep(min(_SWEEP_SECONDS, host.idle_seconds))
            await run_in_threadpool(host.sweep)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(sweep())
        try:
            async with sessions.run():
                yield
        finally:
            sweeper.cancel()
            host.close()

    # The interactive documentation pages are off, because they load scripts from outside.
    app = FastAPI(title="pagym", version=API_VERSION, lifespan=lifespan, docs_url=None, redoc_url=None)
    refuse_bad_input(app)
    origins = [origin.rstrip("/") for origin in origins if origin != "*"]  # CORS would take "*" for every origin
    app.add_middleware(CORSMiddleware, allow_origins=origins, allow_methods=["*"], allow_headers=["*"])
    app.add_middleware(_OriginCheck, origins=origins)
    app.add_exception_handler(Refused, _refusal)
    app.include_router(_operator_routes(host, token))
    app.include_router(_agent_routes(host))
    for path in ("/mcp", "/mcp/{key}"):
        app.router.add_route(path, _McpRoute(host, sessions), include_in_schema=False)  # type: ignore[arg-type]
    return app


def _refusal(request: Request, error: Any) -> Response:
    body: dict[str, Any] = {"detail": str(error)}
    if request.scope["path"].startswith("/mcp"):
        # In any other form, an MCP client shows only the status.
        body = {"jsonrpc": "2.0", "id": None, "error": {"code": INVALID_REQUEST, "message": str(error)}}
    return refusal(body, error.status, {"WWW-Authenticate": "Bearer"} if error.status == 401 else None)


def _operator_routes(host: Host, token: str) -> APIRouter:
    async def operator(given: Bearer) -> None:
        if not given or not secrets.compare_digest(given.credentials.encode(), token.encode()):
            raise Refused(401, "This route needs the operator's token.")

    routes = APIRouter(prefix="/v1", tags=["operator"], dependencies=[Depends(operator)])

    @routes.get("/families")
    def list_families() -> list[str]:
        return families()

    @routes.post("/episodes", status_code=201)
    def create_episode(new: NewEpisode) -> Ticket:
        """Give the key, and nothing else, to the agent."""
        family = select_family(new.family, imports=False)
        live = host.start(PersonalAgentEnv(family, **new.model_dump(exclude={"family"})))
        return Ticket(episode_id=live.id, key=live.key, request=live.request)

    @routes.get("/episodes")
    def list_live_episodes() -> list[str]:
        return host.live_ids()

    @routes.get("/episodes/{episode_id}")
    def read_grade(episode_id: str) -> Result:
        """The grade that the episode has, or would get if it stopped now."""
        return Result(**host.result(episode_id))

    @routes.post("/episodes/{episode_id}/finish")
    def finish_episode(episode_id: str) -> Result:
        """Ends the episode if it is open, revokes its key and stores it."""
        return Result(**host.finish(episode_id))

    return routes


def _agent_routes(host: Host) -> APIRouter:
    async def episode(given: Bearer) -> LiveEpisode:
        return host.authorise(given.credentials if given else "")

    routes = APIRouter(prefix="/v1", tags=["agent"])

    async def step(live: LiveEpisode, action: object) -> Observation:
        return Observation(**(await run_in_threadpool(host.call, live, action))._asdict())

    @routes.get("/task")
    def read_task(
        live: Annotated[LiveEpisode, Depends(episode)], format: Literal["pagym", "openai", "anthropic", "mcp"] = "pagym"
    ) -> Brief:
        return Brief(request=live.request, tools=live.env.tools(format))

    @routes.post("/call", openapi_extra=_ANY_BODY)
    async def call(live: Annotated[LiveEpisode, Depends(episode)], request: Request) -> Observation:
        """The body is one action in any form that `env.step` takes. A malformed one costs a step, as it does there."""
        return await step(live, (await request.body()).decode(errors="replace"))

    @routes.post("/tools/{name}", openapi_extra=_ANY_BODY)
    async def call_tool(live: Annotated[LiveEpisode, Depends(episode)], name: str, request: Request) -> Observation:
        """The body holds the tool's arguments."""
        return await step(live, {"name": name, "arguments": (await request.body()).decode(errors="replace")})

    @routes.get("/tools/openapi.json")
    def describe_tools(live: Annotated[LiveEpisode, Depends(episode)]) -> dict[str, Any]:
        """An OpenAPI document with one operation for each of this episode's tools."""
        return _tool_api(live.env.tools())

    return routes


def _tool_api(tools: list[dict[str, Any]]) -> dict[str, Any]:
    def json_of(schema: dict[str, Any]) -> dict[str, Any]:
        return {"application/json": {"schema": schema}}

    answer = {"200": {"description": "The result.", "content": json_of({"$ref": "#/components/schemas/Observation"})}}
    operations = {
        tool["name"]: {"description": tool["description"], "requestBody": {"content": json_of(tool["parameters"])}}
        for tool in tools
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "pagym episode", "version": API_VERSION},
        "paths": {
            f"/v1/tools/{name}": {"post": {"operationId": name, **rest, "responses": answer}}
            for name, rest in operations.items()
        },
        "components": {
            "schemas": {"Observation": Observation.model_json_schema()},
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
        "security": [{"key": []}],
    }


class _McpRoute:
    """Takes the key as a bearer token or, for clients that cannot set headers, from the path."""

    def __init__(self, host: Host, sessions: StreamableHTTPSessionManager) -> None:
        self.host = host
        self.sessions = sessions

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        key = request.path_params.get("key") or request.headers.get("authorization", "").partition(" ")[2]
        try:
            scope["episode"] = self.host.authorise(key)
        except Refused:
            scope["episode"] = self.host.just_ended(key)
            if not (scope["episode"] and _lists_tools(scope["body"])):
                raise
        await self.sessions.handle_request(scope, receive, send)


def _lists_tools(body: bytes) -> bool:
    with suppress(ValidationError):
        return JSONRPCRequest.model_validate_json(body).method == "tools/list"
    return False


class _OriginCheck:
    """MCP requires this against DNS rebinding, and it suits every route. Clients other than browsers send no Origin.

    The Host header is left alone, because a proxy or a container's network may give the server any name.
    """

    def __init__(self, app: ASGIApp, origins: Sequence[str]) -> None:
        self.app = app
        allowed = [*_LOOPBACK_ORIGINS, *origins]
        self.check = TransportSecurityMiddleware(
            TransportSecuritySettings(allowed_origins=allowed, validate_host=False)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and await self.check.validate_request(request := Request(scope)):
            refused = Refused(403, "Pages from this Origin may not call the server. See pagym serve --allow-origin.")
            return await _refusal(request, refused)(scope, receive, send)
        return await self.app(scope, receive, send)
