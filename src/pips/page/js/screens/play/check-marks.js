/** The part of Check that judges pencil marks. */

import { agrees, movesAllowedBy } from "../../game/pencil.js";
import { placementsOf, puzzleOf } from "../../game/puzzle.js";
import { findSolution } from "../solve/finding.js";
import { marksOnShow } from "./pencil.js";

/** @import {Ask} from "../../engine/operations.js" */
/** @import {PencilMark} from "../../game/pencil.js" */
/** @import {Sentence} from "../../game/sentence.js" */
/** @import {Board, Placement} from "../../game/types.js" */

/** @param {PencilMark} mark @returns {Sentence} */
function faultOf(mark) {
  const lead = "You can still finish. But however you do, ";
  if ("values" in mark)
    return [lead, { cell: mark.cells[0], capital: false }, ` is not ${mark.values.join(" or ")}.`];
  return [lead, { pair: mark.cells }, mark.joined ? " is not one domino." : " is one domino."];
}

/**
 * Names the first mark that no way of finishing agrees with, if there is one. Each is judged by itself.
 * @param {Board} board one that can be finished @param {Ask} ask @param {AbortSignal} signal
 */
export async function wrongMark(board, ask, signal) {
  /** The placements of all solutions found so far, which spare most marks a search. @type {Placement[]} */
  const possible = [];
  const canHold = async (/** @type {PencilMark} */ mark) => {
    if (possible.some((placement) => agrees(mark, placement))) return true;
    for (const move of movesAllowedBy(board, mark)) {
      const position = { ...puzzleOf(board), placed: [...placementsOf(board), move] };
      const solution = await findSolution(position, ask, signal);
      if (!solution) continue;
      possible.push(...solution);
      return true;
    }
    return false;
  };
  for (const mark of marksOnShow(board)) if (!(await canHold(mark))) return faultOf(mark);
  return undefined;
}
