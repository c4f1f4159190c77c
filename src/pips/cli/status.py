"""What the command's exit status means."""

from enum import IntEnum

from pips.errors import FetchError, OutOfTime, PipsError


class Exit(IntEnum):
    DONE = 0
    NO_SOLUTION = 1
    BAD_INPUT = 2
    UNFINISHED = 3
    # As a shell reports a program that SIGINT or SIGPIPE has ended.
    INTERRUPTED = 130
    CLOSED_PIPE = 141


_BY_STATUS = {
    "unsolvable": Exit.NO_SOLUTION,
    "dead-end": Exit.NO_SOLUTION,
    **dict.fromkeys(("wrong", "incomplete", "unreadable", "missing"), Exit.NO_SOLUTION),
    "invalid": Exit.BAD_INPUT,
    "doubted": Exit.BAD_INPUT,
    "timeout": Exit.UNFINISHED,
}


def exit_for_status(status: object) -> Exit:
    """The exit status for the `status` of a JSON line."""
    return _BY_STATUS.get(str(status), Exit.DONE)


def exit_for_error(error: PipsError) -> Exit:
    if isinstance(error, FetchError):
        # Slow to load, but after a failed fetch it is loaded already.
        from pips.daily import NotPublished

        return Exit.BAD_INPUT if isinstance(error, NotPublished) else Exit.UNFINISHED
    return Exit.UNFINISHED if isinstance(error, OutOfTime) else Exit.BAD_INPUT
