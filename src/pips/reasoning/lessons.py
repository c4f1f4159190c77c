"""The ten ideas that a player learns. Each of the engine's techniques is one form of one of them."""

import reprlib
from typing import NamedTuple

from pips.errors import InvalidRequest


class Lesson(NamedTuple):
    """One idea, under the name that a player would give it."""

    name: str
    title: str
    advice: str
    """What to look for on any board."""
    techniques: tuple[str, ...]


# In teaching order: each lesson's plainest form needs only those before it.
LESSONS = (
    Lesson(
        "only-fit",
        "The only fit",
        "Pick a cell with a strict rule, and go through the tray. If only one domino fits there, lay it.",
        ("only-fit", "broken-rule"),
    ),
    Lesson(
        "shape",
        "Corners and corridors",
        "The shape alone pairs some cells up. A cell with one neighbour pairs with it, and no domino may cut "
        "off cells that can't be paired.",
        ("only-neighbour", "corridor", "narrow-neck", "cut-off", "untileable"),
    ),
    Lesson(
        "sums",
        "Make the sum",
        "A very high or very low total can be made in few ways. List those that the tray allows.",
        ("tight-sum", "make-ups", "inside-sum", "third-half"),
    ),
    Lesson(
        "equal-regions",
        "Enough to match",
        "An equal region needs the same number on every cell. See which numbers the tray has enough of.",
        ("enough-halves", "one-count", "usable-halves"),
    ),
    Lesson(
        "doubles",
        "Spot the double",
        "A domino that lies wholly inside an equal region is a double, and the tray has few of those.",
        ("double-inside", "one-double", "twins"),
    ),
    Lesson(
        "other-half",
        "Follow the other half",
        "A half comes with the rest of its domino. Ask which neighbour could take that other half.",
        ("other-half", "only-partner", "no-fit", "no-partner"),
    ),
    Lesson(
        "counting",
        "Count the halves",
        "Count the halves of one number, and the cells that need them. If all are spoken for, no other cell "
        "has one.",
        ("spoken-for", "none-left", "nowhere-else", "odd-halves", "highs-and-lows"),
    ),
    Lesson(
        "homes",
        "A home for every domino",
        "Every domino is used once. Find a place for the awkward ones, and save any that a cell can't do "
        "without.",
        ("last-home", "pinned-domino", "reserved", "reserved-group"),
    ),
    Lesson(
        "total",
        "Add up the tray",
        "Every pip ends up on the board. Take the sums from the tray's total, and the other cells hold the "
        "rest.",
        ("total", "total-make-ups"),
    ),
    Lesson(
        "what-if",
        "Try each way",
        "Where there are only two or three ways to go, follow each. Drop one that fails, and keep what the "
        "others agree on.",
        ("either-way", "either-place", "joint-fit", "joint-halves", "what-if"),
    ),
)

LESSONS_BY_NAME = {lesson.name: lesson for lesson in LESSONS}
LESSON_OF = {technique: lesson for lesson in LESSONS for technique in lesson.techniques}
"""By a technique's name. A choice and a search step have none, as there is nothing in them to learn."""


def lesson_named(name: object) -> Lesson:
    """The lesson with this name or title, in any case."""
    for lesson in LESSONS:
        if isinstance(name, str) and name.strip().lower() in (lesson.name, lesson.title.lower()):
            return lesson
    known = ", ".join(lesson.name for lesson in LESSONS)
    raise InvalidRequest(f"unknown lesson {reprlib.repr(name)}; use one of {known}")
