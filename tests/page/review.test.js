/** A game's moves are recorded, and its review leaves the game alone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, reply, requests, settle, startWith, texts } from "./driver.js";
import { go } from "../../src/pips/page/js/app/navigation.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { undo } from "../../src/pips/page/js/app/undo.js";
import { lay } from "../../src/pips/page/js/board/laying.js";
import { EXAMPLE, boardOf } from "../../src/pips/page/js/game/puzzle.js";
import { restart, tick } from "../../src/pips/page/js/screens/play/clock.js";
import { gameHost } from "../../src/pips/page/js/screens/play/input.js";
import { gameJson, retryHost } from "../../src/pips/page/js/screens/review/actions.js";
import { logOf } from "../../src/pips/page/js/storage/move-log.js";

const DOUBLE = { cells: [[0, 0], [1, 0]], pips: [3, 3] }; // prettier-ignore
const WRONG = { cells: [[0, 1], [1, 1]], pips: [5, 1] }; // prettier-ignore
const RIGHT = { ...WRONG, cells: WRONG.cells.toReversed() };

async function move(index, { cells }, seconds = 0, host = gameHost) {
  for (let second = 0; second < seconds; second++) tick();
  lay(host, index, cells);
  await settle();
}

test("each move is recorded with its time, Undo is a lift, and a restart begins anew", async () => {
  await startWith("play");
  await move(1, WRONG, 5);
  undo();
  await settle();
  await move(0, DOUBLE, 2);
  assert.deepEqual(gameJson().moves, [
    { place: WRONG, seconds: 5 },
    { lift: WRONG, seconds: 0 },
    { place: DOUBLE, seconds: 2 },
  ]);
  restart();
  await settle();
  assert.deepEqual(gameJson().moves, []);
});

test("a domino that is turned at once is one move, and turned later is three", async () => {
  await startWith("play");
  await move(1, WRONG, 5);
  await move(1, RIGHT, 1);
  assert.deepEqual(gameJson().moves, [{ place: RIGHT, seconds: 6 }]);
  await move(1, WRONG, 9);
  assert.equal(gameJson().moves.length, 3);
});

test("a game with no record says so, and a damaged record counts as none", async () => {
  await startWith("review", boardOf({ ...EXAMPLE, placed: [DOUBLE] }));
  assert.match(texts("card").join(), /before moves were recorded/);
  go("play");
  await move(1, RIGHT);
  assert.deepEqual(gameJson().placed, [DOUBLE]);
  const [record] = state.records;
  const log = { ...logOf(record), moves: [null] };
  assert.equal(logOf({ ...record, attempts: [{ ...record.attempts[0], log }] }), undefined);
});

test("a mistake can be tried again, with its reason only on request, and nothing saved changes", async () => {
  await startWith("play");
  await move(1, WRONG, 5);
  go("review");
  await settle();
  assert.equal(requests.length, 0);
  await press("Give up");
  assert.deepEqual(state.records[0].attempts[0].help, { checks: 1 });
  const saved = JSON.stringify(state.records);
  await reply("review", {
    status: "reviewed",
    moves: [{ verdict: "mistake", place: WRONG, seconds: 5, why_parts: ["The reason."] }],
    crux: { move: 0, idea_parts: ["The idea."], lesson: "sums", lesson_title: "Make the sum" },
  });
  assert.match(texts("card").join(), /1 move in 0:05, with 1 mistake.*move 1, when you laid 5-1.*The idea/);
  await press("Lesson: Make the sum", "Back to your review", "Next mistake");
  assert.doesNotMatch(texts("card").join(), /The reason/);
  await press("Why?");
  assert.match(texts("card").join(), /The reason/);
  await move(1, WRONG, 0, retryHost);
  await reply("check", { status: "dead-end" });
  assert.match(texts("card").join(), /dead end too/);
  await move(0, DOUBLE, 0, retryHost);
  assert.deepEqual(JSON.parse(requests.at(-1).body).placed, [DOUBLE]);
  await reply("check", { status: "on-track" });
  assert.match(texts("card").join(), /Yes!/);
  assert.equal(JSON.stringify(state.records), saved);
});
