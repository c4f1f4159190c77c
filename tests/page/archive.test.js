/** The archive's calendar and figures, and results as text. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { game, importing, newDevice, recordWith, saved } from "./saves.js";
import { buttonNamed, press } from "./driver.js";
import { go } from "../../src/pips/page/js/app/navigation.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { readLink } from "../../src/pips/page/js/game/link.js";
import { positionKey } from "../../src/pips/page/js/game/puzzle.js";
import { resultMessage, resultsCsv } from "../../src/pips/page/js/saved/results.js";
import { standingsOf, statisticsOf } from "../../src/pips/page/js/screens/archive/statistics.js";

/** A record with a result for each of `wins`. By default it was won alone, on its own day. */
function won(name, ...wins) {
  const board = game(name, [0, 1, 2], name);
  const usual = { position: positionKey(board), date: name.slice(0, 10), seconds: 60, help: {} };
  return recordWith(board, { results: wins.map((win, at) => ({ ...usual, at, ...win })) });
}
const OLD = { date: null, at: null, help: { unknown: 1 } };

test("the calendar shows how each level stands, and the next unsolved one opens", async () => {
  await newDevice();
  await importing([
    won("2025-08-18/easy", {}),
    won("2025-08-18/medium", { help: { checks: 1 } }, { seconds: 5 }),
    won("2025-08-18/hard", OLD),
    recordWith(game("begun", [0], "2025-08-19/easy")),
  ]);
  go("archive", "2025-08");
  await saved();
  await saved();
  [
    "Easy, August 18, 2025: solved alone, 1:00",
    "Medium, August 18, 2025: solved with help, 1:00",
    "Hard, August 18, 2025: solved, help not recorded, 1:00",
    "Easy, August 19, 2025: begun",
    "Hard, August 31, 2025: not begun",
  ].forEach(buttonNamed);
  assert.throws(() => buttonNamed("Easy, August 17, 2025: not begun"));
  await press("Next unsolved");
  await saved();
  assert.deepEqual([state.screen, state.board.id], ["play", "begun"]);
});

test("streaks run through a change of clocks, and neither a late win nor a replay counts", () => {
  const standings = standingsOf([
    won("2025-10-30/hard", { date: "2025-11-05", seconds: 500 }),
    ...["10-31", "11-01", "11-02", "11-03"].map((day) => won(`2025-${day}/hard`, { seconds: 100 })),
    won("2025-11-04/hard", { ...OLD, seconds: 300 }),
    won("2025-11-05/hard", { seconds: 40, help: { answer: 1 } }, { seconds: 1 }),
    won("2025-11-05/easy", {}),
  ]);
  const on = (today) => statisticsOf(standings, "hard", today);
  assert.deepEqual(on("2025-11-06"), {
    ...{
      solved: 7,
      alone: 5,
      unknown: 1,
      best: 40,
      bestAlone: 100,
      median: 100,
      streak: 1,
      longestStreak: 4,
    },
    monthly: [
      { month: "2025-10", seconds: 100 },
      { month: "2025-11", seconds: 100 },
    ],
  });
  assert.equal(on("2025-11-07").streak, 0);
});

test("the CSV has every attempt, leaves the unknown empty, and runs no formula", () => {
  const records = [won("2025-08-18/easy", OLD, { seconds: 9, help: { where: 2 } }), won('=1,"x"', OLD)];
  assert.deepEqual(resultsCsv(records).split("\r\n").slice(1), [
    "2025-08-18/easy,2025-08-18,easy,1,,60,,unknown,,,,,,,,,,",
    "2025-08-18/easy,2025-08-18,easy,2,2025-08-18,9,,helped,2,0,0,0,0,0,0,0,0,0",
    `"'=1,""x""",,,1,,60,,unknown,,,,,,,,,,`,
    "",
  ]);
});

test("a shared result owns up to help and to a replay, and its link has nothing laid", () => {
  const lines = (...wins) => {
    const record = won("2025-08-18/easy", ...wins);
    return resultMessage({ board: record.board, records: [record] }, "https://pips.test/").split("\n");
  };
  const [title, how, link] = lines({ help: { where: 2, idea: 1, peeks: 1 }, restarts: 1 });
  assert.equal(title, "Pips: Easy · Aug 18, 2025");
  assert.equal(how, "Solved in 1:00 after 1 restart. With help: 2 hints (as far as the idea), 1 peek.");
  assert.deepEqual(readLink(link, "").placed ?? [], []);
  assert.equal(lines({}, { seconds: 9 })[1], "Solved again in 0:09. No help taken.");
  assert.equal(lines(OLD)[1], "Solved in 1:00. Help was not recorded.");
});
