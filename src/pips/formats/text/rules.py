"""Rule lines: `A 11`, `b: less than 4`, `C =, D !=`."""

import re
from typing import NamedTuple

from pips.formats.lines import past
from pips.puzzle import Rule

NAME = r"[^\W_]{1,12}"

_TARGET = r"\s*[:=]?\s*(-?[0-9]{1,18})(?:[.,]00?)?(?![0-9])"
_TOTAL = r"(?:sums?|totals?|adds?(?: up)?|exactly|[Σ∑])(?: (?:to|of|is))?"
_OF_TOTAL = rf"(?:{_TOTAL} ?)?"
_EQUAL = r"(?:the )?(?:equals?|same|identical|alike|match(?:ing)?|eq)\b"
# Each spelling, its rule, and what to add to the number, since `<= 3` is `<4`. The first that fits wins.
_SPELLINGS = (
    (rf"{_OF_TOTAL}(?:<=|=<|at most|max|no more than){_TARGET}", Rule.LESS, 1),
    (rf"{_OF_TOTAL}(?:>=|at least|min|no less than){_TARGET}", Rule.GREATER, -1),
    (rf"{_OF_TOTAL}(?:<|(?:less|fewer|smaller|lower) ?(?:than)?|under|below|lt){_TARGET}", Rule.LESS, 0),
    (rf"{_OF_TOTAL}(?:>|(?:greater|more|bigger) ?(?:than)?|over|above|gt){_TARGET}", Rule.GREATER, 0),
    (r"!=|=/=|/=|=!|<>|~=", Rule.UNEQUAL, 0),
    (rf"not[ -]?{_EQUAL}|(?:all )?(?:unequals?|different|distinct|unique|diff|neq?)\b", Rule.UNEQUAL, 0),
    (rf"(?:{_TOTAL}|==?|equals?(?: to)?)?{_TARGET}", Rule.SUM, 0),
    (rf"==?|(?:all )?{_EQUAL}", Rule.EQUALS, 0),
    (r"(?:empty|none|any(?:thing)?|free|no (?:rule|constraint|condition))\b", Rule.EMPTY, 0),
)
_BULLET = r"(?:[-*•]|[0-9]+[.)]) "
_NAMED = rf"(?i)(?:region )?({NAME})(?![^\W_])"
# A name that runs into its target, as in `B1 C11`.
_SQUEEZED = r"([^\W\d_])(?=[0-9])"
# What may stand between a name and its rule. An `=` counts only before a word or sign: `A = <4`.
_SEPARATOR = r" ?(?:->|[-:,;)]|=(?= [=!<>]| ?[a-zA-Z]{3}))? ?(?i:(?:is|are|must be|must) )?['\"(]?"
# `A = B = 6` may give both a sum, or make A all equal.
_CHAINED = r"\w ?= ?[^\W\d_][0-9]? ?= ?[0-9]"
_COLOUR = (
    r"(?:(?:light|dark) )?(?:purple|violet|pink|magenta|red|orange|amber|yellow|green|olive|teal|turquoise"
    r"|cyan|navy(?: blue)?|blue|indigo|brown|beige|gr[ae]y)"
)
# Only these asides are dropped, since another may change the rule: `A 5 (or less)`.
_ASIDE = rf"(?i) ?[(\[](?:[0-9]+ (?:cells?|squares?)|{_COLOUR})[)\]]"
_BARE_COLOUR = rf"(?i)(?:(?:^| -|,? in|,)? ?\b{_COLOUR}\b| ?[🔴🔵🟠-🟫])"
_BETWEEN = r"['\")]?[ ,;.]*"


class TypedRule(NamedTuple):
    name: str
    rule: Rule
    target: int


def rules_in(text: str) -> list[TypedRule]:
    """The rules on a line, or none unless all of it is rules."""
    text = re.sub(_ASIDE, "", " ".join(text.split()))
    # A colour may be a region's name, so it is dropped only from a line that makes no sense with it.
    found = _rules(text)
    return (
        found
        if found or not re.search(_BARE_COLOUR, text)
        else _rules(re.sub(_BARE_COLOUR, "", text).strip())
    )


def _rules(text: str) -> list[TypedRule]:
    if re.search(_CHAINED, text):
        return []
    position = past(_BULLET, text, 0)
    rules = []
    while position < len(text):
        found = _rule_at(_NAMED, text, position) or _rule_at(_SQUEEZED, text, position)
        if not found:
            return []
        rules.append(found[0])
        position = past(_BETWEEN, text, found[1])
    return rules


def _rule_at(naming: str, text: str, position: int) -> tuple[TypedRule, int] | None:
    named = re.compile(naming).match(text, position)
    if not named:
        return None
    start = past(_SEPARATOR, text, named.end())
    for spelling, rule, shift in _SPELLINGS:
        if match := re.compile(spelling, re.IGNORECASE).match(text, start):
            if text[start - 1] == "(" and not text.startswith(")", match.end()):
                return None
            return TypedRule(named[1], rule, int(match[1]) + shift if rule.has_target else 0), match.end()
    return None
