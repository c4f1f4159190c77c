"""The `pips` command. Each subcommand is the `command` of the module that bears its name."""

from pips.cli.app import main

__all__ = ["main"]
