"""The installed command, driven by the SDK's own client."""

import asyncio
import json
import os
import sysconfig
from pathlib import Path

import psutil
import pytest
from mcp import Client, MCPError, StdioServerParameters

import pips
from tests.boards.hardest import hardest_board
from tests.support import EXAMPLE

NAMES = "solve count hint explain check review diagnose rate generate scan convert"
TYPED = pips.to_text(EXAMPLE)


def test_a_session(tmp_path):
    program = Path(sysconfig.get_path("scripts"), "pips")
    server = StdioServerParameters(command=str(program), args=["mcp"], env=dict(os.environ), cwd=tmp_path)
    others = set(psutil.Process().children())

    async def session():
        async with Client(server) as client:
            assert [tool.name for tool in (await client.list_tools()).tools] == NAMES.split()
            for arguments, cause in [({"strength": "why"}, "no argument"), ({"timeout": 31}, "from 0 to 30")]:
                refused = await client.call_tool("hint", {"puzzle": TYPED, **arguments})
                assert refused.is_error
                assert cause in refused.content[0].text
            with pytest.raises(MCPError, match="no such tool"):
                await client.call_tool("guess", {})
            hint = await client.call_tool("hint", {"puzzle": TYPED, "picture": True})
            assert [each.type for each in hint.content] == ["text", "image"]
            assert hint.content[0].text == hint.structured_content["where"]

            (started,) = set(psutil.Process().children()) - others
            await cancelling_stops_the_work(client, *started.children())
            assert (await client.call_tool("count", {"puzzle": TYPED})).structured_content["count"] == 4

    asyncio.run(session())
    assert not list(tmp_path.iterdir())


async def cancelling_stops_the_work(client, worker):
    slow = {"puzzle": json.dumps(pips.to_json(hardest_board())), "strategy": "row-scan", "timeout": 30}
    idle = worker.cpu_times().user
    call = asyncio.create_task(client.call_tool("solve", slow))
    async with asyncio.timeout(25):
        while worker.cpu_times().user < idle + 0.05:
            await asyncio.sleep(0.02)
        call.cancel()
        while worker.is_running():
            await asyncio.sleep(0.02)
