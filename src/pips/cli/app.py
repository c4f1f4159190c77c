"""Find the subcommand, run it, and turn every way of ending into an exit status."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

from pips.cli.output import complain, examples, prepare_streams
from pips.cli.status import Exit, exit_for_error
from pips.errors import PipsError

COMMANDS = (
    *("solve", "count", "explain", "hint", "check", "review", "diagnose", "rate", "verify"),
    *("scan", "generate", "practice", "convert", "fetch", "serve", "mcp"),
)


class _LazyGroup(click.Group):
    """Imports only the command that is asked for, which keeps start-up short."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"pips.cli.{cmd_name}").command
        command.name = cmd_name
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.exceptions.NoSuchCommand as error:
            if not error.possibilities:
                ctx.fail(f"{error.message} Did you mean {'pips solve ' + args[0]!r}?")
            raise

    def invoke(self, ctx: click.Context) -> object:
        # Click would turn both of these into status 1, which here means "no solution".
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(Exit.INTERRUPTED)
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            _discard_output()
            ctx.exit(Exit.CLOSED_PIPE)


@click.group(
    "pips",
    cls=_LazyGroup,
    commands=[click.Command(name) for name in COMMANDS],  # Only names, for Click to suggest from.
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples("pips solve today --level hard", "pips hint screenshot.png", "pips serve"),
)
@click.version_option(package_name="pips-solver", message="pips %(version)s")
def group() -> None:
    """Solve, count, explain, scan and generate Pips domino puzzles.

    Exit status: 0 done, 1 no solution or a dead end, 2 bad input or usage, 3 out of time or no network.
    """


def run(arguments: Sequence[str] | None) -> NoReturn:
    prepare_streams()
    try:
        group.main(arguments, prog_name="pips")
    except PipsError as error:
        complain(str(error))
        sys.exit(exit_for_error(error))
    except OSError as error:
        _discard_output()
        complain(f"{error.filename or 'cannot write the output'}: {(error.strerror or str(error)).lower()}")
        sys.exit(Exit.BAD_INPUT)


def is_closed_pipe(error: OSError, platform: str = sys.platform) -> bool:
    """Windows reports one as EINVAL."""
    on_windows = platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _discard_output() -> None:
    """Python flushes stdout as it exits, and would report the same failure again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
