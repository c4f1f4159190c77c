"""Phrases for counts and values, which name nothing on the board."""

from collections.abc import Iterable, Sequence

from pips.limits import MAX_PIPS
from pips.puzzle import Rule
from pips.reasoning.core.arguments import Inference, Kind
from pips.reasoning.core.bitsets import ANY_VALUE, EVEN, HIGHEST, IS_SINGLE, LOWEST, ODD, VALUES, between
from pips.reasoning.core.numbering import RuledRegion
from pips.wording import listed

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
_KINDS: dict[Kind, str] = {"what-if": "what-if", "search": "search step", "choice": "free choice"}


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
    return f"anything but {missing}" if (missing := all_but(values)) else listed(shown, "or")


def all_but(values: int) -> str:
    """The values that are missing, such as `1 or 4`, if a set is best described by them; or else nothing."""
    if values.bit_count() <= 4 or values == between(LOWEST[values], HIGHEST[values]):
        return ""
    return listed(VALUES[ANY_VALUE & ~values], "or")


def value_note(values: int) -> str:
    """Like `value_phrase`, to go in brackets: `5 or 6`, `not 4`."""
    return f"not {missing}" if (missing := all_but(values)) else value_phrase(values)


def halves_phrase(count: int, value: int) -> str:
    """`a 5`, `three 5s`."""
    return f"a {value}" if count == 1 else several(count, str(value))


def plurals(values: int, conjunction: str = "or") -> str:
    """`2s or 5s`."""
    return listed((f"{value}s" for value in VALUES[values]), conjunction)


def all_alike(values: int) -> str:
    """Of an equal region: `is all 3s`, `is all 3s or all 5s`, `can't be 0s or 1s`."""
    if values.bit_count() > 3:
        return f"can't be {plurals(ANY_VALUE & ~values)}"
    return f"is {listed((f'all {value}s' for value in VALUES[values]), 'or')}"


def they_are(count: int, values: int) -> str:
    """Of cells just named: `both are 6s`, `neither is 4`, `each is at least 3`."""
    phrase = value_phrase(values)
    if IS_SINGLE[values]:
        return f"{'both' if count == 2 else 'all ' + number(count)} are {phrase}s"
    if missing := all_but(values):
        return f"{'neither' if count == 2 else 'none'} is {missing}"
    return f"each is {phrase}"


def range_phrase(low: int, high: int | None) -> str:
    """What a rule still asks for: an exact total, a floor (no `high`) or a ceiling."""
    if high is None:
        return f"at least {low}"
    return str(high) if high in (low, 0) else f"at most {high}"


def goal(region: RuledRegion) -> str:
    """What a region's total must be: `11`, `less than 4`."""
    words = {Rule.LESS: "less than ", Rule.GREATER: "more than "}
    return f"{words.get(region.rule, '')}{region.target}"


def how_solved(inferences: Iterable[Inference]) -> str:
    """`by deduction alone`, or `with one what-if and two free choices`."""
    kinds = [inference.technique.kind for inference in inferences]
    extras = [several(kinds.count(kind), noun) for kind, noun in _KINDS.items() if kind in kinds]
    return f"with {listed(extras)}" if extras else "by deduction alone"
