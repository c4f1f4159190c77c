"""How surprising it would be for an edit to be the true repair.

A surprise is a rough negative log of the odds, so surprises add, and 0.7 halves the odds. Each has two
parts: how easy the slip is to make, and how much the repaired puzzle looks like a published one.
"""

from collections.abc import Collection
from math import log

from pips.limits import MAX_PIPS
from pips.puzzle import Cell, Domino, Region, Rule, domino_kind, islands

_OFF_BY_ONE = 0.0
_LOOK_ALIKE = 1.0
_OFF_BY_TWO = 1.8
_WRONG_KIND = 2.0
_WRONG_REGION = 2.0
_UNRELATED = 3.0
# Something that published puzzles hardly ever have: twin dominoes, a region in pieces, an idle rule.
_ODDITY = 4.0

_SIMILAR_DIGITS = [set(pair) for pair in ("06", "08", "09", "17", "27", "35", "38", "49", "58", "68", "69")]
_SIMILAR_RULES = [{Rule.LESS, Rule.GREATER}, {Rule.EQUALS, Rule.UNEQUAL}]


def half_surprise(old: int, new: int) -> float:
    return {1: _OFF_BY_ONE, 2: _OFF_BY_TWO}.get(abs(old - new), _UNRELATED)


def tray_surprise(tray: list[Domino], old: Domino, new: Domino) -> float:
    """Published trays do not repeat a domino, so a twin points at the slip."""
    return _ODDITY * ((domino_kind(new) in tray) - (tray.count(domino_kind(old)) > 1))


def rule_surprise(old: Region, rule: Rule, target: int) -> float:
    if rule is old.rule:
        slip = _target_surprise(old.target, target)
    elif {old.rule, rule} in _SIMILAR_RULES:
        slip = _LOOK_ALIKE
    elif rule is Rule.EMPTY:
        slip = _UNRELATED
    else:
        # A target from nowhere is one guess among many.
        slip = _UNRELATED + 1 if rule.has_target and not old.rule.has_target else _WRONG_KIND
    return slip + _rarity(rule, target, len(old.cells))


def move_surprise(cell: Cell, source: Region, home: Region | None) -> float:
    surprise = _WRONG_REGION
    if source.rule is not Rule.EMPTY:
        rest = [other for other in source.cells if other != cell]
        surprise += _oddity(source, rest) - _oddity(source, source.cells)
    if home is not None and home.rule is not Rule.EMPTY:
        surprise += _oddity(home, [*home.cells, cell]) - _oddity(home, home.cells)
    return surprise


def solutions_surprise(solutions: int) -> float:
    """Most published puzzles have one solution, and few have many."""
    return log(solutions)


def _target_surprise(old: int, new: int) -> float:
    if abs(old - new) == 1:
        return _OFF_BY_ONE
    if _look_alike(str(old), str(new)):
        return _LOOK_ALIKE
    return _OFF_BY_TWO if abs(old - new) == 2 else _UNRELATED + log(abs(old - new)) / 2


def _look_alike(first: str, second: str) -> bool:
    """One digit misread, lost or added, or two swapped."""
    short, long = sorted((first, second), key=len)
    if len(short) < len(long):
        return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))
    differing = [{a, b} for a, b in zip(short, long, strict=True) if a != b]
    return short == long[::-1] or (len(differing) == 1 and differing[0] in _SIMILAR_DIGITS)


def _rarity(rule: Rule, target: int, size: int) -> float:
    if rule is Rule.LESS and target > MAX_PIPS * size:
        return _ODDITY
    seldom_seen = rule is Rule.UNEQUAL or (rule in (Rule.LESS, Rule.GREATER) and size > 1)
    return 1.0 if seldom_seen else 0.0


def _oddity(region: Region, cells: Collection[Cell]) -> float:
    """How odd the region's rule would look on these cells."""
    idle = len(cells) == 1 and not region.rule.has_target
    return _ODDITY if idle or len(islands(cells)) != 1 else 0.0
