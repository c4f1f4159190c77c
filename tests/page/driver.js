/** Works the whole page without a browser: it reads the views as plain values, and calls their buttons. */

import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { placeAt } from "../../src/pips/page/js/app/address.js";
import { arrive, onPop } from "../../src/pips/page/js/app/navigation.js";
import { cancelAll } from "../../src/pips/page/js/app/requests.js";
import { openSaves } from "../../src/pips/page/js/app/saving.js";
import { initialState } from "../../src/pips/page/js/app/state.js";
import { set, state } from "../../src/pips/page/js/app/store.js";
import { EXAMPLE, boardOf } from "../../src/pips/page/js/game/puzzle.js";
import { connect } from "../../src/pips/page/js/shell/connect.js";
import { dialogView } from "../../src/pips/page/js/shell/dialogs.js";
import { appView } from "../../src/pips/page/js/shell/frame.js";
import { openBoard } from "../../src/pips/page/js/sources/open.js";
import { forgetRecords } from "../../src/pips/page/js/storage/boards.js";
import { readSaves } from "../../src/pips/page/js/storage/saves.js";

connect(() => {});
globalThis.onpopstate = onPop;

/** The requests that the page has sent. Each waits until a test calls its `reply`. */
export const requests = [];

globalThis.fetch = (address, { body }) =>
  new Promise((resolve) =>
    requests.push({ address, body, reply: (json, status) => resolve(Response.json(json, { status })) }),
  );

/** Lets the page's listeners hear of what has changed. */
export const settle = () => setImmediate();

/** Waits for work that takes an unknown number of turns, and fails rather than hang. */
export async function until(isDone) {
  for (const end = Date.now() + 60_000; !isDone(); await settle()) assert.ok(Date.now() < end, `${isDone}`);
}

/** Starts the page afresh at an address, with these items in local storage. */
export async function start(address = "", stored = {}) {
  cancelAll();
  await forgetRecords();
  localStorage.clear();
  sessionStorage.clear();
  Object.assign(localStorage, stored);
  set(initialState(readSaves()));
  await openSaves(placeAt(address).subject);
  await settle();
  requests.length = 0;
  history.reset(address);
  arrive();
  await settle();
}

export async function startWith(screen, board = boardOf(EXAMPLE)) {
  await start();
  openBoard(board, screen);
  await settle();
}

/** Replies to the latest request for an operation, or to the one at `index`. */
export async function reply(operation, json, index = -1, status = 200) {
  requests
    .filter(({ address }) => address.split("?")[0] === `api/${operation}`)
    .at(index)
    .reply(json, status);
  // Reading a reply's body takes more than one turn of the event loop.
  for (let turn = 0; turn < 5; turn++) await settle();
}

const elementsIn = (node) => (node?.tag ? [node, ...node.children.flatMap(elementsIn)] : []);

export const textOf = (node) => (typeof node === "string" ? node : node.children.map(textOf).join(""));

const onShow = () => [appView(state), dialogView(state)].flat().flatMap(elementsIn);

/** The elements on show that have a class, or with `within`, those inside an element. */
export const withClass = (name, within) =>
  (within ? elementsIn(within) : onShow()).filter(({ props }) => props.class?.split(" ").includes(name));

export const texts = (name) => withClass(name).map(textOf);

/** What a screen reader says of a cell, such as "r1c2". */
export const cellLabel = (name) =>
  onShow().find(({ props }) => props["data-cell"] === name).props["aria-label"];

export function buttonNamed(name) {
  const found = onShow().find(
    (node) => node.tag === "button" && (node.props["aria-label"] ?? textOf(node)) === name,
  );
  assert.ok(found, `no button is called ${name}`);
  return found;
}

/** Presses buttons as a keyboard does. */
export async function press(...names) {
  for (const name of names) {
    buttonNamed(name).props.onclick({ detail: 0 });
    await settle();
  }
}

/** Chooses one of the tabs at the top. */
export async function chooseTab(name) {
  onShow()
    .find((node) => node.props.role === "tab" && textOf(node) === name)
    .props.onclick();
  await settle();
}

export async function travel(by) {
  history.go(by);
  await settle();
}
