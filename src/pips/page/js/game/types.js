/** The page's vocabulary. The types of the solver's replies are generated, in engine/api.d.ts. */

/** @import * as api from "../engine/api.js" */
/** @import {PencilMark} from "./pencil.js" */
/** @import {Sentence} from "./sentence.js" */

/** @typedef {readonly [number, number]} Cell row and column, from 0 */
/** @typedef {readonly [number, number]} Domino */
/** @typedef {readonly [Cell, Cell]} Spot where a domino lies: its first half, then its second */
/** @typedef {{top: number, left: number, rows: number, columns: number}} Frame */
/** @typedef {api.Region["type"]} Rule */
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
 * @property {readonly PencilMark[]} [marks] the player's own. Read them through `marksOf`
 * @property {readonly Placement[]} [guessedFrom] the position at which the guess that is being tried began
 * @property {string} [brought] the position that it was first opened with, so that opening the same link again finds this game
 * @property {readonly Doubt[]} [doubts] what the reader of its picture was unsure of, and the player has not yet settled
 * @property {string[]} [pictures] the storage keys of the pictures that it was read from
 */

/** @typedef {api.Placement} Placement */

/** @typedef {api.Puzzle & Partial<Pick<api.Level, "constructors">>} Puzzle as the solver sends and takes it */

/** @typedef {api.RegionStates["regions"][number]} Verdict whether a region's rule is met, broken or still open */

/**
 * @typedef {object} Doubt
 * @property {string} template its wording in the form that every release can read
 * @property {Sentence} [parts]
 * @property {readonly Cell[]} cells
 * @property {number | null} region its id
 * @property {number | null} domino its place in the tray
 * @property {"board" | "tray" | "position"} [about]
 * @property {{picture: string, size: readonly number[], box: readonly number[]}} [view] where it is in the picture with that key
 * @property {readonly Pick<api.Region, "type" | "target">[]} [other_rules] what else the badge may say
 * @property {readonly Domino[]} [other_pips] what else the domino may be
 * @property {boolean} [unsolvable] it says only that the reading has no solution
 * @property {boolean} [partial] the picture lacked the tray or the board
 */

export {};
