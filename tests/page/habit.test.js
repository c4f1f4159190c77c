/** Where a puzzle opens. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseTab, press, settle, start } from "./driver.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { EXAMPLE, boardOf } from "../../src/pips/page/js/game/puzzle.js";
import { playInput } from "../../src/pips/page/js/screens/play/input.js";
import { solving } from "../../src/pips/page/js/screens/solve/state.js";
import { openExample, resume } from "../../src/pips/page/js/sources/open.js";

const SOLUTION = [[3, 3], [1, 5], [2, 4]].map((pips, at) => ({ cells: [[0, at], [1, at]], pips })); // prettier-ignore

async function openDay() {
  resume({ ...boardOf(EXAMPLE), name: "2025-10-14/easy", stock: true });
  await settle();
  return state.screen;
}

async function solve() {
  await chooseTab("Solve");
  solving.set({ answer: { solutions: [SOLUTION], count: 1, at: 0, shown: "all" } });
  await settle();
}

test("a day opens in Play, then in Solve for one who wanted only its answer, until they play", async () => {
  await start();
  assert.equal(await openDay(), "play");
  await solve();
  assert.equal(await openDay(), "solve");
  await chooseTab("Play");
  assert.equal(await openDay(), "play");
});

test("giving up on a game, or solving the example, makes no habit", async () => {
  await start();
  await openDay();
  await press("3-3");
  SOLUTION[0].cells.forEach(playInput(state).activate);
  await press("Undo");
  await solve();
  openExample();
  await settle();
  await solve();
  assert.equal(await openDay(), "play");
});
