/** What each operation of `pips.service` takes and gives. `day` is the one that is fetched rather than worked out. */

/** @import {Check, Explanation, Hint} from "../coach/types.js" */
/** @import {Cell, Diagnosis, Domino, Placement, Puzzle, Reading, Survey, Verdict} from "../game/types.js" */
/** @import {Sentence} from "../game/sentence.js" */

/**
 * @template Body, Options, Reply
 * @typedef {{body: Body, options: Partial<Options & {timeout: number}>, reply: Reply}} Operation
 */

/** @typedef {{grade?: string, shape?: readonly Cell[], draft?: Puzzle}} Wishes */
/** @typedef {Puzzle & {level: string, constructors?: string}} Level */

/**
 * @typedef {object} Operations
 * @property {Operation<Puzzle, {}, {status: string, solution: Placement[] | null}>} solve
 * @property {Operation<Puzzle, {}, {status: string, count: number | null}>} count
 * @property {Operation<Puzzle, {offset: number, limit: number}, {status: string, solutions: Placement[][], more: boolean}>} solutions
 * @property {Operation<Puzzle, {}, Survey>} survey
 * @property {Operation<Puzzle, {}, Explanation>} explain
 * @property {Operation<Puzzle, {about: string}, Hint>} hint
 * @property {Operation<Puzzle, {}, Check>} check
 * @property {Operation<Puzzle, {}, Diagnosis>} diagnose
 * @property {Operation<Puzzle, {}, {grade: string | null}>} rate
 * @property {Operation<Puzzle, {}, {regions: Verdict[], solved: boolean, colours: string[]}>} regions
 * @property {Operation<Puzzle, {to: "text" | "json" | "svg" | "link" | "sheet", base: string, named: boolean}, string>} convert
 * @property {Operation<Blob | string, {name: string}, {puzzles: Puzzle[], warnings: string[], day?: {date: string, level: string | null}}>} parse
 * @property {Operation<string, {}, {dominoes: Domino[]}>} tray
 * @property {Operation<Blob | Blob[], {}, Reading>} scan
 * @property {Operation<{reading: Reading, puzzles: Puzzle[]}, {}, {reading: Reading | null}>} match
 * @property {Operation<Wishes, {}, Puzzle & {changes: string[], change_parts: Sentence[], changed_cells: Cell[]}>} generate
 * @property {Operation<null, {grade: string}, string>} sheet
 * @property {Operation<string, {}, {puzzles: Level[], warnings: string[], faults: Record<string, string>}>} day
 */

/** @typedef {keyof Operations} Name */

/**
 * @typedef {<N extends Name>(name: N, body: Operations[N]["body"], options?: Operations[N]["options"])
 *   => Promise<Operations[N]["reply"]>} Ask
 */

/**
 * Aborting `signal` stops the work.
 * @typedef {(name: Name, body: unknown, options: object, signal: AbortSignal) => Promise<any>} Backend
 */

/** Every failure of a back end. Its message is meant for the user. */
export class BackendError extends Error {
  /** @param {string} message @param {{reading?: Reading, parts?: Sentence, unsupplied?: string}} [reply] the part of a picture that was read, or the date that this host lacks */
  constructor(message, reply = {}) {
    super(message);
    this.reply = reply;
  }
}

/** The solver could not be reached, fetched or started. Nothing is wrong with the request, so it can be tried again. */
export class Unavailable extends BackendError {}
