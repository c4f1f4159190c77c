"""Drills: small positions in which one lesson is the next step, and no earlier lesson will do.

A small puzzle with one solution is played with the earlier lessons alone, until they can place no more. If
the hint for that position opens with the wanted lesson, it is a drill. The later lessons are seldom
needed by chance, so a puzzle is changed a little at a time, keeping each change that calls for a later one.
"""

import reprlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import inf
from random import Random

from pips.errors import InvalidRequest
from pips.generator.generation import batch_seeds
from pips.generator.planted import Planted
from pips.generator.planting import new_planted
from pips.generator.shapes import random_shape
from pips.generator.style import PLAIN, Style
from pips.generator.uniqueness import NODES, is_unique, made_unique
from pips.puzzle import Placement, Puzzle, Rule
from pips.reasoning import LESSONS, Hint, Lesson, hint
from pips.reasoning.core.arguments import Technique, findings
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.core.numbering import Board
from pips.reasoning.lessons import lesson_named
from pips.reasoning.techniques import TECHNIQUES
from pips.results import Inline, Result
from pips.search.deadline import Deadline

LEVELS = 4
"""Each level has one more domino left to lay than the last."""
DRILLS_A_LEVEL = 3

_Laid = tuple[Placement, ...]
# For each technique, the place of its lesson in the teaching order.
_RANKS = {name: rank for rank, lesson in enumerate(LESSONS) for name in lesson.techniques}
_BY_LESSON = sorted((each for each in TECHNIQUES if each.name in _RANKS), key=lambda each: _RANKS[each.name])

_SUMS = Style({(Rule.SUM, 2): 10, (Rule.SUM, 3): 8, (Rule.SUM, 4): 2, (Rule.EMPTY, 1): 4, (Rule.SUM, 1): 1})
_EQUALS = Style(
    {(Rule.EQUALS, 2): 6, (Rule.EQUALS, 3): 12, (Rule.EQUALS, 4): 4, (Rule.SUM, 2): 4, (Rule.EMPTY, 1): 6}
    | {(Rule.SUM, 1): 1, (Rule.LESS, 1): 2, (Rule.GREATER, 1): 2}
)
# The mix of rules under which a lesson is needed most often, where that is not the usual one.
_STYLES = {"sums": _SUMS, "doubles": _EQUALS, "homes": _EQUALS, "total": _SUMS}
# The dominoes left at the first level. With fewer, an earlier lesson nearly always does.
_FEWEST = {"doubles": 4, "other-half": 4, "homes": 4, "total": 4, "what-if": 4}
_FEWEST_OTHERWISE = 3
# The first level keeps to a lesson's plain form. Left to chance, four in five drills on doubles are on twins.
_NOT_AT_FIRST = {"doubles": {"twins"}}
_CHANGES_TO_A_PUZZLE = 250
_HINTS_TO_A_PUZZLE = 6
# The longest argument at the first level, in words, and what each level adds.
_MOST_WORDS, _WORDS_A_LEVEL = 100, 20


@dataclass(frozen=True, slots=True)
class Drill(Result):
    """A position with one solution, whose next domino takes one lesson."""

    lesson: str
    level: int
    seed: int
    """The same lesson, level and seed make the drill again."""
    puzzle: Inline[Puzzle]
    placed: tuple[Placement, ...]
    """The dominoes that are already laid, which `puzzle` holds too."""
    solution: tuple[Placement, ...]
    hint: Hint
    """The argument for the next domino."""


def practice(
    lesson: str,
    *,
    count: int = 1,
    seed: int | None = None,
    level: int | None = None,
    timeout: float | None = None,
) -> list[Drill]:
    """Drills for a lesson. The same arguments and seed give the same drills.

    They start at level 1 and go up a level with every third, unless `level` fixes it. `timeout` is for each.
    """
    return list(drills(lesson, count=count, seed=seed, level=level, timeout=timeout))


def drills(
    lesson: str, *, count: int, seed: int | None, level: int | None, timeout: float | None
) -> Iterator[Drill]:
    """`practice`, with each drill given as soon as it is made."""
    wanted = lesson_named(lesson)
    if type(count) is not int or count < 1:
        raise InvalidRequest(f"count must be a whole number from 1, not {reprlib.repr(count)}")
    if level is not None and (type(level) is not int or not 1 <= level <= LEVELS):
        raise InvalidRequest(f"level must be from 1 to {LEVELS}, not {reprlib.repr(level)}")
    for index, each in enumerate(batch_seeds(seed, count)):
        yield _drill(wanted, level or min(1 + index // DRILLS_A_LEVEL, LEVELS), each, Deadline(timeout))


def _drill(lesson: Lesson, level: int, seed: int, deadline: Deadline) -> Drill:
    rng = Random(f"{lesson.name} {level} {seed:x}")
    rank = LESSONS.index(lesson)
    left = _FEWEST.get(lesson.name, _FEWEST_OTHERWISE) + level - 1
    most_words = _MOST_WORDS + _WORDS_A_LEVEL * (level - 1)
    barred = _NOT_AT_FIRST.get(lesson.name, set()) if level == 1 else set()
    usable = [each for each in _BY_LESSON if _RANKS[each.name] <= rank and each.name not in barred]
    while True:
        for planted, laid in islice(_needing(rank, usable, left, rng, deadline), _HINTS_TO_A_PUZZLE):
            solution = planted.shuffled(rng)
            position = replace(solution.puzzle, placed=laid, name=f"{lesson.name}-{level}-{seed}")
            found = hint(position, timeout=deadline.left())
            latest = max((_RANKS.get(step.technique, inf) for step in found.steps), default=inf)
            if len(found.why.split()) > most_words:
                break  # The puzzle's other forms would be as long, and a long hint is slow to find.
            is_plain = barred.isdisjoint(step.technique for step in found.steps)
            if latest == rank and found.lesson == lesson.name and is_plain:
                return Drill(lesson.name, level, seed, position, position.placed, solution.placements, found)


def _needing(
    rank: int, usable: list[Technique], left: int, rng: Random, deadline: Deadline
) -> Iterator[tuple[Planted, _Laid]]:
    """Forms of one new puzzle that need the lesson of this rank with `left` or more dominoes to go.

    Each comes with the dominoes that the earlier lessons lay first.
    """
    style = _STYLES.get(LESSONS[rank].name, PLAIN)
    planted = new_planted(random_shape(left + rng.randrange(2), rng), style, rng)
    best = changed = planted and made_unique(planted, rng, deadline)
    highest = -1
    seen: set[object] = set()
    for _ in range(_CHANGES_TO_A_PUZZLE if best else 0):
        assert best is not None
        deadline.left()
        # About half of all changes lead back to a puzzle that was tried before.
        form = changed and (changed.placements, frozenset(changed.regions))
        if changed and form not in seen and not changed.repeats and is_unique(changed, NODES, deadline):
            needed, laid = _hardest_needed(changed.puzzle(), rank, usable, left)
            if needed == rank:
                yield changed, laid
            if highest <= needed <= rank:
                best, highest = changed, needed
        seen.add(form)
        change = best.with_other_pips if rng.random() < 0.3 else best.changed
        changed = change(rng.choice(list(best.grid)), rng)


def _hardest_needed(puzzle: Puzzle, rank: int, usable: list[Technique], left: int) -> tuple[int, _Laid]:
    """Play with the earliest lesson that finds anything, and give the latest that was needed, by its rank.

    Play stops when fewer than `left` dominoes are to go, or when the lesson of `rank` has led to a domino.
    That one is not among those returned. If that lesson is not enough either, the rank is one past it. The
    last lesson is always enough, since trying each way settles any position.
    """
    board = Board(puzzle)
    known, hardest = Knowledge.at_start(board), 0
    laid: list[Placement] = []
    while len(known.open) >= 2 * left:
        found = next((each for technique in usable for each in findings(technique, known)), None)
        if found is None:
            return min(rank + 1, len(LESSONS) - 1), tuple(laid)
        hardest, known = max(hardest, _RANKS[found.technique.name]), found.after()
        if found.finding.place:
            if hardest == rank:
                break
            laid.append(board.placement(found.finding.place))
    return hardest, tuple(laid)
