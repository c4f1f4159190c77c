"""Write docs/techniques.md from the reasoner's own words, with pictures of a few techniques.

Run as `python -m docs.techniques.draw`. Each puzzle in examples.pips is named after the technique that its
hint shows. Only the table of lessons, and what lies between the marker and the figures, are rewritten.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from pips.formats import load
from pips.puzzle import Puzzle
from pips.reasoning import LESSONS, hint
from pips.reasoning.core.arguments import Technique
from pips.reasoning.lessons import LESSON_OF
from pips.reasoning.techniques import TECHNIQUES
from pips.render.svg import to_svg

FOLDER = Path(__file__).resolve().parent
PAGE = FOLDER.with_suffix(".md")
MARKER = "<!-- What follows is written by `python -m docs.techniques.draw`. -->\n"
LESSONS_HEAD = "| | Lesson | `lesson` | The idea |\n|--:|---|---|---|\n"
FIGURES = "## Figures\n"
PICTURED = "only-fit", "make-ups", "what-if"


def example(technique: Technique, puzzle: Puzzle) -> tuple[str, str]:
    """The hint's words as far as this technique, and the picture of that step."""
    found = hint(puzzle)
    *before, step = found.steps[: [step.technique for step in found.steps].index(technique.name) + 1]
    words = " ".join([*(earlier.text for earlier in before), f"**{step.text}**"])
    return words, to_svg(puzzle, highlight=step.cells, highlight_dominoes=step.dominoes, labels=True)


def files() -> Iterator[tuple[Path, str]]:
    puzzles = {puzzle.name: puzzle for puzzle in load(FOLDER / "examples.pips")}
    page = PAGE.read_text(encoding="utf-8")
    rows = "".join(
        f"| {number} | {lesson.title} | `{lesson.name}` | {lesson.advice} |\n"
        for number, lesson in enumerate(LESSONS, 1)
    )
    page = re.sub(rf"{re.escape(LESSONS_HEAD)}(\|.*\n)*", LESSONS_HEAD + rows, page)
    lines = [page.partition(MARKER)[0] + MARKER.rstrip()]
    lines += ["", "| Technique | Lesson | Effort | Argument |", "|---|---|--:|---|"]
    for technique in TECHNIQUES:
        argument = " ".join((technique.argue.__doc__ or "").split())
        lesson = LESSON_OF[technique.name].title if technique.name in LESSON_OF else ""
        lines.append(f"| `{technique.name}` | {lesson} | {technique.effort:g} | {argument} |")
    lines += ["", "| Board | The hint, with the technique in bold |", "|---|---|"]
    for technique in TECHNIQUES:
        if technique.name in PICTURED:
            words, picture = example(technique, puzzles[technique.name])
            yield FOLDER / f"{technique.name}.svg", picture
            image = f'<img src="techniques/{technique.name}.svg" width="240" alt="{technique.title}">'
            lines.append(f"| {image} | `{technique.name}`: {words} |")
    yield PAGE, "\n".join([*lines, "", FIGURES + page.partition(FIGURES)[2]])


if __name__ == "__main__":
    for path, content in files():
        path.write_text(content, encoding="utf-8")
