/**
 * What a screen and a dialog must provide. Their tables, screens/index.js and shell/dialogs.js, are handed over
 * at start-up, so that the code here can serve every screen without importing any.
 */

import { isComplete } from "../game/board.js";

/** @import {Captions, Scene} from "../board/scene.js" */
/** @import {Content} from "../dom/vdom.js" */
/** @import {Board, Cell} from "../game/types.js" */
/** @import {State} from "./state.js" */

/**
 * @typedef {object} Screen
 * @property {(state: State) => Content} view
 * @property {"any" | "complete"} [board] which boards it can show, if it shows the open one. Its address then holds the board's id
 * @property {string} [tab] its label among the tabs at the top
 * @property {(state: State) => Scene} [scene] what it draws on the board
 * @property {(state: State) => Captions} [captions] the solver's sentences that it shows. Only their cells get letters
 * @property {(key: string, cell: Cell | null) => unknown} [onKey] says whether the key meant something. `cell` has the focus
 * @property {() => void} [undo] replaces the usual Undo
 * @property {(leave: () => void) => void} [beforeLeaving] finishes its work before another tab is shown
 * @property {(now: State, before: State) => void} [watch] hears of every change of state, whichever screen is showing
 */

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {(state: State) => Content} [body] Help has none, since it is written in index.html
 * @property {(state: State) => boolean} [canReturn] whether Back, Forward or a reload may show it
 */

/** @type {Map<string, Screen>} */
export const screens = new Map();

/** @type {Map<string, Dialog>} */
export const dialogs = new Map();

/** @param {Record<string, Screen>} screenTable @param {Record<string, Dialog>} dialogTable */
export function register(screenTable, dialogTable) {
  Object.entries(screenTable).forEach(([name, screen]) => screens.set(name, screen));
  Object.entries(dialogTable).forEach(([name, dialog]) => dialogs.set(name, dialog));
}

/** @param {{screen: string}} state */
export const screenOf = ({ screen }) => /** @type {Screen} */ (screens.get(screen));

/**
 * The screen itself, unless it needs a complete board and this one is not, or is still in doubt.
 * @param {string} screen @param {Board} board
 */
export function screenFor(screen, board) {
  if (screen !== "doubts" && screens.get(screen)?.board !== "complete") return screen;
  if (!isComplete(board)) return "edit";
  if (board.doubts?.length) return "doubts";
  return screen === "doubts" ? "play" : screen;
}
