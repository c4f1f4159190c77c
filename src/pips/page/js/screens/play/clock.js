/** A game's clock. Each attempt at a board has its own, so undoing a restart brings the old time back. */

import { saveAttempt } from "../../app/saving.js";
import { isWon } from "../../app/state.js";
import { set, state } from "../../app/store.js";
import { commit } from "../../app/undo.js";
import { withNothingLaid } from "../../game/moves.js";
import { recordOf } from "../../storage/records.js";
import { playing } from "./state.js";

/**
 * A window does not tick if another has within this time. Two windows on one game would otherwise run its
 * clock at double speed.
 */
const OTHER_TICK_MS = 1500;
const loaded = Date.now();
let ticked = 0;

/** Called every second. The clock runs only while the game can be seen. */
export function tick() {
  const { board, screen, dialog } = state;
  if (screen !== "play" || dialog || document.hidden || isWon(state)) return;
  const last = recordOf(state, board.id)?.ticked ?? ticked;
  if (last !== ticked && Math.abs(Date.now() - last) < OTHER_TICK_MS && last > loaded) return;
  if (!recordOf(state, board.id)) return;
  ticked = Date.now();
  saveAttempt(({ seconds }) => ({ seconds: seconds + 1 }), { ticked });
}

export function restart() {
  const { board } = state;
  const round = Math.max((board.round ?? 0) + 1, recordOf(state, board.id)?.attempts.length ?? 0);
  commit({ ...withNothingLaid(board), round, marks: undefined, guessedFrom: undefined });
  set({ dialog: null });
  playing.set({ touched: null });
}
