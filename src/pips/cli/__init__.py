"""The `pips` command. Each subcommand is the `command` of the module that bears its name."""

from __future__ import annotations

import atexit
import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import NoReturn


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    # The garbage collector would scan the imported modules while they load, and again at exit. That takes
    # a fifth of a short run and frees nothing, so it is made to run seldom, and to skip them at exit.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        # Imported here, since most of a short run is spent importing, and Ctrl-C may come then.
        from pips.cli.app import run

        run(arguments)
    except KeyboardInterrupt:
        sys.exit(130)  # Exit.INTERRUPTED, whose module may not have loaded yet.
