"""An answer in any of its forms, as placements. Nothing here knows whether it is right."""

import json
import re
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice, product
from typing import Any

from pips.errors import InvalidRequest
from pips.formats.answers.final_list import Unreadable, final_list
from pips.formats.answers.lines import in_plain_words, read_line
from pips.formats.answers.values import placement_from
from pips.limits import MAX_CELLS
from pips.puzzle import Placement, Puzzle

# The last three are where a chat message keeps its words.
_WRAPPERS = ("answer", "solution", "placements", "placed", "message", "content", "text")

_END_OF_THINKING = re.compile(r"</think(?:ing)?>")
_START_OF_THINKING = re.compile(r"<think(?:ing)?>")
_ANSWER_HEADING = re.compile(
    r"<answer>|(?:final (?:answer|solution|placements?)|^\W{0,9}answer)(?: is)? ?(?::|$)", re.MULTILINE
)
_GIVING_UP = re.compile(
    r"\W*+(?:none\b|.*\b(?:no (?:valid )?solution|unsolvable|impossible|give up|unable|cannot|can.t)\b)"
)


def read_answer(puzzle: Puzzle, answer: object) -> list[Placement]:
    """The placements that an answer gives. Raises InvalidRequest for a value that is no form of answer."""
    if isinstance(answer, str):
        with suppress(ValueError, RecursionError):
            if isinstance(data := json.loads(answer), list | dict):
                return read_answer(puzzle, data)
        return _from_text(puzzle, answer)
    if isinstance(answer, Mapping):
        key = next((key for key in _WRAPPERS if key in answer), None)
        is_placement = key is None or "cells" in answer
        return [placement_from(puzzle, answer, 0)] if is_placement else read_answer(puzzle, answer[key])
    if isinstance(answer, Placement):
        return [placement_from(puzzle, answer, 0)]
    if answer is None:
        return []
    if not isinstance(answer, Iterable) or isinstance(answer, bytes):
        raise InvalidRequest(f"an answer is a list of placements, or text, not {reprlib.repr(answer)}")
    items = answer if isinstance(answer, list | tuple) else list(islice(answer, MAX_CELLS))
    if items and all(isinstance(item, str) for item in items):
        return _from_text(puzzle, "\n".join(items))
    if items and all(_is_chat(item) for item in items):
        return _from_chat(puzzle, items)
    return [placement_from(puzzle, item, position) for position, item in enumerate(items[:MAX_CELLS])]


def _is_chat(item: object) -> bool:
    return (
        isinstance(item, Mapping)
        and "cells" not in item
        and not item.keys().isdisjoint({"role", "type", "text"})
    )


def _from_chat(puzzle: Puzzle, items: Sequence[Mapping[str, Any]]) -> list[Placement]:
    """A conversation's last reply, or the text blocks of one message. Blocks of thinking do not count."""
    if replies := [item for item in items if item.get("role") == "assistant"]:
        return read_answer(puzzle, replies[-1])
    texts = [item.get("text") for item in items if item.get("type") not in ("thinking", "reasoning")]
    return _from_text(puzzle, "\n".join(text for text in texts if isinstance(text, str)))


def _from_text(puzzle: Puzzle, text: str) -> list[Placement]:
    """The placements that a writer ends up with, leaving out the working that came before.

    Headings such as `Final answer:` cut the text into sections, and the last with any placement counts.
    """
    text = _START_OF_THINKING.split(_END_OF_THINKING.split(text)[-1])[0]
    sections = _ANSWER_HEADING.split(in_plain_words(puzzle, text))
    if sections[1:] and _GIVING_UP.match(sections[-1]):
        sections = sections[-1:]
    # `r1c1 = 3, r2c1 = 3` may be a check of a region, so it counts only where there is nothing better.
    for loosely, section in product((False, True), reversed(sections)):
        lines = [read_line(line, loosely) for line in section.splitlines()]
        if any(line.placements for line in lines):
            return final_list(lines, len(puzzle.dominoes))
    raise Unreadable("the text holds no placement such as 5-1 at r2c2 r1c2")
