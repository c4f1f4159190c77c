/** Addresses, Back and Forward. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseTab, press, reply, settle, start, startWith, texts, travel } from "./driver.js";
import { fragmentOf, isLink, placeAt } from "../../src/pips/page/js/app/address.js";
import { go } from "../../src/pips/page/js/app/navigation.js";
import { request } from "../../src/pips/page/js/app/requests.js";
import { register, screens } from "../../src/pips/page/js/app/screens.js";
import { keptSlices } from "../../src/pips/page/js/app/slices.js";
import { defineSlice, state } from "../../src/pips/page/js/app/store.js";
import { commit, switchTo } from "../../src/pips/page/js/app/undo.js";
import { h } from "../../src/pips/page/js/dom/vdom.js";
import { blankBoard, withDomino } from "../../src/pips/page/js/game/board.js";
import { withLaid } from "../../src/pips/page/js/game/moves.js";
import { EXAMPLE, boardOf } from "../../src/pips/page/js/game/puzzle.js";
import { openBoard } from "../../src/pips/page/js/sources/open.js";

const addresses = () => history.entries.map(({ url }) => url.hash.replace(state.board.id, "ID"));

test("an address reads back as its place, whatever the subject holds", () => {
  for (const subject of ["", "k3x9", "a/b?c#d %"])
    for (const dialog of [null, "menu"]) {
      const place = { screen: "play", subject, dialog };
      assert.deepEqual(placeAt(new URL(fragmentOf(place), location).hash), place);
    }
});

test("links to puzzles are told from addresses", () => {
  const fragments = ["#v1.abc", "#2025-10-14/hard", "#/play/a", "#", ""];
  assert.deepEqual(fragments.map(isLink), [true, true, false, false, false]);
});

test("each screen has an address, and Back and Forward walk them", async () => {
  await startWith("solve");
  await chooseTab("Play");
  await press("Menu");
  assert.deepEqual(addresses(), ["", "#/solve/ID", "#/play/ID", "#/play/ID?menu"]);
  for (const [by, screen] of [
    [-1, "play"],
    [-1, "solve"],
    [-1, "home"],
    [2, "play"],
  ]) {
    await travel(by);
    assert.deepEqual([state.screen, state.dialog], [screen, null]);
  }
});

test("a dialog that has been closed costs no press of Back", async () => {
  await startWith("solve");
  await press("Menu", "Close");
  await travel(-1);
  assert.equal(state.screen, "home");
});

test("an edit that copies the board takes over the address, and Back finds the original", async () => {
  const original = { ...boardOf(EXAMPLE), stock: true };
  await startWith("solve", original);
  await chooseTab("Edit");
  await press("3-3", "4", "4");
  assert.deepEqual(addresses(), ["", `#/solve/${original.id}`, "#/edit/ID"]);
  await travel(-1);
  assert.deepEqual(state.board.dominoes[0], [3, 3]);
  await travel(1);
  assert.deepEqual(state.board.dominoes[0], [4, 4]);
});

test("an address that names nothing shows the first screen", async () => {
  for (const address of ["#/nowhere", "#/constructor?toString", "#/", "#/home/%E0?choose", "#/home?share"]) {
    await start(address);
    assert.deepEqual([state.screen, state.dialog, location.hash], ["home", null, ""], address);
  }
  await start("#/play/gone");
  assert.match(texts("toast")[0], /not saved in this browser/);
});

test("a link stays in the address until it has opened", async () => {
  await start("#v1.abc");
  assert.equal(location.hash, "#v1.abc");
  openBoard(boardOf(EXAMPLE), "solve");
  await settle();
  assert.deepEqual(addresses(), ["", "#/solve/ID"]);
});

test("a new screen needs only its row", async (context) => {
  register({ month: { view: ({ subject }) => h("p.month", {}, subject) } }, {});
  context.after(() => screens.delete("month"));
  await start("#/month/2025-10");
  go("month", "2025-11");
  await settle();
  assert.deepEqual(texts("month"), ["2025-11"]);
  await travel(-1);
  assert.deepEqual(texts("month"), ["2025-10"]);
});

test("a slice's fields last as long as it says", async () => {
  const slice = defineSlice("lasting", {
    initial: { move: 0, edit: 0, open: 0, always: 0 },
    resetOn: { move: ["move"], edit: ["edit"], open: ["open"] },
    kept: ["always"],
  });
  await startWith("play");
  slice.set({ move: 1, edit: 1, open: 1, always: 1 });
  assert.deepEqual(keptSlices(state.slices).lasting, { always: 1 });
  commit(
    withLaid(state.board, 0, [
      [0, 0],
      [1, 0],
    ]),
  );
  assert.deepEqual(slice.now, { move: 0, edit: 1, open: 1, always: 1 });
  commit(withDomino(state.board, 1, [6, 6]));
  assert.deepEqual(slice.now, { move: 0, edit: 0, open: 1, always: 1 });
  switchTo(blankBoard());
  assert.deepEqual(slice.now, { move: 0, edit: 0, open: 0, always: 1 });
});

test("a request outlasts the menu and Back from it, and its puzzle opens behind Help", async () => {
  await start();
  request("Making a puzzle…", async (ask) => openBoard(boardOf(await ask("generate", {})), "play"));
  await press("Menu", "Close", "Menu");
  await travel(-1);
  await press("Help");
  await reply("generate", EXAMPLE);
  assert.deepEqual([state.screen, state.dialog], ["play", "help"]);
});
