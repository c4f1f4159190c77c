/** Keeps this tab and the saves in step. A board is written when it changes, and never from a stale copy. */

import { isBlank } from "../game/board.js";
import { positionKey } from "../game/puzzle.js";
import { recordOf } from "../storage/records.js";
import { readClock, readRecord, readSaves, removeRecord, writeClock, writeRecord } from "../storage/saves.js";
import { cancelAll } from "./requests.js";
import { gameOf, isWon, replacedBy, sameBoard } from "./state.js";
import { set, state } from "./store.js";

/** @import {Saved} from "../storage/records.js" */
/** @import {State} from "./state.js" */

const UNSAVED =
  "This browser’s storage is full or switched off, so your boards will not outlast this tab. Saved boards, in the menu, exports them.";
let warned = false;

/** Takes in whatever has been saved, by this tab or another. */
export function reloadSaves() {
  const known = recordOf(state, state.board.id);
  set(readSaves());
  const latest = recordOf(state, state.board.id);
  if (!latest || latest === known || sameBoard(latest.board, state.board)) return;
  cancelAll();
  set(replacedBy(state, latest.board));
}

/** @param {string} id */
export function deleteRecord(id) {
  removeRecord(id);
  reloadSaves();
}

/**
 * Writes the open board's record. If another tab has written it since this one last read it, that tab's board
 * is shown instead.
 * @param {Partial<Saved>} change
 */
function amend(change) {
  const { board } = state;
  const stored = readRecord(board.id);
  if (stored && stored.revision !== recordOf(state, board.id)?.revision) {
    reloadSaves();
    if (state.board !== board)
      return set({ notice: { text: "Another tab has changed this board. Here it is." } });
  }
  const revision = (stored?.revision ?? 0) + 1;
  const saved = writeRecord({ ...stored, board, revision, changed: Date.now(), ...change });
  reloadSaves();
  if (saved || warned) return;
  warned = true;
  set({ notice: { text: UNSAVED, error: true } });
}

/** @param {State} now @param {State} before */
export function saveBoard(now, before) {
  if (now.board === before.board) return;
  const { board } = state;
  const known = recordOf(state, board.id);
  if (known && sameBoard(known.board, board)) return;
  if (isBlank(board)) return deleteRecord(board.id);
  const inherited = !known && board.copyOf && readClock(board.copyOf);
  if (inherited) writeClock(board.id, inherited);
  // A change of colours alone must not move a board to the top of the list.
  const recolored =
    known &&
    sameBoard({ ...known.board, regions: board.regions }, board) &&
    positionKey(known.board) === positionKey(board);
  amend(recolored ? { changed: known.changed } : {});
}

/** Records a win when the game shows one. @param {State} now @param {State} before */
export function saveWin(now, before) {
  const isNew = now.board !== before.board || now.screen !== before.screen;
  if (!isNew || state.screen !== "play" || !isWon(state)) return;
  const win = { position: positionKey(state.board), seconds: gameOf(state).seconds };
  if (JSON.stringify(win) !== JSON.stringify(recordOf(state, state.board.id)?.win)) amend({ win });
}
