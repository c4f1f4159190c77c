/** A game's logic, and the board as any screen can borrow it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonNamed, press, requests, settle, startWith, textOf, texts, withClass } from "./driver.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { layingInput } from "../../src/pips/page/js/board/drag.js";
import { EMPTY_HANDS } from "../../src/pips/page/js/board/laying.js";
import { EXAMPLE, boardOf, placementsOf } from "../../src/pips/page/js/game/puzzle.js";
import { placementName } from "../../src/pips/page/js/game/words.js";
import { wasSolved } from "../../src/pips/page/js/storage/records.js";
import { tick } from "../../src/pips/page/js/screens/play/clock.js";
import { playInput, playKey, undoMove } from "../../src/pips/page/js/screens/play/input.js";

const tap = (...cells) => cells.forEach((cell) => playInput(state).activate(cell));
const laid = (board = state.board) => placementsOf(board).map(placementName);

async function layDomino(name, ...cells) {
  await press(name);
  tap(...cells);
}

test("two taps lay a domino even where it fits in only one direction", async () => {
  await startWith("play");
  await layDomino("5-1", [0, 1], [1, 1]);
  await layDomino("2-4", [1, 2]);
  assert.deepEqual(laid(), ["5-1 at r1c2 r2c2"]);
  tap([0, 2]);
  assert.deepEqual(laid(), ["5-1 at r1c2 r2c2", "2-4 at r2c3 r1c3"]);
});

test("badges tick and a win is saved with no word from the solver", async () => {
  await startWith("play");
  await layDomino("3-3", [0, 0], [1, 0]);
  assert.deepEqual(withClass("met").map(textOf), ["="]);
  await layDomino("5-1", [1, 1], [0, 1]);
  await layDomino("2-4", [0, 2], [1, 2]);
  await settle();
  assert.match(texts("message")[0], /You solved it/);
  assert.ok(wasSolved(state.records[0]));
  assert.deepEqual(requests, []);
});

test("Undo after half a domino lifts only the half", async () => {
  await startWith("play");
  await layDomino("3-3", [0, 0], [1, 0]);
  await layDomino("5-1", [0, 1]);
  await press("Undo");
  assert.deepEqual(texts("prompt"), ["Tap the cell for the 5."]);
  assert.deepEqual(laid(), ["3-3 at r1c1 r2c1"]);
});

test("Undo stays within the game", async () => {
  const board = boardOf(EXAMPLE);
  await startWith("play", board);
  await layDomino("3-3", [0, 0], [1, 0]);
  undoMove();
  undoMove();
  assert.ok(buttonNamed("Undo").props["aria-disabled"]);
  assert.equal(state.board, board);
});

test("undoing a restart brings the clock back", async () => {
  const wait = (seconds) => Array.from({ length: seconds }, tick);
  await startWith("play");
  await layDomino("3-3", [0, 0], [1, 0]);
  wait(7);
  await press("Menu", "Restart game");
  wait(2);
  assert.deepEqual(texts("timer"), ["0:02"]);
  await press("Undo");
  assert.deepEqual(texts("timer"), ["0:07"]);
});

test("another host can have dominoes laid without touching the open game", async () => {
  await startWith("play");
  const before = state;
  const own = { ...EMPTY_HANDS, board: boardOf(EXAMPLE) };
  const heard = [];
  const input = layingInput({
    now: () => own,
    setHands: (change) => Object.assign(own, change),
    move: (board) => (own.board = board),
    announce: (text) => heard.push(text),
    warn: assert.fail,
  });
  input.key("1", null);
  [
    [0, 1],
    [1, 1],
  ].forEach(input.activate);
  input.key("r", null);
  assert.deepEqual(heard, ["5-1 at r2c2 r1c2", "5-1 at r1c1 r1c2"]);
  assert.deepEqual(laid(own.board), heard.slice(1));
  assert.equal(state, before);
});

test("turning reaches every way that a domino can lie on its cell", async () => {
  await startWith("play");
  await layDomino("5-1", [0, 1], [0, 0]);
  const ways = [];
  for (let turn = 0; turn < 6; turn++) {
    await press("Turn");
    ways.push(...laid());
  }
  const wanted = ["r1c1", "r1c3", "r2c2"].flatMap((cell) => [`5-1 at r1c2 ${cell}`, `5-1 at ${cell} r1c2`]);
  assert.deepEqual(ways.sort(), wanted.sort());
});

test("a tap chooses a laid domino, and only the next one turns it", async () => {
  await startWith("play");
  await layDomino("5-1", [0, 0], [0, 1]);
  tap([0, 0]);
  await press("Hint");
  tap([0, 0]);
  assert.deepEqual(laid(), ["5-1 at r1c1 r1c2"]);
  tap([0, 0]);
  assert.deepEqual(laid(), ["5-1 at r1c1 r2c1"]);
});

test("keys on a bare cell leave the other dominoes alone", async () => {
  await startWith("play");
  await layDomino("5-1", [0, 0], [0, 1]);
  for (const key of ["Delete", "r"]) playKey(key, [1, 2]);
  assert.deepEqual(laid(), ["5-1 at r1c1 r1c2"]);
});
