"""`pips mcp`."""

import sys
from importlib.util import find_spec

import click

from pips.cli.output import examples, note
from pips.errors import InvalidRequest


@click.command(epilog=examples("pips mcp"))
def command() -> None:
    """Serve the Model Context Protocol, for an assistant.

    An assistant's client starts this command, and talks to it on stdin and stdout. The tools are named as
    the commands are, and none writes a file.
    """
    # The SDK's `mcp_types` came with its version 2, which is the one that is needed.
    if not find_spec("mcp_types") or not find_spec("mcp"):
        raise InvalidRequest('this needs the mcp extra; in the project\'s folder, run: pip install ".[mcp]"')
    from pips.mcp.server import serve

    if sys.stdin and sys.stdin.isatty():
        note("Waiting for a client on stdin. Press Ctrl-D to stop.")
    serve()
