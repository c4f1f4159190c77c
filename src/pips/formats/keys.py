"""The keys of a JSON object: in any letter case, and with a misspelling of one of ours pointed out."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

from pips.formats.entry import printable

# Enough for one swap in a key of four letters, as in `tpye`, and too much for `start` to pass for `target`.
_LEAST_LIKENESS = 0.75
# Other forms of the same word, which share too few letters with it.
_OTHER_FORMS = {"placed": "placement|placed|placing", "indices": "index"}


def folded(data: object) -> Mapping[str, Any]:
    """An object with its keys in lower case too. Any other value has no keys."""
    if not isinstance(data, Mapping):
        return {}
    return {**{str(key).strip().lower(): value for key, value in data.items()}, **data}


def misspellings(fields: Mapping[str, Any], ours: str) -> list[str]:
    """The keys that look like `ours`. One that the user typed comes before its copy in lower case."""
    return [key for key in reversed(list(fields)) if _resembles(str(key), ours)]


def misspelt(key: str, ours: str) -> str:
    return f'the key "{printable(key, 40)}" looks like a misspelling of "{ours}"; rename it, or remove it'


@lru_cache(maxsize=256)
def _resembles(key: str, ours: str) -> bool:
    word = key.strip().lower()[:40]
    if word == ours:
        return False
    is_other_form = ours in _OTHER_FORMS and re.match(_OTHER_FORMS[ours], word) is not None
    return is_other_form or SequenceMatcher(None, word, ours).ratio() >= _LEAST_LIKENESS
