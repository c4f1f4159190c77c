/** A game's clock. Each attempt at a board has its own, so undoing a restart brings the old time back. */

import { isWon } from "../../app/state.js";
import { set, state } from "../../app/store.js";
import { commit } from "../../app/undo.js";
import { withNothingLaid } from "../../game/moves.js";
import { readClock, writeClock } from "../../storage/saves.js";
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
  const old = readClock(board.id) ?? { rounds: [], ticked };
  if (old.ticked !== ticked && Math.abs(Date.now() - old.ticked) < OTHER_TICK_MS && old.ticked > loaded)
    return;
  const round = board.round ?? 0;
  const rounds = Array.from(
    { length: Math.max(old.rounds.length, round + 1) },
    (_, at) => (old.rounds[at] ?? 0) + Number(at === round),
  );
  ticked = Date.now();
  writeClock(board.id, { rounds, ticked });
  set({ clocks: new Map(state.clocks).set(board.id, { rounds, ticked }) });
}

export function restart() {
  const { board, clocks } = state;
  const round = Math.max((board.round ?? 0) + 1, clocks.get(board.id)?.rounds.length ?? 0);
  commit({ ...withNothingLaid(board), round });
  set({ dialog: null });
  playing.set({ touched: null });
}
