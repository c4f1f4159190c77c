/** What one tab keeps through a reload: its board, Undo, and whatever was on show. Session storage holds it. */

import { attempt, parseIfValid } from "./local.js";
import { isBoard, listOf } from "./shapes.js";

/** @import {State} from "../app/state.js" */
/** @import {Board} from "../game/types.js" */

/** A tab can be reloaded into a newer page, so a new shape for anything that a slice keeps needs a new key. */
const KEY = "pips.v3.tab";
const VERSION_2_KEY = "pips.v2.tab";

/** @typedef {Pick<State, "board" | "past" | "future" | "today" | "slices">} Tab */

/** How many steps of Undo to keep. If storage refuses one number, the next is tried. */
const DEPTHS = [200, 20, 1];

/** @param {Tab} tab */
export function writeTab({ board, today, slices, ...undo }) {
  DEPTHS.some((depth) => {
    const [past, future] = [undo.past, undo.future].map((boards) => boards.slice(-depth));
    const text = JSON.stringify({ board, past, future, today, slices });
    return attempt(() => (sessionStorage.setItem(KEY, text), true));
  });
}

/** @param {string} key */
const stored = (key) =>
  parseIfValid(
    attempt(() => sessionStorage.getItem(key)),
    ({ board, past, future }) => listOf(isBoard)([board, ...past, ...future]),
  );

/**
 * Version 2 had one flat state. What the player made is taken from it; the solver's replies can be asked for
 * again.
 */
function version2() {
  const tab = stored(VERSION_2_KEY);
  if (!tab) return undefined;
  const { board, past, future, today, trayText = "", pastedText = "" } = tab;
  return { board, past, future, today, slices: { edit: { trayText }, sources: { pastedText } } };
}

/** @returns {Tab | undefined} */
export function readTab() {
  const tab = stored(KEY) ?? version2();
  if (!tab) return undefined;
  // Boards of one puzzle share their regions and their tray, which is how `samePuzzle` knows them.
  const parts = new Map();
  const shared = (/** @type {unknown} */ part) => {
    const key = JSON.stringify(part);
    return parts.get(key) ?? parts.set(key, part).get(key);
  };
  const joined = (/** @type {Board} */ board) => ({
    ...board,
    regions: shared(board.regions),
    dominoes: shared(board.dominoes),
  });
  return { ...tab, board: joined(tab.board), past: tab.past.map(joined), future: tab.future.map(joined) };
}
