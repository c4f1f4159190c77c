"""Sentences are written as templates, so that the page can name regions in its own way."""

import re
from collections.abc import Iterable

from pips.puzzle import Puzzle

_LONGEST_LIST = 8


def mention(index: int) -> str:
    """What stands for a region in a template."""
    return f"{{region:{index}}}"


def spelled_out(template: str, puzzle: Puzzle) -> str:
    """The template with each region under its name."""
    names = puzzle.region_names() if "{" in template else []
    return re.sub(r"\{region:(\d+)\}", lambda match: f"region {names[int(match[1])]}", template)


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """`a, b and c`."""
    words = list(map(str, items))
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)


def listed_briefly(items: Iterable[str]) -> str:
    """A list too long to read ends with how many more there are."""
    words = list(items)
    if len(words) > _LONGEST_LIST:
        words[_LONGEST_LIST - 1 :] = [f"{len(words) - _LONGEST_LIST + 1} more"]
    return listed(words)
