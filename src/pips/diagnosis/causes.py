"""Reasons for having no solution that a person can check by counting. Each is a sentence's markup."""

from collections import Counter
from collections.abc import Sequence

from pips.diagnosis.shape import shape_fault
from pips.diagnosis.states import total_range
from pips.limits import MAX_PIPS
from pips.puzzle import Puzzle, Region, Rule, counted
from pips.search.shortage import Shortage, find_shortage
from pips.sentence import region_ref, text_only
from pips.wording import listed, listed_briefly

_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_MOST_SHARES_NAMED = 4


def counting_cause(puzzle: Puzzle, indices: Sequence[int]) -> str | None:
    """Why these regions cannot all be met, if counting pips shows it."""
    halves = sorted(half for domino in puzzle.dominoes for half in domino)
    regions = [puzzle.regions[index] for index in indices]
    who = named_rules(puzzle, indices)
    if len(regions) == 1 and (cause := _out_of_reach(regions[0], who) or _bad_set(regions[0], who, halves)):
        return cause
    return _too_few_halves(regions, who, halves) or _wrong_total(regions, who, halves)


def hopeless_region(board: Puzzle) -> int | None:
    """A region that counting shows cannot be met, even by itself."""
    ruled = (index for index, region in enumerate(board.regions) if region.rule is not Rule.EMPTY)
    return next((index for index in ruled if counting_cause(board, [index])), None)


def plain_cause(board: Puzzle) -> str | None:
    """Why an empty board has no solution, if that takes no search to see."""
    if fault := shape_fault(board.cells):
        return fault.reason.markup
    if (index := hopeless_region(board)) is not None:
        return counting_cause(board, [index])
    return board_cause(board, find_shortage(board, steps=0))


def board_cause(board: Puzzle, shortage: Shortage | None) -> str | None:
    """Why the halves cannot be shared among the regions of an empty board, if one count shows it."""
    if shortage is None or shortage.kind == "other":
        return _too_few_sets(board)
    have, least, most = shortage.have, shortage.least, shortage.most
    if shortage.kind in ("total-high", "total-low"):
        wanted = least if least == most else f"at least {least}" if have < least else f"at most {most}"
        return f"The regions add up to {wanted}, but the tray holds {have}."
    there = f"There {'is' if have == 1 else 'are'} {_halves(have, shortage.values)}"
    if shortage.kind == "too-many":
        return f"{there}, and {_room(board, shortage)}."
    if shortage.kind == "too-few":
        needy = [index for index, (fewest, _) in sorted(shortage.takes.items()) if fewest]
        need = "needs" if len(needy) == 1 else "need"
        return f"{there}, but {named_rules(board, needy)} {need} at least {_number(least)}."
    if shortage.step == 2 and least % 2:
        return f"{there}, but the regions need an odd number of them in all."
    if shortage.step == 2:
        in_pairs = all(fewest % 2 == 0 for fewest, _ in shortage.takes.values())
        how = "them only in pairs" if in_pairs else "only an even number of them in all"
        return f"{there}, an odd number, but the regions can take {how}."
    if shortage.step > 2 and least % shortage.step == 0:
        return f"{there}, but the regions can take only a multiple of {_number(shortage.step)}."
    return _too_few_sets(board) or f"{there}, but no way of filling the regions uses exactly {_number(have)}."


def named_rules(puzzle: Puzzle, indices: Sequence[int]) -> str:
    """`region A (5) and region B (>4)`."""
    return listed_briefly(region_ref(at) + text_only(f" ({puzzle.regions[at].badge})") for at in indices)


def _number(number: int) -> str:
    return _WORDS[number] if number < len(_WORDS) else str(number)


def _halves(number: int, values: tuple[int, ...]) -> str:
    """`seven 6s`, `one blank`, `no odd halves`, `three halves showing 5 or 6`."""
    if len(values) == 1:
        noun = f"{values[0] or 'blank'}{'' if number == 1 else 's'}"
        return (
            f"{number} halves showing {values[0]}" if number >= len(_WORDS) else f"{_number(number)} {noun}"
        )
    noun = "half" if number == 1 else "halves"
    return f"{_number(number)} " + (
        f"odd {noun}" if values == (1, 3, 5) else f"{noun} showing {listed(values, 'or')}"
    )


def _room(board: Puzzle, shortage: Shortage) -> str:
    """What follows "There are seven 6s, and": how few of them the board can take, and where."""
    if not shortage.most:
        return f"no cell can take {'it' if shortage.have == 1 else 'one'}"
    shares = {
        index: most
        for index, (_, most) in sorted(shortage.takes.items())
        if most and board.regions[index].rule is not Rule.EMPTY
    }
    free = shortage.most - sum(shares.values())
    if shortage.most > 1 and set(shares.values()) <= {1}:
        homes = {"region": len(shares), "rule-free cell": free}
        some = listed(f"{_number(n)} {noun}{'s' * (n > 1)}" for noun, n in homes.items() if n)
        return f"only {some} that can take one each"
    parts = [f"{_number(most)} in {named_rules(board, [index])}" for index, most in shares.items()]
    parts += [f"{_number(free)} where there is no rule"] * (free > 0)
    where = f": {listed(parts)}" if len(parts) <= _MOST_SHARES_NAMED else ""
    return f"the board has room for only {_number(shortage.most)}{where}"


def _too_few_sets(board: Puzzle) -> str | None:
    """Why the = regions cannot all be filled, if counting sets of equal halves shows it.

    A = region of five cells uses up two pairs of equal halves, whichever number it shows, and a tray with
    three 6s and three 2s has only two pairs. The same goes for sets of three, four and so on.
    """
    sizes = [len(region.cells) for region in board.regions if region.rule is Rule.EQUALS]
    tally = Counter(half for domino in board.dominoes for half in domino)
    for each in range(2, max(sizes, default=0) + 1):
        needed, there = (sum(number // each for number in numbers) for numbers in (sizes, tally.values()))
        if needed > there:
            sets = "pairs of" if each == 2 else f"sets of {_number(each)}"
            over = [f"a {value or 'blank'}" for value in sorted(tally) if tally[value] % 2]
            why = f": {listed(over)} are left over" if each == 2 else ""
            return f"The = regions need {needed} {sets} equal halves, but the tray makes only {there}{why}."
    return None


def _out_of_reach(region: Region, who: str) -> str | None:
    least, most = total_range(region)
    size = len(region.cells)
    if most < 0:
        return f"No total is below 0, so {who} cannot be met."
    if least > most:
        needs = f"needs {least}" + " or more" * (region.rule is Rule.GREATER)
        return f"With {counted(size, 'cell')}, {who} holds at most {MAX_PIPS * size} pips, but {needs}."
    return None


def _bad_set(region: Region, who: str, halves: list[int]) -> str | None:
    tally = Counter(halves)
    size = len(region.cells)
    if region.rule is Rule.EQUALS and size > max(tally.values()):
        return (
            f"It takes {size} equal halves to fill {who}, "
            f"but no number is on more than {max(tally.values())} of the tray's halves."
        )
    if region.rule is Rule.UNEQUAL and size > len(tally):
        return f"It takes {size} different numbers to fill {who}, but the tray has only {len(tally)}."
    return None


def _too_few_halves(regions: list[Region], who: str, halves: list[int]) -> str | None:
    lows, highs = zip(*map(_cell_range, regions), strict=True)
    low, high = min(lows), max(highs)
    needed = sum(len(region.cells) for region in regions)
    there = sum(low <= half <= high for half in halves)
    if needed <= there:
        return None
    what = "half" if needed == 1 else "halves"
    showing = low if low == high else f"{low} {'or' if high == low + 1 else 'to'} {high}"
    has = f"only {there}" if there else "none"
    return f"It takes {needed} {what} showing {showing} to fill {who}, but the tray has {has}."


def _cell_range(region: Region) -> tuple[int, int]:
    """The least and the most that any one cell of the region can show."""
    least, most = total_range(region)
    return max(least - MAX_PIPS * (len(region.cells) - 1), 0), min(most, MAX_PIPS)


def _wrong_total(regions: list[Region], who: str, halves: list[int]) -> str | None:
    size = sum(len(region.cells) for region in regions)
    least, most = map(sum, zip(*map(total_range, regions), strict=True))
    lowest, highest = sum(halves[:size]), sum(halves[-size:])
    if least > highest:
        bound, which, total = f"at least {least}", "highest", highest
    elif most < lowest:
        bound, which, total = f"at most {most}", "lowest", lowest
    else:
        return None
    return f"The {size} cells of {who} must total {bound}, but the tray's {size} {which} halves make {total}."
