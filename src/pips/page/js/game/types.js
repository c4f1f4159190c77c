/** The page's vocabulary. */

/** @import {Sentence} from "./sentence.js" */

/** @typedef {readonly [number, number]} Cell row and column, from 0 */
/** @typedef {readonly [number, number]} Domino */
/** @typedef {readonly [Cell, Cell]} Spot where a domino lies: its first half, then its second */
/** @typedef {{top: number, left: number, rows: number, columns: number}} Frame */
/** @typedef {"sum" | "less" | "greater" | "equals" | "unequal" | "empty"} Rule */
/** @typedef {{id: number, cells: readonly Cell[], rule: Rule, target: number, color: number}} Region */

/**
 * @typedef {object} Board
 * @property {string} id names its saved record, and stands in the address
 * @property {string} name
 * @property {number} rows the editor's grid
 * @property {number} columns
 * @property {readonly Region[]} regions
 * @property {readonly Domino[]} dominoes
 * @property {readonly (Spot | null)[]} laid where the player has put each domino
 * @property {boolean} [stock] set on a day's puzzle, the example or a new game. An edit of one goes to a copy
 * @property {string} [copyOf] the id of the board that this one was split from, by an edit
 * @property {string} [by] its constructors
 * @property {number} [round] how many times the game has been restarted
 * @property {string} [brought] the position that it was first opened with, so that opening the same link again finds this game
 * @property {Doubt[]} [doubts] what the reader of its picture was unsure of, and the player has not yet settled
 * @property {string[]} [pictures] the storage keys of the pictures that it was read from
 */

/** @typedef {{cells: Spot, pips: Domino}} Placement */

/**
 * @typedef {object} Puzzle
 * @property {string} [name]
 * @property {readonly Domino[]} dominoes
 * @property {{indices: readonly Cell[], type: Rule, target?: number}[]} regions
 * @property {Placement[]} [placed]
 * @property {string} [constructors]
 * @property {string[]} [colours] the game's, by region
 */

/** @typedef {"met" | "broken" | "open"} Verdict */
/**
 * @typedef {{parts: Sentence, puzzle: Puzzle, cells: Cell[], changed: Cell[], domino: number | null, solutions: number | null}} Repair `cells` are on the board as it is, and `changed` on the repaired one
 */
/**
 * @typedef {{status: string, cause: string, reason_parts: Sentence, conflict: number[], cells: Cell[], repairs: Repair[], complete: boolean}} Diagnosis
 */
/** @typedef {{status: string, count: number, capped: boolean, differing: Cell[]}} Survey */

/**
 * @typedef {object} Doubt
 * @property {string} template its wording in the form that every release can read
 * @property {Sentence} [parts]
 * @property {Cell[]} cells
 * @property {number | null} region its id
 * @property {number | null} domino its place in the tray
 * @property {"board" | "tray" | "position"} [about]
 * @property {boolean} [partial] the picture lacked the tray or the board
 */

/** @typedef {Puzzle & {marks?: Doubt[], match?: string}} Reading `match` names the known puzzle that it is */

export {};
