/** The state that all screens share, as one immutable value, and what happens to it when the board changes. */

import { blankBoard, newId, samePuzzle } from "../game/board.js";
import { withDoubtsCarried } from "../game/doubts.js";
import { puzzleKey } from "../game/puzzle.js";
import { isSolved } from "../game/rules.js";
import { today } from "../game/words.js";
import { attemptOf } from "../storage/attempts.js";
import { editedName, isDayName, recordOf } from "../storage/records.js";
import { slicesAfter } from "./slices.js";

/** @import {Sentence} from "../game/sentence.js" */
/** @import {Board} from "../game/types.js" */
/** @import {Saved} from "../storage/records.js" */
/** @import {Reset, Slices} from "./slices.js" */

/**
 * @typedef {object} Settings
 * @property {boolean} dots whether faces show pips, and not digits
 * @property {boolean} timer
 * @property {"auto" | "light" | "dark"} theme
 * @property {boolean} [answersFirst] whether the player went straight to the last puzzle's answer
 */

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {boolean} [error]
 * @property {boolean} [undo] whether it offers Undo
 * @property {Sentence} [sentence] shown in place of `text`, where it names cells of the open board
 * @property {{label: string, act: () => unknown}} [action]
 */

/**
 * @typedef {object} State
 * @property {string} screen its name in screens/index.js
 * @property {string} subject what a screen without a board is showing, as it stands in the address
 * @property {string | null} dialog its name in shell/dialogs.js
 * @property {Board} board the open one
 * @property {string} visit new each time that a board is opened, and the same through its edits
 * @property {Board[]} past what Undo brings back, the latest last
 * @property {Board[]} future what Redo brings back
 * @property {unknown} gesture edits that share one are undone together
 * @property {string} today the player's own date
 * @property {boolean} supplied whether the host has today's puzzles
 * @property {Notice | null} notice
 * @property {string} busy what the page is waiting for
 * @property {string} spoken for screen readers alone
 * @property {Saved[]} records the saved boards that this tab has read, the latest first. `recall` adds older ones
 * @property {Settings} settings
 * @property {Slices} slices what each screen keeps for itself
 */

const UNDO_DEPTH = 500;

/** @param {Pick<State, "settings" | "supplied">} saves @returns {State} */
export function initialState(saves) {
  return {
    screen: "home",
    subject: "",
    dialog: null,
    board: blankBoard(),
    visit: newId(),
    past: [],
    future: [],
    gesture: null,
    today: today(),
    notice: null,
    busy: "",
    spoken: "",
    records: [],
    slices: {},
    ...saves,
  };
}

/** @param {Board} old @param {Board} board @returns {Reset[]} */
function resetsBetween(old, board) {
  const isSameOrCopy = board.id === old.id || board.copyOf === old.id || old.copyOf === board.id;
  if (!isSameOrCopy) return ["open", "edit", "move"];
  return samePuzzle(board, old) ? ["move"] : ["edit", "move"];
}

/**
 * Swaps the board, dropping whatever was worked out for the old one.
 * @param {State} state @param {Board} board @returns {State}
 */
function showing(state, board, resets = resetsBetween(state.board, board)) {
  return { ...state, board, notice: null, slices: slicesAfter(state.slices, ...resets) };
}

/**
 * An edit of a published or generated puzzle goes to a copy, so the original and its game stay.
 * @param {Board} before @param {Board} after @returns {Board}
 */
function edited(before, after) {
  const board = withDoubtsCarried(before, after);
  const isOriginal = before.stock || isDayName(before.name);
  if (!isOriginal || samePuzzle(before, board) || puzzleKey(before) === puzzleKey(board)) return board;
  const name = isDayName(before.name) ? editedName(before.name) : "";
  return { ...board, id: newId(), copyOf: before.id, name, stock: false, by: undefined };
}

/** @param {State} state @param {Board} board @param {unknown} gesture @returns {State} */
function stepped(state, board, gesture) {
  const past = gesture && gesture === state.gesture ? state.past : [...state.past, state.board];
  return { ...showing(state, board), past: past.slice(-UNDO_DEPTH), future: [], gesture };
}

/**
 * An edit or a move, which can be undone.
 * @param {State} state @param {Board} board @param {unknown} [gesture] @returns {State}
 */
export function committed(state, board, gesture = null) {
  if (board === state.board) return state;
  return stepped(state, board.id === state.board.id ? edited(state.board, board) : board, gesture);
}

/**
 * Another board in place of this one, which stays one Undo away.
 * @param {State} state @param {Board} board @returns {State}
 */
export function opened(state, board) {
  if (sameBoard(board, state.board)) return state;
  // Once a copy has been left and opened again, Undo no longer discards it.
  const own = board.copyOf ? { ...board, copyOf: undefined } : board;
  return { ...showing(stepped(state, own, null), own, ["open", "edit", "move"]), visit: newId() };
}

/** @param {Board} a @param {Board} b */
export const sameBoard = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/**
 * Shows the board as another tab has left it. Undo is emptied, since it could only bring back stale copies.
 * @param {State} state @param {Board} board @returns {State}
 */
export const replacedBy = (state, board) => ({
  ...showing(state, board),
  past: [],
  future: [],
  gesture: null,
});

/** In a game, undo and redo stay within the game. @param {State} state @param {"past" | "future"} towards */
export function canRetrace(state, towards) {
  const board = state[towards].at(-1);
  if (!board) return false;
  return state.screen !== "play" || (board.id === state.board.id && samePuzzle(board, state.board));
}

/** Undoes or redoes. @param {State} state @param {"past" | "future"} towards @returns {State} */
export function retraced(state, towards) {
  if (!canRetrace(state, towards)) return state;
  const board = state[towards][state[towards].length - 1];
  const saved = board.id === state.board.id ? undefined : recordOf(state, board.id)?.board;
  if (saved && !sameBoard(saved, board)) return replacedBy(state, saved);
  const from = towards === "past" ? "future" : "past";
  return {
    ...showing(state, board),
    [towards]: state[towards].slice(0, -1),
    [from]: [...state[from], state.board],
    gesture: null,
  };
}

/** The attempt that is under way at the open board. @param {State} state */
export const gameOf = (state) => attemptOf(recordOf(state, state.board.id), state.board);

/** @param {State} state */
export const isWon = (state) => isSolved(state.board);
