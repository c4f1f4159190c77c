/** Undoing a repair brings back the list that it was chosen from. */

import { defineSlice } from "../../app/store.js";
import { puzzleOf } from "../../game/puzzle.js";
import { solving } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {SolveState} from "./state.js" */

/** The last diagnosis to leave the screen, and the puzzle that it was of. */
const last = defineSlice("diagnosed", {
  initial: { puzzle: "", diagnosis: /** @type {SolveState["diagnosis"]} */ (null) },
  kept: ["puzzle", "diagnosis"],
});

/** @param {State} state */
const puzzleText = ({ board }) => JSON.stringify(puzzleOf(board));

/** @param {State} now @param {State} before */
export function restoreRepairs(now, before) {
  if (now.board === before.board || solving.of(now).diagnosis) return;
  const { diagnosis } = solving.of(before);
  if (diagnosis) last.set({ puzzle: puzzleText(before), diagnosis: { ...diagnosis, preview: null } });
  else if (now.visit === before.visit && last.now.puzzle === puzzleText(now))
    solving.set({ diagnosis: last.now.diagnosis });
}
