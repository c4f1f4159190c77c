"""Naming things on the board, and saying what is known of them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pips.puzzle import Cell, Domino, Rule, domino_kind
from pips.reasoning.core.bitsets import ANY_VALUE, IS_SINGLE, WITH_FIRST, dominoes_of, kinds_of
from pips.reasoning.core.knowledge import Finding, Knowledge
from pips.reasoning.core.numbering import Move, RuledRegion
from pips.reasoning.wording.phrases import (
    all_alike,
    all_but,
    joined,
    plurals,
    they_are,
    value_note,
    value_phrase,
)
from pips.sentence import cell_ref, domino_ref, pair_ref, region_ref, text_only
from pips.wording import listed


class Writer:
    """Words one finding, from what was known just before it. By convention it is called `say`.

    Its methods return markup (see `pips.sentence`), and it remembers what they have named, for two uses. The
    page lights those things, and the step cites the rules and the earlier steps behind them. It also gives a
    region's rule only once in a step, so the order of the calls matters.
    """

    def __init__(self, known: Knowledge, finding: Finding) -> None:
        self.known = known
        self.finding = finding
        self.named_cells: set[Cell] = set()
        self.named_dominoes: set[Domino] = set()
        self.named_regions: set[int] = set()
        self.quoted: set[int] = set()
        """The cells whose values the words rest on."""
        self._explained: set[RuledRegion] = set()
        """The regions whose rule the words have given."""
        self.itemised = False
        """Whether the words give the conclusion cell by cell, so that part of it could be left out."""
        self.markup = ""
        """The words, once they are written."""
        self.chain: list[Writer] = []
        """For a what-if: a writer for the supposition, and one for each step that follows from it."""
        self.conclusion = ""
        """For a what-if: the end of `markup`, which comes after the chain."""

    def include(self, other: "Writer") -> None:
        """Count all that another writer has named as named here."""
        self.quoted |= other.quoted
        self.named_cells |= other.named_cells
        self.named_dominoes |= other.named_dominoes
        self.named_regions |= other.named_regions

    def light(self, cells: Iterable[int]) -> None:
        """Have the page light these cells, whether or not the words name them."""
        self.named_cells.update(self.known.board.cells[cell] for cell in cells)

    def light_halves(self, values: int) -> None:
        """Light the dominoes left that carry any of these values."""
        self.named_dominoes.update(dominoes_of(kinds_of(self.known.tray & WITH_FIRST[values])))

    def in_order(self, cells: Iterable[int]) -> list[int]:
        """In reading order, which the board's own numbering need not be."""
        return sorted(cells, key=self.known.board.cells.__getitem__)

    def cell(self, cell: int) -> str:
        self.light([cell])
        return cell_ref(self.known.board.cells[cell])

    def cells(self, cells: Iterable[int], conjunction: str = "and") -> str:
        return listed(map(self.cell, self.in_order(cells)), conjunction)

    def pair(self, first: int, second: int) -> str:
        self.light((first, second))
        return pair_ref(*sorted(self.known.board.cells[cell] for cell in (first, second)))

    def region(self, region: RuledRegion) -> str:
        self.named_regions.add(region.index)
        self.light(region.cells)
        return region_ref(region.index)

    def domino(self, domino: Domino) -> str:
        """Named the way round that the tray has it, however it lies."""
        self.named_dominoes.add(domino_kind(domino))
        return domino_ref(self._as_in_tray(domino))

    def dominoes(self, ways: int, conjunction: str = "and") -> str:
        """Each domino once, however many ways it lies."""
        return listed(map(self.domino, dominoes_of(kinds_of(ways))), conjunction)

    def spot(self, move: Move) -> str:
        """Where a domino lies, starting from the cell that takes the first number of its name."""
        cells, pips = self.known.board.placement(move)
        self.light(move[:2])
        return pair_ref(*(cells if pips == self._as_in_tray(pips) else cells[::-1]))

    def move(self, move: Move, verb: str = "goes at") -> str:
        return f"{self.dominoes(move[2])} {verb} {self.spot(move)}"

    def _as_in_tray(self, domino: Domino) -> Domino:
        tray = self.known.board.puzzle.dominoes
        return next((each for each in tray if each in (domino, domino[::-1])), domino)

    def reason(self, cell: int) -> str:
        """Why a cell's value is known, if no step has said it: ` for region B`, ` to match region C`."""
        known, region = self.known, self.known.region_of[cell]
        self.quoted.add(cell)
        if region is None or known.values[cell] == known.stated[cell] or region in self._explained:
            return ""
        self._explained.add(region)
        self.quoted.update(region.cells)
        name = self.region(region)
        if len(region.cells) == 1 or (region.rule is Rule.SUM and not region.target):
            return f" for {name}"
        if region.rule is Rule.SUM:
            return f" for {name}" + text_only(f"'s {region.target}")
        return {
            Rule.EQUALS: f" to match {name}",
            Rule.UNEQUAL: f" to differ in {name}",
            Rule.LESS: f" to keep {name} under {region.target}",
            Rule.GREATER: f" to take {name} over {region.target}",
        }[region.rule]

    def must_be(self, cell: int) -> str:
        """`must be 3 for region B`, `is 5 or 6`, `can't be 4`."""
        values, reason = self.known.values[cell], self.reason(cell)
        if missing := all_but(values):
            return f"can't be {missing}{reason}"
        return f"{'must be' if reason else 'is'} {value_phrase(values)}{reason}"

    def note(self, cell: int) -> str:
        """What is known of a cell, to go in brackets: `a 5`, `5 or 6 for region B's 11`, `not 4`."""
        values, reason = self.known.values[cell], self.reason(cell)
        article = "a " if IS_SINGLE[values] and not reason else ""
        return article + value_note(values) + reason

    def noted(self, cell: int) -> str:
        """`r1c2 (5 or 6)`, or the bare name if the cell can show anything."""
        return self.cell(cell) + ("" if self.known.values[cell] == ANY_VALUE else f" ({self.note(cell)})")

    def all_noted(self, cells: Sequence[int], conjunction: str = "and") -> str:
        """The cells with what is known of each, said once for those that it is the same for."""
        return listed(self.with_notes(cells, conjunction), conjunction)

    def with_notes(self, cells: Sequence[int], conjunction: str = "and") -> list[str]:
        """The items of `all_noted`. Cells with no note come last, so that they don't seem to share one."""
        values, one_rule = self.known.values, len(set(map(self._source, cells)) - {None}) < 2
        groups: dict[tuple[int, RuledRegion | None], list[int]] = defaultdict(list)
        for cell in self.in_order(cells):
            if values[cell] != ANY_VALUE:
                groups[values[cell], None if one_rule else self._source(cell)].append(cell)
        noted = []
        for group in groups.values():
            note = self.shared_note(group) if group[1:] else self.note(group[0])
            noted.append(f"{self.cells(group, conjunction)} ({note})")
        return noted + [self.cell(cell) for cell in self.in_order(cells) if values[cell] == ANY_VALUE]

    def _source(self, cell: int) -> RuledRegion | None:
        """The rule that a note on this cell would have to give."""
        region = self.known.region_of[cell]
        return (
            None
            if self.known.values[cell] == self.known.stated[cell] or region in self._explained
            else region
        )

    def shared_note(self, cells: Sequence[int]) -> str:
        """Like `note`, for cells that have the same values: `each 5 or 6`, `both 2s`, `no 1s or 3s`."""
        values, reason = self.known.values[cells[0]], "".join(map(self.reason, cells))
        if all_but(values):
            return f"no {plurals(ANY_VALUE & ~values)}{reason}"
        if IS_SINGLE[values]:
            return f"{'both' if len(cells) == 2 else 'all'} {plurals(values)}{reason}"
        return f"each {value_phrase(values)}{reason}"

    def about(self, region: RuledRegion) -> str:
        """Name the region whose rule the sentence gives, so that no note on its cells need give it again."""
        self._explained.add(region)
        self.quoted.update(region.cells)
        return self.region(region)

    def with_badge(self, region: RuledRegion) -> str:
        """`region B's 11`, `region C (>9)`."""
        name = self.about(region)
        return name + text_only(f"'s {region.target}" if region.rule is Rule.SUM else f" ({region.badge})")

    def outcome(self, just_named: Sequence[int] = ()) -> str:
        """What the finding says of its cells. If it is the same for all those `just_named`: `both are 6s`."""
        cells, self.itemised = list(self.finding.values), True
        shown = {self._now(cell) for cell in cells}
        if len(shown) == 1 and len(just_named) == len(cells) > 1:
            self.light(cells)
            return they_are(len(cells), shown.pop())
        return self.outcome_for(cells)

    def outcome_for(self, cells: Iterable[int]) -> str:
        """What the finding says of these cells: `r1c1 is 5, and r2c1 and r2c2 are each 1 or 2`."""
        groups: dict[int, list[int]] = defaultdict(list)
        for cell in self.in_order(cells):
            groups[self._now(cell)].append(cell)
        return joined([self._are(alike, values) for values, alike in groups.items()])

    def groups(self, cells: Iterable[int]) -> list[str]:
        """Names for some cells, with a region's name standing for them if they are all its open cells."""
        names, rest = [], set(cells)
        self.quoted |= rest
        for region in self.known.regions:
            members = {cell for cell in region.cells if self.known.is_open(cell)}
            unsaid = any(self.known.values[cell] != self.known.stated[cell] for cell in members)
            if members <= rest and (len(members) > 1 or unsaid):
                names.append(self.about(region))
                rest -= members
        return [*names, *map(self.cell, self.in_order(rest))]

    def _now(self, cell: int) -> int:
        return self.known.values[cell] & self.finding.values[cell]

    def alike_named(self, cells: Iterable[int]) -> list[str]:
        """Names for some cells, with an equal region's name standing for all of its own."""
        names, rest = [], set(cells)
        self.quoted |= rest
        for region in self.known.regions:
            if region.rule is Rule.EQUALS and len(region.cells) > 1 and region.members <= rest:
                names.append(self.region(region))
                rest -= region.members
        return [*names, *map(self.cell, self.in_order(rest))]

    def _are(self, cells: list[int], values: int) -> str:
        phrase, names = value_phrase(values), self.alike_named(cells)
        if len(names) == 1 < len(cells):
            return f"{names[0]} {all_alike(values)}"
        if missing := all_but(values):
            return f"{listed(names)} can't be {missing}"
        if len(names) == 1:
            return f"{names[0]} is {phrase}"
        return f"{listed(names)} are {phrase + 's' if IS_SINGLE[values] else 'each ' + phrase}"
