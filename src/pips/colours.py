"""How the NYT's game marks regions, so that our pictures and sentences match the player's screen."""

from pips.puzzle import Cell, Puzzle, Region, Rule, neighbours

COLOURS = ("purple", "pink", "teal", "orange", "navy", "green")


def region_colours(puzzle: Puzzle) -> list[str]:
    """Each region's colour, by index into `regions`. A region with no rule has none: "".

    In reading order, each region takes the next of the six colours, and skips any that a touching region has.
    """
    names = [""] * len(puzzle.regions)
    painted: dict[Cell, int] = {}
    next_colour = 0
    for index, region in sorted(enumerate(puzzle.regions), key=lambda pair: pair[1].cells[0]):
        if region.rule is Rule.EMPTY:
            continue
        beside = {painted.get(other) for cell in region.cells for other in neighbours(cell)}
        choices = [(next_colour + skipped) % len(COLOURS) for skipped in range(len(COLOURS))]
        colour = next((colour for colour in choices if colour not in beside), choices[0])
        names[index] = COLOURS[colour]
        painted.update(dict.fromkeys(region.cells, colour))
        next_colour = colour + 1
    return names


def badge_cell(region: Region) -> Cell:
    """The cell on whose bottom right corner the badge sits: the last in reading order."""
    return region.cells[-1]
