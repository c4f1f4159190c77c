/** Lends the board to the game: what the player's moves do here. */

import { pointAt, sceneOf } from "../../app/captions.js";
import { canRetrace, isWon } from "../../app/state.js";
import { set, state } from "../../app/store.js";
import { commit, undo } from "../../app/undo.js";
import { layingInput } from "../../board/drag.js";
import { litCells } from "../../board/marks.js";
import { hasCell } from "../../game/cells.js";
import { askAbout, dismissAdvice } from "./coach.js";
import { pencil, pencilInput } from "./pencil.js";
import { playing } from "./state.js";
import { toolKey } from "./tools.js";

/** @import {State} from "../../app/state.js" */
/** @import {Input} from "../../board/grid.js" */
/** @import {Host} from "../../board/laying.js" */
/** @import {Cell} from "../../game/types.js" */

/** @type {Host} */
export const gameHost = {
  now: () => ({ ...playing.now, board: state.board }),
  setHands: playing.set,
  move: commit,
  announce: (spoken) => set({ spoken }),
  warn: (text) => set({ notice: { text } }),
  onPickUp() {
    playing.set({ asked: null });
    set({ notice: null });
  },
  onBareCell(cell) {
    // A tap on what a hint has lit is part of reading it.
    if (playing.now.hint && hasCell(litCells(state.board, sceneOf(state)), cell)) pointAt([cell]);
    else askAbout(cell);
  },
};

/** A board that is won stays as it is. @param {State} known @returns {Input} */
export function playInput(known) {
  if (isWon(known)) return { activate() {}, press() {} };
  return pencil.of(known).out ? pencilInput : layingInput(gameHost);
}

/** @param {string} key @param {Cell | null} cell */
export function playKey(key, cell) {
  if (toolKey(key)) return true;
  if (key === "Escape") {
    // One thing at a time: first what is in hand, then the advice.
    if (!playing.now.hand) dismissAdvice();
    playing.set({ hand: null, asked: null, chosen: false });
  }
  return playInput(state).key?.(key, cell);
}

/** @param {State} known */
export const canUndoMove = (known) => Boolean(playing.of(known).hand?.anchor) || canRetrace(known, "past");

/** If half a domino has been laid, that is the last thing done, so Undo takes back that alone. */
export function undoMove() {
  const { hand } = playing.now;
  if (hand?.anchor) playing.set({ hand: { ...hand, anchor: null } });
  else undo();
}
