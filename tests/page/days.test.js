/** The reason that is given when a day cannot be had. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, requests, settle, start, texts } from "./driver.js";
import { state } from "../../src/pips/page/js/app/store.js";
import { dayText, suppliesDay } from "../../src/pips/page/js/engine/days.js";
import { openDay } from "../../src/pips/page/js/sources/days.js";

const dropped = () => Promise.reject(new TypeError("Failed to fetch"));
const HOSTS = [
  [/does not have/, () => new Response("", { status: 404 }), false],
  [/an error \(500\)/, () => new Response("<p>", { status: 500 })],
  [/web page/, () => new Response("<!doctype html>")],
  [/damaged/, () => new Response('{"easy":')],
  [/connection dropped/, dropped],
  [/offline/, () => ((navigator.onLine = false), dropped())],
];

test("each failure of the static site has its own reason, and only a missing file hides the levels", async (t) => {
  navigator.onLine = true;
  let host;
  t.mock.method(globalThis, "fetch", () => host());
  for (const [reason, reply, supplied] of HOSTS) {
    host = reply;
    await assert.rejects(dayText("2026-01-01"), reason);
    assert.equal(await suppliesDay("2026-01-01"), supplied);
  }
});

test("a day that does not exist offers no file, and one that failed can be tried again", async (t) => {
  await start();
  await openDay("easy", "2025-08-17");
  assert.deepEqual([state.dialog, requests], [null, []]);
  assert.match(state.notice.text, /began on 2025-08-18/);
  const refusal = { error: "You are offline.", unsupplied: "a date", cause: "offline" };
  const { mock } = t.mock.method(globalThis, "fetch", async () => Response.json(refusal, { status: 404 }));
  await openDay("easy", "2999-01-01");
  assert.deepEqual(
    [state.dialog, state.notice.text],
    [null, "The puzzles for 2999-01-01 have not been published yet."],
  );
  await openDay("easy", state.today);
  assert.match(texts("dialog-body")[0], /^You are offline/);
  assert.doesNotMatch(texts("dialog-body")[0], /NYT/);
  await press("Try again");
  await settle();
  assert.equal(mock.callCount(), 3);
});
