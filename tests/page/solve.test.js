/** The Solve screen, with the solver's replies given by the test. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonNamed, chooseTab, press, reply, startWith, texts, withClass } from "./driver.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { EXAMPLE, boardOf } from "../../src/pips/page/js/game/puzzle.js";
import { solve } from "../../src/pips/page/js/screens/solve/actions.js";
import { solving } from "../../src/pips/page/js/screens/solve/state.js";

const solvedWith = (last) => ({
  status: "solved",
  solution: [
    { cells: [[0, 0], [1, 0]], pips: [3, 3] },
    { cells: [[0, 1], [1, 1]], pips: [1, 5] },
    { cells: [[0, 2], [1, 2]], pips: last },
  ],
}); // prettier-ignore

const onBoard = (name) => withClass(name, withClass("tiles")[0]);

async function showAnswer() {
  await startWith("solve");
  solve();
  await reply("solve", solvedWith([2, 4]));
  assert.equal(onBoard("tile").length, 3);
}

async function changeLastDomino() {
  await chooseTab("Edit");
  await press("2-4", "0", "6");
  await chooseTab("Solve");
}

test("faces show dots, and a switch shows digits", async () => {
  await showAnswer();
  assert.deepEqual([onBoard("dot").length, onBoard("pips").length], [18, 0]);
  await press("Show dots");
  assert.deepEqual([onBoard("dot").length, onBoard("pips").length], [0, 6]);
});

test("an edit clears the answer", async () => {
  await showAnswer();
  await changeLastDomino();
  assert.deepEqual(onBoard("tile"), []);
  assert.match(texts("card")[0], /How much help/);
});

test("a late reply never lands on a newer board", async () => {
  await startWith("solve");
  solve();
  assert.ok(buttonNamed("Cancel"));
  await changeLastDomino();
  await reply("solve", solvedWith([2, 4]), 0);
  assert.equal(solving.now.answer, null);
  solve();
  await reply("solve", solvedWith([0, 6]), 1);
  assert.match(texts("placements")[0], /0-6 at r1c3 r2c3/);
});

test("running out of time is not called unsolvable", async () => {
  const board = boardOf(EXAMPLE);
  await startWith("solve", board);
  solve();
  await reply("solve", { status: "timeout" });
  assert.match(texts("toast")[0], /ran out of time/);
  assert.equal(state.board, board);
});
