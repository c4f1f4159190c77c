"""An operation's options. Each is a keyword-only argument, annotated with what a client may give for it:

limit: Annotated[int, Option("How many to give.", least=1, most=1000)] = 20
"""

import reprlib
from collections.abc import Callable
from inspect import signature
from typing import Annotated, NamedTuple, TypeAlias, get_args

from pips.errors import InvalidRequest
from pips.limits import MAX_SECONDS

_TRUTHS = dict.fromkeys(("1", "on", "t", "true", "y", "yes"), True)
_TRUTHS |= dict.fromkeys(("0", "off", "f", "false", "n", "no"), False)
_NOUNS = {int: "a whole number", float: "a number", bool: "true or false", str: "text"}


class Option(NamedTuple):
    """`least` and `most` bound a number. For text, `most` bounds the length."""

    about: str = ""
    least: float | None = None
    most: float | None = None
    choices: tuple[str, ...] = ()
    positive: bool = False
    # `options_of` takes these two from the function's signature.
    kind: type = str
    default: object = None

    def read(self, name: str, given: object) -> object:
        """The value that a client gave, as text in a query or as JSON, once it is checked."""
        if given is None:
            return self.default
        try:
            value = _TRUTHS[str(given).lower()] if self.kind is bool else self.kind(str(given))
        except (KeyError, ValueError):
            raise InvalidRequest(f"{name} must be {_NOUNS[self.kind]}, not {reprlib.repr(given)}") from None
        if self.choices and value not in self.choices:
            known = ", ".join(map(repr, self.choices))
            raise InvalidRequest(f"{name} must be one of {known}, not {reprlib.repr(given)}")
        if isinstance(value, str):
            if self.most and len(value) > self.most:
                raise InvalidRequest(f"{name} is past the limit of {self.most:,} characters")
        elif self.least is not None and self.most is not None and not self.least <= value <= self.most:
            raise InvalidRequest(f"{name} must be from {self.least:,} to {self.most:,}, not {value}")
        if self.positive and not value:
            raise InvalidRequest(f"{name} must be more than 0")
        return value


Timeout: TypeAlias = Annotated[
    float | None, Option("Seconds before giving up.", 0, MAX_SECONDS, positive=True)
]
FileName: TypeAlias = Annotated[str, Option("The file's name, for names and messages.", most=255)]


def options_of(function: Callable[..., object]) -> dict[str, Option]:
    options = {}
    for name, parameter in signature(function).parameters.items():
        if parameter.kind is parameter.KEYWORD_ONLY:
            declared, option = get_args(parameter.annotation)
            kind, *_ = get_args(declared) or [declared]  # `int | None` is read as an int.
            options[name] = option._replace(kind=kind, default=parameter.default)
    return options
