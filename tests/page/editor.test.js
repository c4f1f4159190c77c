/** The editor's logic. Its gestures and its look are tested in a browser. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonNamed, press, settle, start, startWith, texts, withClass } from "./driver.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { cellsOf } from "../../src/pips/page/js/game/board.js";
import { cellName } from "../../src/pips/page/js/game/cells.js";
import { isRuled } from "../../src/pips/page/js/game/colors.js";
import { EXAMPLE, boardOf, puzzleOf } from "../../src/pips/page/js/game/puzzle.js";
import { badgeOf } from "../../src/pips/page/js/game/words.js";
import { resize } from "../../src/pips/page/js/screens/edit/actions.js";
import { editInput, editKey } from "../../src/pips/page/js/screens/edit/input.js";
import { paint } from "../../src/pips/page/js/screens/edit/paint.js";
import { editor } from "../../src/pips/page/js/screens/edit/state.js";
import { openBlank } from "../../src/pips/page/js/sources/open.js";

const tap = (...cells) => cells.forEach((cell) => editInput().activate(cell));
const rules = () =>
  state.board.regions.filter(isRuled).map((region) => `${badgeOf(region)} ${region.cells.map(cellName)}`);
const colors = () => withClass("region").map(({ props }) => props["data-color"]);

test("taps gather the cells that touch, until they get a rule", async () => {
  await start("#/edit");
  tap([4, 4], [1, 1], [1, 2]);
  await press("Less than", "Target 4");
  tap([2, 2]);
  await press("None");
  tap([2, 1], [3, 1]);
  await press("Target 12");
  assert.deepEqual(rules(), ["<4 r2c2,r2c3", "12 r3c2,r4c2"]);
  assert.equal(cellsOf(state.board).length, 6);
});

test("cells that are tapped in reading order join once they touch", async () => {
  await start("#/edit");
  tap([1, 1], [1, 3], [2, 1], [2, 2], [2, 3]);
  await press("All equal");
  assert.deepEqual(rules(), ["= r2c2,r2c4,r3c2,r3c3,r3c4"]);
});

test("digits follow the work from a region to the tray", async () => {
  await start("#/edit");
  paint([
    [1, 1],
    [1, 2],
  ]);
  editKey("8", null);
  await press("3");
  editKey("5", null);
  assert.deepEqual([rules(), state.board.dominoes], [["8 r2c2,r2c3"], [[3, 5]]]);
});

test("Undo after half a domino takes back only the half", async () => {
  await start("#/edit");
  await press("Dominoes", "3", "5", "4", "Undo", "2", "2");
  assert.deepEqual(state.board.dominoes, [
    [3, 5],
    [2, 2],
  ]);
});

test("the example opens in the editor with its colours", async () => {
  await start("#/edit");
  await press("Example");
  assert.match(texts("readout")[0], /6 cells, 3 dominoes/);
  assert.deepEqual(colors(), ["purple", "pink", "teal"]);
  assert.deepEqual(puzzleOf(state.board), { dominoes: EXAMPLE.dominoes, regions: EXAMPLE.regions });
});

test("resizing and moving keep what is painted", async () => {
  await startWith("edit");
  const before = cellsOf(state.board);
  resize("rows", 1);
  await press("Columns: one more", "Move the board down");
  assert.equal(withClass("cell").length, 3 * 4);
  assert.ok(buttonNamed("Rows: one less").props["aria-disabled"]);
  assert.deepEqual(
    cellsOf(state.board),
    before.map(([row, column]) => [row + 1, column]),
  );
});

test("a new region differs from its neighbours and recolours none", async () => {
  await start("#/edit");
  for (const cell of [
    [2, 2],
    [2, 4],
    [2, 3],
    [1, 3],
  ]) {
    const before = colors();
    tap(cell);
    await press("Target 3");
    assert.deepEqual(colors().slice(0, -1), before);
  }
  assert.ok(!colors().toSpliced(2, 1).includes(colors()[2]));
});

test("a second digit counts if the cells can hold it, until the region is tapped again", async () => {
  await start("#/edit");
  tap([1, 1], [1, 2], [1, 3]);
  await press("Target 1");
  assert.match(texts("readout")[0], /second digit/);
  const badges = [];
  for (const number of [8, 1, null, 8]) {
    if (number) await press(`Target ${number}`);
    else tap([1, 1]);
    badges.push(texts("badge")[0]);
  }
  assert.deepEqual(badges, ["18", "1", "1", "8"]);
});

test("a sign asks for its number, and makes none up", async () => {
  await start("#/edit");
  tap([1, 1]);
  await press("Less than");
  assert.deepEqual(rules(), []);
  assert.match(texts("readout")[0], /Now tap its number/);
  tap([1, 2]);
  await press("Target 3");
  assert.deepEqual(rules(), ["<3 r2c2,r2c3"]);
  for (const [keys, badge] of [["!=", "≠"], [">", "≠"], ["10", ">10"], ["<", "<10"], ["4", "<4"]]) {
    [...keys].forEach((key) => editKey(key, null));
    assert.equal(texts("badge")[0], badge);
  } // prettier-ignore
});

test("Undo brings back dominoes that were typed and not added", async () => {
  for (const leave of [() => press("Clear"), () => press("Example"), openBlank])
    for (const cells of leave === openBlank ? [[[1, 1]]] : [[], [[1, 1]]]) {
      await start("#/edit");
      tap(...cells);
      editor.set({ trayText: "35 44" });
      await settle();
      await leave();
      await settle();
      assert.equal(editor.now.trayText, "");
      await press("Undo");
      assert.equal(editor.now.trayText, "35 44");
    }
});

test("a bare shape is offered Finish, at the grades that suit its size", async () => {
  await start("#/edit");
  paint(Array.from({ length: 36 }, (_, at) => [Math.floor(at / 6), at % 6]));
  assert.match(texts("readout")[0], /Finish…/);
  await press("Finish…");
  assert.deepEqual(texts("grades"), ["HardExpert"]);
});

test("a doubt's letter moves with the board", async () => {
  const doubt = {
    template: "Cell r1c3 may be part of {region:1}.",
    cells: [[0, 2]],
    region: null,
    domino: null,
  };
  const board = { ...boardOf({ ...EXAMPLE, dominoes: [[3, 3]] }), doubts: [doubt] };
  const lettered = () => withClass("letter").flatMap(({ props }) => props["data-at"] ?? []);
  await startWith("edit", board);
  assert.deepEqual(lettered(), ["r1c3"]);
  tap([-1, 0]);
  assert.deepEqual(lettered(), ["r2c3"]);
  assert.deepEqual(texts("card-body"), ["Cell A may be part of the pink 1."]);
});
