"""Find the subcommand, run it, and turn every way of ending into an exit status."""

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
    *("solve", "count", "explain", "hint", "check", "diagnose", "rate"),
    *("scan", "generate", "convert", "fetch", "serve"),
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
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from difflib import get_close_matches

            meant = get_close_matches(args[0].lower(), COMMANDS, 1) or [f"solve {args[0]}"]
            ctx.fail(f"No such command {args[0]!r}. Did you mean {'pips ' + meant[0]!r}?")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        # Click would turn both of these into status 1, which here means "no solution".
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(Exit.INTERRUPTED)
        except BrokenPipeError:
            _discard_output()
            ctx.exit(Exit.CLOSED_PIPE)


@click.group(
    "pips",
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples("pips solve today --level hard", "pips hint screenshot.png", "pips serve"),
)
@click.version_option(package_name="pips-solver", message="pips %(version)s")
def group() -> None:
    """Solve, count, explain, scan and generate Pips domino puzzles.

    Exit status: 0 done, 1 no solution or a dead end, 2 bad input or usage, 3 out of time or no network.
    """


def main(arguments: Sequence[str] | None = None) -> NoReturn:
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


def _discard_output() -> None:
    """Python flushes stdout as it exits, and would report the same failure again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
