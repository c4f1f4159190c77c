/** Gives the page a database, and makes games to put in it. */

import "fake-indexeddb/auto";
import { settle, start } from "./driver.js";
import { saveWin } from "../../src/pips/page/js/app/saving.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { commit } from "../../src/pips/page/js/app/undo.js";
import { EXAMPLE, boardOf, withPlacements } from "../../src/pips/page/js/game/puzzle.js";
import { importSaves } from "../../src/pips/page/js/saved/backup.js";
import { findRecords } from "../../src/pips/page/js/storage/boards.js";
import { outcome } from "../../src/pips/page/js/storage/database.js";

export const MOVES = [
  { cells: [[0, 0], [1, 0]], pips: [3, 3] },
  { cells: [[0, 1], [1, 1]], pips: [1, 5] },
  { cells: [[0, 2], [1, 2]], pips: [2, 4] },
]; // prettier-ignore

/** The example as a day's level, with the moves at these indices made. */
export const game = (id, moves = [], name = `${state.today}/hard`) =>
  withPlacements(
    { ...boardOf(EXAMPLE), id, name, stock: true },
    moves.map((at) => MOVES[at]),
  );

/** Every saved record, once the page has finished writing. */
export async function saved() {
  await settle();
  await findRecords({});
  await settle();
  return (await findRecords({ all: true })).records;
}

/** A browser that has never run this version. */
export async function newDevice(stored = {}) {
  await saved();
  await outcome(indexedDB.deleteDatabase("pips.v3"));
  await start("", stored);
}

export async function reload(address = "") {
  await saved();
  await start(address, { ...localStorage });
}

/** Makes the moves at these indices on the open board. */
export async function play(...moves) {
  for (const at of moves) {
    commit(withPlacements(state.board, [MOVES[at]]));
    await settle();
  }
  saveWin();
  await saved();
}

/** Imports records, and gives what the page says of it. */
export async function importing(boards, more = {}) {
  const settings = { dots: false, timer: true, theme: "light" };
  const all = { format: "pips-solver-saves", version: 3, settings, boards, pictures: {}, ...more };
  await importSaves(new File([JSON.stringify(all)], "saves.json"));
  await settle();
  return state.notice.text;
}

export const recordWith = (board, more) => ({
  board,
  revision: 1,
  changed: 1,
  attempts: [],
  results: [],
  ...more,
});
