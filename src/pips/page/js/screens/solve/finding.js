/** Finding a solution: by the page's own search if that is enough, and otherwise by Python's. */

import { inTime } from "../../app/requests.js";
import { BackendError } from "../../engine/index.js";
import { isSolution } from "../../game/rules.js";
import { search } from "../../game/search.js";
import { isValid } from "../../game/valid.js";

/** @import {Ask} from "../../engine/operations.js" */
/** @import {Outcome} from "../../game/search.js" */
/** @import {Placement, Puzzle} from "../../game/types.js" */

/** The search pauses this often, which is about once a frame, so that the page can draw and take touches. */
const SLICE_MS = 12;
/** It looks at the clock only this often, so a small board is solved without a pause on any device. */
const STEPS_BETWEEN_LOOKS = 16;

const WRONG =
  "The solver gave an answer that breaks the rules, so it is not shown. This is a fault in the app.";

/** @param {Puzzle} puzzle @param {AbortSignal} signal @returns {Promise<Outcome>} */
async function searchInSlices(puzzle, signal) {
  const steps = search(puzzle);
  let end = performance.now() + SLICE_MS;
  for (let count = 1; ; count++) {
    const step = steps.next();
    if (step.done) return step.value;
    if (count % STEPS_BETWEEN_LOOKS || performance.now() < end) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    end = performance.now() + SLICE_MS;
  }
}

/** Passes a solution on only if the rules agree. @param {Puzzle} puzzle @param {readonly Placement[]} solution */
export function checked(puzzle, solution) {
  if (!isSolution(puzzle, solution)) throw new BackendError(WRONG);
  return solution;
}

/**
 * A solution that keeps `placed`, or null if there is certainly none.
 * @param {Puzzle} puzzle @param {Ask} ask @param {AbortSignal} signal
 */
export async function findSolution(puzzle, ask, signal) {
  const own = isValid(puzzle) ? await searchInSlices(puzzle, signal) : null;
  signal.throwIfAborted();
  if (own?.status === "unsolvable") return null;
  const { solution } = own?.status === "solved" ? own : inTime(await ask("solve", puzzle));
  return solution ? checked(puzzle, solution) : null;
}
