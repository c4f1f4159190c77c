"""Every error that the package raises on purpose."""


class PipsError(Exception):
    """The base of all our errors. Its message is meant for a person."""


class InvalidPuzzle(PipsError, ValueError):
    """The input does not describe a board and a tray of matching size."""


class LimitExceeded(InvalidPuzzle):
    """The input is larger than a documented limit."""


class InvalidRequest(PipsError, ValueError):
    """An argument other than the puzzle is wrong: a strategy, a date, a grade, a path."""


class OutOfTime(PipsError, TimeoutError):
    """The work reached its limit. This says nothing about whether there is a solution."""


class FetchError(PipsError):
    """A day could not be had from the NYT endpoint."""


class ScanError(PipsError):
    """A picture could not be read as a puzzle."""


class DoubtedReading(ScanError):
    """An answer was asked for, but the picture was not read for sure. `doubts` says what is unsure."""

    def __init__(self, message: str, doubts: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.doubts = doubts
