"""Serve the tools on stdin and stdout."""

import asyncio
import json
from functools import partial
from importlib.metadata import version
from typing import Any

from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server

from pips.errors import PipsError
from pips.limits import MAX_SECONDS
from pips.mcp.calls import Answer, reply_to
from pips.mcp.tools import INSTRUCTIONS, TOOLS
from pips.web.limits import MAX_OVERRUN_SECONDS
from pips.web.pool import Pool

# An assistant may ask about a day's three levels at once. Workers start only when they are needed.
_POOL_SIZE = 4


def serve() -> None:
    """Run until the client closes stdin."""
    asyncio.run(_serve())


async def _serve() -> None:
    pool = Pool(_POOL_SIZE)
    server = Server(
        "pips",
        version=version("pips-solver"),
        instructions=INSTRUCTIONS,
        on_list_tools=_list_tools,
        on_call_tool=partial(_call_tool, pool),
    )
    try:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())
    finally:
        pool.close()


async def _list_tools(
    _context: ServerRequestContext[Any], _page: types.PaginatedRequestParams | None
) -> types.ListToolsResult:
    tools = [
        types.Tool(
            name=name,
            description=tool.description,
            input_schema=tool.input_schema(),
            output_schema=tool.output_schema(),
            annotations=types.ToolAnnotations(read_only_hint=True),
        )
        for name, tool in TOOLS.items()
    ]
    return types.ListToolsResult(tools=tools)


async def _call_tool(
    pool: Pool, _context: ServerRequestContext[Any], call: types.CallToolRequestParams
) -> types.CallToolResult:
    """The SDK cancels this task when the client cancels the call, and the pool then kills the worker."""
    if call.name not in TOOLS:
        raise MCPError(types.INVALID_PARAMS, f"there is no such tool; use one of {', '.join(TOOLS)}")
    arguments = call.arguments or {}
    try:
        settings = TOOLS[call.name].settings(arguments)
        # Before the work that `timeout` covers, a picture may have to be scanned or a day fetched.
        seconds = MAX_SECONDS + settings.get("timeout", 0) + MAX_OVERRUN_SECONDS
        reply = await pool.run(partial(reply_to, call.name, arguments, settings), seconds)
        answer = Answer(*json.loads(reply.body))
    except PipsError as error:
        answer = Answer.of_error(error)
    content: list[types.ContentBlock] = [types.TextContent(text=answer.text)]
    if answer.png:
        content.append(types.ImageContent(data=answer.png, mime_type="image/png"))
    return types.CallToolResult(content=content, structured_content=answer.line, is_error=answer.is_error)
