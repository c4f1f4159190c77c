/** A player's game and results stay theirs, whatever comes in from elsewhere. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { game, importing, newDevice, play, recordWith, saved } from "./saves.js";
import { settle, texts } from "./driver.js";
import { go } from "../../src/pips/page/js/app/navigation.js";
import { changeSettings } from "../../src/pips/page/js/app/settings.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { undo } from "../../src/pips/page/js/app/undo.js";
import { presentAmongSaved } from "../../src/pips/page/js/scan/saved.js";
import { restart, tick } from "../../src/pips/page/js/screens/play/clock.js";
import { playing } from "../../src/pips/page/js/screens/play/state.js";
import { solving } from "../../src/pips/page/js/screens/solve/state.js";
import { openIncoming, resume } from "../../src/pips/page/js/sources/open.js";
import { laidCount } from "../../src/pips/page/js/storage/records.js";

async function begin(id, ...moves) {
  await newDevice();
  await openIncoming(game(id));
  go("play");
  await settle();
  tick();
  await play(...moves);
}

async function standing() {
  go("home");
  await saved();
  return texts("standing").join();
}

const results = async () => (await saved()).flatMap((record) => record.results);

test("the further game stays in front, whichever device has it", async () => {
  await begin("here", 0, 1);
  assert.match(await importing([recordWith(game("there", [0]))]), /you had the other 1/);
  assert.deepEqual([await standing(), (await saved()).length], ["2 of 3", 1]);
  await begin("here", 0);
  assert.match(await importing([recordWith(game("there", [0, 1]))]), /Merged 1 game/);
  assert.deepEqual([await standing(), (await saved()).length], ["2 of 3", 1]);
});

test("a game that went another way is kept apart, once", async () => {
  await begin("same", 0, 1);
  const file = [recordWith(game("same", [2]), { changed: Date.now() + 1 })];
  assert.match(await importing(file), /Kept 1 game apart/);
  const once = await saved();
  await importing(file);
  assert.deepEqual([await saved(), once.length, await standing()], [once, 2, "2 of 3"]);
});

test("a win that was followed by Play again comes over, once, and the theme stays", async () => {
  await begin("there", 0, 1, 2);
  restart();
  const file = await saved();
  await begin("here");
  changeSettings({ theme: "dark" });
  await importing(file);
  const once = await saved();
  await importing(file);
  assert.deepEqual([await saved(), await results()], [once, file[0].results]);
  assert.deepEqual([await standing(), state.settings.theme], ["Solved", "dark"]);
});

test("a friend's position is marked as shared, and never becomes the level's game", async () => {
  for (const [mine, shown] of [
    [[0], "1 of 3"],
    [[], ""],
  ]) {
    await begin("mine", ...mine);
    await openIncoming(game("theirs", [0, 1]));
    assert.equal(await standing(), shown);
    assert.match(texts("listed")[0], /Shared · 2 of 3/);
  }
});

test("a picture of the cleared board shows that, with a way back", async () => {
  await begin("mine", 0, 1);
  await presentAmongSaved({ ...game("scan"), pictures: ["p"] }, resume);
  assert.equal(laidCount(state.board), 0);
  state.notice.action.act();
  assert.deepEqual([state.board.id, await standing()], ["mine", "2 of 3"]);
});

test("a picture of the solved board is no win, and one of more dominoes is help", async () => {
  await begin("mine", 0);
  await presentAmongSaved({ ...game("scan", [0, 1, 2]), pictures: ["p"] }, resume);
  await play();
  assert.match(texts("finish")[0], /^This board is solved/);
  assert.deepEqual([await results(), await standing()], [[], "1 of 3"]);
  await presentAmongSaved({ ...game("scan2", [0, 1]), pictures: ["q"] }, resume);
  await play(2);
  const [{ seconds, help }] = await results();
  assert.deepEqual([state.board.id, seconds, help], ["mine", null, { brought: 1 }]);
});

test("a solved picture that completes a half-read board is no win", async () => {
  await newDevice();
  await openIncoming({ ...game("half"), dominoes: [], laid: [] });
  await saved();
  await presentAmongSaved(game("half", [0, 1, 2]), resume);
  await play();
  assert.deepEqual([laidCount(state.board), await results()], [3, []]);
});

test("help is counted once as it is shown, and outlasts a restart", async () => {
  await begin("mine");
  const pages = ["where", "idea", "why", "move"].map((strength) => ({ strength, sentence: [], scene: {} }));
  for (const at of [0, 1, 0, 1]) {
    playing.set({ hint: { pages, at } });
    await settle();
  }
  for (const shown of [[[0, 0]], [], "all"]) {
    solving.set({ answer: { solutions: [[]], at: 0, count: 1, shown } });
    await settle();
  }
  restart();
  await play(0, 1, 2);
  const [{ help, restarts, date }] = await results();
  assert.deepEqual([help, restarts, date], [{ where: 1, idea: 1, peeks: 1, answer: 1 }, 1, state.today]);
});

test("a replay is a second result, and laying the last domino again is none", async () => {
  await begin("mine", 0, 1, 2);
  const [first] = await results();
  undo();
  await play(2);
  restart();
  await settle();
  document.hidden = true;
  tick();
  document.hidden = false;
  [tick, tick].forEach((second) => second());
  await play(0, 1, 2);
  const [kept, second, ...more] = await results();
  assert.deepEqual([kept, first.seconds, second.seconds, more], [first, 1, 2, []]);
});

test("a win is not alone after help on another copy, or after a picture of the answer", async () => {
  await begin("mine", 0);
  solving.set({ answer: { solutions: [[]], at: 0, count: 1, shown: "all" } });
  await settle();
  await presentAmongSaved(game("cleared"), resume);
  await play(0, 1, 2);
  assert.deepEqual((await results())[0].help, { answer: 1 });
  await newDevice();
  await presentAmongSaved(game("solved", [0, 1, 2]), resume);
  restart();
  await play(0, 1, 2);
  assert.deepEqual((await results())[0].help, { brought: 3 });
});
