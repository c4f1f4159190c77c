"""The scores that `pips verify` sums up."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pips.formats import LEVELS, printable

STATUSES = ("right", "wrong", "incomplete", "unreadable", "missing")
FIGURES = ("answers", *STATUSES, "score")
_IN_ORDER = (*LEVELS, "expert")
_ALL = "all"


class Scores:
    """Counts the answers of each status, for each level and each value of the `named` keys."""

    def __init__(self, named: Sequence[str]) -> None:
        self.keys = [*dict.fromkeys(key for key in named if key != "level"), "level"]
        # Values are kept as JSON, since an answer's key may hold a list.
        self._tallies: dict[tuple[str, ...], dict[str | None, Counter[str]]] = {}

    def add(self, line: Mapping[str, Any]) -> None:
        group = tuple(json.dumps(line.get(key), sort_keys=True) for key in self.keys[:-1])
        self._tallies.setdefault(group, defaultdict(Counter))[line["level"]][line["status"]] += 1

    def rows(self) -> Iterator[dict[str, Any]]:
        """For each group, a row for each level and one for them all."""
        groups = [([json.loads(text) for text in group], levels) for group, levels in self._tallies.items()]
        for values, levels in sorted(groups, key=lambda group: [*map(_rank, group[0])]):
            published = sorted(levels, key=_rank) if any(levels) else []
            tallies = {level: levels[level] for level in published} | {_ALL: sum(levels.values(), Counter())}
            for level, tally in tallies.items():
                figures = tally.total(), *(tally[each] for each in STATUSES), tally["right"] / tally.total()
                yield dict(zip((*self.keys, *FIGURES), (*values, level, *figures), strict=True))

    def show(self, write: Callable[[str], None]) -> None:
        table = [[printable(title).capitalize() for title in (*self.keys, *FIGURES)]]
        for row in self.rows():
            labels = ["-" if row[key] is None else printable(str(row[key]), 60) for key in self.keys]
            # Rounded down, so that 100% means all.
            score = f"{100 * row['right'] // row['answers']}%"
            table.append([*labels, *(str(row[figure]) for figure in FIGURES[:-1]), score])
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        aligners = [str.ljust] * len(self.keys) + [str.rjust] * len(FIGURES)
        for texts in table if table[1:] else ():
            fields = zip(aligners, texts, widths, strict=True)
            write("  ".join(align(text, width) for align, text, width in fields))


def _rank(value: object) -> tuple[int, float, str]:
    """Levels and grades from the easiest, then numbers, then text, then no value."""
    if value in _IN_ORDER:
        return 0, _IN_ORDER.index(value), ""
    if isinstance(value, int | float):
        return 1, value, ""
    return 2 + (value is None), 0, str(value)
