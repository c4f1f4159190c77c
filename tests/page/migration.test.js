/** Nothing is dropped: by moving to the database, by a page that closes early, or by having many boards. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { game, importing, newDevice, play, recordWith, reload, saved } from "./saves.js";
import { press, texts } from "./driver.js";
import { deleteRecord, reloadSaves } from "../../src/pips/page/js/app/saving.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { positionKey } from "../../src/pips/page/js/game/puzzle.js";
import { openDay } from "../../src/pips/page/js/sources/days.js";
import { openBoard } from "../../src/pips/page/js/sources/open.js";
import { laidCount } from "../../src/pips/page/js/storage/records.js";

const version2 = (board, more = {}, rounds = [7]) => ({
  [`pips.v2.board.${board.id}`]: JSON.stringify({ revision: 1, changed: 5, board, ...more }),
  [`pips.v2.clock.${board.id}`]: JSON.stringify({ rounds, ticked: 0 }),
});
const WIN = { position: positionKey(game("a", [0, 1, 2])), seconds: 22 };
const laid = async () => (await saved()).map(({ board }) => laidCount(board)).sort();

/** Makes the database give up each write after `allowed` of them, as a full disk or a closed page does. */
const cutOff = (t, allowed = 0) => {
  const { put } = IDBObjectStore.prototype;
  return t.mock.method(IDBObjectStore.prototype, "put", function (...given) {
    return allowed-- > 0 ? put.apply(this, given) : this.transaction.abort();
  }).mock;
};

async function inOldTab(items) {
  Object.assign(localStorage, items);
  await reloadSaves();
}

test("version 2 keeps its clocks and its win, whose date and help stay unknown", async () => {
  await newDevice(version2({ ...game("a", [0]), round: 1 }, { win: WIN }, [22, 4]));
  const [{ attempts, results }] = await saved();
  assert.deepEqual(
    attempts.map(({ seconds }) => seconds),
    [22, 4],
  );
  assert.deepEqual(results, [{ ...WIN, date: null, at: null, help: { unknown: 1 } }]);
});

test("a copy that is cut off shows every board, and is finished at the next start", async (t) => {
  const items = { ...version2(game("a", [0])), ...version2(game("b", [0, 1])), ...version2(game("c", [2])) };
  const failing = cutOff(t, 1);
  await newDevice(items);
  assert.equal(state.records.length, 3);
  failing.restore();
  await reload();
  assert.deepEqual(await laid(), [1, 1, 2]);
  // Cut off between the database's commit and the note of it.
  localStorage.removeItem("pips.v3.copied.v2");
  await reload();
  assert.deepEqual(await laid(), [1, 1, 2]);
});

test("what an old tab goes on to do is followed: moves, a move taken back, and a win", async () => {
  await newDevice(version2(game("a", [0])));
  await inOldTab(version2(game("a", [0, 1]), { revision: 2 }));
  assert.deepEqual(await laid(), [2]);
  await inOldTab(version2(game("a", [1]), { revision: 3 }));
  assert.deepEqual(await laid(), [1]);
  await inOldTab(version2(game("a", [0, 1, 2]), { revision: 4, win: WIN }, [22]));
  const [{ results, attempts }, ...others] = await saved();
  assert.deepEqual([results.length, attempts[0].seconds, others], [1, 22, []]);
});

test("an old tab and a new one that go different ways keep a game each", async () => {
  await newDevice(version2(game("a", [0])));
  await openDay("hard", state.today);
  await play(1);
  await inOldTab(version2(game("a", [0]), {}, [99]));
  assert.deepEqual(await laid(), [2]);
  await inOldTab(version2(game("a", [0, 2])));
  await inOldTab(version2(game("a", [2])));
  assert.deepEqual(await laid(), [1, 2]);
  assert.equal(positionKey(state.board), positionKey(game("a", [0, 1])));
});

test("a deleted board of either version stays deleted, and an old tab's own limit deletes nothing", async () => {
  const drafts = JSON.stringify([game("one", [], "One")]);
  await newDevice({ ...version2(game("a")), ...version2(game("b", [0])), "pips.v1.drafts": drafts });
  await Promise.all(["a", "one"].map(deleteRecord));
  localStorage.removeItem("pips.v2.board.b");
  await reload();
  assert.deepEqual(
    (await saved()).map(({ board }) => board.id),
    ["b"],
  );
});

test("a move that the database refused is reported, and is there after a reload", async (t) => {
  await newDevice();
  openBoard(game("a"), "play");
  await saved();
  const failing = cutOff(t);
  await play(0);
  assert.deepEqual([state.notice.error, state.notice.action.label], [true, "Export"]);
  failing.restore();
  await reload("#/play/a");
  assert.equal(laidCount(state.board), 1);
  assert.equal(localStorage.getItem("pips.v3.board.a"), null);
});

test("403 boards come in and stay, and the oldest opens by its address and by its day", async () => {
  await newDevice();
  const dayOf = (at) => new Date(Date.UTC(2025, 7, 18 + at)).toISOString().slice(0, 10);
  const boards = Array.from({ length: 403 }, (_, at) => ({
    record: { revision: 1, changed: at, board: game(`b${at}`, [0], `${dayOf(at)}/easy`) },
  }));
  assert.equal(await importing(boards, { version: 2 }), "Imported 403 boards.");
  await saved();
  await press("Show older boards");
  await saved();
  assert.equal(texts("saved").length, 60);
  await reload("#/play/b1");
  assert.deepEqual([state.board.id, state.records.length, (await saved()).length], ["b1", 31, 403]);
  await openDay("easy", dayOf(0));
  assert.equal(state.board.id, "b0");
});

test("fields that a later version adds to a record or an attempt are kept", async () => {
  await newDevice();
  await importing([recordWith(game("a"), { later: 1, attempts: [{ seconds: 1, help: {}, moves: [2] }] })]);
  openBoard(state.records[0].board, "play");
  await play(0, 1, 2);
  const [{ later, attempts }] = await saved();
  assert.deepEqual([later, attempts[0].moves], [1, [2]]);
});
