/** What the Solve screen remembers. */

import { defineSlice } from "../../app/store.js";

/** @import {PagedSteps} from "../../coach/explanation.js" */
/** @import {Diagnosis, Repair} from "../../engine/api.js" */
/** @import {Sentence} from "../../game/sentence.js" */
/** @import {Board, Cell, Placement} from "../../game/types.js" */

/**
 * @typedef {object} Answer
 * @property {(readonly Placement[])[]} solutions those fetched so far
 * @property {number} fetched how far into Python's list they reach
 * @property {boolean} more whether that list goes on
 * @property {number | null} count how many solutions there are, once that is known
 * @property {number} at the solution on show
 * @property {Cell[] | "all"} shown the cells whose domino has been revealed
 */

/**
 * @typedef {object} DiagnosisShown
 * @property {number} listed how many repairs are listed
 * @property {number | null} preview the repair that is pointed at
 * @property {boolean} reveal whether the player had asked for the whole answer, which a repair then shows
 */

/**
 * @typedef {object} SolveState
 * @property {Answer | null} answer
 * @property {(PagedSteps & {closing: Sentence}) | null} explanation `closing` follows the last step
 * @property {(Diagnosis & DiagnosisShown) | null} diagnosis why there is no solution
 * @property {(Repair & {before: Board}) | null} lastRepair the one that has just been made
 */

export const solving = defineSlice("solve", {
  initial: /** @type {SolveState} */ ({ answer: null, explanation: null, diagnosis: null, lastRepair: null }),
  resetOn: { edit: ["answer", "explanation", "diagnosis"], move: ["lastRepair"] },
  kept: ["answer", "explanation", "diagnosis", "lastRepair"],
});
