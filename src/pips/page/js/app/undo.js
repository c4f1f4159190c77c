/** Every change of the board passes through here, so that it can be undone. */

import { cancelAll } from "./requests.js";
import { deleteRecord } from "./saving.js";
import { screenFor } from "./screens.js";
import { canRetrace, committed, opened, retraced } from "./state.js";
import { set, state } from "./store.js";

/** @import {Board} from "../game/types.js" */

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
