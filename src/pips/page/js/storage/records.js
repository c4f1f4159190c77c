/** The saved boards, which have a record each, and finding those of one puzzle. */

import { placementKeys, puzzleKey } from "../game/puzzle.js";
import { resultsOf } from "./attempts.js";

/** @import {Board} from "../game/types.js" */
/** @import {Attempt, Result} from "./attempts.js" */

/**
 * @typedef {object} Saved
 * @property {number} revision goes up when the board changes, so that a tab can tell that its copy is stale
 * @property {number} changed when, in milliseconds
 * @property {Board} board
 * @property {Attempt[]} attempts by the board's `round`. One in which nothing has happened may be missing
 * @property {Result[]} results the earliest first
 * @property {number} [ticked] when its clock last ran
 */

export const BOARDS_WITH_PICTURES = 10;

/** @param {{records: Saved[]}} state @param {string | undefined} id */
export const recordOf = ({ records }, id) => records.find(({ board }) => board.id === id);

/** @param {Board} board */
export const isBegun = (board) => board.laid.some(Boolean);

/** @param {Board} board */
export const laidCount = (board) => board.laid.filter(Boolean).length;

/** Whether this puzzle has been won, however its dominoes lie now. @param {Saved} record */
export const wasSolved = (record) => resultsOf(record).length > 0;

/** @param {string} name */
export const isDayName = (name) => /^\d{4}-\d\d-\d\d\/(easy|medium|hard)$/.test(name);

/** The name for an edited copy, which must not be mistaken for the published puzzle. @param {string} name */
export function editedName(name) {
  if (!isDayName(name)) return name;
  const [date, level] = name.split("/");
  return `Your edit of ${new Date(`${date}T12:00`).toLocaleDateString("en", { month: "short", day: "numeric" })} ${level}`;
}

/** Whether it is someone's position from a link or a file, just as it came. @param {Board} board */
const isAsShared = (board) => !board.pictures?.length && board.brought === String(placementKeys(board));

/**
 * Of several records of one puzzle, the player's own game. One that was begun here comes before one that came
 * with dominoes laid, and a position that was only looked at is not theirs at all.
 * @param {Saved[]} matches @returns {Saved | undefined}
 */
export function ownGame(matches) {
  const merits = (/** @type {Saved} */ record) => {
    const { board, changed } = record;
    const isPlayed = isBegun(board) || wasSolved(record);
    return [isPlayed, !board.brought, wasSolved(record), laidCount(board), changed].map(Number);
  };
  const byMerit = (/** @type {Saved} */ a, /** @type {Saved} */ b) =>
    merits(b)
      .map((merit, at) => merit - merits(a)[at])
      .find(Boolean) ?? 0;
  return matches.filter(({ board }) => !isAsShared(board)).sort(byMerit)[0];
}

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
 * @param {Saved[]} records
 */
export const picturesWanted = (records) =>
  records
    .toSorted((a, b) => b.changed - a.changed)
    .filter(({ board }) => board.pictures?.length)
    .filter(({ board }, age) => age < BOARDS_WITH_PICTURES || board.doubts?.length)
    .flatMap(({ board }) => board.pictures ?? []);
