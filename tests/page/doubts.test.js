import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseTab, press, requests, settle, startWith, texts, withClass } from "./driver.js";
import { openDialog } from "../../src/pips/page/js/app/navigation.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { withLaid } from "../../src/pips/page/js/game/moves.js";
import { EXAMPLE, boardOf } from "../../src/pips/page/js/game/puzzle.js";
import { isBoard } from "../../src/pips/page/js/storage/shapes.js";

const doubt = (more) => ({ template: "", parts: ["Look."], cells: [], region: null, domino: null, ...more });
const BADGE = doubt({ region: 2, cells: [[0, 2]], other_rules: [{ type: "sum", target: 17 }] });
const PIPS = doubt({ about: "tray", domino: 1, other_pips: [[5, 3]] });
const doubted = (...doubts) => ({ ...boardOf(EXAMPLE), doubts });

test("doubts come before an answer, a hint or a link", async () => {
  await startWith("solve", doubted(BADGE));
  assert.equal(state.screen, "doubts");
  await chooseTab("Play");
  assert.equal(state.screen, "doubts");
  openDialog("share");
  await settle();
  assert.match(texts("dialog-body")[0], /^Your picture was not read for sure.*Check the reading$/);
  await press("Check the reading", "Fix", "Solve");
  assert.equal(state.screen, "doubts");
  assert.ok(!requests.some(({ address }) => /hint|solve|check/.test(address)));
});

test("one tap settles each doubt, and Undo asks again", async () => {
  await startWith("play", doubted(BADGE, PIPS));
  assert.deepEqual(texts("ours"), ["11"]);
  await press("17");
  assert.equal(state.board.regions[2].target, 17);
  await press("Undo", "11, as read", "5-3");
  assert.deepEqual([state.board.regions[2].target, state.board.dominoes[1]], [11, [5, 3]]);
  assert.deepEqual([state.screen, withClass("question")], ["play", []]);
});

test("a laid domino is offered in the order of the picture, or can be taken back", async () => {
  const cells = [[0, 1], [1, 1]]; // prettier-ignore
  const laid = () =>
    withLaid(doubted(doubt({ about: "position", cells, other_pips: [[1, 4]] })), 1, cells.toReversed());
  await startWith("play", laid());
  await press("1-4");
  assert.deepEqual(state.board.dominoes[1], [4, 1]);
  await startWith("play", laid());
  await press("Take it back");
  assert.deepEqual(state.board.laid, [null, null, null]);
});

test("a saved doubt with damaged choices is refused", () => {
  assert.ok(isBoard(doubted(BADGE, PIPS)));
  for (const damage of [{ other_pips: [[7, 1]] }, { other_rules: [{ type: "odd" }] }, { view: {} }])
    assert.ok(!isBoard(doubted(doubt(damage))));
});
