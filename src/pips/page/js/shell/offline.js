/** What only the static site does as it starts: load Python, keep itself for offline use, and take shared pictures. */

import { set, state } from "../app/store.js";
import { beside } from "../engine/downloads.js";
import { warmUp } from "../engine/in-browser.js";
import { openFile } from "../sources/files.js";

const NOT_RECEIVED =
  "The picture could not be handed over, perhaps because storage is full. Open it with Screenshot instead.";

// The build puts this module after main.js, so the page has all that it needs and Python's download delays nothing.
const loaded = warmUp();
let touched = false;

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true), true);
// Asks the browser not to evict our storage. Firefox shows a prompt, so this waits until the page has been used.
addEventListener("click", () => navigator.storage?.persist?.().catch(() => {}), { once: true });

if ("serviceWorker" in navigator) {
  // With no cache, or no connection, the page works as it is.
  const begin = () => Promise.allSettled([openShared(), keepForOffline()]);
  if (document.readyState === "complete") begin();
  else addEventListener("load", begin);
}

async function keepForOffline() {
  const { serviceWorker } = navigator;
  const waiting = (await serviceWorker.getRegistration())?.waiting;
  // A new version normally waits until every tab is closed, which on a phone may be never. So it also takes
  // over when the page opens on the first screen, where a reload loses nothing.
  if (waiting && state.screen === "home" && !state.busy && !touched) {
    serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  }
  // After the engine, which it would otherwise fetch a second time.
  await loaded;
  await serviceWorker.register("service-worker.js");
}

/** The service worker leaves shared pictures in a cache, and sends the browser to `?shared`. */
async function openShared() {
  if (location.search !== "?shared") return;
  history.replaceState(history.state, "", location.pathname + location.hash);
  const pictures = await takeShared().catch(() => []);
  if (pictures.length) openFile(...pictures);
  else set({ notice: { text: NOT_RECEIVED, error: true } });
}

async function takeShared() {
  const cacheName = beside("share");
  const form = await (await caches.match(cacheName, { cacheName }))?.formData();
  caches.delete(cacheName).catch(() => {});
  return form?.getAll("pictures").filter((each) => each instanceof File) ?? [];
}
