/**
 * Gives a board the colours that the game would, which only the solver knows. Nothing waits for them, and in
 * the editor a region keeps the colour that it was painted with.
 */

import { BackendError, call } from "../engine/index.js";
import { isComplete } from "../game/board.js";
import { inColors } from "../game/colors.js";
import { puzzleOf } from "../game/puzzle.js";
import { screenOf } from "./screens.js";
import { set, state } from "./store.js";

/** @import {Board, Region} from "../game/types.js" */
/** @import {State} from "./state.js" */

/**
 * The solver's colours for each list of regions, or null while they are on their way.
 * @type {WeakMap<readonly Region[], readonly string[] | null>}
 */
const answers = new WeakMap();

/**
 * The editor asks ahead, so that Solve and Play open in the right colours.
 * @param {State} now @param {State} before
 */
export function followColors(now, before) {
  // Another tab's edit leaves no Undo here. Recolouring it would change the board under that tab's brush.
  const edited = now.board.regions !== before.board.regions && now.past.length > 0;
  if (edited || now.screen !== before.screen || now.visit !== before.visit || now.busy !== before.busy)
    takeGameColors();
}

export async function takeGameColors() {
  const { board } = state;
  if (!screenOf(state).board || !isComplete(board)) return;
  if (!answers.has(board.regions)) {
    answers.set(board.regions, null);
    try {
      // Not through `runLatest`, since a move must not cancel it.
      const { colours } = await call("regions", puzzleOf(board), {}, new AbortController().signal);
      answers.set(board.regions, colours);
    } catch (error) {
      answers.delete(board.regions);
      if (!(error instanceof BackendError)) throw error;
    }
  }
  if (screenOf(state).board === "complete") recolor();
}

/**
 * This is not an edit, so Undo gains no step. The boards in Undo are recoloured too, or undoing a move would
 * bring the old colours back.
 */
function recolor() {
  const { board, past, future, verdicts } = state;
  const names = answers.get(board.regions);
  const regions = names && inColors(board.regions, names);
  if (!regions || regions === board.regions) return;
  answers.set(regions, names);
  const changed = (/** @type {Board} */ each) =>
    each.regions === board.regions ? { ...each, regions } : each;
  const next = changed(board);
  set({
    board: next,
    past: past.map(changed),
    future: future.map(changed),
    verdicts: verdicts?.board === board ? { ...verdicts, board: next } : verdicts,
  });
}
