"""Words for the arguments from the shape alone."""

from pips.reasoning.core.knowledge import Knowledge, Pair
from pips.reasoning.techniques.geometry import connected, stranded
from pips.reasoning.wording.phrases import several
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.writer import Writer
from pips.wording import listed

_MOST_NAMED = 4


@wording("only-neighbour")
def only_neighbour(say: Writer, cell: int) -> str:
    if say.finding.contradiction:
        return f"{say.cell(cell)} has no neighbour left to pair with."
    return f"{_hemmed_in(say, *say.finding.joins[0])}."


@wording("corridor")
def corridor(say: Writer, run: list[Pair]) -> str:
    rest = listed(say.pair(*pair) for pair in run[1:])
    return f"{_hemmed_in(say, *run[0])}. That pairs off {rest}{' in turn' * (len(run) > 2)}."


@wording("narrow-neck")
def narrow_neck(say: Writer, pair: Pair) -> str:
    cell, other = pair
    smaller = min(connected(say.known, cell, {other}), connected(say.known, other, {cell}), key=len)
    say.light(smaller)
    return (
        f"{say.pair(cell, other)} is the only way out of an odd area ({several(len(smaller), 'cell')}), "
        "so a domino lies across it."
    )


@wording("cut-off")
def cut_off(say: Writer, pair: Pair) -> str:
    return f"no domino can lie across {say.pair(*pair)}: it would leave {_stranded(say, set(pair))}."


@wording("untileable")
def untileable(say: Writer, _: None) -> str:
    return f"the shape leaves {_stranded(say, set())}."


def _hemmed_in(say: Writer, cell: int, other: int) -> str:
    known = say.known
    parted = [near for near in known.board.touching[cell] if near != other and known.is_open(near)]
    if all(_is_paired(known, near) for near in parted):
        return f"{say.cell(cell)} can pair only with {say.cell(other)}"
    return f"{say.cell(cell)} can't pair with {say.cells(parted, 'or')}, so it pairs with {say.cell(other)}"


def _is_paired(known: Knowledge, cell: int) -> bool:
    partners = known.partners
    return len(partners[cell]) == 1 and all(len(partners[other]) == 1 for other in partners[cell])


def _stranded(say: Writer, taken: set[int]) -> str:
    """The plainest reason why the open cells, less those taken, can't be tiled."""
    cells, partners, island = stranded(say.known, taken)
    if not partners:
        return f"{say.cells(cells)} with no partner"
    if len(island) % 2:
        say.light(island)
        size = several(len(island), "cell")
        return f"an area of {size} cut off around {say.cell(min(cells))}, an odd number"
    if len(cells) <= _MOST_NAMED:
        return f"{say.cells(cells)} with only {say.cells(partners)} to pair with"
    say.light(partners)
    return f"{say.cells(cells)} with only {several(len(partners), 'neighbour')} between them"
