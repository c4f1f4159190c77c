/** Hints and checks come by degrees, and light only what their words speak of. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, reply, requests, startWith, texts } from "./driver.js";
import { sceneOf } from "../../src/pips/page/js/app/captions.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { playInput } from "../../src/pips/page/js/screens/play/input.js";

const WRONG = {
  cells: [
    [0, 2],
    [1, 2],
  ],
  pips: [5, 1],
};
const step = (words, more) => ({ parts: [words], cells: [], dominoes: [], regions: [], ...more });
const HINT = {
  status: "on-track",
  ...{
    where_parts: ["Look."],
    idea_parts: ["Think."],
    why: "Why.",
    why_parts: ["Why."],
    move_parts: ["Move."],
  },
  ...{ question_parts: ["Which?"], answer_parts: [], mistake_parts: [] },
  ...{ lesson: "counting", lesson_title: "Count the halves" },
  ...{ cells: [], regions: [], dominoes: [], why_cells: [], question_cells: [], place: [], remove: [] },
  ...{ steps: [step("Last.")], fact_steps: 0, about: null },
};
const card = () => texts("card")[0];

test("a check says whether, then which domino, then why", async () => {
  await startWith("play");
  await press("Check");
  await reply("check", { status: "dead-end", remove: [WRONG], parts: ["Take back ", { placement: WRONG }] });
  assert.doesNotMatch(card(), /5-1/);
  assert.equal(sceneOf(state).wrong, undefined);
  await press("Which one?");
  assert.match(card(), /Take back 5-1/);
  await press("Why?");
  await reply("hint", {
    ...HINT,
    status: "dead-end",
    remove: [WRONG],
    mistake_parts: ["Your ", { placement: WRONG }],
  });
  assert.match(card(), /^Why.*Your 5-1/);
  assert.deepEqual(sceneOf(state).wrong, WRONG.cells);
});

test("a far hint gives its lesson, and draws its first fact before going on", async () => {
  await startWith("play");
  await press("Hint");
  const pips = [{ cell: [0, 0], values: [3] }];
  await reply("hint", { ...HINT, steps: [step("All 3s.", { pips }), step("Last.")], fact_steps: 1 });
  await press("The idea");
  assert.match(card(), /^Count the halves/);
  await press("Why?");
  assert.match(card(), /^A first fact.*All 3s/);
  assert.deepEqual(sceneOf(state).candidates, pips);
  await press("Go on");
  assert.match(card(), /Which\?/);
});

test("the domino that was asked about is lit only while it is spoken of", async () => {
  await startWith("play");
  await press("Hint");
  await reply("hint", {
    ...HINT,
    about: { domino: [2, 4] },
    early: true,
    answer_parts: [{ domino: [2, 4] }],
  });
  assert.deepEqual(sceneOf(state).litDominoes, [[2, 4]]);
  await press("The idea");
  assert.deepEqual(sceneOf(state).litDominoes, []);
});

test("a tapped cell offers a hint about its region", async () => {
  await startWith("play");
  playInput(state).activate([1, 2]);
  await press("about the region");
  assert.equal(new URL(requests.at(-1).address, "http://page").searchParams.get("about"), "region r2c3");
});
