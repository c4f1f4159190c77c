/** The saved boards, which have a record each, and finding those of one puzzle. */

import { placementKeys, positionKey, puzzleKey } from "../game/puzzle.js";

/** @import {Board} from "../game/types.js" */

/**
 * @typedef {object} Saved
 * @property {number} revision goes up at each write, so that a tab can tell that its copy is stale
 * @property {number} changed when, in milliseconds
 * @property {Board} board
 * @property {{position: string, seconds: number}} [win] the last position that was judged to win
 */

/** @typedef {{rounds: number[], ticked: number}} Clock the seconds of each attempt, and when it last ran */

const BOARDS_WITH_PICTURES = 10;

/** @param {{records: Saved[]}} state @param {string | undefined} id */
export const recordOf = ({ records }, id) => records.find(({ board }) => board.id === id);

/** @param {Board} board */
export const isBegun = (board) => board.laid.some(Boolean);

/** Whether this puzzle has been won, however its dominoes lie now. @param {Saved} record */
export const wasSolved = ({ board, win }) => Boolean(win?.position.startsWith(puzzleKey(board)));

/**
 * Whether its dominoes lie as they did when it was won.
 * @param {Saved | undefined} record @param {Board} board
 */
export const standsWon = (record, board) =>
  Boolean(record?.win) && board.laid.every(Boolean) && record?.win?.position === positionKey(board);

/** @param {string} name */
export const isDayName = (name) => /^\d{4}-\d\d-\d\d\/(easy|medium|hard)$/.test(name);

/** The name for an edited copy, which must not be mistaken for the published puzzle. @param {string} name */
export function editedName(name) {
  if (!isDayName(name)) return name;
  const [date, level] = name.split("/");
  return `Your edit of ${new Date(`${date}T12:00`).toLocaleDateString("en", { month: "short", day: "numeric" })} ${level}`;
}

/** Of several records of one puzzle, the one to go on with. @param {Saved[]} matches */
export const furthest = (matches) => matches.find(({ board }) => isBegun(board)) ?? matches[0];

/** @param {Saved[]} records @param {Board} board */
export function recordsOfPuzzle(records, board) {
  const key = puzzleKey(board);
  return records.filter((record) => puzzleKey(record.board) === key);
}

/**
 * Whether every domino laid on one board lies so on the other too.
 * @param {Board} earlier @param {Board} later
 */
export function leadsTo(earlier, later) {
  const laid = placementKeys(later);
  return placementKeys(earlier).every((key) => laid.includes(key));
}

/**
 * Pictures are large, so an old one stays only while its reading is in doubt.
 * @param {Saved[]} records the latest first
 */
export const picturesWanted = (records) =>
  records
    .filter(({ board }) => board.pictures?.length)
    .filter(({ board }, age) => age < BOARDS_WITH_PICTURES || board.doubts?.length)
    .flatMap(({ board }) => board.pictures ?? []);
