"""Lists in English."""

from collections.abc import Iterable

_LONGEST_LIST = 8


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
