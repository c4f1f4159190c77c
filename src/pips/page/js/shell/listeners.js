/** What the whole window listens for: shortcuts, pasting, dropping, and the browser's own buttons. */

import { onPop, openDialog } from "../app/navigation.js";
import { reloadSaves } from "../app/saving.js";
import { keptSlices } from "../app/slices.js";
import { state } from "../app/store.js";
import { startZoom } from "../app/zoom.js";
import { guardTaps } from "../dom/shield.js";
import { watchLoading } from "../engine/index.js";
import { openFile, openLink, openText } from "../sources/files.js";
import { writeTab } from "../storage/tab.js";
import { dialogElements, showWholeLines } from "./draw.js";
import { isTyping, onKey } from "./keys.js";

/**
 * Opens what was pasted or dropped, unless it is text meant for a field.
 * @param {Event} event @param {DataTransfer | null} data
 */
function receive(event, data) {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
  if (text && isTyping(event)) return;
  event.preventDefault();
  if (files.length) openFile(...files);
  else if (text?.trim()) openText(text);
}

/** @param {boolean} over */
const showDropZone = (over) => document.body.classList.toggle("dropping", over);

/**
 * Acts on the wish to close. The `close` event comes later, when it could close a dialog opened since, so it
 * counts only where a browser has closed the dialog without asking.
 * @param {HTMLDialogElement} dialog
 */
function listenForDismissal(dialog) {
  const dismiss = () => openDialog(null);
  for (const type of ["cancel", "pointerdown"])
    dialog.addEventListener(type, ({ target }) => target === dialog && dismiss());
  dialog.querySelector("[method=dialog]")?.addEventListener("submit", dismiss);
  dialog.addEventListener(
    "close",
    () => state.dialog && !dialogElements.some(({ open }) => open) && dismiss(),
  );
}

const saveTab = () => writeTab({ ...state, slices: keptSlices(state.slices) });

export function listen() {
  // Not in the state, since each step of a download would draw the whole page again.
  watchLoading((_, done) => document.body.style.setProperty("--loaded", String(done)));
  guardTaps();
  startZoom();
  addEventListener("keydown", onKey);
  addEventListener("resize", showWholeLines);
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    showDropZone(Boolean(event.dataTransfer?.types.includes("Files")));
  });
  addEventListener("dragleave", () => showDropZone(false));
  addEventListener("drop", (event) => {
    showDropZone(false);
    receive(event, event.dataTransfer);
  });
  addEventListener("popstate", onPop);
  // A new link fires this too. By `hashchange`, which comes later, it may have left the address.
  addEventListener("popstate", openLink);
  addEventListener("storage", () => document.hidden || reloadSaves());
  // A tab that slept heard nothing. One that is hidden may be discarded without another word.
  addEventListener("pageshow", ({ persisted }) => persisted && reloadSaves());
  addEventListener("pagehide", () => saveTab());
  document.addEventListener("visibilitychange", () => (document.hidden ? saveTab() : reloadSaves()));
  dialogElements.forEach(listenForDismissal);
}
