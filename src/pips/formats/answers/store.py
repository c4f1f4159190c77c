"""Answers by their puzzle's name, kept in a temporary file so that any number take the same memory."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator

from pips.errors import InvalidRequest
from pips.formats.answers.file import Answer
from pips.puzzle import counted


class AnswerStore:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.other_keys: dict[str, None] = {}
        self._taken: Counter[str] = Counter()
        # With no name, SQLite makes a private database that spills to disk and is deleted when closed.
        self._database = sqlite3.connect("")
        self._database.execute("CREATE TABLE answers (name, number, json, PRIMARY KEY (name, number))")

    def add(self, answer: Answer) -> None:
        row = answer.name, self.counts[answer.name], json.dumps(answer)
        try:
            self._database.execute("INSERT INTO answers VALUES (?, ?, ?)", row)
        except sqlite3.Error as error:
            raise InvalidRequest(f"cannot keep the answers in a temporary file: {error}") from None
        self.counts[answer.name] += 1
        self.other_keys |= dict.fromkeys(answer.other_keys)

    def take(self, name: str, puzzles_left: int) -> Iterator[Answer]:
        """The answers of the next puzzle with this name. Puzzles that share a name take one each, in turn."""
        start = self._taken[name]
        waiting = self.counts[name] - start
        if not waiting:
            return iter([Answer(name, None, {})])
        if puzzles_left not in (1, waiting):
            raise InvalidRequest(
                f"{puzzles_left} puzzles share this name, so its {counted(waiting, 'answer')} cannot be "
                'matched to them; give each puzzle its own "id"'
            )
        self._taken[name] += waiting if puzzles_left == 1 else 1
        query = "SELECT json FROM answers WHERE name = ? AND number >= ? AND number < ? ORDER BY number"
        rows = self._database.execute(query, (name, start, self._taken[name]))
        return (Answer(*json.loads(text)) for (text,) in rows)

    def close(self) -> None:
        self._database.close()
