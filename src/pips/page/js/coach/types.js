/** The solver's replies that coach the player. */

/** @import {Sentence} from "../game/sentence.js" */
/** @import {Cell, Domino, Placement, Spot, Verdict} from "../game/types.js" */

/**
 * @typedef {object} Claim what a step speaks of and concludes
 * @property {Sentence} parts
 * @property {Cell[]} [cells]
 * @property {Domino[]} [dominoes]
 * @property {number[]} [regions]
 * @property {Placement[]} [place]
 * @property {{cell: Cell, values: number[]}[]} [pips]
 * @property {Spot[]} [joins]
 * @property {Spot[]} [walls]
 * @property {boolean} [contradiction]
 */

/** @typedef {Claim & {title: string, kind: string, chain?: Claim[], conclusion_parts?: Sentence}} Step */
/** @typedef {{status: string, steps: Step[], message_parts: Sentence}} Explanation */

/**
 * @typedef {object} Hint
 * @property {string} status
 * @property {Step[]} steps
 * @property {Sentence} where_parts
 * @property {Sentence} idea_parts
 * @property {string} why
 * @property {Sentence} why_parts
 * @property {Sentence} question_parts
 * @property {Sentence} move_parts
 * @property {Cell[]} cells
 * @property {Cell[]} why_cells
 * @property {Cell[]} question_cells
 * @property {number[]} regions
 * @property {Domino[]} dominoes
 * @property {{cell?: Cell, domino?: Domino} | null} about
 * @property {boolean} early what was asked about cannot be settled yet
 * @property {Placement[]} place
 * @property {Placement[]} remove
 * @property {boolean} turn whether `remove` need only be turned round
 */

/**
 * @typedef {{status: string, remove: Placement[], turn: boolean, solvable: boolean, regions: Verdict[], parts: Sentence}} Check
 */

export {};
