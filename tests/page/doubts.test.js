import assert from "node:assert/strict";
import { test } from "node:test";
import {
  chooseTab,
  press,
  reply,
  requests,
  settle,
  start,
  startWith,
  texts,
  travel,
  withClass,
  until,
} from "./driver.js";
import { openDialog } from "../../src/pips/page/js/app/navigation.js";
import { set, state } from "../../src/pips/page/js/app/store.js";
import { withLaid } from "../../src/pips/page/js/game/moves.js";
import { EXAMPLE, boardOf } from "../../src/pips/page/js/game/puzzle.js";
import { openPictures } from "../../src/pips/page/js/scan/reading.js";
import { openText } from "../../src/pips/page/js/sources/files.js";
import { isBoard } from "../../src/pips/page/js/storage/shapes.js";

globalThis.FileReader = class {
  readAsDataURL() {
    this.result = "data:image/png;base64,AA==";
    this.onloadend();
  }
};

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

test("a reading is doubted for having no solution until it has one, and Back does not stop at the doubts", async () => {
  const unsolvable = doubt({ unsolvable: true });
  const badge = { ...BADGE, other_rules: [17, 11].map((target) => ({ type: "sum", target })) };
  const regions = EXAMPLE.regions.with(2, { ...EXAMPLE.regions[2], target: 18 });
  await startWith("play", { ...boardOf({ ...EXAMPLE, regions }), doubts: [badge, unsolvable] });
  await press("17");
  assert.deepEqual(
    state.board.doubts.map((each) => each.unsolvable),
    [true],
  );
  await press("Undo", "11");
  assert.equal(state.screen, "play");
  await travel(-1);
  assert.equal(state.screen, "home");
});

test("the doubts in a scan's file are asked too", async () => {
  await start();
  openText("a file that Python reads");
  await settle();
  await reply("parse", { puzzles: [{ ...EXAMPLE, doubts: ["Is r1c2 a 7?"] }], warnings: [] });
  assert.equal(state.screen, "doubts");
  assert.match(texts("compared")[0], /^Is .+ a 7\?$/);
  await press("It’s right");
  assert.equal(state.screen, "play");
});

test("a picture that is no longer stored is explained where it would be", async () => {
  await startWith("play", { ...boardOf(EXAMPLE), pictures: ["gone"] });
  await press("Your picture");
  assert.match(texts("dialog-body")[0], /only the latest 10 boards that came from pictures/);
});

/** Adds a picture to the open board. Each reading answers one scan. One that has too few dominoes is refused. */
async function addPicture(...readings) {
  // With no day to fetch, the reading waits for none.
  set({ supplied: false });
  openPictures([new Blob(["picture"])], true);
  for (const reading of readings) {
    await until(() => requests.some(({ address }) => address.startsWith("api/scan")));
    if (reading.dominoes.length === 3) await reply("scan", reading);
    else await reply("scan", { error: "a part is missing", reading }, -1, 422);
    await until(() => requests.some(({ address }) => address === "api/match"));
    const match = requests.find(({ address }) => address === "api/match");
    requests.length = 0;
    match.reply({ reading: null });
  }
  await until(() => !state.busy);
}

test("an added picture replaces a board that was cut off, and a tray leaves the player's corrections", async () => {
  const half = (regions) => ({
    ...boardOf({ dominoes: [], regions }),
    doubts: [doubt({ partial: true })],
    pictures: ["first"],
  });
  await startWith("edit", half(EXAMPLE.regions.slice(1)));
  const { id } = state.board;
  await addPicture({ ...EXAMPLE, dominoes: [] }, EXAMPLE);
  assert.deepEqual([state.board.id, state.board.regions.length, state.board.doubts], [id, 3, []]);
  await startWith("edit", half(EXAMPLE.regions.with(1, { ...EXAMPLE.regions[1], target: 5 })));
  await addPicture({ dominoes: [[3, 3]], regions: [] }, EXAMPLE);
  assert.deepEqual([state.board.regions[1].target, state.board.dominoes], [5, EXAMPLE.dominoes]);
});

test("a whole picture is never joined to the open board, which is kept", async () => {
  await startWith("edit", { ...boardOf({ dominoes: [], regions: EXAMPLE.regions }), pictures: ["first"] });
  const { id } = state.board;
  await addPicture({ ...EXAMPLE, regions: EXAMPLE.regions.with(1, { ...EXAMPLE.regions[1], target: 5 }) });
  assert.equal(state.board.regions[1].target, 5);
  assert.ok(state.board.id !== id && state.records.some(({ board }) => board.id === id));
  assert.match(state.notice.text, /read by itself/);
});

test("a saved doubt with damaged choices is refused", () => {
  assert.ok(isBoard(doubted(BADGE, PIPS)));
  for (const damage of [{ other_pips: [[7, 1]] }, { other_rules: [{ type: "odd" }] }, { view: {} }])
    assert.ok(!isBoard(doubted(doubt(damage))));
});
