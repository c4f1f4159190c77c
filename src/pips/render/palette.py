"""Region colours, chosen so that neighbours differ."""

from collections import Counter
from typing import NamedTuple

from pips.puzzle import Puzzle, Rule, neighbours


class Colour(NamedTuple):
    """A tint to fill with and an ink that white text stands out on, also as xterm's 256 colours."""

    tint: str
    ink: str
    tint_256: int
    ink_256: int


PALETTE = (
    Colour("#d9c2f2", "#7440b0", 183, 91),  # purple
    Colour("#f8dc8e", "#8f6400", 222, 94),  # amber
    Colour("#b4d2f8", "#2760b4", 153, 25),  # blue
    Colour("#f8bfd3", "#b52e66", 218, 125),  # pink
    Colour("#a3e0dc", "#0b7474", 116, 30),  # teal
    Colour("#fbc4a2", "#b34a12", 216, 130),  # orange
    Colour("#c1e2a6", "#43751c", 150, 28),  # green
)
NO_RULE = Colour("#e6e0d5", "#8b8376", 253, 244)


def region_colours(puzzle: Puzzle) -> list[Colour]:
    """For each region, the least used colour among those that the fewest of its neighbours have."""
    region_of = puzzle.region_of()
    chosen: dict[int, Colour] = {}
    uses: Counter[Colour] = Counter()
    for index, region in enumerate(puzzle.regions):
        if region.rule is Rule.EMPTY:
            continue
        touching = {region_of.get(other, index) for cell in region.cells for other in neighbours(cell)}
        beside = Counter(chosen[other] for other in touching if other in chosen)
        chosen[index] = min(
            (beside[colour], uses[colour], rank, colour) for rank, colour in enumerate(PALETTE)
        )[-1]
        uses[chosen[index]] += 1
    return [chosen.get(index, NO_RULE) for index in range(len(puzzle.regions))]
