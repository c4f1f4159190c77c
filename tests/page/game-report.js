/** All that the page's game core says about a puzzle, in the form of tests/game_cases.json. */

import { colorName } from "../../src/pips/page/js/game/colors.js";
import { linkFragment } from "../../src/pips/page/js/game/link.js";
import { boardOf } from "../../src/pips/page/js/game/puzzle.js";
import { isSolved, verdictsOf } from "../../src/pips/page/js/game/rules.js";
import { search } from "../../src/pips/page/js/game/search.js";

export function described(puzzle) {
  const board = boardOf(puzzle);
  return {
    verdicts: verdictsOf(board),
    won: isSolved(board),
    colours: board.regions.map((region) => colorName(region) ?? ""),
    link: linkFragment(puzzle),
  };
}

export function searched(puzzle, budget) {
  const steps = search(puzzle, budget);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
