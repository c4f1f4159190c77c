"""Tables whose rows are printed as they come, so that a long batch needs no memory and shows its pace."""

import csv
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pips.cli.output import say
from pips.formats import csv_text, printable


class Column(NamedTuple):
    """A longer value is never cut: it widens its column from there on."""

    title: str
    width: int = 0
    right: bool = False


class Table:
    def __init__(self, columns: Sequence[Column]) -> None:
        self.columns = columns
        self.widths = [max(column.width, len(column.title)) for column in columns]
        self.rows = 0

    def add(self, *values: object) -> None:
        texts = [printable(str(value)) for value in values]
        self.widths = [max(width, len(text)) for width, text in zip(self.widths, texts, strict=True)]
        if not self.rows:
            say(self._line([column.title for column in self.columns]), bold=True)
        say(self._line(texts))
        self.rows += 1

    def _line(self, texts: Sequence[str]) -> str:
        fields = zip(texts, self.widths, self.columns, strict=True)
        return "  ".join(
            text.rjust(width) if column.right else text.ljust(width) for text, width, column in fields
        ).rstrip()


def csv_printer(columns: Sequence[str]) -> Callable[[Mapping[str, object]], None]:
    """Print the heading, and give a function that prints a JSON line as a row under it."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(csv_text, columns))
    return lambda line: writer.writerow([_field(line.get(column)) for column in columns])


def _field(value: object) -> object:
    if isinstance(value, list | dict | bool):
        value = json.dumps(value, ensure_ascii=False)
    return csv_text(value) if isinstance(value, str) else value
