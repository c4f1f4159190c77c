"""What tests and benchmarks both ask of a generated puzzle."""

from pips.puzzle import Puzzle, Region, Rule
from pips.reasoning import explain, rate
from pips.search import count


def keeps_its_promises(puzzle: Puzzle, grade: str) -> bool:
    allowed = {"deduction"} if grade == "easy" else {"deduction", "what-if"}
    kinds = {step.kind for step in explain(puzzle).steps}
    return count(puzzle) == 1 and rate(puzzle).grade == grade and kinds <= allowed


def ruled(puzzle: Puzzle) -> list[Region]:
    return [region for region in puzzle.regions if region.rule is not Rule.EMPTY]
