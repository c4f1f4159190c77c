/** Opening and making links, and opening a day's file, with no Python. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { requests, settle, start, startWith } from "./driver.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { linkFragment } from "../../src/pips/page/js/game/link.js";
import { EXAMPLE, boardOf, puzzleKey } from "../../src/pips/page/js/game/puzzle.js";
import { share, sharing } from "../../src/pips/page/js/share/share.js";
import { openLink, openText } from "../../src/pips/page/js/sources/files.js";
import { sources } from "../../src/pips/page/js/sources/state.js";

async function follow(fragment) {
  await start(fragment);
  openLink();
  for (let turn = 0; turn < 5; turn++) await settle();
  return requests.map(({ address }) => address.split("?")[0]);
}

test("a link is made and opened with no request", async () => {
  await startWith("solve");
  share();
  await settle();
  assert.deepEqual(requests, []);
  assert.deepEqual(await follow(sharing.now.link), []);
  assert.deepEqual([state.board.name, puzzleKey(state.board)], ["Example", puzzleKey(boardOf(EXAMPLE))]);
  assert.match(location.hash, /^#\//);
});

test("a link that is not as it was written goes to Python", async () => {
  const link = linkFragment(EXAMPLE);
  for (const odd of [link.slice(0, 12), `${link}&from=chat`, `${link}%E0`, "#2025-02-30/hard"])
    assert.deepEqual(await follow(odd), ["api/parse"]);
});

test("a link to a day's level asks only for that day", async () => {
  assert.deepEqual(await follow("#2025-10-14/hard"), ["api/daily/2025-10-14"]);
});

test("a day's file opens with no request, and a withdrawn level is mentioned", async () => {
  const level = { dominoes: EXAMPLE.dominoes, regions: EXAMPLE.regions };
  const hard = { id: 0, dominoes: null, regions: null };
  await start();
  await openText(new Blob([JSON.stringify({ printDate: "2025-10-14", easy: level, medium: level, hard })]));
  assert.deepEqual(
    sources.now.choices.map(({ name }) => name),
    ["2025-10-14/easy", "2025-10-14/medium"],
  );
  assert.equal(state.notice.text, "The hard puzzle for 2025-10-14 is not available.");
  assert.deepEqual(requests, []);
});
