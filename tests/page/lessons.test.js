import assert from "node:assert/strict";
import { test } from "node:test";
import { state } from "../../src/pips/page/js/app/store.js";
import { lay } from "../../src/pips/page/js/board/laying.js";
import { EXAMPLE } from "../../src/pips/page/js/game/puzzle.js";
import { importSaves } from "../../src/pips/page/js/saved/backup.js";
import { suggestion } from "../../src/pips/page/js/screens/lessons/course.js";
import { drillHost } from "../../src/pips/page/js/screens/lessons/exercise.js";
import { readProgress } from "../../src/pips/page/js/storage/progress.js";
import { press, reply, requests, settle, start, startWith, texts } from "./driver.js";

// prettier-ignore
const [LEFT, RIGHT] = [[[0, 0], [1, 0]], [[0, 2], [1, 2]]];
const MOVE = { cells: LEFT, pips: [3, 3] };
const HINT = {
  ...{ status: "on-track", lesson: "sums", lesson_title: "Make the sum", why: "Why.", fact_steps: 0 },
  ...{ steps: [], cells: [], regions: [], dominoes: [], why_cells: [], remove: [], place: [MOVE] },
  ...{ where_parts: ["Here."], idea_parts: ["Add."], why_parts: ["Why."], move_parts: ["Lay it."] },
  answer_parts: [],
};
const DRILL = { ...EXAMPLE, lesson: "sums", level: 1, placed: [], solution: [MOVE], hint: HINT };

async function layAndCheck(spot) {
  lay(drillHost, 0, spot);
  await settle();
  await press("Check");
}

test("a hint leads to its lesson and back, and a drill leaves the game alone", async () => {
  await startWith("play");
  const { board } = state;
  await press("Hint");
  await reply("hint", HINT);
  assert.equal(suggestion(readProgress()).lesson.name, "sums");
  await press("The idea", "Lesson: Make the sum", "Practise");
  await reply("practice", DRILL);

  await layAndCheck(RIGHT);
  await reply("hint", { ...HINT, status: "dead-end", mistake_parts: ["It is needed elsewhere."] });
  assert.deepEqual(texts("card-body"), ["It is needed elsewhere."]);
  await press("Try again");
  await layAndCheck(LEFT);
  assert.deepEqual(readProgress(), { solved: { sums: 1 }, needed: [] });

  // The next drill was asked for while this one was on show.
  await reply("practice", DRILL);
  await press("Next drill");
  assert.deepEqual(texts("count"), ["Level 1 of 4"]);

  await press("Hint", "Go on", "Go on", "Show me");
  await press("Do it");
  assert.equal(readProgress().solved.sums, 1, "a move that was shown does not count");

  await press("Game");
  assert.equal(state.board, board);
  assert.deepEqual(texts("card-body"), ["Add."]);
});

test("the drill that is made ahead is for the level that the player will be at", async () => {
  const levelsAsked = () =>
    requests.flatMap(({ address }) => address.match(/practice.*level=(.)/)?.[1] ?? []);
  await start("#/lessons", { "pips.v3.lessons": JSON.stringify({ solved: { sums: 2 }, needed: [] }) });
  await press("3. Make the sum 2 drills solved, level 1");
  await reply("practice", DRILL);
  await press("Practise");
  assert.deepEqual(levelsAsked(), ["1", "2"]);
  await press("Hint", "Go on", "Go on", "Show me");
  assert.deepEqual(levelsAsked(), ["1", "2", "1"], "a move that was shown earns no level");

  await layAndCheck(LEFT);
  await reply("practice", DRILL);
  await press("Next drill");
  await layAndCheck(LEFT);
  assert.match(texts("card-body")[0], /3 solved. You have reached level 2/);
  await press("Next lesson");
  assert.equal(state.subject, "equal-regions");
});

test("of two lessons that were needed as often, the later is suggested", () => {
  assert.equal(suggestion({ solved: {}, needed: ["only-fit", "doubles"] }).lesson.name, "doubles");
});

test("an import keeps the higher count of each lesson", async () => {
  await start();
  const empty = {
    format: "pips-solver-saves",
    version: 3,
    settings: state.settings,
    boards: [],
    pictures: {},
  };
  const bring = (solved) =>
    importSaves(new File([JSON.stringify({ ...empty, lessons: { solved, needed: [] } })], "saves.json"));
  await bring({ "only-fit": 4, sums: 1 });
  await bring({ "only-fit": 2, sums: 2 });
  assert.deepEqual(readProgress().solved, { "only-fit": 4, sums: 2 });
  assert.equal(suggestion(readProgress()).lesson.name, "shape");
  await bring({ sums: "many" });
  assert.match(state.notice.text, /is damaged/);
});
