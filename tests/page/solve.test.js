/** The Solve screen, with Python's replies given by the test. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  buttonNamed,
  chooseTab,
  press,
  reply,
  requests,
  settle,
  startWith,
  texts,
  withClass,
  until,
} from "./driver.js";
import { cancelRequest } from "../../src/pips/page/js/app/requests.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { EXAMPLE, boardOf, placementKey, withPlacements } from "../../src/pips/page/js/game/puzzle.js";
import { peek, solve } from "../../src/pips/page/js/screens/solve/actions.js";
import { solving } from "../../src/pips/page/js/screens/solve/state.js";

const DOUBLE = { cells: [[0, 0], [1, 0]], pips: [3, 3] }; // prettier-ignore

/** The example's four solutions. */
const SOLUTIONS = [
  [{ cells: [[0, 1], [1, 1]], pips: [1, 5] }, { cells: [[0, 2], [1, 2]], pips: [2, 4] }],
  [{ cells: [[0, 1], [1, 1]], pips: [1, 5] }, { cells: [[0, 2], [1, 2]], pips: [4, 2] }],
  [{ cells: [[0, 1], [0, 2]], pips: [1, 5] }, { cells: [[1, 1], [1, 2]], pips: [2, 4] }],
  [{ cells: [[0, 1], [0, 2]], pips: [1, 5] }, { cells: [[1, 1], [1, 2]], pips: [4, 2] }],
].map((rest) => [DOUBLE, ...rest]); // prettier-ignore

/** A square without two opposite corners cannot be tiled, and the page's search has no argument for that. */
const TOO_HARD = {
  dominoes: Array.from({ length: 31 }, (_, at) => [at % 7, Math.floor(at / 7)]),
  regions: [{ type: "empty", indices: Array.from({ length: 62 }, (_, at) => [(at + 1) >> 3, (at + 1) & 7]) }],
};

const keyOf = (solution) => String(solution.map(placementKey).sort());
const shown = () => keyOf(solving.now.answer.solutions[solving.now.answer.at]);
/** The editor's survey is left out, since its timer can outlast an earlier test. */
const asked = () =>
  requests.map(({ address }) => address.match(/api\/(\w+)/)[1]).filter((name) => name !== "survey");

const onBoard = (name) => withClass(name, withClass("tiles")[0]);

/** By name, `press` would find the tab. */
const pressSolve = () => (solve(), settle());

async function showAnswer() {
  await startWith("solve");
  await pressSolve();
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

test("the answer waits for no reply, and only its count is asked for", async () => {
  await showAnswer();
  assert.ok(SOLUTIONS.map(keyOf).includes(shown()));
  assert.deepEqual([asked(), state.busy], [["count"], ""]);
});

test("a peek, the answer and the arrows agree, wherever Python lists the page's own solution", async () => {
  for (const solutions of [SOLUTIONS, SOLUTIONS.toReversed()]) {
    await startWith("solve");
    peek([1, 2]);
    await settle();
    assert.match(texts("card")[0], /There may be others/);
    const seen = [shown()];
    await pressSolve();
    assert.equal(shown(), seen[0]);
    await press("Next solution");
    await reply("solutions", { status: "solved", solutions, more: false });
    for (const step of ["Next solution", "Next solution", "Previous solution"]) {
      seen.push(shown());
      await press(step);
    }
    assert.deepEqual(seen.toSorted(), SOLUTIONS.map(keyOf).sort());
    await press("Previous solution", "Previous solution");
    assert.equal(shown(), seen[0]);
    assert.match(texts("card")[0], /number 1 of 4/);
  }
});

test("the answer keeps the player's dominoes, unless they lead nowhere", async () => {
  for (const solution of SOLUTIONS) {
    await startWith("solve", withPlacements(boardOf(EXAMPLE), solution.slice(2)));
    await pressSolve();
    assert.equal(shown(), keyOf(solution));
  }
  await startWith("solve", withPlacements(boardOf(EXAMPLE), [{ ...DOUBLE, pips: [2, 4] }]));
  await pressSolve();
  assert.ok(SOLUTIONS.map(keyOf).includes(shown()));
});

test("a solution that breaks a rule is not shown", async () => {
  await showAnswer();
  await press("Next solution");
  const wrong = SOLUTIONS[0].with(1, { ...SOLUTIONS[0][1], pips: [5, 1] });
  await reply("solutions", { status: "solved", solutions: [wrong], more: false });
  assert.match(texts("toast")[0], /breaks the rules/);
  assert.equal(solving.now.answer.solutions.length, 1);
});

test("a late reply never lands on a newer board", async () => {
  await showAnswer();
  await press("Next solution");
  assert.ok(buttonNamed("Cancel"));
  await changeLastDomino();
  await pressSolve();
  await reply("solutions", { status: "solved", solutions: SOLUTIONS, more: false });
  assert.equal(solving.now.answer.solutions.length, 1);
  assert.match(texts("placements")[0], /0-6|6-0/);
});

test("without Python, a puzzle with no solution is still said to have none", async (t) => {
  await startWith("solve", boardOf({ ...EXAMPLE, dominoes: EXAMPLE.dominoes.with(0, [3, 4]) }));
  t.mock.method(globalThis, "fetch", () => Promise.reject(new TypeError()));
  await pressSolve();
  assert.match(texts("toast")[0], /has no solution.*cannot be reached.*You can still/);
});

test("past its budget the search hands over, and running out of time is not called unsolvable", async () => {
  await startWith("solve", boardOf(TOO_HARD));
  await pressSolve();
  assert.deepEqual([asked(), state.busy], [[], "Solving…"]);
  await until(() => !state.busy || asked().length);
  assert.deepEqual(asked(), ["solve"]);
  await reply("solve", { status: "timeout" });
  assert.match(texts("toast")[0], /ran out of time/);
});

test("a long search stops when it is cancelled", async () => {
  await startWith("solve", boardOf(TOO_HARD));
  let ended = false;
  peek([0, 1]).then(() => (ended = true));
  cancelRequest();
  await until(() => ended);
  assert.deepEqual([asked(), state.busy, state.notice], [[], "", null]);
});
