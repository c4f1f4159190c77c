"""How likely it is that an edit is the true repair.

By Bayes' rule, that is the chance of making the slip, times the chance that the NYT would publish the
repaired puzzle. Typing 12 for 11 is an easy slip, and a puzzle with one solution and no repeated domino looks
published, so such a repair ranks high.

Both chances are estimated by one linear model. Each fact about a repair is a named feature with a number, and
`weights.py` has a weight for each name, fitted to random slips in published puzzles. The weighted sum is the
logarithm of the odds, so a repair that scores 0.7 more is twice as likely.
"""

from collections import defaultdict
from functools import lru_cache
from math import exp, log, pi, sqrt
from typing import NamedTuple, TypeAlias

from pips.diagnosis.edits import Edit
from pips.diagnosis.shape import contacts
from pips.diagnosis.states import Ruled, total_range
from pips.diagnosis.weights import WEIGHTS
from pips.limits import MAX_PIPS
from pips.puzzle import Puzzle, Rule, domino_kind, islands, neighbours

Features: TypeAlias = defaultdict[str, float]

# Past this many solutions, the exact number says little more.
MANY = 100

# Random slips cannot show what people confuse, such as a 6 with an 8. So the feature "confusion" has no
# fitted weight: it is one of these model-chosen bonuses.
_LOOK_ALIKE = 0.5
_OFF_BY_TWO = 0.2
_SIMILAR_DIGITS = [set(pair) for pair in ("06", "08", "09", "17", "27", "35", "38", "49", "58", "68", "69")]
_SIMILAR_RULES = [{Rule.LESS, Rule.GREATER}, {Rule.EQUALS, Rule.UNEQUAL}]


class WorkingEdit(NamedTuple):
    """An edit that gives a solution, the board that it makes, and the number of solutions, up to MANY."""

    edit: Edit
    repaired: Puzzle
    solutions: int


def log_odds(board: Puzzle, found: WorkingEdit) -> float:
    """Higher for a likelier repair of this board."""
    features = features_of(board, found)
    return features["confusion"] + sum(WEIGHTS.get(name, 0) * amount for name, amount in features.items())


def features_of(board: Puzzle, found: WorkingEdit) -> Features:
    """The slip that the edit undoes, and how much more the repaired puzzle looks like a published one.

    What the edit leaves alone is the same for every repair and cannot affect their order. So only the
    changed parts are described: the new ones count with the sign +1, and those that they replace with -1.
    """
    edit, repaired, solutions = found
    features = _slip_features(board, edit)
    for index, new in edit.regions.items():
        _add_region(features, new, 1)
        if index < len(board.regions):
            _add_region(features, board.regions[index], -1)
    if edit.domino:
        kinds = list(map(domino_kind, repaired.dominoes))
        features["repeat made"] = kinds.count(kinds[edit.domino[0]]) > 1
        features["repeat undone"] = domino_kind(board.dominoes[edit.domino[0]]) in kinds
    if edit.kind == "move":
        _add_outline(features, repaired, 1)
        _add_outline(features, board, -1)
    features["solutions"] = features[f"solutions {_level(board)}"] = log(solutions)
    features[f"one solution {_level(board)}"] = solutions == 1
    return features


def _level(board: Puzzle) -> str:
    """Published puzzles of each level have their own habits, and the tray's size tells the level."""
    return "small" if len(board.dominoes) <= 6 else "middling" if len(board.dominoes) <= 9 else "large"


def _slip_features(board: Puzzle, edit: Edit) -> Features:
    """How easy the slip is to make.

    A slip in one of 16 dominoes is half as likely as a slip in one of 8, so "slip places" is the logarithm
    of the number of places where such a slip could be. "slip targets" does the same for the wrong targets.
    """
    features: Features = defaultdict(float, {f"slip {edit.kind}": 1, "slip places": log(len(board.dominoes))})
    if edit.domino:
        index, true = edit.domino
        side = board.dominoes[index][0] == true[0]
        features["slip half off by one"] = edit.distance == 1
        features["slip half off the end"] = edit.distance == 1 and true[side] in (0, MAX_PIPS)
        features["slip on a double"] = true[0] == true[1]
        features["confusion"] = _OFF_BY_TWO * (edit.distance == 2)
    elif edit.kind in ("target", "rule"):
        _add_rule_slip(features, board, edit)
    elif edit.kind == "move":
        features["slip far"] = max(abs(here - there) for here, there in zip(*edit.cells, strict=True)) > 1
    elif edit.kind == "cell":
        _add_cell_slip(features, board, edit)
    return features


def _add_cell_slip(features: Features, board: Puzzle, edit: Edit) -> None:
    """A cell is more easily painted into the wrong region when more of its neighbours are in that region."""
    (source, left), (_, home) = edit.regions.items()
    region_of = board.region_of()
    border = [region_of[c] for c in neighbours(edit.cells[0]) if c in region_of and c not in home.cells]
    alike = sum(index == source or board.regions[index].rule is left.rule is Rule.EMPTY for index in border)
    features["slip border"] = alike / max(len(border), 1)
    features["slip made a rule"] = not left.cells and left.rule is not Rule.EMPTY


def _add_rule_slip(features: Features, board: Puzzle, edit: Edit) -> None:
    ((index, true),) = edit.regions.items()
    typed = board.regions[index]
    targets = log(MAX_PIPS * len(true.cells) + 1)
    if edit.kind == "rule":
        features["slip places"] = log(len(board.regions))
        features["slip targets"] = targets * (typed.rule.has_target and not true.rule.has_target)
        features["slip ruled a free cell"] = true.rule is Rule.EMPTY and len(true.cells) == 1
        features["confusion"] = _LOOK_ALIKE * ({typed.rule, true.rule} in _SIMILAR_RULES)
        return
    off = edit.distance
    features["slip places"] = log(sum(region.rule.has_target for region in board.regions))
    features["slip target off by one"] = off == 1
    features["slip target off the end"] = off == 1 and true.target == 0
    if off > 1:
        features["slip targets"] = targets
        alike = _look_alike(str(typed.target), str(true.target))
        features["confusion"] = _LOOK_ALIKE if alike else _OFF_BY_TWO * (off == 2)


def _look_alike(first: str, second: str) -> bool:
    """One digit misread, lost or added, or two swapped."""
    short, long = sorted((first, second), key=len)
    if len(short) < len(long):
        return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))
    differing = [{a, b} for a, b in zip(short, long, strict=True) if a != b]
    return short == long[::-1] or (len(differing) == 1 and differing[0] in _SIMILAR_DIGITS)


def _add_region(features: Features, region: Ruled, sign: int) -> None:
    rule, size = region.rule, len(region.cells)
    if rule is Rule.EMPTY or not size:
        features["rule-free cells"] += sign * size
        return
    least, most = total_range(region)
    # An idle rule is one that any pips meet, such as <7 or = on one cell. Setters do not write those.
    idle = (least, most) == (0, MAX_PIPS * size) if rule.has_target else size == 1
    features[f"{rule} on {min(size, 4)}"] += sign
    features[rule.value] += sign
    features[f"{rule} cells"] += sign * min(size, 8)
    features["idle rule"] += sign * idle
    features["region in pieces"] += sign * (size > 1 and len(islands(region.cells)) > 1)
    if rule.has_target:
        features[f"{rule} chance on {min(size, 2)}"] += sign * _log_chance(least, most, size)


@lru_cache(maxsize=1024)
def _log_chance(least: int, most: int, size: int) -> float:
    """The log chance that `size` random halves total `least` to `most`, by the normal approximation."""
    # A half that is equally likely to show 0 to 6 has a mean of 3 and a variance of 4.
    mean, variance = 3 * size, 4 * size
    heights = (exp(-((total - mean) ** 2) / (2 * variance)) for total in range(least, most + 1))
    return log(max(sum(heights) / sqrt(2 * pi * variance), 1e-4))


def _add_outline(features: Features, puzzle: Puzzle, sign: int) -> None:
    cells = set(puzzle.cells)
    rows, columns = zip(*cells, strict=True)
    down, across = min(rows) + max(rows), min(columns) + max(columns)
    # The shape mirrored left to right, mirrored top to bottom, and rotated by half a circle.
    mirrors = zip(*(((r, across - c), (down - r, c), (down - r, across - c)) for r, c in cells), strict=True)
    features["symmetry"] += sign * any(map(cells.issuperset, mirrors))
    features["height and width"] += sign * (max(rows) - min(rows) + max(columns) - min(columns))
    features["contacts"] += sign * contacts(cells)
