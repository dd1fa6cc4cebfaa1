"""An episode's tools over the Model Context Protocol."""

from collections.abc import Callable
from importlib import metadata
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server.lowlevel import Server

from pagym.errors import ToolError
from pagym.serve.hosting import EndedEpisode, Host, LiveEpisode, Refused
from pagym.tools.definition import observe_error
from pagym.tools.schemas import tool_specs

TASK = "task"
_INSTRUCTIONS = f'The user\'s request is the prompt named "{TASK}". Carry it out with these tools.'


def mcp_server(
    host: Host,
    episode_of: Callable[[Any], Any],
    instructions: str = _INSTRUCTIONS,
    limiter: anyio.CapacityLimiter | None = None,
) -> Server[Any]:
    """`episode_of` finds the episode from a request's context. MCP sessions play no part: newer clients have none.

    With a `limiter` of 1, calls run in the order in which they came.
    """

    async def list_tools(context: Any, _: Any) -> types.ListToolsResult:
        episode: LiveEpisode | EndedEpisode = episode_of(context)
        specs = await anyio.to_thread.run_sync(tool_specs, (tool.spec for tool in episode.tools.values()), "mcp")
        return types.ListToolsResult(tools=[types.Tool.model_validate(spec) for spec in specs])

    async def call_tool(context: Any, call: types.CallToolRequestParams) -> types.CallToolResult:
        action = {"name": call.name, "arguments": call.arguments or {}}
        try:
            # The SDK cancels its handlers when the client closes its input, which would drop calls already received.
            with anyio.CancelScope(shield=True):
                text, _ = await anyio.to_thread.run_sync(host.call, episode_of(context), action, limiter=limiter)
        except Refused as refusal:
            if refusal.status != 401:
                raise MCPError(types.INTERNAL_ERROR, str(refusal)) from None
            text = observe_error(ToolError("episode_over", "The episode has ended."))
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=text.startswith('{"error"'))

    async def list_prompts(context: Any, _: Any) -> types.ListPromptsResult:
        return types.ListPromptsResult(prompts=[types.Prompt(name=TASK, description="The user's request.")])

    async def get_prompt(context: Any, prompt: types.GetPromptRequestParams) -> types.GetPromptResult:
        if prompt.name != TASK:
            raise MCPError(types.INVALID_PARAMS, f'The only prompt is "{TASK}".')
        text = types.TextContent(text=episode_of(context).request)
        return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=text)])

    return Server(
        "pagym",
        version=next((found.version for found in metadata.distributions(name="pagym")), "unknown"),
        instructions=instructions,
        # No argument travels in a header. Without this, the SDK lists every tool before each call to find that out.
        get_tool_input_schema=lambda name: None,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
    )
