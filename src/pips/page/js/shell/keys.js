/** The keys that work wherever the focus is. The board's arrows and Space are in board/grid.js. */

import { screenOf } from "../app/screens.js";
import { set, state } from "../app/store.js";
import { redo, undo } from "../app/undo.js";
import { cellOf } from "../board/grid.js";

/** @param {Event} event */
export const isTyping = ({ target }) =>
  target instanceof Element && target.matches("input:not([type=file]), textarea, select");

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const screen = screenOf(state);
  if (event.defaultPrevented || isTyping(event) || state.dialog || !(screen.board || screen.onKey)) return;
  const key = event.key.length > 1 ? event.key : event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  const redoes = command && (key === "y" || (key === "z" && event.shiftKey));
  // Redo belongs to the open board, which must not change while it is out of sight.
  if (redoes && !screen.board) return;
  if (redoes) redo();
  else if (command && key === "z") (screen.undo ?? undo)();
  else if (command || event.altKey) return;
  else if (!screen.onKey?.(key, cellOf(event.target)) && key !== "Escape") return;
  if (key === "Escape") set({ notice: null });
  event.preventDefault();
}
