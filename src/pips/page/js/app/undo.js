/** Every change of the board passes through here, so that it can be undone. */

import { inGameColors } from "../game/colors.js";
import { cancelAll } from "./requests.js";
import { deleteRecord } from "./saving.js";
import { screenFor, screenOf } from "./screens.js";
import { canRetrace, committed, opened, retraced } from "./state.js";
import { set, state } from "./store.js";

/** @import {Board} from "../game/types.js" */
/** @import {State} from "./state.js" */

/** @param {Board} board @param {unknown} [gesture] edits that share one are undone together */
export function commit(board, gesture) {
  if (board === state.board) return;
  cancelAll();
  set(committed(state, board, gesture));
}

/** Puts another board in this one's place. @param {Board} board */
export function switchTo(board) {
  if (opened(state, board) === state) return;
  cancelAll();
  set(opened(state, board));
}

/** @param {"past" | "future"} towards */
function retrace(towards) {
  if (!canRetrace(state, towards)) return;
  const left = state.board;
  cancelAll();
  set({ ...retraced(state, towards), spoken: towards === "past" ? "Undone." : "Redone." });
  // With its first edit undone, a copy is the original again.
  if (towards === "past" && left.copyOf === state.board.id) deleteRecord(left.id);
  keepScreenPossible();
}

export const undo = () => retrace("past");
export const redo = () => retrace("future");

/** Undo, or another tab, can leave a board unfit for the screen that shows it. */
export function keepScreenPossible() {
  const screen = screenFor(state.screen, state.board);
  if (screen !== state.screen) set({ screen });
}

/**
 * A board takes the game's colours when it leaves the editor. This is not an edit, so Undo gains no step.
 * @param {State} now @param {State} before
 */
export function takeGameColors(now, before) {
  // Another tab's edit leaves no Undo here. Recolouring it would change the board under that tab's brush.
  const edited = now.board.regions !== before.board.regions && now.past.length > 0;
  const arrived = now.screen !== before.screen || now.visit !== before.visit;
  if (!(edited || arrived) || screenOf(state).board !== "complete") return;
  const regions = inGameColors(state.board.regions);
  if (regions !== state.board.regions) set({ board: { ...state.board, regions } });
}
