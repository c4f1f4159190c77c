"""The phrases that sentences are made of. A Voice remembers what it has named, for the page to light up.

Sentences are written in lower case with regions as `{region:INDEX}`, and finished by `polish`.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Self

from pips.limits import MAX_PIPS
from pips.puzzle import Cell, Domino, Rule, domino_kind
from pips.reasoning.engine.bitsets import (
    ANY_VALUE,
    EVEN,
    IS_SINGLE,
    ODD,
    VALUES,
    WITH_FIRST,
    between,
    dominoes_of,
    kinds_of,
)
from pips.reasoning.engine.knowledge import Finding, Knowledge
from pips.reasoning.engine.numbering import Area, Move
from pips.sentence import cell_ref, domino_ref, pair_ref, region_ref, text_only
from pips.wording import listed

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
_BUT = "anything but "


def number(count: int) -> str:
    """Counts are spelt out, so that they are not taken for pips."""
    words = _NUMBERS.split()
    return words[count] if count < len(words) else str(count)


def several(count: int, noun: str) -> str:
    """`one cell`, `three 6s`, `no odd halves`."""
    if count == 1:
        return f"one {noun}"
    return f"{number(count)} {noun.replace('half', 'halve').replace('domino', 'dominoe')}s"


def joined(clauses: Sequence[str]) -> str:
    """Like `listed`, for clauses that may have an `and` of their own."""
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}" if len(clauses) > 1 else clauses[0]


def agree(count: int, singular: str, plural: str) -> str:
    return singular if count == 1 else plural


def value_phrase(values: int) -> str:
    """`5`, `5 or 6`, `at least 3`, `even`, `anything but 4`."""
    shown = VALUES[values]
    if values in (ODD, EVEN):
        return "odd" if values == ODD else "even"
    if values == ANY_VALUE:
        return "anything"
    if len(shown) > 2 and values == between(shown[0], shown[-1]):
        if shown[0] == 0:
            return f"at most {shown[-1]}"
        return f"at least {shown[0]}" if shown[-1] == MAX_PIPS else f"{shown[0]} to {shown[-1]}"
    if len(shown) > 4:
        return f"anything but {listed(VALUES[ANY_VALUE & ~values], 'or')}"
    return listed(shown, "or")


def halves_phrase(count: int, value: int) -> str:
    """`a 5`, `three 5s`."""
    return f"a {value}" if count == 1 else several(count, str(value))


def plurals(values: int, conjunction: str = "or") -> str:
    return listed((f"{value}s" for value in VALUES[values]), conjunction)


def all_alike(values: int) -> str:
    """Of an equal region: `is all 3s`, `is all 3s or all 5s`, `can't be 0s or 1s`."""
    if values.bit_count() > 3:
        return f"can't be {plurals(ANY_VALUE & ~values)}"
    return f"is {listed((f'all {value}s' for value in VALUES[values]), 'or')}"


def _they_are(count: int, values: int) -> str:
    phrase = value_phrase(values)
    if IS_SINGLE[values]:
        return f"{'both' if count == 2 else 'all ' + number(count)} are {phrase}s"
    if phrase.startswith(_BUT):
        return f"{'neither' if count == 2 else 'none'} is {phrase.removeprefix(_BUT)}"
    return f"each is {phrase}"


def range_phrase(low: int, high: int | None) -> str:
    """What a rule still asks for: an exact total, a floor (no `high`) or a ceiling."""
    if high is None:
        return f"at least {low}"
    return str(high) if high in (low, 0) else f"at most {high}"


class Voice:
    """Words one finding, from what was known just before it."""

    def __init__(self, known: Knowledge, finding: Finding) -> None:
        self.known = known
        self.finding = finding
        self.named_cells: set[Cell] = set()
        self.named_dominoes: set[Domino] = set()
        self.named_regions: set[int] = set()
        self.quoted: set[int] = set()
        """The cells whose values the words rest on."""
        self._explained: set[Area] = set()
        self.itemised = False
        """Whether the words give the conclusion cell by cell, so that part of it could be left out."""
        self.template = ""
        self.asides: list[Voice] = []
        self.conclusion = ""

    def speak(self, opening: str = "") -> Self:
        self.template = opening + self.finding.tell(self)
        return self

    def ask(self) -> Self:
        self.template = (self.finding.ask or self.finding.tell)(self)
        return self

    def aside(self, known: Knowledge, finding: Finding, opening: str = "") -> str:
        """Word one link of a what-if's chain."""
        inner = Voice(known, finding).speak(opening)
        self.asides.append(inner)
        self.include(inner)
        return inner.template

    def include(self, other: "Voice") -> None:
        self.quoted |= other.quoted
        self.named_cells |= other.named_cells
        self.named_dominoes |= other.named_dominoes
        self.named_regions |= other.named_regions

    def light(self, cells: Iterable[int]) -> None:
        self.named_cells.update(self.known.board.cells[cell] for cell in cells)

    def light_halves(self, values: int) -> None:
        """Light the dominoes left that carry any of these values."""
        self.named_dominoes.update(dominoes_of(kinds_of(self.known.tray & WITH_FIRST[values])))

    def in_order(self, cells: Iterable[int]) -> list[int]:
        return sorted(cells, key=self.known.board.cells.__getitem__)

    def cell(self, cell: int) -> str:
        self.light([cell])
        return cell_ref(self.known.board.cells[cell])

    def cells(self, cells: Iterable[int], conjunction: str = "and") -> str:
        return listed(map(self.cell, self.in_order(cells)), conjunction)

    def pair(self, first: int, second: int) -> str:
        self.light((first, second))
        return pair_ref(*sorted(self.known.board.cells[cell] for cell in (first, second)))

    def region(self, area: Area, *, light: bool = True) -> str:
        self.named_regions.add(area.index)
        self.light(area.cells if light else ())
        return region_ref(area.index)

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
        known, area = self.known, self.known.area_of[cell]
        self.quoted.add(cell)
        if area is None or known.values[cell] == known.told[cell] or area in self._explained:
            return ""
        self._explained.add(area)
        self.quoted.update(area.cells)
        region = self.region(area)
        if len(area.cells) == 1 or (area.rule is Rule.SUM and not area.target):
            return f" for {region}"
        if area.rule is Rule.SUM:
            return f" for {region}" + text_only(f"'s {area.target}")
        return {
            Rule.EQUALS: f" to match {region}",
            Rule.UNEQUAL: f" to differ in {region}",
            Rule.LESS: f" to keep {region} under {area.target}",
            Rule.GREATER: f" to take {region} over {area.target}",
        }[area.rule]

    def must_be(self, cell: int) -> str:
        """`must be 3 for region B`, `is 5 or 6`, `can't be 4`."""
        phrase, reason = value_phrase(self.known.values[cell]), self.reason(cell)
        if phrase.startswith(_BUT):
            return f"can't be {phrase.removeprefix(_BUT)}{reason}"
        return f"{'must be' if reason else 'is'} {phrase}{reason}"

    def note(self, cell: int) -> str:
        """What is known of a cell, to go in brackets: `a 5`, `5 or 6 for region B's 11`, `not 4`."""
        values, reason = self.known.values[cell], self.reason(cell)
        article = "a " if IS_SINGLE[values] and not reason else ""
        return article + value_phrase(values).replace(_BUT, "not ") + reason

    def noted(self, cell: int) -> str:
        """`r1c2 (5 or 6)`, or the bare name if the cell can show anything."""
        return self.cell(cell) + ("" if self.known.values[cell] == ANY_VALUE else f" ({self.note(cell)})")

    def all_noted(self, cells: Sequence[int], conjunction: str = "and") -> str:
        """The cells with what is known of each, said once for those that it is the same for."""
        return listed(self.with_notes(cells, conjunction), conjunction)

    def with_notes(self, cells: Sequence[int], conjunction: str = "and") -> list[str]:
        """Those with no note come last, where they can't be taken to share one."""
        values, one_rule = self.known.values, len(set(map(self._source, cells)) - {None}) < 2
        groups: dict[tuple[int, Area | None], list[int]] = defaultdict(list)
        for cell in self.in_order(cells):
            if values[cell] != ANY_VALUE:
                groups[values[cell], None if one_rule else self._source(cell)].append(cell)
        noted = []
        for group in groups.values():
            note = self.shared_note(group) if group[1:] else self.note(group[0])
            noted.append(f"{self.cells(group, conjunction)} ({note})")
        return noted + [self.cell(cell) for cell in self.in_order(cells) if values[cell] == ANY_VALUE]

    def _source(self, cell: int) -> Area | None:
        """The rule that a note on this cell would have to give."""
        area = self.known.area_of[cell]
        return None if self.known.values[cell] == self.known.told[cell] or area in self._explained else area

    def shared_note(self, cells: Sequence[int]) -> str:
        """Like `note`, for cells that have the same values: `each 5 or 6`, `both 2s`, `no 1s or 3s`."""
        values, reason = self.known.values[cells[0]], "".join(map(self.reason, cells))
        if value_phrase(values).startswith(_BUT):
            return f"no {plurals(ANY_VALUE & ~values)}{reason}"
        if IS_SINGLE[values]:
            return f"{'both' if len(cells) == 2 else 'all'} {plurals(values)}{reason}"
        return f"each {value_phrase(values)}{reason}"

    def about(self, area: Area) -> str:
        """Name the region whose rule the sentence gives, so that no note on its cells need give it again."""
        self._explained.add(area)
        self.quoted.update(area.cells)
        return self.region(area)

    def with_badge(self, area: Area) -> str:
        """`region B's 11`, `region C (>9)`."""
        region = self.about(area)
        return region + text_only(f"'s {area.target}" if area.rule is Rule.SUM else f" ({area.badge})")

    def outcome(self, just_named: Sequence[int] = ()) -> str:
        """What the finding says of its cells. If it is the same for all those `just_named`: `both are 6s`."""
        cells, self.itemised = list(self.finding.values), True
        shown = {self._now(cell) for cell in cells}
        if len(shown) == 1 and len(just_named) == len(cells) > 1:
            self.light(cells)
            return _they_are(len(cells), shown.pop())
        return self.outcome_for(cells)

    def outcome_for(self, cells: Iterable[int]) -> str:
        groups: dict[int, list[int]] = defaultdict(list)
        for cell in self.in_order(cells):
            groups[self._now(cell)].append(cell)
        return joined([self._are(alike, values) for values, alike in groups.items()])

    def groups(self, cells: Iterable[int]) -> list[str]:
        """Names for some cells, with a region's name standing for them if they are all its open cells."""
        names, rest = [], set(cells)
        self.quoted |= rest
        for area in self.known.areas:
            members = {cell for cell in area.cells if self.known.is_open(cell)}
            unsaid = any(self.known.values[cell] != self.known.told[cell] for cell in members)
            if members <= rest and (len(members) > 1 or unsaid):
                names.append(self.about(area))
                rest -= members
        return [*names, *map(self.cell, self.in_order(rest))]

    def _now(self, cell: int) -> int:
        return self.known.values[cell] & self.finding.values[cell]

    def alike_named(self, cells: Iterable[int]) -> list[str]:
        """Names for some cells, with an equal region's name standing for all of its own."""
        names, rest = [], set(cells)
        self.quoted |= rest
        for area in self.known.areas:
            if area.rule is Rule.EQUALS and len(area.cells) > 1 and area.members <= rest:
                names.append(self.region(area))
                rest -= area.members
        return [*names, *map(self.cell, self.in_order(rest))]

    def _are(self, cells: list[int], values: int) -> str:
        phrase, names = value_phrase(values), self.alike_named(cells)
        if len(names) == 1 < len(cells):
            return f"{names[0]} {all_alike(values)}"
        if phrase.startswith(_BUT):
            return f"{listed(names)} can't be {phrase.removeprefix(_BUT)}"
        if len(names) == 1:
            return f"{names[0]} is {phrase}"
        return f"{listed(names)} are {phrase + 's' if IS_SINGLE[values] else 'each ' + phrase}"

    def goal(self, area: Area) -> str:
        """What a region's total must be: `11`, `less than 4`."""
        words = {Rule.LESS: "less than ", Rule.GREATER: "more than "}
        return f"{words.get(area.rule, '')}{area.target}"
