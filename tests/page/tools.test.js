/** The tally, guesses and pencil marks. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { importing, newDevice, saved } from "./saves.js";
import { cellLabel, press, reply, settle, startWith, textOf, texts, withClass } from "./driver.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { lay, tapTray } from "../../src/pips/page/js/board/laying.js";
import { EXAMPLE, boardOf, placementsOf } from "../../src/pips/page/js/game/puzzle.js";
import { wrongMark } from "../../src/pips/page/js/screens/play/check-marks.js";
import { gameHost, playInput, playKey } from "../../src/pips/page/js/screens/play/input.js";
import { logOf } from "../../src/pips/page/js/storage/move-log.js";

const [A, B, C, D, E, F] = [0, 1].flatMap((row) => [0, 1, 2].map((column) => [row, column]));
const TOOLS = "Tally, guess and pencil marks";

async function move(index, ...spot) {
  lay(gameHost, index, spot);
  await settle();
}

test("the tally counts the halves that are left", async () => {
  await startWith("play");
  await move(1, E, B);
  await press(TOOLS);
  assert.deepEqual(
    withClass("halves")[0].children.map((entry) => entry.children.map(textOf).join(": ")),
    ["0: ×0", "1: ×0", "2: ×1", "3: ×2", "4: ×1", "5: ×0", "6: ×0"],
  );
});

test("a guess looks provisional, is recorded as one, and is dropped or kept in one tap", async () => {
  await startWith("play");
  await move(0, A, D);
  await press("Try a guess");
  await move(1, B, E);
  assert.equal(withClass("provisional").length, 1);
  await press("Go back to before the guess");
  assert.equal(placementsOf(state.board).length, 1);
  assert.deepEqual(
    logOf(state.records[0]).moves.map(({ guess }) => guess),
    [undefined, true, undefined],
  );
  await press("Undo", "Keep the guess");
  assert.deepEqual([placementsOf(state.board).length, withClass("provisional").length], [2, 0]);
});

test("marks are made by tap or key and undone, and picking up a domino puts the pencil down", async () => {
  await startWith("play");
  await press(TOOLS, "Make pencil marks");
  playInput(state).activate(C);
  await press("4", "2", "5", "5");
  playKey("j", F);
  assert.deepEqual(state.board.marks, [
    { cells: [C], values: [2, 4] },
    { cells: [C, F], joined: true },
  ]);
  await press("not one");
  assert.deepEqual([withClass("join").length, withClass("wall").length], [0, 1]);
  assert.match(cellLabel("r1c3"), /may show 2 or 4; not one domino with r2c3/);
  await press("Undo", "Undo");
  assert.deepEqual([texts("candidate"), withClass("join").length], [["2,4"], 0]);
  tapTray(gameHost, 0, 0);
  await settle();
  await settle();
  assert.equal(withClass("pencil-values").length, 0);
});

test("a mark is wrong only if no solution agrees with it", async () => {
  const isWrong = async (mark) =>
    Boolean(
      await wrongMark({ ...boardOf(EXAMPLE), marks: [mark] }, assert.fail, new AbortController().signal),
    );
  const possible = [];
  for (const value of [0, 1, 2, 3, 4, 5, 6])
    if (!(await isWrong({ cells: [C], values: [value] }))) possible.push(value);
  assert.deepEqual(possible, [2, 4, 5]);
  for (const joined of [true, false]) {
    assert.equal(await isWrong({ cells: [A, D], joined }), !joined);
    assert.equal(await isWrong({ cells: [A, B], joined }), joined);
    assert.equal(await isWrong({ cells: [C, F], joined }), false);
  }
});

test("Check names a wrong mark, and damaged marks count as none", async () => {
  await startWith("play", { ...boardOf(EXAMPLE), marks: [{ cells: [A], values: [1, 2] }] });
  await press("Check");
  await reply("check", { status: "on-track", remove: [], parts: ["Good."] });
  assert.match(texts("card").join(), /mark is wrong.*however you do, A is not 1 or 2/);
  await startWith("play", { ...boardOf(EXAMPLE), marks: [null], guessedFrom: 7 });
  assert.deepEqual([texts("candidate"), texts("tool-line")], [[], []]);
});

test("an import brings the moves of a game that is no further on", async () => {
  await newDevice();
  await startWith("play");
  await move(0, A, D);
  const earlier = JSON.stringify(await saved());
  await move(1, B, E);
  await press("Undo");
  const later = JSON.stringify(await saved());
  for (const files of [
    [earlier, later],
    [later, earlier],
  ]) {
    await newDevice();
    for (const file of files) await importing(JSON.parse(file));
    assert.deepEqual(
      (await saved()).map((record) => logOf(record).moves.length),
      [3],
    );
  }
});

test("marks, a guess and the moves come through an import, even beside the same game", async () => {
  await newDevice();
  await startWith("play");
  await move(0, A, D);
  const earlier = JSON.stringify(await saved());
  for (const key of ["g", "p", "4"]) playKey(key, C);
  await settle();
  const later = JSON.stringify(await saved());
  const kept = ([record]) => [record.board.marks, record.board.guessedFrom, logOf(record).moves];
  for (const files of [[later], [earlier, later], [later, earlier]]) {
    await newDevice();
    for (const file of files) await importing(JSON.parse(file));
    assert.deepEqual(kept(await saved()), kept(JSON.parse(later)));
    assert.match(await importing(JSON.parse(later)), /had|already/);
  }
});
