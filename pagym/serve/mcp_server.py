"""An episode's tools over the Model Context Protocol."""

from collections.abc import Callable
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from pagym.env import PersonalAgentEnv
from pagym.serve.hosting import Host, LiveEpisode, Refused

TASK = "task"
_INSTRUCTIONS = f'The user\'s request is the prompt named "{TASK}". Carry it out with these tools.'


def mcp_server(host: Host, episode_of: Callable[[Any], LiveEpisode], instructions: str = _INSTRUCTIONS) -> Server[Any]:
    """`episode_of` finds the episode from a request's context. MCP sessions play no part: newer clients have none."""

    async def refusing(work: Callable[[], Any]) -> Any:
        try:
            return await anyio.to_thread.run_sync(work)
        except Refused as refusal:
            raise MCPError(types.INVALID_REQUEST, str(refusal)) from None

    async def list_tools(context: Any, _: Any) -> types.ListToolsResult:
        specs = await refusing(lambda: episode_of(context).env.tools("mcp"))
        return types.ListToolsResult(tools=[types.Tool.model_validate(spec) for spec in specs])

    async def call_tool(context: Any, call: types.CallToolRequestParams) -> types.CallToolResult:
        action = {"name": call.name, "arguments": call.arguments or {}}
        text, _ = await refusing(lambda: host.call(episode_of(context), action))
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=text.startswith('{"error"'))

    async def list_prompts(context: Any, _: Any) -> types.ListPromptsResult:
        return types.ListPromptsResult(prompts=[types.Prompt(name=TASK, description="The user's request.")])

    async def get_prompt(context: Any, prompt: types.GetPromptRequestParams) -> types.GetPromptResult:
        if prompt.name != TASK:
            raise MCPError(types.INVALID_PARAMS, f'The only prompt is "{TASK}".')
        text = types.TextContent(text=await refusing(lambda: episode_of(context).request))
        return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=text)])

    return Server(
        "pagym",
        instructions=instructions,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
    )


def serve_stdio(host: Host, env: PersonalAgentEnv) -> None:
    """One episode, which is graded and stored when it ends or the client leaves."""
    live = host.start(env)
    server = mcp_server(host, lambda context: live, instructions=live.request)

    async def run() -> None:
        async with stdio_server() as (read, write):
            await server.run(read, write, server.create_initialization_options())

    try:
        anyio.run(run)
    finally:
        host.close()
