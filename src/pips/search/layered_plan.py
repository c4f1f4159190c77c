"""Plan a layered count: choose an order of filling the board that leaves few positions to tell apart.

Where a domino lies matters only for the rules of its two cells. So the cells fall into *parts*: a region, or
all the lone cells that allow the same values. A *slot* is the pair of parts that a domino joins, and a tiling
is then just a collection of slots:

    A A B     Three upright dominoes fill the slots AA, AB and BB. So does an upright one on the left with two
    A B B     flat ones beside it. Such tilings are counted together, with their number as a weight.

A tiling's slots may be filled in any order. One order is chosen for all tilings, which finishes regions soon
after it starts them, since each half-filled region multiplies the positions. Tilings then share their work
wherever the slots that they have still to fill are the same. The plan is the graph of that sharing.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, groupby
from math import comb, fsum, gcd, perm, sqrt
from operator import mul
from typing import NamedTuple

from pips.search.kernel import native
from pips.search.kernel.bits import ALL_VALUES, turned
from pips.search.kernel.engine import Half, state_after
from pips.search.remainder import OpenCell, Remainder

# kernel/layers.py has 20 bits for the dominoes used, and 7 bytes for the states of the regions begun.
MOST_DOMINOES = 20
_KEY_BYTES = 7
_MOST_PARTIAL_TILINGS = 100_000

# The unit of work is laying one domino in one position.
_GROUP_WORK = 12  # the overhead of a group of positions
_TILING_WORK = 4000  # planning for one tiling, from start to end
_ROW_WORK = 100  # one step of that
_TRIAL_WORK = 700_000  # one more order is tried for each so much work that the count should take
_MOST_TRIALS = 3000

Spend = Callable[[int], None]
Slot = tuple[int, int]
Tiling = tuple[Slot, ...]
# A node of the layer before, then what `Layers.follow` needs to lay a domino from there: the ways that fit
# the slot, a weight, and the regions under the two halves.
Arc = tuple[int, int, int, tuple[Half, Half]]
# For each tiling that passes through the node: the ranks of the slots still to fill, and its weight.
_Node = tuple[tuple[tuple[int, ...], int], ...]


class Part(NamedTuple):
    rule: int
    values: int
    size: int
    low: int
    high: int


class Plan(NamedTuple):
    kinds: list[int]
    layers: list[list[list[Arc]]]  # by dominoes laid and node, the arcs that lead there
    factor: int  # the weights' common divisor, by which the count is multiplied at the end
    work: float  # an estimate


def make_plan(remainder: Remainder, most_work: int, spend: Spend) -> Plan | None:
    """None if the board is too large, or planning needs over `most_work`. `spend` is told of the work."""
    kinds, cells, edges = remainder
    if not 0 < len(kinds) <= MOST_DOMINOES:
        return None
    parts, part_of = _parts(cells, sum(kind // 8 + kind % 8 for kind in kinds))
    ways: dict[Slot, int] = defaultdict(int)
    onward: list[list[tuple[int, Slot]]] = [[] for _ in cells]  # each cell's later neighbours
    for dark, light, edge_ways in edges:
        slot = min(part_of[dark], part_of[light]), max(part_of[dark], part_of[light])
        # A slot's ways have its first part in the place of the dark cell.
        ways[slot] |= edge_ways if part_of[dark] <= part_of[light] else 0
        ways[slot] |= turned(edge_ways) if part_of[dark] >= part_of[light] else 0
        onward[min(dark, light)].append((max(dark, light), slot))
    tilings = _tilings(onward, min(most_work // _TILING_WORK, _MOST_PARTIAL_TILINGS), spend)
    if not tilings:
        return None
    order, work = _good_order(list(tilings), parts, kinds, most_work, spend)
    shifts = _key_shifts(order, parts)
    if shifts is None:
        return None
    return Plan(kinds, *_graph(tilings, order, parts, ways, shifts, spend), work)


def _parts(cells: list[OpenCell], pips: int) -> tuple[list[Part], list[int]]:
    """The parts in the order of a sweep, and each cell's index among them. `pips` is the tray's total."""
    sizes = Counter(cells)
    free = OpenCell(0, native.NO_RULE, ALL_VALUES, 0, 6)
    exact = [cell for cell in sizes if cell.region and cell.rule == native.TOTAL and cell.low == cell.high]
    lone = [
        cell.values.bit_length() - 1 for cell in cells if not cell.region and cell.values.bit_count() == 1
    ]
    known = len(lone) + sum(sizes[cell] for cell in exact)
    if exact and known == len(cells) and sum(lone) + sum(cell.low for cell in exact) == pips:
        # The sums use every pip, so once the others are met the largest is too, and needs no rule.
        largest = max(exact, key=sizes.__getitem__)
        cells = [free if cell == largest else cell for cell in cells]
        sizes = Counter(cells)
    parts = [Part(rule, values, size, low, high) for (_, rule, values, low, high), size in sizes.items()]
    return parts, list(map(list(sizes).index, cells))


def _tilings(onward: list[list[tuple[int, Slot]]], most: int, spend: Spend) -> dict[Tiling, int] | None:
    """How many tilings have each collection of slots, or None if over `most` partial ones would be held.

    It covers the first open cell with each of its neighbours, a domino at a time. A collection is packed as a
    number in base 32, with a digit for how many times each slot occurs.
    """
    slots = sorted({slot for edges in onward for _cell, slot in edges})
    unit = {slot: 32**index for index, slot in enumerate(slots)}
    layer: dict[int, dict[int, int]] = {0: {0: 1}}  # by covered cells, then by collection
    for _ in range(len(onward) // 2):
        following: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for covered, collections in layer.items():
            cell = (covered + 1 & ~covered).bit_length() - 1  # the lowest bit that is 0
            for other, slot in onward[cell]:
                if not covered >> other & 1:
                    merged, step = following[covered | 1 << cell | 1 << other], unit[slot]
                    for packed, number in collections.items():
                        merged[packed + step] += number
        layer = following
        if (partial := sum(map(len, layer.values()))) > most:
            return None
        spend(partial * _ROW_WORK)

    def unpacked(packed: int) -> Tiling:
        found = []
        while packed:
            found.append(slots[(packed.bit_length() - 1) // 5])
            packed -= unit[found[-1]]
        return tuple(found)

    return {unpacked(packed): number for full in layer.values() for packed, number in full.items()}


def _odds(part: Part, shares: Sequence[float]) -> list[tuple[float, float]]:
    """For each number of a part's cells filled: the chance that random halves suit it, and how many states.

    `shares` is each value's share of the tray. Rare states add little work, so the second figure is the mean
    of the number of states and of how many as likely as the likeliest would make up the chance.
    """
    if part.rule == native.NO_RULE:
        chance = fsum(share for value, share in enumerate(shares) if part.values >> value & 1)
        return [(each, 1.0) for each in accumulate([chance] * part.size, mul, initial=1.0)]
    odds, states = [(1.0, 1.0)], {0: 1.0}
    for left in range(part.size - 1, -1, -1):
        following: dict[int, float] = defaultdict(float)
        for state, chance in states.items():
            for value, share in enumerate(shares):
                after = state_after(part.rule, state, value, left, part.low, part.high)
                if after >= 0 and share:
                    following[after] += chance * share
        states = following or {0: 1e-30}
        chance = fsum(states.values())
        odds.append((chance, (len(states) + chance / max(states.values())) / 2))
    return odds


def _good_order(
    tilings: list[Tiling], parts: list[Part], kinds: list[int], most_work: int, spend: Spend
) -> tuple[list[Slot], float]:
    """An order of the slots, and an estimate of the work of counting in that order.

    It takes the best of three simple orders, and improves that by hill climbing. The more work the count
    should take, the more changes are worth trying. The seed is fixed, so the plan is the same on every run.
    """
    from random import Random  # slow to import, and most programs never plan a count

    random, dominoes = Random(0), len(kinds)
    halves = [half for kind in kinds for half in divmod(kind, 8)]
    shares = [halves.count(value) / len(halves) for value in range(7)]
    odds = [_odds(part, shares) for part in parts]
    sample = random.sample(tilings, min(len(tilings), 10))
    # How many cells of each part are filled is one number in base 64, so filling a slot is one addition.
    unit = {slot: 64 ** slot[0] + 64 ** slot[1] for tiling in tilings for slot in tiling}

    @cache
    def work_at(filled: int) -> float:
        """The work of laying one more domino in every position that has these cells filled."""
        cells, chance, states = 0, 1.0, 1.0
        for part_odds in odds:
            in_part = filled & 63
            filled >>= 6
            cells += in_part
            chance *= part_odds[in_part][0]
            states *= part_odds[in_part][1]
        laid = cells // 2
        # There are no more positions than sets of dominoes times states, nor than the sequences of dominoes
        # that keep the rules. This is a smooth minimum of the two.
        positions = 1 / (1 / (comb(dominoes, laid) * states) + 1 / ((perm(dominoes, laid) << laid) * chance))
        return (positions + _GROUP_WORK * min(states, positions)) * (dominoes - laid)

    def work_of(order: list[Slot]) -> float:
        rank = {slot: index for index, slot in enumerate(order)}.__getitem__
        fillings: set[int] = set()
        for tiling in sample:
            fillings.update(accumulate(map(unit.__getitem__, sorted(tiling, key=rank))))
        # The tilings outside the sample share most of its work, so they add only by the fourth root.
        return fsum(map(work_at, fillings)) * sqrt(sqrt(len(tilings) / len(sample)))

    def part_by_part(sequence: list[int]) -> list[Slot]:
        """Finish the parts in this sequence, but leave lone cells with much choice to the last."""
        sequence.sort(
            key=lambda index: parts[index].rule == native.NO_RULE and parts[index].values.bit_count() > 2
        )
        return sorted(unit, key=lambda slot: sorted(map(sequence.index, slot)))

    indices = range(len(parts))
    tightest = sorted(indices, key=lambda index: round(odds[index][-1][0] ** (1 / parts[index].size), 6))
    starts = map(part_by_part, (list(indices), list(reversed(indices)), tightest))
    work, order = min((work_of(order), order) for order in starts)
    for trial in range(_MOST_TRIALS):
        if (trial + 1) * _TRIAL_WORK > min(work, 4 * most_work):
            break
        spend(_TRIAL_WORK // 8)
        # Move one slot, or all the slots of one of its parts, to another place in the order.
        slot, at = random.choice(order), random.randrange(len(order))
        part = random.choice((*slot, None))
        moved = [other for other in order if other == slot or part in other]
        rest = [other for other in order if other not in moved]
        changed = rest[:at] + moved + rest[at:]
        if (changed_work := work_of(changed)) <= work:
            order, work = changed, changed_work
    return order, work


def _key_shifts(order: list[Slot], parts: list[Part]) -> dict[int, int] | None:
    """Give each region a byte of the key, from its first slot to its last. None if there are too few."""
    last = {part: slot for slot in order for part in slot}
    spare, shifts = [8 * index for index in range(_KEY_BYTES)], {}
    for slot in order:
        regions = [part for part in sorted(set(slot)) if parts[part].rule != native.NO_RULE]
        for part in regions:
            if part not in shifts:
                if not spare:
                    return None
                shifts[part] = spare.pop()
        spare += [shifts[part] for part in regions if last[part] == slot]
    return shifts


def _graph(
    tilings: dict[Tiling, int],
    order: list[Slot],
    parts: list[Part],
    ways: dict[Slot, int],
    shifts: dict[int, int],
    spend: Spend,
) -> tuple[list[list[list[Arc]]], int]:
    """The plan's layers of arcs, and the common factor of the weights.

    From a node, the tilings that fill the same slot next go on together. Their weights' common divisor moves
    onto the arc, so that nodes whose weights differ only by a factor become one.
    """
    rank = {slot: index for index, slot in enumerate(order)}.__getitem__
    factor = gcd(*tilings.values())
    root = sorted((tuple(sorted(map(rank, tiling))), number // factor) for tiling, number in tilings.items())
    nodes, layers = {tuple(root): [part.size for part in parts]}, []
    for _ in root[0][0]:
        arcs: dict[_Node, list[Arc]] = defaultdict(list)
        following = {}
        for source, (rows, left_before) in enumerate(nodes.items()):
            for first, group in groupby(rows, lambda row: row[0][0]):
                alike, left, halves = list(group), left_before.copy(), []
                for index in order[first]:
                    left[index] -= 1
                    part = parts[index]
                    halves.append((part.rule, shifts.get(index, 0), left[index], part.low, part.high))
                weight = gcd(*[number for _ranks, number in alike])
                child = tuple([(ranks[1:], number // weight) for ranks, number in alike])
                following[child] = left
                arcs[child].append((source, ways[order[first]], weight, (halves[0], halves[1])))
        nodes = following
        spend(sum(map(len, nodes)) * _ROW_WORK)
        layers.append(list(arcs.values()))
    return layers, factor
