/** Damaged saves, and what a tab keeps. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { start, texts } from "./driver.js";
import { set, state } from "../../src/pips/page/js/app/store.js";
import { samePuzzle } from "../../src/pips/page/js/game/board.js";
import { EXAMPLE, boardOf, positionKey } from "../../src/pips/page/js/game/puzzle.js";
import { editor } from "../../src/pips/page/js/screens/edit/state.js";
import { playing } from "../../src/pips/page/js/screens/play/state.js";
import { sources } from "../../src/pips/page/js/sources/state.js";
import { parseIfValid } from "../../src/pips/page/js/storage/local.js";
import { isBoard } from "../../src/pips/page/js/storage/shapes.js";
import { readTab } from "../../src/pips/page/js/storage/tab.js";

test("a damaged save is passed over", async () => {
  await start("#/edit", { "pips.v1.board": '{"regions": 3}', "pips.v1.games": "[null" });
  assert.match(texts("readout")[0], /0 cells, 0 dominoes/);
  assert.deepEqual(state.records, []);
});

test("a board whose doubt has a damaged sentence is refused", () => {
  const accepts = (parts) => {
    const doubts = [{ template: "", parts, cells: [] }];
    return Boolean(parseIfValid(JSON.stringify({ ...boardOf(EXAMPLE), doubts }), isBoard));
  };
  assert.ok(accepts(["Is ", { cell: [0, 0] }, " in ", { region: 1 }, "?"]));
  for (const part of [null, 3, {}, { cell: "r1c1" }, { placement: {} }, { region: 1, pair: 2 }])
    assert.ok(!accepts([part]));
});

test("a tab that was left by version 2 keeps its board, its Undo and what was typed", async () => {
  await start();
  const board = boardOf(EXAMPLE);
  const old = {
    board,
    past: [board],
    future: [],
    today: "2026-01-01",
    trayText: "35",
    pastedText: "AB",
    hint: {},
  };
  sessionStorage.setItem("pips.v2.tab", JSON.stringify(old));
  set(readTab());
  assert.equal(positionKey(state.board), positionKey(board));
  assert.ok(samePuzzle(state.board, state.past[0]));
  assert.deepEqual([editor.now.trayText, sources.now.pastedText, playing.now.hint], ["35", "AB", null]);
});
