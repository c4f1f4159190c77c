"""Make new puzzles that have one solution, which a player can reach without guessing, and finish drafts.

A new puzzle is made backwards, from its answer:

1. `shapes` or `letters` draws the board, and `style` picks its mix of rules.
2. `planting` lays dominoes on it and writes rules that they meet. That is the planted solution.
3. `uniqueness` looks for any other solution, a rival, and changes a rule so that the rival breaks it.
4. `grading` makes rules stricter or looser until the rating is the one asked for.

`finishing` takes the same steps from a maker's draft, and keeps as many of its rules as it can.
"""

from pips.generator.generation import Generated, generate, generate_many, generate_rated

__all__ = ["Generated", "generate", "generate_many", "generate_rated"]
