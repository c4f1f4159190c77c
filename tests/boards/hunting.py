"""Make a board slower to solve, by keeping each small change that lengthens the search."""

from random import Random

from pips.puzzle import Puzzle, Region, Rule, neighbours
from pips.search import search
from tests.boards.impossible import IMPOSSIBLE
from tests.boards.loose import LOOSE
from tests.boards.planted import planted, slipped

KINDS = {**IMPOSSIBLE, **LOOSE, "mixed": planted}


def mutated(puzzle: Puzzle, random: Random) -> Puzzle:
    """A copy with a number changed, two halves swapped, a new rule, or a cell given to a neighbour."""
    regions, halves = list(puzzle.regions), [half for domino in puzzle.dominoes for half in domino]
    index = random.randrange(len(regions))
    region = regions[index]
    match random.randrange(4):
        case 0:
            return slipped(puzzle, random)
        case 1:
            one, other = random.sample(range(len(halves)), 2)
            halves[one], halves[other] = halves[other], halves[one]
        case 2:
            target = sum(random.sample(halves, len(region.cells)))
            regions[index] = Region(region.cells, random.choice(list(Rule)), target)
        case _:
            cell = random.choice(region.cells)
            taker = puzzle.region_of().get(random.choice(neighbours(cell)), index)
            if taker != index and len(region.cells) > 1:
                regions[index] = Region(set(region.cells) - {cell}, region.rule, region.target)
                grown = regions[taker]
                regions[taker] = Region([*grown.cells, cell], grown.rule, grown.target)
    return Puzzle(zip(halves[::2], halves[1::2], strict=True), regions)


def hunt(puzzle: Puzzle, random: Random, tries: int, max_nodes: int) -> Puzzle:
    nodes = search(puzzle, max_nodes=max_nodes).nodes
    for _ in range(tries):
        if nodes >= max_nodes:
            break
        changed = mutated(puzzle, random)
        if (changed_nodes := search(changed, max_nodes=max_nodes).nodes) >= nodes:
            puzzle, nodes = changed, changed_nodes
    return puzzle
