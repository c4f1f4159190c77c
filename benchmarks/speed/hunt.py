"""Look for slow boards on purpose: `python -m benchmarks.speed.hunt > slow.jsonl`.

Each hunt starts from a board of some kind, and keeps any small change that makes the search longer.
"""

import argparse
import json
import sys
from random import Random

from pips.formats import to_json
from pips.search import search
from tests.boards.hunting import KINDS, hunt


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed.hunt", description=__doc__)
    parser.add_argument("--dominoes", type=int, nargs="+", default=[12, 16, 20, 28])
    parser.add_argument("--tries", type=int, default=150, help="changes tried on each board")
    parser.add_argument("--max-nodes", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for dominoes in options.dominoes:
        capped = 0
        for kind, make in KINDS.items():
            random = Random(f"{options.seed} {kind}")
            puzzle = hunt(make(dominoes, random), random, options.tries, options.max_nodes)
            result = search(puzzle, max_nodes=options.max_nodes)
            capped += result.status == "timeout"
            facts = {"id": f"{kind}, {dominoes}", "status": result.status, "nodes": result.nodes}
            print(json.dumps(facts | to_json(puzzle)), flush=True)
        print(f"{dominoes} dominoes: {capped} of {len(KINDS)} hunts reached the cap", file=sys.stderr)


if __name__ == "__main__":
    main()
