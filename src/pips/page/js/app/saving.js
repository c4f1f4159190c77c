/** Keeps this tab and the saves in step. A board is written when it changes, and never from a stale copy. */

import { isBlank } from "../game/board.js";
import { placementKeys, positionKey } from "../game/puzzle.js";
import { today } from "../game/words.js";
import { attemptOf, withAttempt, withWin } from "../storage/attempts.js";
import {
  countRecords,
  finishJournal,
  heldRecords,
  holdRecords,
  removeRecord,
  writeRecord,
} from "../storage/boards.js";
import { copyEarlierBoards, removeEarlierBoard } from "../storage/earlier.js";
import { withMovesLogged } from "../storage/move-log.js";
import { isBegun, recordOf, recordsOfPuzzle } from "../storage/records.js";
import { readSaves } from "../storage/saves.js";
import { cancelAll } from "./requests.js";
import { isWon, replacedBy, sameBoard } from "./state.js";
import { defineSlice, set, state } from "./store.js";

/** @import {Board} from "../game/types.js" */
/** @import {Attempt} from "../storage/attempts.js" */
/** @import {Query} from "../storage/boards.js" */
/** @import {Saved} from "../storage/records.js" */
/** @import {State} from "./state.js" */

/** How many of the latest boards are listed at first, and with each request for more. */
export const LISTED = 30;

/**
 * How many boards are saved, and how many are listed. `trouble` is set once storage has refused a board, and
 * `edition` goes up when boards that this tab does not hold may have changed.
 */
export const saving = defineSlice("saving", {
  initial: { count: 0, listed: LISTED, trouble: false, edition: 0 },
});

/** Puts the records that this tab holds into the state. Says whether that changed the open board. */
function showRecords() {
  const known = recordOf(state, state.board.id)?.board;
  set({ records: heldRecords() });
  const latest = recordOf(state, state.board.id)?.board;
  if (!latest || latest === known || sameBoard(latest, state.board)) return false;
  cancelAll();
  set(replacedBy(state, latest));
  return true;
}

/** Adds saved boards to those in the state. Call it before looking there for an old one. @param {Query} query */
export async function recall(query) {
  await holdRecords(query);
  showRecords();
}

/** Nothing waits for this, since counting takes longer the more there are. */
async function recount() {
  saving.set({ count: await countRecords() });
}

/**
 * Takes in whatever has been saved, by this tab or another: the latest boards, today's, and those in use. Says
 * whether the database could be read.
 * @param {string[]} [ids] of other boards to read
 */
export async function reloadSaves(ids = []) {
  set(readSaves());
  if (!(await copyEarlierBoards())) saving.set({ trouble: true });
  const inUse = new Set([...ids, ...[state.board, ...state.past, ...state.future].map(({ id }) => id)]);
  const whole = await holdRecords({ latest: saving.now.listed, named: state.today, ids: [...inUse] }, true);
  showRecords();
  saving.set({ edition: saving.now.edition + 1 });
  recount();
  return whole;
}

/** For when the page starts. @param {string} id of the board that the address names, if it does */
export async function openSaves(id) {
  await finishJournal();
  return reloadSaves([id]);
}

/** @param {string} id */
export async function deleteRecord(id) {
  removeEarlierBoard(id);
  const removed = removeRecord(id);
  showRecords();
  await removed;
  showRecords();
  saving.set({ edition: saving.now.edition + 1 });
  await recount();
}

/** If another tab has changed the board since this one last read it, that tab's is shown instead. @param {Saved} record */
export async function save(record) {
  const isNew = !recordOf(state, record.board.id);
  const written = writeRecord(record);
  const show = () =>
    showRecords() && set({ notice: { text: "Another tab has changed this board. Here it is." } });
  show();
  if (!(await written)) saving.set({ trouble: true });
  show();
  if (isNew) await recount();
}

/** The record of a board that has none yet. @param {Board} board @returns {Saved} */
function firstRecord(board) {
  const attempts = recordOf(state, board.copyOf)?.attempts ?? [];
  // Should the database have been out of reach, it may hold an older record of this board, which must give way.
  const record = { board, revision: Date.now(), changed: Date.now(), attempts, results: [] };
  return isBegun(board) && !board.copyOf ? withAttempt(record, { brought: placementKeys(board) }) : record;
}

/** @param {State} now @param {State} before */
export function saveBoard(now, before) {
  if (now.board !== before.board) saveOpenBoard();
}

function saveOpenBoard() {
  const { board } = state;
  const known = recordOf(state, board.id);
  if (known && sameBoard(known.board, board)) return;
  if (isBlank(board)) return known && deleteRecord(board.id);
  if (!known) return save(firstRecord(board));
  // A change of colours alone must not move a board to the top of the list.
  const recolored =
    sameBoard({ ...known.board, regions: board.regions }, board) &&
    positionKey(known.board) === positionKey(board);
  const changed = recolored ? known.changed : Date.now();
  save(withMovesLogged(known, { ...known, board, revision: known.revision + 1, changed }));
}

/**
 * Changes the attempt that is under way at the open board.
 * @param {(attempt: Attempt) => Partial<Attempt>} change @param {Partial<Saved>} [more]
 */
export function saveAttempt(change, more) {
  if (isBlank(state.board)) return;
  saveOpenBoard();
  const record = recordOf(state, state.board.id);
  if (record) save({ ...withAttempt(record, change(attemptOf(record, record.board))), ...more });
}

/** Notes that dominoes on the open board came from a picture or a link. @param {string[]} keys their placements */
export function saveBrought(keys) {
  const revision = () => (recordOf(state, state.board.id)?.revision ?? 0) + 1;
  if (!keys.length) return;
  saveOpenBoard();
  saveAttempt(({ brought = [] }) => ({ brought: [...new Set([...brought, ...keys])] }), {
    revision: revision(),
  });
}

/** Records a win of the open board, once. */
export function saveWin() {
  const record = recordOf(state, state.board.id);
  if (!record || !isWon(state) || !sameBoard(record.board, state.board)) return;
  if (attemptOf(record, record.board).won === positionKey(record.board)) return;
  const others = recordsOfPuzzle(state.records, record.board).filter((other) => other !== record);
  save({ ...withWin(record, others, today(), Date.now()), revision: record.revision + 1 });
}
