"""Puzzles and solutions draw themselves in a notebook, which looks for a hook on the object."""

from pips.puzzle import Puzzle, Solution


def add_notebook_hooks() -> None:
    """`pips/__init__.py` calls this. A hook declared in `puzzle.py` would make that import the pictures."""
    for kind in (Puzzle, Solution):
        setattr(kind, "_repr_svg_", _drawn)  # noqa: B010 (the classes do not declare it)


def _drawn(value: Puzzle | Solution) -> str:
    # Every program gets the hooks, and few draw, so only those wait for this import.
    from pips.render.svg import to_svg

    return to_svg(value.accepted()) if isinstance(value, Puzzle) else to_svg(value.puzzle, value)
